#pragma once

#include "client/core/client.hpp"

namespace snakeway {

/// A client on its way to a server, or there.
class ServerLine {
public:
    virtual ~ServerLine() = default;

    virtual void receive(Time now) = 0;
    virtual void update(Time now) = 0;

    /// Null until the address is known.
    [[nodiscard]] virtual Client* client() = 0;
    [[nodiscard]] virtual LinkState state() const = 0;
    [[nodiscard]] virtual const std::optional<Failure>& failure() const = 0;
};

}  // namespace snakeway
