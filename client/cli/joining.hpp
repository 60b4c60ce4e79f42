#pragma once

#include <functional>
#include <memory>

#include "client/cli/commands.hpp"
#include "client/desktop/session/session.hpp"

namespace snakeway::cli {

/// How often a client is updated when nothing arrives.
inline constexpr Time kPollInterval = std::chrono::milliseconds(8);

struct Joined {
    /// Connected; or null, and then `status` is what to exit with.
    std::unique_ptr<Session> session;
    int status = kExitDone;
    /// As the server took them, with the password.
    ClientOptions options;
};

/// Blocks until it is in, asking for a password if one is needed and there is a terminal. It reports a
/// failure. `prepare` is given each client before that has received anything.
[[nodiscard]] Joined join(const Target& target, ClientOptions options,
                          const std::function<void(Client&)>& prepare);

}  // namespace snakeway::cli
