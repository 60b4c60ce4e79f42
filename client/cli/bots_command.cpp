#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/cli/bot_connection.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/joining.hpp"
#include "system/net/waiter.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"
#include "system/os/system.hpp"

namespace snakeway::cli {
namespace {

/// The standard streams, and what the libraries open.
constexpr std::size_t kSpareFiles = 16;

/// Enough to keep a server's handshakes busy. With many more, a slow machine takes so long over one round of
/// key agreements that they all time out and start again.
constexpr int kMostJoining = 64;

struct Tally {
    std::uint64_t disconnects = 0;
    std::uint64_t snapshots = 0;
    std::uint64_t decodeErrors = 0;
    std::uint64_t bytesReceived = 0;
    Time at{};

    Tally operator-(const Tally& start) const {
        return {disconnects - start.disconnects, snapshots - start.snapshots,
                decodeErrors - start.decodeErrors, bytesReceived - start.bytesReceived, at - start.at};
    }
};

double inSeconds(Time span) {
    return std::chrono::duration<double>(span).count();
}

ClientOptions asBot(ClientOptions options, int number) {
    options.identity = {.seed = freshSecret()};
    options.automated = true;
    options.names = {fmt::format("Bot {}", number)};
    return options;
}

/// Serves every connection in one pass a tick. Waking for each datagram would cost more than reading it.
class Crowd {
public:
    Crowd(Joined first, const BotsOptions& options)
        : m_options(options), m_addresses(first.session->addresses()), m_client(std::move(first.options)) {
        m_client.light = options.light;
        m_connections.emplace_back(std::move(first.session), false);
    }

    void joinAll() {
        playWhile([this] {
            const int most = m_options.atOnce ? m_options.count : kMostJoining;
            int joining = count(LinkState::Connecting);
            for (; joining < most && std::cmp_less(m_connections.size(), m_options.count); ++joining) {
                addConnection();
            }
            return joining > 0;
        });
    }

    void playFor(Time span) {
        playWhile([end = steadyNow() + span] { return steadyNow() < end; });
    }

    [[nodiscard]] int count(LinkState state) const {
        return static_cast<int>(std::ranges::count(m_connections, state, [](const BotConnection& connection) {
            return connection.session().state();
        }));
    }

    [[nodiscard]] Tally tally() const {
        Tally total{.at = steadyNow()};
        for (const BotConnection& connection : m_connections) {
            const NetStats stats = connection.stats();
            total.disconnects += connection.disconnects();
            total.snapshots += stats.snapshots;
            total.decodeErrors += stats.decodeErrors;
            total.bytesReceived += stats.bytesReceived;
        }
        return total;
    }

    /// False if there are none.
    [[nodiscard]] bool reportFailures() const {
        std::map<std::string, int> counts;
        for (const BotConnection& connection : m_connections) {
            const Session& session = connection.session();
            if (session.state() == LinkState::Ended || session.state() == LinkState::Reconnecting) {
                ++counts[session.failure() ? session.failure()->message : "The server stopped answering."];
            }
        }
        for (const auto& [message, times] : counts) {
            report(fmt::format("{} of {} are not connected: {}", times, m_connections.size(), message));
        }
        return !counts.empty();
    }

private:
    void addConnection() {
        const int number = static_cast<int>(m_connections.size()) + 1;
        auto session = std::make_unique<Session>(m_addresses, asBot(m_client, number));
        if (!m_options.light && session->client() != nullptr) {
            driveWithBot(*session->client());
        }
        m_connections.emplace_back(std::move(session), m_options.light && !m_options.target.spectate);
    }

    void playWhile(const std::function<bool()>& condition) {
        constexpr auto kPass = std::chrono::duration_cast<Time>(Tick(1));
        while (condition() && !stopRequested() &&
               std::cmp_less(count(LinkState::Ended), m_connections.size())) {
            m_waiter.wait(m_nextPass - steadyNow());
            m_nextPass = std::max(m_nextPass + kPass, steadyNow());
            for (BotConnection& connection : m_connections) {
                connection.poll(steadyNow());
            }
        }
    }

    BotsOptions m_options;
    std::vector<Endpoint> m_addresses;
    ClientOptions m_client;
    std::vector<BotConnection> m_connections;
    Waiter m_waiter;
    Time m_nextPass{};
};

void printTally(const Tally& tally, int connected, Time joinTime, bool json) {
    if (json) {
        fmt::print(R"({{"connected":{},"disconnects":{},"snapshots":{},"decode_errors":{},)"
                   R"("bytes_received":{},"seconds":{:.3f},"join_seconds":{:.3f}}})"
                   "\n",
                   connected, tally.disconnects, tally.snapshots, tally.decodeErrors, tally.bytesReceived,
                   inSeconds(tally.at), inSeconds(joinTime));
    } else {
        fmt::print(
            "In {:.1f} s: {} connected, {} disconnects, {} snapshots, {} decode errors, {} bytes received\n",
            inSeconds(tally.at), connected, tally.disconnects, tally.snapshots, tally.decodeErrors,
            tally.bytesReceived);
    }
}

}  // namespace

int runBots(const BotsOptions& options) {
    const std::size_t needed = static_cast<std::size_t>(options.count) + kSpareFiles;
    if (const std::size_t allowed = raiseOpenFileLimit(); allowed < needed) {
        report(
            fmt::format("{} connections need {} open files, and the limit is {}. Raise it (ulimit -Hn), or "
                        "share them between several processes.",
                        options.count, needed, allowed));
        return kExitFailed;
    }
    // The first goes alone, so that the name is looked up, and a refusal met, only once.
    const Time started = steadyNow();
    Joined first = join(options.target, asBot({}, 1), driveWithBot);
    if (!first.session) {
        return first.status;
    }
    Crowd crowd(std::move(first), options);
    crowd.joinAll();
    const Time joinTime = steadyNow() - started;
    if (options.warmUp > Time::zero()) {
        report(fmt::format("{} joined; warming up", crowd.count(LinkState::Connected)));
        crowd.playFor(options.warmUp);
        report("counting");
    }
    const Tally before = crowd.tally();
    crowd.playFor(options.duration);
    const Tally counted = crowd.tally() - before;
    printTally(counted, crowd.count(LinkState::Connected), joinTime, options.json);
    if (counted.decodeErrors > 0) {
        report("Some snapshots did not decode. Check that the server is the same build as this program.");
    }
    const bool failed = crowd.reportFailures() || counted.decodeErrors > 0;
    return failed && !stopRequested() ? kExitFailed : kExitDone;
}

}  // namespace snakeway::cli
