#include "client/desktop/session/session.hpp"
#include "system/os/clock.hpp"
#include "system/program/stored_identity.hpp"
#include "tests/e2e/cli/cli.hpp"

namespace snakeway::e2e {
namespace {

/// Later releases may add keys to an object, and change nothing else.
bool hasAllOf(const json& now, const json& then) {
    if (then.is_object()) {
        return std::all_of(then.items().begin(), then.items().end(), [&](const auto& entry) {
            return now.contains(entry.key()) && hasAllOf(now.at(entry.key()), entry.value());
        });
    }
    if (then.is_array()) {
        return now.is_array() && std::equal(now.begin(), now.end(), then.begin(), then.end(), hasAllOf);
    }
    return now == then;
}

/// What the release printed for one of its samples: "0.1.0/snake.jsonl".
std::string printedFor(const std::string& name) {
    return readFile(SNAKEWAY_PRINTED "/" + name);
}

TEST(Samples, OnlyAnAddedKeyIsForgiven) {
    const json then = R"({"a": [{"b": 1}]})"_json;
    EXPECT_TRUE(hasAllOf(R"({"a": [{"b": 1, "c": 2}], "d": 3})"_json, then));
    for (const char* now :
         {R"({"a": [{"b": 2}]})", R"({"a": [{"c": 1}]})", R"({"a": [{"b": 1}, {"b": 1}]})"}) {
        EXPECT_FALSE(hasAllOf(json::parse(now), then)) << now;
    }
}

class SampleReplay : public ::testing::TestWithParam<std::string> {};

TEST_P(SampleReplay, VerifiesAndDumpsWhatItsReleaseDid) {
    const std::string path = samplePath(GetParam() + ".swreplay");
    std::istringstream printed(printedFor(GetParam() + ".jsonl"));
    std::istringstream dump(runCli({"replay", "dump", path}).output);
    int worlds = 0;
    std::string now;
    for (std::string then; std::getline(printed, then);) {
        ASSERT_TRUE(std::getline(dump, now)) << "it ends before " << then;
        ASSERT_TRUE(now == then || hasAllOf(json::parse(now), json::parse(then))) << now << "\nwas\n" << then;
        worlds += then.starts_with(R"({"type":"world")") ? 1 : 0;
    }
    EXPECT_FALSE(std::getline(dump, now)) << now;

    const Finished verified = runCli({"replay", "verify", path});
    const std::string state = GetParam().ends_with("unfinished") ? "unfinished: " : "complete: ";
    EXPECT_EQ(verified.status, 0) << verified.errors;
    EXPECT_TRUE(mentions(verified.output, {state + std::to_string(worlds) + " worlds"}));
}

INSTANTIATE_TEST_SUITE_P(Samples, SampleReplay, ::testing::ValuesIn(sampleReplays()));

TEST(Samples, TheScoresAndTheCupOfTheFirstReleaseOpenWhole) {
    const TempFolder data;
    data.write("scores.db", readFile(samplePath("0.1.0/scores.db")));
    const Finished scores = runServer(data, {"scores", "--json"}, {{"TZ", "UTC"}});
    EXPECT_TRUE(hasAllOf(json::parse(scores.output), json::parse(printedFor("0.1.0/scores.json"))))
        << scores.output;
}

TEST(Samples, TheKeyOfTheFirstReleaseIsStillThePlayerThatItsScoresBan) {
    const TempFolder data;
    const TempFolder bensHome;
    data.write("scores.db", readFile(samplePath("0.1.0/scores.db")));
    bensHome.write("player.key", readFile(samplePath("0.1.0/player.key")));
    const TestServer server({"--data-dir", data.path()});
    EXPECT_TRUE(mentions(order(server, "bans"), {"Ben", "e8aa3c16"}));
    // As his window would join: a pipe has a key of its own.
    Session ben(server.address(), {.identity = loadIdentity(bensHome.path()).identity});
    ASSERT_TRUE(eventually([&] {
        ben.receive(steadyNow());
        ben.update(steadyNow());
        return ben.failure().has_value();
    }));
    EXPECT_EQ(ben.failure()->reason, CloseReason::Banned);
    EXPECT_FALSE(playerNamed(seat(server, "Ben")->freshWorld(), "Ben").is_null()) << "Another key gets in";
}

}  // namespace

}  // namespace snakeway::e2e
