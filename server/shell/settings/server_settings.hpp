#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/core/server_options.hpp"
#include "system/program/common_flags.hpp"

namespace snakeway {

enum class LogLevel : std::uint8_t { Info, Warning };

inline constexpr std::string_view kEveryInterface = "all";
inline constexpr std::string_view kNoArena = "none";

/// Everything that a host can choose. The table in table.cpp reads and writes it as text.
struct ServerSettings {
    ServerOptions options;
    std::string bind{kEveryInterface};
    /// Nothing for the first free one of the usual ports; 0 lets the system choose.
    std::optional<std::int64_t> port;
    bool web = true;
    DiscoveryScope discovery = DiscoveryScope::Lan;
    /// Nothing for a new one on each run.
    std::optional<std::int64_t> seed;
    /// The name or path that `options.game.arena` was read from.
    std::string arena{kNoArena};
    /// Where `options.password` was read from, if not from the environment.
    std::string passwordFile;
    LogLevel logLevel = LogLevel::Info;
    bool record = true;
    int replayMegabytes = 512;
};

/// "highway", or "cup".
[[nodiscard]] std::string modeText(const ServerOptions& options);

}  // namespace snakeway
