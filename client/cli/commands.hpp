#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "system/program/common_flags.hpp"

// Each command returns the program's exit status.

namespace snakeway::cli {

/// Which server, and how to get in.
struct Target {
    std::string address;
    std::string passwordFile;
    bool spectate = false;
};

struct BotsOptions {
    Target target;
    int count = 1;
    Time duration{};
    /// Played after the last has joined, and not counted.
    Time warmUp{};
    /// Every handshake starts at the same moment.
    bool atOnce = false;
    bool light = false;
    bool json = false;
};

struct PipeOptions {
    Target target;
    std::string name = "Bot";
    std::optional<Time> duration;
};

[[nodiscard]] int listServers(DiscoveryScope scope, bool json);
[[nodiscard]] int runBots(const BotsOptions& options);
[[nodiscard]] int runPipe(const PipeOptions& options, const std::string& dataFolder);

[[nodiscard]] int describeReplay(const std::string& path);
[[nodiscard]] int verifyReplay(const std::string& path);
[[nodiscard]] int dumpReplay(const std::string& path);

/// One line on standard error.
inline void report(const std::string& message) {
    std::fputs(("snakeway-cli: " + message + "\n").c_str(), stderr);
}

}  // namespace snakeway::cli
