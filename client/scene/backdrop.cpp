#include "client/scene/backdrop.hpp"

#include <optional>
#include <utility>

#include "client/scene/match_scene.hpp"
#include "client/scene/palette.hpp"
#include "common/bots/bots.hpp"
#include "common/match/phases.hpp"
#include "common/match/referee.hpp"
#include "common/modes/modes.hpp"
#include "common/world/motion.hpp"

namespace snakeway {

struct Backdrop::State {
    static constexpr PlayerId kCast = 6;
    /// Played unseen at the start, so that the first frame has traffic and cargo in it.
    static constexpr int kHeadStartTicks = 300;

    explicit State(const Art& art) : scene(art), batch(art.atlas()) { startMatch(); }

    void startMatch() {
        const std::int32_t number = world.match.number + 1;
        world = {.tick = world.tick};
        for (PlayerId id = 1; id <= kCast; ++id) {
            world.players.push_back({.id = id, .bot = true});
        }
        referee.emplace(world, kDefaultMode, GameSettings{}, number);
        world.match.number = number;
        enterPhase(world, Phase::Playing);
        std::vector<Event> unseen;
        for (int tick = 0; tick < kHeadStartTicks; ++tick) {
            playTick(unseen);
        }
        newer = std::make_shared<World>(world);
        older = newer;
    }

    void playTick(std::vector<Event>& events) {
        for (PlayerId id = 1; id <= kCast; ++id) {
            applyInput(world, id, bots.drive(world, id, BotLevel::Normal));
        }
        stepMatch(world, *referee, events);
    }

    void step(std::vector<Event>& events) {
        if (world.match.phase == Phase::Results) {
            startMatch();
        }
        playTick(events);
        older = std::exchange(newer, std::make_shared<World>(world));
    }

    MatchScene scene;
    Camera camera;
    Batch batch;
    Bots bots{1};
    World world;
    std::optional<Referee> referee;
    std::shared_ptr<const World> older;
    std::shared_ptr<const World> newer;
    /// How far the picture is from the older world to the newer, in ticks.
    double progress = 0;
};

Backdrop::Backdrop(const Art& art) : m_state(std::make_unique<State>(art)) {}

Backdrop::~Backdrop() = default;

void Backdrop::draw(Canvas& canvas, float seconds, bool reducedMotion) {
    // A long frame is not caught up with: nobody is playing.
    seconds = reducedMotion ? 0 : std::min(seconds, 0.05F);
    State& state = *m_state;
    std::vector<Event> events;
    for (state.progress += seconds * Tick::period::den; state.progress >= 1; state.progress -= 1) {
        state.step(events);
    }
    const double from = inTicks(state.older->tick);
    const View view =
        blend(state.older, state.newer, from + (state.older == state.newer ? 0 : state.progress));

    // A safe area wider than the canvas makes the road fit its height, whatever the window's shape.
    const Rect whole{0, 0, canvas.size().x, canvas.size().y};
    state.camera.setViewport(whole, Rect::around(whole.centre(), {whole.height * 8, whole.height}));
    state.camera.showWhole();
    state.camera.update(view, events, seconds);
    const SceneOptions options{.reducedMotion = reducedMotion, .names = false};
    state.scene.update(view, events, seconds, options);
    state.scene.draw(canvas, view, state.camera, options);
    state.batch.fill(whole, palette::kInk.faded(0.45F), palette::kInk.faded(0.7F));
    state.batch.flush(canvas);
}

}  // namespace snakeway
