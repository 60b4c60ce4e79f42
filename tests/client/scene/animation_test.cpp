#include <gtest/gtest.h>

#include "client/animation/motions.hpp"
#include "client/animation/stage.hpp"
#include "client/scene/pictures.hpp"
#include "tests/client/scene/fixtures.hpp"

namespace snakeway {
namespace {

constexpr Frame kFirstFrame{0, 0, 10, 10};
constexpr Frame kSecondFrame{20, 0, 10, 10};
constexpr Rect kEverywhere{-1000, -1000, 2000, 2000};

void runFor(Sprite& sprite, float seconds, int steps) {
    for (int step = 0; step < steps; ++step) {
        sprite.update(seconds / steps);
    }
}

Sprite tokenAt(float x, int layer = 0) {
    Sprite sprite;
    sprite.show(kFirstFrame);
    sprite.position = {x, 0};
    sprite.size = {4, 2};
    sprite.layer = layer;
    return sprite;
}

RecordingCanvas drawn(const Stage& stage) {
    const Atlas atlas;
    Batch batch(atlas);
    RecordingCanvas canvas;
    stage.draw(batch, kEverywhere);
    batch.flush(canvas);
    return canvas;
}

TEST(Sprite, FallsTheSameWayAtAnyFrameRate) {
    for (const int steps : {1, 30, 240}) {
        Sprite sprite;
        sprite.velocity = {10, 0};
        sprite.addMotion("fall", motion::gravity({0, 100}));
        sprite.addMotion("drift", motion::linear({5, 0}));
        runFor(sprite, 2, steps);
        EXPECT_NEAR(sprite.position.x, 30, 0.01);
        EXPECT_NEAR(sprite.position.y, 200, 0.01);
    }
}

TEST(Sprite, AnEasedMotionStartsWhereItIsAndEndsOnItsTarget) {
    Sprite sprite;
    sprite.addMotion("go", motion::after(1, motion::moveTo({180, 0}, 2, ease::in)));
    sprite.position = {100, 0};
    sprite.update(2);
    EXPECT_FLOAT_EQ(sprite.position.x, 110);
    sprite.update(5);
    EXPECT_EQ(sprite.position, (Point{180, 0}));
    EXPECT_FALSE(sprite.hasMotion("go"));
}

TEST(Sprite, EveryEasingRunsFromNothingToAll) {
    for (const Easing easing : {ease::linear, ease::in, ease::out, ease::inOut, ease::overshoot}) {
        EXPECT_FLOAT_EQ(easing(0), 0);
        EXPECT_FLOAT_EQ(easing(1), 1);
    }
    EXPECT_GT(ease::overshoot(0.6F), 1);
}

TEST(Sprite, MotionsAreRemovedAndReplacedByName) {
    Sprite sprite;
    sprite.addMotion("drift", motion::linear({1, 0}));
    sprite.addMotion("fade", motion::fadeTo(0, 4));
    sprite.update(1);
    sprite.addMotion("drift", motion::linear({10, 0}));
    sprite.removeMotion("fade");
    sprite.update(1);
    EXPECT_FLOAT_EQ(sprite.position.x, 11);
    EXPECT_FLOAT_EQ(sprite.opacity, 0.75F);
}

TEST(Sprite, AMotionMayReplaceItselfAndAddOthersWhileItRuns) {
    Sprite sprite;
    sprite.addMotion("0", [](Sprite& self, float /*seconds*/) {
        for (int index = 0; index < 50; ++index) {
            self.addMotion(std::to_string(index), motion::linear({1, 0}));
        }
        return true;
    });
    sprite.update(1);
    EXPECT_FLOAT_EQ(sprite.position.x, 0);
    sprite.update(1);
    EXPECT_FLOAT_EQ(sprite.position.x, 50);
}

TEST(Sprite, ASequenceLoopsOrStaysOnItsLastFrame) {
    for (const bool loop : {true, false}) {
        Sprite sprite;
        sprite.play({kFirstFrame, kSecondFrame}, 2, loop);
        EXPECT_EQ(sprite.frame(), kFirstFrame);
        sprite.update(0.6F);
        EXPECT_EQ(sprite.frame(), kSecondFrame);
        sprite.update(0.5F);
        EXPECT_EQ(sprite.frame(), loop ? kFirstFrame : kSecondFrame);
    }
}

TEST(Sprite, FlipsAndOpacityReachItsVertices) {
    Stage stage;
    Sprite& sprite = stage.add(tokenAt(0));
    const auto topLeftTexel = [&stage] { return drawn(stage).calls.at(0).vertices.at(0); };
    EXPECT_EQ(topLeftTexel().position, (Point{-2, -1}));
    sprite.flipX = true;
    EXPECT_EQ(topLeftTexel().position, (Point{2, -1}));
    sprite.flipY = true;
    sprite.opacity = 0.5F;
    EXPECT_EQ(topLeftTexel().position, (Point{2, 1}));
    EXPECT_EQ(topLeftTexel().color, (Color{127, 127, 127, 127}));
}

TEST(Stage, AddsReplacesAndRemovesByName) {
    Stage stage;
    stage.add("a", tokenAt(1));
    stage.add("b", tokenAt(2));
    stage.add("a", tokenAt(3));
    stage.remove("b");
    EXPECT_EQ(stage.find("b"), nullptr);
    EXPECT_EQ(stage.find("a")->position.x, 3);
    EXPECT_EQ(stage.size(), 1U);
    EXPECT_EQ(drawn(stage).placesOf(kFirstFrame), (std::vector<Point>{{3, 0}}));
}

TEST(Stage, AMotionMayRemoveSpritesDuringAnUpdate) {
    Stage stage;
    stage.add("a", tokenAt(1)).addMotion("tidy", [&stage](Sprite& /*self*/, float /*seconds*/) {
        stage.remove("a");
        stage.remove("b");
        return true;
    });
    stage.add("b", tokenAt(2));
    stage.add(tokenAt(3)).addMotion("end", motion::after(2, motion::expire()));
    stage.update(1);
    EXPECT_EQ(stage.size(), 1U);
    stage.update(1);
    EXPECT_EQ(stage.size(), 0U);
}

TEST(Stage, DrawsWhatIsVisibleByLayerInOneCall) {
    Stage stage;
    stage.add(tokenAt(1, 5));
    stage.add(tokenAt(2, -1));
    stage.add(tokenAt(3, 5));
    stage.add(tokenAt(5000, 0));
    const RecordingCanvas canvas = drawn(stage);
    EXPECT_EQ(canvas.calls.size(), 1U);
    EXPECT_EQ(canvas.placesOf(kFirstFrame), (std::vector<Point>{{2, 0}, {1, 0}, {3, 0}}));
}

TEST(Stage, ShowsAFrameOnlyOnceItIsWhole) {
    Stage stage;
    stage.add(tokenAt(1));
    const Atlas atlas;
    Batch batch(atlas);
    RecordingCanvas canvas;
    stage.present(canvas, batch, {});
    EXPECT_EQ(canvas.calls.size(), 2U);
    EXPECT_EQ(canvas.callsWhenPresented, 2U);
}

TEST(Stage, MeasuresItsFrameRate) {
    Stage stage;
    for (const float rate : {144.F, 30.F}) {
        for (int frame = 0; frame < 200; ++frame) {
            stage.update(1 / rate);
        }
        EXPECT_NEAR(stage.framesPerSecond(), rate, 0.1);
    }
}

TEST(Preloader, LoadsEachAssetOnceWithRealProgressAndNamesWhatIsMissing) {
    RecordingCanvas canvas;
    Atlas atlas;
    Preloader preloader;
    const std::array<std::string_view, 4> names{"food", "unicorn", "food", "crown"};
    atlas.preload(preloader, canvas, SNAKEWAY_ASSETS "/art", names);
    std::vector<float> progress;
    while (!preloader.done()) {
        preloader.step();
        progress.push_back(preloader.progress());
    }
    EXPECT_EQ(progress, (std::vector{0.25F, 0.5F, 0.75F, 1.F}));
    EXPECT_EQ(canvas.loaded.size(), 3U);
    EXPECT_TRUE(preloader.error().ends_with("/art/unicorn.png")) << preloader.error();
    EXPECT_DEATH((void)atlas.frame("unicorn"), "m_frames");
}

TEST(Atlas, HoldsEveryPictureOfTheGameApartInATextureThatAnyCardTakes) {
    RecordingCanvas canvas;
    Atlas atlas;
    Preloader preloader;
    atlas.preload(preloader, canvas, SNAKEWAY_ASSETS "/art", kPictureNames);
    while (!preloader.done()) {
        preloader.step();
    }
    ASSERT_EQ(preloader.error(), "");
    EXPECT_LE(std::max(canvas.texture.width, canvas.texture.height), 2048);
    const Rect sheet{0, 0, static_cast<float>(canvas.texture.width),
                     static_cast<float>(canvas.texture.height)};
    for (const std::string_view name : kPictureNames) {
        const Frame frame = atlas.frame(name);
        EXPECT_EQ(frame.within(sheet), frame) << name;
        for (const std::string_view other : kPictureNames) {
            EXPECT_TRUE(name == other || !frame.grown(8).overlaps(atlas.frame(other)))
                << name << ", " << other;
        }
    }
}

}  // namespace
}  // namespace snakeway
