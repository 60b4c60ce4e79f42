#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "protocol/hosting/hosting.hpp"

// `snakeway-server ctl`. Each server has a socket, control/PORT-PROCESS.sock, in a folder that only its
// owner can enter. A client writes one line; the answer is "ok" or "failed" on a line, then the text.

namespace snakeway {

class ControlSocket {
public:
    /// Called on the socket's own thread.
    using Handler = std::function<HostReply(std::string_view line)>;

    [[nodiscard]] static Result<std::unique_ptr<ControlSocket>> open(const std::string& dataFolder, int port,
                                                                     Handler handler);
    virtual ~ControlSocket() = default;
};

/// Runs a line on the server that uses the data folder. Where several do, `port` says which.
[[nodiscard]] HostReply sendCommand(const std::string& dataFolder, std::optional<int> port,
                                    std::string_view line);

}  // namespace snakeway
