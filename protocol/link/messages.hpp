#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/link/invitation.hpp"
#include "protocol/link/packets.hpp"

namespace snakeway {

/// The first message of a connection, and sent again whenever it changes.
struct Seating {
    std::string serverName;
    std::vector<PlayerId> seats;
    bool waiting = false;

    bool operator==(const Seating&) const = default;
};

struct Ready {
    bool ready = false;

    bool operator==(const Ready&) const = default;
};

struct Vote {
    Mode mode{};

    bool operator==(const Vote&) const = default;
};

/// A server sends the first four, and a client the last four.
using Message = std::variant<Invitation, Seating, ScoreTable, ChatLine, Party, Ready, Vote>;

[[nodiscard]] Bytes writeMessage(const Message& message);

/// Nothing for a malformed message. Its text comes out cleaned.
[[nodiscard]] std::optional<Message> readMessage(const Bytes& bytes);

}  // namespace snakeway
