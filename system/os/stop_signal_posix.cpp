#include <atomic>
#include <csignal>
#include <initializer_list>

#include "system/os/stop_signal.hpp"

namespace snakeway {
namespace {

std::atomic<bool> stopFlag{false};

}  // namespace

void catchStopSignals() {
    // Without SA_RESTART, so that a blocked call returns and its caller sees the flag.
    struct sigaction action{};
    action.sa_handler = [](int) { stopFlag = true; };
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);

    // A closed pipe, a limit on file size, and reading the terminal from the background.
    for (const int failedCall : {SIGPIPE, SIGXFSZ, SIGTTIN}) {
        std::signal(failedCall, SIG_IGN);
    }
}

bool stopRequested() {
    return stopFlag;
}

}  // namespace snakeway
