#include <random>
#include <set>

#include <gtest/gtest.h>

#include "client/scene/backdrop.hpp"
#include "client/scene/icons.hpp"
#include "client/scene/match_scene.hpp"
#include "client/scene/pictures.hpp"
#include "client/scene/rounded_path.hpp"
#include "common/match/phases.hpp"
#include "common/match/referee.hpp"
#include "common/modes/modes.hpp"
#include "tests/client/scene/fixtures.hpp"

namespace snakeway {
namespace {

bool isPaintedOver(const RecordingCanvas& canvas, Point pixel) {
    for (const RecordingCanvas::Call& call : canvas.calls) {
        for (std::size_t index = 0; call.paint == Paint::Opaque && index < call.vertices.size(); index += 6) {
            const Point from = call.vertices[index].position;
            const Point to = call.vertices[index + 2].position;
            if (Rect::around(mix(from, to, 0.5F), to - from).grown(0.01F).contains(pixel)) {
                return true;
            }
        }
    }
    return false;
}

class Drawing : public testing::Test {
protected:
    Drawing() {
        camera.setViewport({0, 0, 1280, 720});
        camera.play(1);
        frame();
    }

    void frame(const std::vector<Event>& events = {}, float seconds = kFrameSeconds) {
        View view = viewOf(world);
        view.trails.insert(view.trails.end(), snakes.begin(), snakes.end());
        canvas = {};
        camera.update(view, events, seconds);
        scene.update(view, events, seconds, options);
        scene.draw(canvas, view, camera, options);
    }

    [[nodiscard]] std::vector<Point> placesOf(Picture picture) const {
        return canvas.placesOf(loadedArt()[picture]);
    }

    /// Everything in the picture but its colours.
    [[nodiscard]] std::vector<Point> shapes() const {
        std::vector<Point> points;
        for (const RecordingCanvas::Call& call : canvas.calls) {
            for (const Vertex& vertex : call.vertices) {
                points.insert(points.end(), {vertex.position, vertex.texel});
            }
        }
        std::ranges::transform(canvas.labels, std::back_inserter(points), &Label::position);
        return points;
    }

    void addSnake(std::vector<Point> spine) {
        const auto length = static_cast<int>(spine.size());
        snakes.push_back({.id = 2, .spine = std::move(spine), .length = length});
    }

    /// One unit is one pixel.
    World world = emptyMatch(Ground::Road, {960, 720}, {960, 720}, 2);
    std::vector<TrailView> snakes;
    std::array<PlayerId, 1> locals{1};
    SceneOptions options{.locals = locals};
    MatchScene scene{loadedArt()};
    Camera camera;
    RecordingCanvas canvas;
};

TEST_F(Drawing, TheFullestSceneOfEveryModeFillsItsViewportInFewDrawCalls) {
    for (const ModeInfo& mode : allModes()) {
        world = emptyMatch(Ground::Board, {}, {}, mode.maxPlayers);
        Referee referee(world, mode.mode, {}, 7);
        world.match.phase = Phase::Playing;
        std::vector<Event> events;
        for (int tick = 0; tick < 30; ++tick) {
            stepMatch(world, referee, events);
        }
        for (const bool whole : {false, true}) {
            camera.cut();
            whole ? camera.showWhole() : camera.play(1);
            frame(events);
            EXPECT_LE(canvas.calls.size(), 12U) << mode.name;
            for (int spot = 0; spot < 200; ++spot) {
                const Point pixel{spot * 331 % 1280 + 0.5F, spot * 211 % 720 + 0.5F};
                ASSERT_TRUE(isPaintedOver(canvas, pixel))
                    << mode.name << " at " << pixel.x << ", " << pixel.y;
            }
        }
        EXPECT_TRUE(canvas.shows("YOU") && canvas.shows("P" + std::to_string(mode.maxPlayers))) << mode.name;
    }
}

TEST_F(Drawing, AWorldWithNoArenaYetIsStillPainted) {
    for (const Ground ground : {Ground::Board, Ground::Road, Ground::Field}) {
        world = emptyMatch(ground, {}, {}, 0);
        frame();
        EXPECT_TRUE(isPaintedOver(canvas, {0.5F, 0.5F}) && isPaintedOver(canvas, {640.5F, 360.5F}));
    }
}

TEST_F(Drawing, AnyWorldThatAServerCanSendDrawsAsAFiniteBoundedPicture) {
    std::mt19937 random(5);
    const auto oneOf = [&random](std::initializer_list<int> values) {
        return values.begin()[random() % values.size()];
    };
    const auto extent = [&] { return oneOf({0, 1, kCellSize, 20 * kCellSize, 512 * kCellSize}); };
    const auto anySize = [&] { return Vec{extent(), extent()}; };
    for (int round = 0; round < 150; ++round) {
        world.arena = {static_cast<Ground>(round % 3), anySize(),     anySize(), 1,
                       oneOf({-32768, 0, 300}),        round % 2 == 0};
        world.walls = {{1, {oneOf({-512, 3}), 0}, {oneOf({-512, 2, 1024}), oneOf({0, 1024})}}};
        const auto look = static_cast<Look>(random() % 12);
        world.movers = {{.id = 1,
                         .look = look,
                         .size = anySize(),
                         .velocity = anySize(),
                         .cargo = extent(),
                         .waypoint = anySize()}};
        world.scheduled = {{1, look, anySize(), {anySize(), {0, oneOf({-1, 0, 32768})}}}};
        snakes.clear();
        addSnake({{16, 16}, {16, 16.F + oneOf({0, 32, 3200})}});
        camera.setViewport(
            {0, 0, static_cast<float>(oneOf({0, 800, 3840})), static_cast<float>(oneOf({0, 600}))});
        round % 5 == 0 ? camera.showWhole() : camera.play(1);
        camera.cut();
        frame({{.kind = static_cast<EventKind>(round % 12),
                .player = oneOf({0, 1, 999}),
                .amount = oneOf({-5, 1 << 30})}});
        const std::vector<Point> points = shapes();
        ASSERT_LT(points.size(), 12 * Batch::kMostQuads) << round;
        ASSERT_TRUE(std::ranges::all_of(points, [](Point point) { return std::isfinite(point.x + point.y); }))
            << round;
    }
}

TEST_F(Drawing, NothingLeavesTheViewportOrShowsBeyondThePlayersView) {
    world = emptyMatch(Ground::Road, {6000, 720}, {800, 720}, 2);
    world.movers = {carAt(1, 3000, 300), carAt(2, 3580, 300)};
    camera.setViewport({1280, 0, 1280, 720});
    camera.cut();
    frame();
    EXPECT_EQ(placesOf(Picture::Car).size(), 1U);
    EXPECT_FALSE(canvas.shows("P2"));
    for (const RecordingCanvas::Call& call : canvas.calls) {
        EXPECT_EQ(call.clip.value().within(camera.viewport()), call.clip);
    }
}

TEST_F(Drawing, TheRoadScrollsAsSmoothlyAfterADayAsAtTheStart) {
    world.arena.scroll = 300;
    for (const Tick start : {Tick{0}, Tick{24 * 3600 * 60}}) {
        world.clock = start;
        frame();
        const Point before = placesOf(Picture::Tree).at(0);
        ++world.clock;
        frame();
        EXPECT_TRUE(std::ranges::any_of(placesOf(Picture::Tree), [&](Point tree) {
            return lengthOf(tree - before - Point{0, 5}) < 0.01F;
        }));
    }
}

TEST_F(Drawing, EyesTurnBeforeTheBodyDoes) {
    addSnake({{200, 200}, {168, 200}, {136, 200}});
    frame();
    const Point head = placesOf(Picture::SnakeHead).at(0);
    const Point pupil = placesOf(Picture::Pupil).at(0);
    snakes[0].gaze = Direction::Up;
    frame();
    EXPECT_EQ(placesOf(Picture::SnakeHead).at(0), head);
    EXPECT_LT(placesOf(Picture::Pupil).at(0).y, pupil.y - 3);
}

TEST_F(Drawing, ASwallowSwellsTheBodyAndPasses) {
    addSnake({{400, 200}, {100, 200}});
    const auto girth = [this] {
        float widest = 0;
        for (const RecordingCanvas::Call& call : canvas.calls) {
            for (const Vertex& vertex : call.vertices) {
                if (loadedArt()[Picture::SnakeBody].grown(1).contains(vertex.texel)) {
                    widest = std::max(widest, 200 - vertex.position.y);
                }
            }
        }
        return widest;
    };
    frame({{.kind = EventKind::Pickup, .player = 2, .amount = 1, .position = inUnits(400, 200)}});
    frame({}, 0.5F);
    EXPECT_GT(girth(), 21);
    frame({}, 3);
    EXPECT_NEAR(girth(), 16, 0.01);
}

TEST_F(Drawing, ASnakeThatWrapsIsDrawnOnBothSides) {
    world = emptyMatch(Ground::Board, {640, 640}, {640, 640}, 2);
    world.arena.wrap = true;
    addSnake({{16, 304}, {-16, 304}, {-48, 304}});
    frame();
    EXPECT_LT(std::ranges::min(placesOf(Picture::SnakeHead), {}, &Point::x).x, 400);
    EXPECT_GT(std::ranges::max(placesOf(Picture::SnakeTail), {}, &Point::x).x, 880);
}

TEST_F(Drawing, CargoIsSeenOnCarsAndSnakesAlike) {
    world.movers = {carAt(1, 500, 500)};
    world.movers[0].cargo = 5;
    world.handling.bareLength = 2;
    addSnake({{200, 200}, {168, 200}, {136, 200}, {104, 200}});
    frame();
    EXPECT_EQ(placesOf(Picture::Cargo).size(), 5U + 2U);
}

TEST_F(Drawing, GatesAndSpeedersAreAnnouncedBeforeTheyArrive) {
    world.scheduled = {{1, Look::Speeder, inUnits(80, 140), {inUnits(300, 900), {0, -120}}},
                       {2, Look::GateOpening, inUnits(128, 32), {inUnits(600, -500), {0, 200}}, {}, 2}};
    frame();
    const auto isOnScreen = [this](Point pixel) { return camera.viewport().contains(pixel); };
    EXPECT_EQ(std::ranges::count_if(placesOf(Picture::Warning), isOnScreen), 1);
    EXPECT_EQ(std::ranges::count_if(placesOf(Picture::Booth), isOnScreen), 2);
    EXPECT_TRUE(canvas.shows("BANK ×2 in 3"));
}

TEST_F(Drawing, ABoostFlickersBetweenTwoFrames) {
    world.movers = {carAt(1, 500, 500)};
    world.movers[0].boosting = true;
    std::set<std::pair<std::size_t, std::size_t>> seen;
    for (world.tick = {}; world.tick < Tick{12}; ++world.tick) {
        frame();
        seen.emplace(placesOf(Picture::FlameLong).size(), placesOf(Picture::FlameShort).size());
    }
    EXPECT_EQ(seen, (decltype(seen){{0, 2}, {2, 0}}));
}

TEST_F(Drawing, WithReducedMotionEffectsOnlyFade) {
    world.movers = {carAt(1, 500, 500)};
    world.movers[0].boosting = true;
    for (const bool reduced : {true, false}) {
        options.reducedMotion = reduced;
        frame({{.kind = EventKind::Bite, .player = 2, .other = 1, .position = inUnits(500, 500)},
               {.kind = EventKind::Explosion, .position = inUnits(200, 200)}});
        const std::vector<Point> before = shapes();
        world.tick += Tick{5};
        frame({}, 0.1F);
        EXPECT_EQ(shapes() == before, reduced);
        EXPECT_TRUE(canvas.shows("BITE!"));
    }
}

TEST_F(Drawing, PopUpsAtOnePlaceDoNotCoverEachOther) {
    frame({{.kind = EventKind::Bank, .player = 2, .amount = 4, .position = inUnits(500, 500)},
           {.kind = EventKind::Bank, .player = 1, .amount = 3, .position = inUnits(500, 530)},
           {.kind = EventKind::Bank, .player = 3, .amount = 5, .position = inUnits(500, 500)}});
    EXPECT_FALSE(canvas.shows("BANKED +5")) << "A stranger's is left out of a crowd";
    ASSERT_TRUE(canvas.shows("BANKED +3") && canvas.shows("BANKED +4"));
    EXPECT_GT(std::abs(canvas.labels[0].position.y - canvas.labels[1].position.y),
              canvas.labels[0].style.size);
}

TEST_F(Drawing, YourOwnCarAndMarkerAreOnTopOfACrowd) {
    world.movers = {carAt(1, 500, 500), carAt(2, 510, 500)};
    frame();
    EXPECT_LT(placesOf(Picture::Car).at(1).x, placesOf(Picture::Car).at(0).x);
    EXPECT_EQ(canvas.labels.back().text, "YOU");
}

TEST_F(Drawing, InAPileUpNoNameCoversAnotherOrYourMarker) {
    world = emptyMatch(Ground::Road, {960, 720}, {960, 720}, 12);
    world.players.back().score = 5;
    std::minstd_rand random(3);
    const auto areaOf = [this](const Label& label) {
        return Rect::around(label.position,
                            {canvas.textWidth(label.text, label.style), label.style.size * 0.8F});
    };
    for (int round = 0; round < 40; ++round) {
        world.movers.clear();
        for (const Player& player : world.players) {
            world.movers.push_back(carAt(player.id, 400 + random() % 90, 300 + random() % 90));
        }
        options.split = round % 2 == 0;
        frame();
        ASSERT_TRUE(canvas.shows("YOU") && canvas.shows("P12")) << "The leader is always named";
        ASSERT_GT(canvas.labels.size(), 4U);
        const Rect marker = Rect::around(placesOf(Picture::Marker).at(0), {24, 12});
        for (const Label& label : canvas.labels) {
            ASSERT_FALSE(areaOf(label).overlaps(marker)) << label.text;
            for (const Label& other : canvas.labels) {
                ASSERT_TRUE(&label == &other || !areaOf(label).overlaps(areaOf(other)))
                    << label.text << ", " << other.text;
            }
        }
    }
}

TEST_F(Drawing, APaneOfASplitScreenTakesFiveDrawCallsAndShowsOnlyLocalPopUps) {
    world = emptyMatch(Ground::Road, {6000, 720}, {800, 720}, 2);
    world.movers = {carAt(1, 3000, 300), carAt(2, 3100, 300)};
    world.scheduled = {{1, Look::GateOpening, inUnits(128, 32), {inUnits(3000, 100), {0, 200}}}};
    options.split = true;
    camera.cut();
    frame();
    frame({{.kind = EventKind::Bank, .player = 1, .amount = 3, .position = inUnits(3000, 300)},
           {.kind = EventKind::Bank, .player = 2, .amount = 4, .position = inUnits(3100, 300)}});
    EXPECT_TRUE(canvas.shows("BANK") && canvas.shows("BANKED +3"));
    EXPECT_FALSE(canvas.shows("BANKED +4"));
    EXPECT_EQ(canvas.calls.size(), 5U);
}

TEST_F(Drawing, EffectsEndAndAFloodOfThemIsBounded) {
    const std::size_t calm = shapes().size();
    frame(std::vector<Event>(5000, {.kind = EventKind::Explosion, .position = inUnits(300, 300)}));
    EXPECT_GT(shapes().size(), calm);
    EXPECT_LT(shapes().size(), calm + std::size_t{12} * 600);
    frame({}, 2);
    EXPECT_EQ(shapes().size(), calm);
}

TEST_F(Drawing, EveryLookHasAnIconInsideItsBox) {
    const Rect box{100, 100, 48, 48};
    for (int look = 0; look <= static_cast<int>(Look::Cargo); ++look) {
        Batch batch(loadedArt().atlas());
        canvas = {};
        drawLook(batch, loadedArt(), static_cast<Look>(look), box);
        batch.flush(canvas);
        ASSERT_EQ(canvas.calls.size(), 1U) << look;
        for (const Vertex& vertex : canvas.calls[0].vertices) {
            ASSERT_TRUE(box.grown(8).contains(vertex.position)) << look;
        }
    }
}

TEST_F(Drawing, TheBackdropOpensOnAMatchUnderWay) {
    canvas = {};
    Backdrop(loadedArt()).draw(canvas, 0, false);
    EXPECT_FALSE(placesOf(Picture::SnakeHead).empty());
    EXPECT_FALSE(placesOf(Picture::Car).empty());
    EXPECT_TRUE(canvas.labels.empty());
}

TEST(RoundedPath, HasNoKinkWhereverTheHeadIsInItsStep) {
    RoundedPath path;
    for (int ahead = 0; ahead <= 32; ahead += 4) {
        const std::array<Point, 6> uTurn{
            {{static_cast<float>(ahead), 0}, {0, 0}, {0, 32}, {32, 32}, {64, 32}, {64, 32}}};
        path.reset(uTurn, 16, {1, 0});
        EXPECT_FLOAT_EQ(path.length(), ahead + 96.F);
        EXPECT_EQ(path.at(0).position, uTurn.front());
        EXPECT_EQ(path.at(path.length()).position, uTurn.back());
        for (int step = 1; step < 4 * path.length(); ++step) {
            const RoundedPath::Pose from = path.at((step - 1) / 4.F);
            const RoundedPath::Pose to = path.at(step / 4.F);
            ASSERT_LE(lengthOf(to.position - from.position), 0.26F);
            ASSERT_LE(lengthOf(to.direction - from.direction), 0.1F);
        }
    }
}

}  // namespace
}  // namespace snakeway
