#include "client/scene/icons.hpp"
#include "client/scene/match_scene.hpp"
#include "common/world/checksum.hpp"
#include "tests/client/scene/fixtures.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/fuzz/targets/worlds.hpp"

namespace snakeway::fuzz {
namespace {

/// Draws what a broken server or a crafted replay could send, through a player's and a spectator's camera.
void runScene(ByteView input) {
    constexpr std::size_t kMostVertices = 3'000'000;
    Script script(input);
    const std::uint64_t setUp = script.number();
    Snapshot snapshot = sampleMatch(setUp).front();
    const std::array<PlayerId, 1> locals{1};
    MatchScene scene(loadedArt());
    Camera camera;
    camera.setViewport({0, 0, 1280, 720});
    if (setUp < 100) {
        camera.play(1);
    } else if (setUp < 200) {
        camera.showWhole();
    }
    for (int frame = 0; frame < 3 && !script.done(); ++frame) {
        for (std::uint64_t changes = script.number() % 16; changes > 0; --changes) {
            distort(snapshot, script);
        }
        const auto decoded = decodeSnapshot(
            nullptr, encodeSnapshot(nullptr, snapshot.world, checksum(snapshot.world), snapshot.events));
        if (!decoded) {
            continue;
        }
        const View view = viewOf(decoded->world);
        RecordingCanvas canvas;
        camera.update(view, decoded->events, kFrameSeconds);
        scene.update(view, decoded->events, kFrameSeconds, {.locals = locals});
        scene.draw(canvas, view, camera, {.locals = locals});
        Batch minimap(loadedArt().atlas());
        drawMinimap(minimap, view, {0, 0, 200, 200}, camera.visible(), locals);
        for (const RecordingCanvas::Call& call : canvas.calls) {
            promise(call.vertices.size() <= kMostVertices, "a small world is a small picture");
        }
    }
}

}  // namespace

Target sceneTarget() {
    return {"scene", runScene, distortionSeeds};
}

}  // namespace snakeway::fuzz
