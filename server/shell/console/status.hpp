#pragma once

#include "server/shell/console/console.hpp"

namespace snakeway {

/// A table for people or, given "--json", one line for scripts.
HostReply runStatus(Console& console, std::string_view arguments);

}  // namespace snakeway
