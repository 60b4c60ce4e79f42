#include "server/shell/loop/game_loop.hpp"

#include <utility>

#include "server/shell/settings/server_settings.hpp"
#include "system/os/clock.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// The clock is read after this many datagrams.
constexpr int kDrainBatch = 32;
/// How long datagrams may delay a tick, once its quota of them is in.
constexpr Time kLastDrainTime = 3ms;
/// Between drains while idle, so that junk cannot buy a wake-up with every datagram.
constexpr Time kIdleRest = 1ms;
constexpr Time kIdleSleep = 1min;

}  // namespace

ServerCard cardOf(const Server& server) {
    const ServerOptions& options = server.options();
    const MatchState& match = server.world().match;
    ServerCard card{.name = options.name,
                    .mode = modeText({.mode = match.mode, .cup = options.cup}),
                    .phase = match.phase,
                    .maxPlayers = server.seatLimit(),
                    .needsPassword = !options.password.empty()};
    card.players = static_cast<int>(std::ranges::count(server.world().players, false, &Player::bot));
    card.spectators = server.watchers();
    return card;
}

GameLoop::GameLoop(Server& server, Sockets& sockets, DiscoveryResponder* discovery)
    : m_server(server),
      m_sockets(sockets),
      m_discovery(discovery),
      m_lastStart(steadyNow()),
      m_schedule(m_lastStart),
      m_plan(sockets.capacity()),
      m_thread([this] { run(); }) {}

GameLoop::~GameLoop() {
    m_stopping = true;
    m_waiter.wake();
    m_thread.join();
}

std::unique_lock<std::mutex> GameLoop::hold() {
    // A mutex is not fair. Whoever is waiting for it holds the turnstile, so even a loop that has no
    // time to sleep cannot take it again first and lock the console out.
    const std::lock_guard inLine(m_turnstile);
    return std::unique_lock(m_mutex);
}

void GameLoop::run() {
    while (!m_stopping) {
        if (idle()) {
            waitForCompany();
            m_lastStart = steadyNow();
            m_schedule = TickSchedule(m_lastStart);
        } else {
            runTick();
        }
    }
}

bool GameLoop::idle() {
    const auto held = hold();
    return m_server.idle();
}

void GameLoop::waitForCompany() {
    m_sockets.wait(m_waiter, kIdleSleep, m_discovery != nullptr ? &m_discovery->socket() : nullptr);
    const Drained drained = drainUntil(steadyNow() + kLastDrainTime);
    answerDiscovery();
    if (!drained.backlog) {
        m_waiter.wait(kIdleRest);
    }
}

void GameLoop::runTick() {
    const Time due = m_schedule.due();
    const int drains = m_plan.drainsPerTick();
    const Time slot = kTickTime / drains;
    int datagrams = 0;
    for (Time moment = due - slot * (drains - 1); moment < due; moment += slot) {
        if (steadyNow() < moment + slot) {
            sleepUntil(moment);
            datagrams += drainUntil(moment + slot).datagrams;
        }
    }
    sleepUntil(due);

    const Time start = steadyNow();
    const Drained last =
        drainUntil(start + kLastDrainTime, drainQuota(start - std::exchange(m_lastStart, start)));
    m_plan.observe(datagrams + last.datagrams, last.backlog);
    {
        const auto held = hold();
        m_sockets.gather([this] { m_server.tick(steadyNow()); });
        const Time end = steadyNow();
        m_stats.add(end - start, end > due + kTickTime, m_schedule.advance(end));
    }
    answerDiscovery();
}

GameLoop::Drained GameLoop::drainUntil(Time deadline, int quota) {
    const auto held = hold();
    Drained drained;
    Time now = steadyNow();
    const UdpSocket::Handler receive = [&](const Endpoint& from, ByteView datagram) {
        m_server.receive(now, from, datagram);
    };
    do {
        const int count = m_sockets.drain(receive, kDrainBatch);
        drained = {drained.datagrams + count, count >= kDrainBatch};
        now = steadyNow();
    } while (drained.backlog && (now < deadline || drained.datagrams < quota));
    return drained;
}

void GameLoop::answerDiscovery() {
    if (m_discovery != nullptr) {
        m_discovery->poll([this] {
            const auto held = hold();
            return cardOf(m_server);
        });
    }
}

void GameLoop::sleepUntil(Time moment) {
    // Never more than a tick, so it need not be woken. A plain sleep is also cheaper than the Waiter's.
    std::this_thread::sleep_for(moment - steadyNow());
}

}  // namespace snakeway
