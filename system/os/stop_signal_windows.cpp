#include <atomic>

#include <windows.h>

#include "system/os/stop_signal.hpp"

namespace snakeway {
namespace {

std::atomic<bool> stopFlag{false};

BOOL WINAPI raiseStopFlag(DWORD event) {
    stopFlag = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        // The console is closing. Windows ends the program once this returns, or after five seconds.
        Sleep(INFINITE);
    }
    return TRUE;
}

}  // namespace

void catchStopSignals() {
    SetConsoleCtrlHandler(raiseStopFlag, TRUE);
}

bool stopRequested() {
    return stopFlag;
}

}  // namespace snakeway
