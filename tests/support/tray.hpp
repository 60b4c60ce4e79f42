#pragma once

#include <utility>
#include <vector>

#include "protocol/link/endpoint.hpp"

namespace snakeway::testing {

/// An outbox that keeps what is sent, for a test to deliver by hand.
struct Tray : Outbox {
    void send(const Endpoint& /*to*/, ByteView datagram) override {
        sent.emplace_back(datagram.begin(), datagram.end());
    }
    std::vector<Bytes> take() { return std::exchange(sent, {}); }

    std::vector<Bytes> sent;
};

}  // namespace snakeway::testing
