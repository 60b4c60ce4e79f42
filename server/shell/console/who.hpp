#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "server/core/server_host.hpp"

namespace snakeway {

/// The client that a command is about.
struct Who {
    ClientStatus client;
    /// Which of the client's people was named, from 0.
    int local = 0;
    std::string name;
    /// What follows in the command.
    std::string_view rest;
};

/// Reads "#3", "3" or a name from the start of `arguments`. Names may hold spaces, so the longest that
/// fits is meant, unless it is in double quotes. With `needsRest`, one that leaves nothing does not fit.
[[nodiscard]] Result<Who> findWho(std::span<const ClientStatus> clients, const World& world,
                                  std::string_view arguments, bool needsRest = false);

}  // namespace snakeway
