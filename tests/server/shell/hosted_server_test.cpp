#include "server/shell/hosted_server.hpp"

#include <algorithm>
#include <fstream>
#include <future>

#include "client/desktop/session/session.hpp"
#include "protocol/link/greeting.hpp"
#include "server/shell/storage/archive.hpp"
#include "system/net/address.hpp"
#include "system/net/udp_socket.hpp"
#include "system/os/clock.hpp"
#include "tests/e2e/harness/expect.hpp"
#include "tests/e2e/harness/programs.hpp"

namespace snakeway {
namespace {

std::unique_ptr<HostedServer> hosted(const HostRequest& request) {
    return std::move(*HostedServer::start(request));
}

HostRequest onLoopback(const e2e::TempFolder& data) {
    return {.dataDir = data.path(),
            .assignments = {{"bind=127.0.0.1"}, {"port=any"}, {"discovery=off"}},
            .quiet = true};
}

TEST(HostedServer, SoloListensOnLoopbackWhateverItIsTold) {
    const e2e::TempFolder data;
    const auto server =
        hosted({.dataDir = data.path(), .assignments = {{"bind=all"}, {"port=47800"}}, .solo = true});
    EXPECT_EQ(server->bound().ip, kLoopbackIpv4);
    EXPECT_TRUE(e2e::mentions(*server->runLine("settings"),
                              {"web = false", "discovery = \"off\"", "port = \"any\""}));
}

TEST(HostedServer, StartsWithNewSecretsEvenWhenItsMatchesAreSeeded) {
    const e2e::TempFolder data;
    HostRequest request = onLoopback(data);
    request.assignments.push_back({"seed=1"});
    const std::array servers{hosted(request), hosted(request)};
    auto client = UdpSocket::open();
    // A cookie is made from the server's secrets, and from nothing else that differs here.
    std::vector<Token> cookies;
    for (const auto& server : servers) {
        (*client)->send(server->bound(), writeGreeting({}));
    }
    ASSERT_TRUE(e2e::eventually([&] {
        (*client)->drain(
            [&](const Endpoint&, ByteView reply) { cookies.push_back(readGreeting(reply).value().cookie); });
        return cookies.size() == servers.size();
    }));
    EXPECT_NE(cookies[0], cookies[1]);
}

TEST(HostedServer, TellsWrongSettingsFromABusyPort) {
    const e2e::TempFolder data;
    HostRequest request = onLoopback(data);
    const auto first = hosted(request);
    request.assignments.push_back({"port=" + std::to_string(first->bound().port)});
    EXPECT_EQ(HostedServer::start(request).problem().exitStatus, kExitFailed);
    request.assignments.push_back({"bots=many"});
    EXPECT_EQ(HostedServer::start(request).problem().exitStatus, kExitUsage);
}

TEST(HostedServer, TakesEveryChoiceThatItsPanelOffers) {
    const e2e::TempFolder data;
    const auto server = hosted(onLoopback(data));
    for (const SettingView& row : server->settings()) {
        for (const std::string& choice : row.onPanel ? row.choices : std::vector<std::string>()) {
            EXPECT_TRUE(server->perform(host::Set{row.key, choice})) << row.key;
            const std::vector<SettingView> after = server->settings();
            EXPECT_EQ(std::ranges::find(after, row.key, &SettingView::key)->value, choice);
        }
    }
}

TEST(HostedServer, APasswordSetWhileItRunsGuardsItThroughOtherChanges) {
    const e2e::TempFolder data;
    const auto server = hosted(onLoopback(data));
    ASSERT_TRUE(server->perform(host::SetPassword{"sesame"}));
    ASSERT_TRUE(server->perform(host::Set{"bots", "2"}));
    EXPECT_EQ(e2e::Pipe(server->localAddress()).process().wait(), 1);
    e2e::Pipe ada(server->localAddress(), {"--name", "Ada"}, {{"SNAKEWAY_PASSWORD", server->password()}});
    ada.process().waitForLine("\"world\"");
    EXPECT_EQ(server->clients().at(0).name, "Ada");
}

TEST(HostedServer, AClientIsSentTheStoredScoresAndItsOwnBest) {
    const e2e::TempFolder data;
    const Identity ada{.seed = {7}};
    const BoardName board{"highway", "party seconds=120"};
    Archive(data.path(), [](const std::string&) {
    }).add({ScoreRecord{board, {publicKeyOf(ada)}, "Ada", 12}, ScoreRecord{board, {{2}}, "Ben", 30}});
    const auto server = hosted(onLoopback(data));
    Session session(server->localAddress(), {.identity = ada});
    ASSERT_TRUE(e2e::eventually([&] {
        session.receive(steadyNow());
        session.update(steadyNow());
        return !session.client()->scores().best.empty();
    }));
    EXPECT_EQ(session.client()->scores(),
              (ScoreTable{Mode::Highway, {{"Ben", 30}, {"Ada", 12}}, 12, board.rules}));
}

TEST(HostedServer, NoBanLocksItsOwnerOut) {
    const e2e::TempFolder data;
    const Identity ada{.seed = {7}};
    Archive(data.path(), [](const std::string&) {}).add({Ban{publicKeyOf(ada), "Ada", kLoopbackIpv4}});
    HostRequest request = onLoopback(data);
    request.owner = publicKeyOf(ada);
    const auto server = hosted(request);
    Session session(server->localAddress(), {.identity = ada});
    ASSERT_TRUE(e2e::eventually([&] {
        session.receive(steadyNow());
        session.update(steadyNow());
        return session.state() != LinkState::Connecting;
    }));
    EXPECT_EQ(session.state(), LinkState::Connected);
    EXPECT_TRUE(e2e::mentions(server->runLine("ban 1").problem().message, {"your own"}));
}

TEST(HostedServer, StoredScoresNeedNoServer) {
    const e2e::TempFolder data;
    data.write("scores.db", e2e::readFile(e2e::sourcePath("tests/server/shell/schema-1.db")));
    const auto tables = *storedScores(data.path(), PlayerKey{1});
    EXPECT_EQ(std::tuple(tables.back().mode, tables.back().rules, tables.back().best.at(0).score),
              std::tuple(Mode::Highway, kUnknownRules, 44));
}

TEST(HostedServer, ABlankPasswordOrFileDoesNotOpenIt) {
    const e2e::TempFolder data;
    const auto server = hosted(onLoopback(data));
    ASSERT_TRUE(server->perform(host::SetPassword{"sesame"}));
    EXPECT_FALSE(server->perform(host::SetPassword{"  "}));
    EXPECT_FALSE(server->runLine("set password_file="));
    EXPECT_EQ(server->password(), "sesame");
    EXPECT_TRUE(server->perform(host::SetPassword{}));
    EXPECT_EQ(server->password(), "");
}

TEST(HostedServer, TicksOnWhileASettingWaitsForItsFile) {
    const e2e::TempFolder data;
    const auto server = hosted(onLoopback(data));
    const std::string path = data / "slow";
    ASSERT_EQ(e2e::run({"mkfifo", path}).status, 0);
    auto answer =
        std::async(std::launch::async, [&] { return server->runLine("set password_file " + path); });
    // This opens once the server has begun to read.
    std::ofstream file(path);
    EXPECT_EQ(e2e::Pipe(server->localAddress(), {"--seconds", "0"}).process().wait(), 0);
    file << "sesame";
    file.close();
    EXPECT_TRUE(answer.get());
    EXPECT_EQ(server->password(), "sesame");
}

}  // namespace
}  // namespace snakeway
