#include "client/ui/wording.hpp"
#include "system/replays/folder.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {
namespace {

class SampleViewing : public Desk, public ::testing::WithParamInterface<std::string> {};

TEST_P(SampleViewing, PlaysToTheEndAndShowsEveryScore) {
    Result<Replay> replay = openReplay(e2e::samplePath(GetParam() + ".swreplay"));
    ASSERT_TRUE(replay);
    const World last = *replay->around(replay->lastTick()).from;
    const Time length = std::chrono::duration_cast<Time>(replay->lastTick() - replay->firstTick());
    launch([&](Context& context) { watchReplay(context, std::move(*replay)); });
    for (int doubling = 0; doubling < 3; ++doubling) {
        push(Direction::Up);
    }
    run(length / 8 + 2s);
    for (const Player& each : last.players) {
        EXPECT_TRUE(shows(each.name));
        // A race shows metres instead.
        EXPECT_TRUE(each.distance.value > 0 || shows("\n" + std::to_string(each.score) + "\n"));
    }
    const std::string end =
        clockText(static_cast<int>(std::chrono::ceil<std::chrono::seconds>(length).count()));
    EXPECT_TRUE(shows(end + " / " + end));
    EXPECT_EQ(services.reports.size(), GetParam().ends_with("unfinished") ? 1U : 0U);
}

INSTANTIATE_TEST_SUITE_P(Samples, SampleViewing, ::testing::ValuesIn(e2e::sampleReplays()));

TEST_F(Desk, TheSettingsOfTheFirstReleaseOpenWhole) {
    folder.write("settings.toml", e2e::readFile(e2e::samplePath("0.1.0/settings.toml")));
    launch();
    Preferences written;
    written.names[0] = "Ada";
    written.names[1] = "小明";
    written.keys[0][static_cast<std::size_t>(Action::Up)] = Key::Z;
    written.keys[1][static_cast<std::size_t>(Action::Boost)] = Key::Q;
    written.effectsVolume = 35;
    written.musicVolume = 10;
    written.reducedMotion = true;
    written.frameRate = 30;
    written.recentServers = {"127.0.0.1:47807", "192.168.1.20:47800"};
    EXPECT_TRUE(preferences->values() == written);
    EXPECT_TRUE(services.reports.empty());
}

}  // namespace

}  // namespace snakeway::rig
