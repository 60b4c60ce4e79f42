#include "tests/e2e/harness/lan.hpp"

#include <csignal>
#include <list>

#include "tests/e2e/cli/cli.hpp"

namespace snakeway::e2e {
namespace {

/// Two hosts on network 1.
class Lan : public ::testing::Test {
protected:
    void SetUp() override {
        if (const std::optional<std::string> reason = leaveTheNetwork()) {
            GTEST_SKIP() << *reason;
        }
        m_den = &addHost({1});
        m_sofa = &addHost({1});
    }

    [[nodiscard]] const Host& den() const { return *m_den; }
    [[nodiscard]] const Host& sofa() const { return *m_sofa; }

    const Host& addHost(std::initializer_list<int> networks) {
        const Host& host = m_hosts.emplace_back(static_cast<int>(m_hosts.size()) + 1);
        for (const int network : networks) {
            host.plugInto(network);
        }
        return host;
    }

    /// With the defaults that a host gets: every interface, the first free port, and LAN discovery.
    Process& serve(const Host& host, Arguments arguments) {
        arguments.insert(arguments.begin(),
                         {programPath("snakeway-server"), "--seed=1", "--data-dir", m_serverData.path()});
        Process& server = m_servers.emplace_back(host.inside([&] { return Process(arguments); }));
        server.waitForLine("listening on");
        return server;
    }

    /// Addresses, by name.
    static std::multimap<std::string, std::string> listFrom(const Host& host,
                                                            const std::string& scope = "lan") {
        std::multimap<std::string, std::string> found;
        const Finished list = host.inside([&] { return runCli({"list", "--json", "--discovery", scope}); });
        for (const json& server : json::parse(list.output)) {
            found.emplace(server.at("name"), server.at("address"));
        }
        return found;
    }

    /// On a busy machine an answer can miss the one second for which `list` listens.
    static std::multimap<std::string, std::string> listOfAtLeast(std::size_t count, const Host& host) {
        std::multimap<std::string, std::string> found;
        EXPECT_TRUE(eventually([&] { return (found = listFrom(host)).size() >= count; }));
        return found;
    }

    /// The name of the server that answers at this address.
    static std::string serverAt(const Host& host, const std::string& address) {
        return host.inside([&] {
            Pipe pipe(address, {"--spectate"});
            return waitForState(pipe, "connected").at("text").get<std::string>();
        });
    }

    static void expectListed(const Host& host, const std::multimap<std::string, std::string>& expected) {
        EXPECT_EQ(listOfAtLeast(expected.size(), host), expected);
        for (const auto& [name, address] : expected) {
            EXPECT_EQ(serverAt(host, address), name);
        }
    }

private:
    TempFolder m_serverData;
    std::list<Host> m_hosts;
    std::list<Process> m_servers;
    const Host* m_den = nullptr;
    const Host* m_sofa = nullptr;
};

TEST_F(Lan, AKnownHostIsJoinedAndAnUnknownOneIsNamed) {
    serve(den(), {"--name", "Den"});
    EXPECT_EQ(serverAt(den(), "localhost"), "Den");
    expectRefusal(runCli({"pipe", "nowhere.invalid"}), 1, {"nowhere.invalid", "spelling"});
}

TEST_F(Lan, EveryServerOnEveryNetworkIsListedOnceWithOrWithoutADefaultRoute) {
    serve(den(), {"--name", "First"});
    serve(den(), {"--name", "Second"});
    serve(addHost({2}), {"--name", "Upstairs"});
    serve(sofa(), {"--name", "Here", "--bind", "127.0.0.1"});
    serve(addHost({3}), {"--name", "Next door"});
    sofa().plugInto(2);
    const std::multimap<std::string, std::string> expected{{"First", "10.1.0.1:47800"},
                                                           {"Second", "10.1.0.1:47801"},
                                                           {"Upstairs", "10.2.0.3:47800"},
                                                           {"Here", "127.0.0.1:47800"}};
    expectListed(sofa(), expected);
    sofa().configure("ip route add default via 10.1.0.1");
    den().plugInto(2);
    const auto listed = listOfAtLeast(expected.size(), sofa());
    EXPECT_EQ(listed.size(), expected.size());
    for (const auto& [name, address] : listed) {
        EXPECT_EQ(serverAt(sofa(), address), name);
    }
}

TEST_F(Lan, AServerOnOneAddressIsListedOnlyWhereThatWorks) {
    den().plugInto(2);
    den().configure("ip addr add 10.1.0.77/24 dev eth1");
    serve(den(), {"--name", "Alias", "--bind", "10.1.0.77"});
    serve(den(), {"--name", "Six", "--bind", "fd00:1::1"});
    serve(den(), {"--name", "Other network", "--bind", "10.2.0.1"});
    serve(den(), {"--name", "Private", "--bind", "::1"});
    serve(den(), {"--name", "Quiet", "--port", "5000", "--discovery", "loopback"});
    serve(den(), {"--name", "Hidden", "--port", "5001", "--discovery", "off"});
    expectListed(sofa(), {{"Alias", "10.1.0.77:47800"}, {"Six", "[fd00:1::1]:47800"}});
    expectListed(den(), {{"Alias", "10.1.0.77:47800"},
                         {"Six", "[fd00:1::1]:47800"},
                         {"Other network", "10.2.0.1:47800"},
                         {"Private", "[::1]:47800"},
                         {"Quiet", "127.0.0.1:5000"}});
    EXPECT_TRUE(listFrom(sofa(), "loopback").empty());
}

TEST_F(Lan, ABareCableOrANetworkWithoutIpv6IsEnough) {
    serve(den(), {"--name", "Den"});
    sofa().configure("ip addr flush dev eth1 scope global");
    expectListed(sofa(), {{"Den", "[fe80::1%eth1]:47800"}});

    const Host& old = addHost({1});
    old.configure("echo 1 > /proc/sys/net/ipv6/conf/all/disable_ipv6");
    serve(old, {"--name", "Old"});
    expectListed(old, {{"Den", "10.1.0.1:47800"}, {"Old", "10.1.0.3:47800"}});
}

TEST_F(Lan, AServerRepliesFromWhicheverAddressWasJoined) {
    den().configure("ip addr add 10.1.0.77/24 dev eth1; ip addr add fd00:1::77/64 dev eth1 nodad");
    serve(den(), {"--name", "Both"});
    serve(den(), {"--name", "Four", "--bind", "0.0.0.0"});
    for (const char* address : {"10.1.0.1", "10.1.0.77", "fd00:1::1", "[fd00:1::77]:47800"}) {
        EXPECT_EQ(serverAt(sofa(), address), "Both");
    }
    EXPECT_EQ(serverAt(sofa(), "10.1.0.77:47801"), "Four");
}

TEST_F(Lan, PlayGoesOnThroughHeavyLoss) {
    serve(den(), {"--auto-start"});
    sofa().losePercent(25);
    const Finished bots = sofa().inside(
        [] { return runCli({"bots", "10.1.0.1", "--count", "4", "--seconds", "4", "--json"}); });
    ASSERT_EQ(bots.status, 0) << bots.errors;
    const json counts = json::parse(bots.output);
    EXPECT_EQ(json({counts["connected"], counts["decode_errors"]}), json({4, 0}));
    EXPECT_GT(counts.at("snapshots"), 100);
    EXPECT_LT(counts.at("snapshots"), 0.9 * 4 * 60 * counts.at("seconds").get<double>());
}

/// Ada plays from the sofa, and a spectator at the server sees what becomes of her seat.
class Resume : public Lan {
protected:
    void SetUp() override {
        Lan::SetUp();
        if (!IsSkipped()) {
            startServer();
            watcher =
                den().inside([] { return std::make_unique<Pipe>("127.0.0.1", Arguments{"--spectate"}); });
            launch();
            m_seat = ada->waitForPhase("playing").at("you");
        }
    }

    void startServer() {
        server = &serve(den(), {"--auto-start", "--mode", "hunt", "--bots", "0", "--set", "match.seconds=0"});
    }

    void launch() {
        ada = sofa().inside([this] {
            return std::make_unique<Pipe>("10.1.0.1",
                                          Arguments{"--name", "Ada", "--data-dir", m_data.path()});
        });
    }

    /// The bot that stands in must score, which also gives her a score to keep.
    void expectSeatHeld() {
        const json world = watcher->waitForWorld([](const json& seen) {
            const json player = playerNamed(seen, "Ada");
            return !player.is_null() && player.at("away") && player.at("score") > 0;
        });
        m_heldAt = world.at("tick");
        m_score = playerNamed(world, "Ada").at("score");
    }

    void expectSeatBack() {
        const json world = ada->waitForWorld([this](const json& seen) {
            return seen.at("tick") > m_heldAt && !seen.at("you").is_null() && !ownPlayer(seen).at("away");
        });
        EXPECT_EQ(world.at("you"), m_seat);
        EXPECT_GE(ownPlayer(world).at("score"), m_score);
        EXPECT_EQ(playerNamed(world, "Ada"), ownPlayer(world));
        // A line that is sent just as a new connection replaces the old one is lost with it.
        EXPECT_TRUE(eventually([this] {
            ada->process().writeLine(R"({"chat":"back"})");
            return contains(watcher->process().output(), R"("from":"Ada")");
        }));
    }

    Process* server = nullptr;
    std::unique_ptr<Pipe> watcher;
    std::unique_ptr<Pipe> ada;

private:
    TempFolder m_data;
    json m_seat;
    json m_heldAt;
    json m_score;
};

TEST_F(Resume, AfterAPartitionInWhichNobodyElseCanTakeTheSeat) {
    sofa().losePercent(100);
    expectSeatHeld();
    waitForState(*ada, "reconnecting");
    Pipe namesake = addHost({1}).inside([] { return Pipe("10.1.0.1", {"--name", "Ada"}); });
    const json world = namesake.waitForPhase("playing");
    EXPECT_NE(world.at("you"), playerNamed(world, "Ada").at("id"));
    sofa().losePercent(0);
    expectSeatBack();
}

TEST_F(Resume, AfterAnOutageThatEndsOnAnotherAddress) {
    sofa().configure("ip link set eth1 down; ip addr flush dev eth1");
    expectSeatHeld();
    sofa().configure("ip addr add 10.1.0.99/24 dev eth1; ip link set eth1 up");
    expectSeatBack();
}

TEST_F(Resume, AfterAFreeze) {
    ada->process().signal(SIGSTOP);
    expectSeatHeld();
    ada->process().signal(SIGCONT);
    expectSeatBack();
}

TEST_F(Resume, AfterTheProgramIsKilled) {
    ada.reset();
    expectSeatHeld();
    launch();
    expectSeatBack();
}

TEST_F(Resume, AfterTheServerIsKilledOrStoppedAndStartedAgain) {
    for (const int signal : {SIGKILL, SIGTERM}) {
        server->signal(signal);
        server->wait();
        startServer();
        waitForState(*ada, "reconnecting");
        waitForState(*ada, "connected");
        const json world = ada->waitForWorld([](const json& seen) { return !ownPlayer(seen).is_null(); });
        EXPECT_EQ(ownPlayer(world).at("name"), "Ada");
    }
}

}  // namespace
}  // namespace snakeway::e2e
