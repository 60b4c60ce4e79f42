#include <map>

#include <gtest/gtest.h>

#include "client/scene/match_scene.hpp"
#include "client/scene/pictures.hpp"
#include "protocol/replay/replay.hpp"
#include "tests/client/scene/fixtures.hpp"
#include "tests/e2e/harness/files.hpp"

namespace snakeway {
namespace {

/// Each kind of picture that a world should show, and where its middle belongs, in units.
std::multimap<Picture, Point> picturesOf(const View& view) {
    const std::map<Look, Picture> pictures{{Look::Car, Picture::Car},
                                           {Look::Hero, Picture::Hero},
                                           {Look::Monster, Picture::MonsterStill},
                                           {Look::Sedan, Picture::Sedan},
                                           {Look::Truck, Picture::Truck},
                                           {Look::SlowTruck, Picture::SlowTruck},
                                           {Look::Speeder, Picture::Speeder},
                                           {Look::Food, Picture::Food},
                                           {Look::Cargo, Picture::Cargo}};
    std::multimap<Picture, Point> wanted;
    const auto add = [&](const auto& entities) {
        for (const auto& [state, position] : entities) {
            if (pictures.contains(state.look)) {
                wanted.emplace(pictures.at(state.look), position);
            }
        }
    };
    add(view.movers);
    add(view.scheduled);
    add(view.items);
    for (const TrailView& trail : view.trails) {
        wanted.emplace(Picture::SnakeHead, trail.spine.front());
    }
    return wanted;
}

class SampleScene : public testing::TestWithParam<std::string> {
protected:
    static Replay open(const std::string& name) {
        const std::string file = e2e::readFile(e2e::samplePath(name + ".swreplay"));
        return std::move(*Replay::fromBytes(Bytes(file.begin(), file.end())));
    }

    void draw(const View& view) {
        canvas = {};
        camera.setViewport({0, 0, 1280, 1080});
        camera.showWhole();
        camera.cut();
        camera.update(view, {}, kFrameSeconds);
        scene.draw(canvas, view, camera, {.reducedMotion = true});
    }

    /// In units.
    [[nodiscard]] std::vector<Point> placesOf(Picture picture) const {
        std::vector<Point> places = canvas.placesOf(loadedArt()[picture]);
        for (Point& place : places) {
            place = camera.transform().undo(place);
        }
        return places;
    }

    MatchScene scene{loadedArt()};
    Camera camera;
    RecordingCanvas canvas;
};

TEST_P(SampleScene, ShowsEverythingWhereItWasPlayed) {
    Replay replay = open(GetParam());
    int checked = 0;
    for (Tick tick = replay.firstTick(); tick <= replay.lastTick(); tick += Tick{50}) {
        const View view = viewOf(*replay.around(tick).from);
        draw(view);
        const Point size = toPoint(view.world->arena.size);
        for (const auto& entry : picturesOf(view)) {
            const auto isThere = [&](Point place) { return lengthOf(place - entry.second) < 1; };
            if (Rect{0, 0, size.x, size.y}.contains(entry.second)) {
                ASSERT_TRUE(std::ranges::any_of(placesOf(entry.first), isThere))
                    << "picture " << static_cast<int>(entry.first) << " on tick " << tick.count();
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 20);
}

INSTANTIATE_TEST_SUITE_P(Samples, SampleScene, testing::ValuesIn(e2e::sampleReplays()));

TEST_F(SampleScene, SnakesOfTheFirstReleaseCarryCargoOnTheHighwayOnly) {
    for (const bool highway : {false, true}) {
        Replay replay = open(highway ? "0.1.0/highway" : "0.1.0/snake");
        World world = *replay.around(Tick{600}).from;
        world.items.clear();
        world.movers.clear();
        int beyondFour = 0;
        for (const Trail& trail : world.trails) {
            beyondFour += trail.length - 4;
        }
        draw(viewOf(world));
        EXPECT_GT(beyondFour, 0);
        EXPECT_EQ(std::ssize(placesOf(Picture::Cargo)), highway ? beyondFour : 0);
    }
}

}  // namespace

}  // namespace snakeway
