#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/windows/stream_handle.hpp>

#include "common/base/result.hpp"

// How `ctl` reaches a server that the same user runs: a Unix socket, or on Windows a named pipe.
// Failures that no user can mend are thrown as std::system_error.

namespace snakeway {

#ifdef _WIN32
using ControlStream = asio::windows::stream_handle;
#else
using ControlStream = asio::local::stream_protocol::socket;
#endif

struct RunningServer {
    std::string port;
    ControlStream socket;
};

/// Connects to each server that has an entry in the folder, and removes those that a crash left behind.
[[nodiscard]] Result<std::vector<RunningServer>> connectToServers(asio::io_context& context,
                                                                  const std::string& folder);

/// A server's entry in the folder, which lasts as long as this does.
class ControlAcceptor {
public:
    using Handler = std::function<void(asio::error_code error, ControlStream stream)>;

    [[nodiscard]] static Result<std::unique_ptr<ControlAcceptor>> open(asio::io_context& context,
                                                                       const std::string& folder, int port);
    virtual ~ControlAcceptor() = default;

    /// Has the context call `handler` once, for the next caller.
    virtual void accept(Handler handler) = 0;
};

}  // namespace snakeway
