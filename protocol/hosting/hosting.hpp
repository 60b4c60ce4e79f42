#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/world/world.hpp"

// The values that pass between a server and the program that hosts it.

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
};

struct HostError {
    /// Names the cause and the next step.
    std::string message;
    /// Wrong settings (exit status 2), as against a failure such as a busy port (1).
    bool usage = false;
};

struct CommandResult {
    bool ok = true;
    /// Lines for a person, with no newline at the end.
    std::string text;
};

enum class SettingType : std::uint8_t { Switch, Number, Choice, Text };

/// A row of the table of settings, with all that a panel needs to show and change it.
struct SettingView {
    /// "match.seconds".
    std::string key;
    std::string label;
    std::string help;
    SettingType type = SettingType::Text;
    /// What a panel cycles through: "false" and "true", every choice, or round numbers in range.
    std::vector<std::string> choices;
    /// What the number 0 means, where it is special: "no clock".
    std::string zeroMeans;
    /// The present value, which need not be one of `choices`.
    std::string value;
    /// The only mode that it matters in, if there is one.
    std::optional<Mode> mode;
    /// Belongs on the lobby's panel. All of these can be changed while the server runs.
    bool onPanel = false;
};

}  // namespace snakeway
