#pragma once

#include <optional>
#include <string>

#include <CLI/CLI.hpp>

#include "common/base/result.hpp"
#include "protocol/link/version.hpp"
#include "system/program/common_flags.hpp"

// CLI11 is slow to compile: include this in one file of each program.

namespace snakeway {

/// What CLI11's `check` wants: the problem's message, or nothing.
template <typename Value>
[[nodiscard]] std::string faultIn(const Result<Value>& result) {
    return result ? std::string() : result.problem().message;
}

/// For CLI11's `check`. An unset variable gives an empty path, which must not pass for none.
[[nodiscard]] inline std::string faultInPath(const std::string& path) {
    return path.empty() ? "the path is empty; is a variable unset?" : "";
}

/// Adds --version, --data-dir and --discovery. Subcommands that are added afterwards take them too.
inline void addCommonFlags(CLI::App& app, CommonFlags& flags) {
    app.fallthrough();
    app.set_version_flag("--version", app.get_name() + " " + std::string(programVersion()) + " (protocol " +
                                          std::to_string(kProtocolVersion) + ")");
    app.add_option("--data-dir", flags.dataFolder, "The folder for everything that is stored")
        ->type_name("DIR")
        ->capture_default_str()
        ->check([](const std::string& folder) { return folder.empty() ? "name a folder" : ""; });
    const auto setScope = [&flags](const std::string& scope) {
        flags.discovery = scope == "lan"        ? DiscoveryScope::Lan
                          : scope == "loopback" ? DiscoveryScope::Loopback
                                                : DiscoveryScope::Off;
    };
    app.add_option_function<std::string>("--discovery", setScope,
                                         "Where servers are announced and looked for")
        ->check(CLI::IsMember({"lan", "loopback", "off"}))
        ->default_str("lan");
}

/// The exit status if the program has nothing more to do: it printed help, its version, or a usage error.
[[nodiscard]] inline std::optional<int> parseCommandLine(CLI::App& app, int argc, char** argv) {
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? kExitDone : kExitUsage;
    }
}

}  // namespace snakeway
