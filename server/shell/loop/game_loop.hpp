#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "server/core/server.hpp"
#include "server/shell/loop/pacing.hpp"
#include "server/shell/loop/sockets.hpp"
#include "system/discovery/responder.hpp"
#include "system/net/waiter.hpp"

namespace snakeway {

/// What the server says of itself, to discovery and to `status`.
[[nodiscard]] ServerCard cardOf(const Server& server);

/// The thread that feeds a Server its datagrams and its ticks.
class GameLoop {
public:
    /// Runs until it is destroyed. `discovery` may be null.
    GameLoop(Server& server, Sockets& sockets, DiscoveryResponder* discovery);
    ~GameLoop();

    /// Keeps the loop out while another thread uses the server. Ticks wait for it, so be brief.
    [[nodiscard]] std::unique_lock<std::mutex> hold();

    /// Only under `hold`.
    [[nodiscard]] TickSummary ticks() const { return m_stats.summary(); }

private:
    struct Drained {
        int datagrams = 0;
        bool backlog = false;
    };

    void run();
    void waitForCompany();
    void runTick();
    Drained drainUntil(Time deadline, int quota = 0);
    void answerDiscovery();
    void sleepUntil(Time moment);
    [[nodiscard]] bool idle();

    Server& m_server;
    Sockets& m_sockets;
    DiscoveryResponder* m_discovery;
    Time m_lastStart;
    TickSchedule m_schedule;
    DrainPlan m_plan;
    TickStats m_stats;
    Waiter m_waiter;
    std::mutex m_turnstile;
    std::mutex m_mutex;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

}  // namespace snakeway
