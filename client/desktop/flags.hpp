#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/ports/geometry.hpp"
#include "server/shell/settings/host_request.hpp"
#include "system/program/common_flags.hpp"

namespace snakeway {

struct GameFlags {
    CommonFlags common;
    /// At most one of these four is given.
    bool host = false;
    std::optional<std::string> join;
    std::optional<std::string> spectate;
    std::optional<std::string> replay;

    std::optional<std::string> name;
    bool fullscreen = false;
    std::optional<Point> size;
    /// For any server that this run hosts.
    std::string configFile;
    std::vector<Assignment> assignments;
};

/// The exit status instead, if there is nothing more to do.
[[nodiscard]] std::variant<GameFlags, int> parseGameFlags(int argc, char** argv);

}  // namespace snakeway
