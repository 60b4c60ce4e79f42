#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/link/identity.hpp"

namespace snakeway {

/// One setting, as typed.
struct Assignment {
    /// "KEY=VALUE". Flags are short for these: `--port 5` is "port=5", and so are `--bind`, `--name`,
    /// `--mode`, `--bots` and `--discovery`.
    std::string text;
    /// Where it came from, for errors: "--set" or "--port".
    std::string origin = "--set";
};

struct HostRequest {
    /// Holds the scores, the replays and the control socket. It is made if it is missing.
    std::string dataDir;
    /// A TOML file, or empty.
    std::string configFile;
    /// Applied in order, after the file.
    std::vector<Assignment> assignments;
    /// The classic game for one: on any free loopback port, with no discovery and no password.
    bool solo = false;
    /// Logs only warnings and errors, for a program whose main job is not the server.
    bool quiet = false;
    /// The player who hosts from the game.
    std::optional<PlayerKey> owner;
};

}  // namespace snakeway
