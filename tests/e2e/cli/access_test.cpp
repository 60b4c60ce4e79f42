#include <algorithm>
#include <map>

#include "client/desktop/session/session.hpp"
#include "system/os/clock.hpp"
#include "system/program/stored_identity.hpp"
#include "tests/e2e/cli/cli.hpp"

namespace snakeway::e2e {
namespace {

TEST(Password, AnUnsetVariableIsRefusedByServerAndClient) {
    const TempFolder data;
    const auto check = [&](Arguments arguments) {
        arguments.emplace_back("--check-config");
        return runServer(data, arguments);
    };
    expectRefusal(check({"--password-file", ""}), 2, {"--password-file", "unset"});
    expectRefusal(check({"--password-file", data.write("secret", "sesame"), "--set", "password_file= "}), 2,
                  {"--set", "unset"});
    expectRefusal(check({"--config", ""}), 2, {"--config", "unset"});
    const TestServer server;
    const Arguments pipe{"pipe", server.address(), "--seconds", "0"};
    for (const std::string blank : {"", " ", "\u00A0"}) {
        for (const Arguments& command : {program("snakeway-server", data.path(), {"--check-config"}),
                                         program("snakeway-cli", data.path(), pipe)}) {
            expectRefusal(run(through({"env", "SNAKEWAY_PASSWORD=" + blank}, command)), 2,
                          {"SNAKEWAY_PASSWORD", "unset it"});
        }
    }
    expectRefusal(runCli({"pipe", server.address(), "--seconds", "0", "--password-file", ""}), 2,
                  {"--password-file", "unset"});
}

TEST(Password, AServerSaysWhetherItIsOpenAndAClientWithOneRefusesItIfSo) {
    TestServer open;
    EXPECT_TRUE(contains(open.process().waitForLine("It is "), "open"));
    const Environment password{{"SNAKEWAY_PASSWORD", "caf\u00E9"}};
    expectRefusal(runCli({"pipe", open.address(), "--seconds", "0"}, password), 1, {"it is open"});

    const TempFolder data;
    TestServer locked({"--password-file", data.write("secret", "cafe\u0301\n")});
    EXPECT_TRUE(contains(locked.process().waitForLine("It is "), "locked"));
    EXPECT_EQ(runCli({"pipe", "http://" + locked.address() + "/\u00A0", "--seconds", "0"}, password).status,
              0);
}

TEST(OneFolder, ABanOfAPipeKeepsOutOnlyThatPipe) {
    const TempFolder home;
    const TestServer server;
    const auto spam = seat(server, "Spam", &home);
    seat(server, "Ben", &home)->process().stop();
    order(server, "ban Spam");
    EXPECT_EQ(spam->process().wait(), 1);
    EXPECT_EQ(Pipe(server.address(), {"--data-dir", home.path(), "--name", "Ben", "--seconds", "0"})
                  .process()
                  .wait(),
              0);
    EXPECT_EQ(Pipe(server.address(), {"--data-dir", home.path(), "--name", "Spam", "--seconds", "0"})
                  .process()
                  .wait(),
              1);

    Session owner(server.address(), {.identity = loadIdentity(home.path()).identity});
    ASSERT_TRUE(eventually([&] {
        owner.receive(steadyNow());
        owner.update(steadyNow());
        return owner.state() != LinkState::Connecting;
    }));
    EXPECT_EQ(owner.state(), LinkState::Connected);
}

class OneFolderInAMatch : public testing::Test {
protected:
    json stored(const std::string& what) const {
        return json::parse(
            run(program("snakeway-server", server.dataDir(), {"scores", "--json"})).output)[what];
    }

    TempFolder home;
    TestServer server{{"--bots", "0", "--set", "hold_lobby=true", "--set", "match.seconds=1", "--set",
                       "match.break_seconds=600"}};
};

TEST_F(OneFolderInAMatch, PipesThatReturnInAnotherOrderKeepTheirCupPoints) {
    order(server, "mode cup");
    // Each seats pipes in this order, and gives the cup's points after the round.
    const auto play = [&](int round, const std::vector<std::string>& names) {
        std::vector<std::unique_ptr<Pipe>> pipes;
        std::ranges::transform(names, std::back_inserter(pipes),
                               [&](const std::string& name) { return seat(server, name, &home); });
        order(server, "restart");
        pipes.back()->waitForPhase("results");
        json cups;
        EXPECT_TRUE(eventually([&] {
            cups = stored("cups");
            return !cups.empty() && cups[0]["rounds_played"] == round;
        }));
        order(server, "lobby");
        for (const auto& pipe : pipes) {
            pipe->process().stop();
        }
        std::map<std::string, int> points;
        for (const json& line : cups[0]["standings"]) {
            points[line["name"]] = line["points"];
        }
        return points;
    };
    const auto first = play(1, {"Ada", "Ben"});
    const auto second = play(2, {"Cy", "Ben"});
    const auto third = play(3, {"Ben", "Ada"});
    ASSERT_EQ(third.size(), 3U);
    EXPECT_EQ(second.at("Ada"), first.at("Ada"));
    EXPECT_GT(second.at("Ben"), first.at("Ben"));
    EXPECT_GT(third.at("Ada"), second.at("Ada"));
    EXPECT_GT(third.at("Ben"), second.at("Ben"));
    EXPECT_EQ(third.at("Cy"), second.at("Cy"));
}

TEST_F(OneFolderInAMatch, ThreeNamesOneAfterAnotherHaveOneHighScore) {
    order(server, "mode racer");
    for (const char* name : {"Ada", "ada", "Ada B"}) {
        const auto pipe = seat(server, name, &home);
        order(server, "restart");
        EXPECT_GT(playerNamed(pipe->waitForPhase("results"), name)["score"], 0);
        order(server, "lobby");
        pipe->process().stop();
    }
    server.process().stop();
    EXPECT_EQ(stored("scores").size(), 1U);
}

}  // namespace

}  // namespace snakeway::e2e
