#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/world/world.hpp"

// What a server tells its clients besides the world.

namespace snakeway {

inline constexpr int kMaxLocalPlayers = 4;

enum class CloseReason : std::uint8_t {
    Left,
    /// No answer came, or the link stayed down.
    Silent,
    WrongVersion,
    /// A password is needed and none was given, or it was wrong.
    WrongPassword,
    Full,
    Kicked,
    Banned,
    ServerStopped,
    /// The same player connected again.
    Replaced,
    /// The peer stopped acknowledging, or broke the protocol.
    Broken,
    /// We have a password, and the server asks for none. It is never sent.
    NotLocked,
};

struct ChatLine {
    /// Empty for the server's own notices.
    std::string sender;
    std::string text;

    bool operator==(const ChatLine&) const = default;
};

/// The rules of the boards that hold the scores of 0.1.0, which did not store any.
inline constexpr std::string_view kUnknownRules = "0.1.0";

struct HighScore {
    std::string name;
    int score = 0;
    /// What removes the row. It is not sent to clients.
    std::string id;

    bool operator==(const HighScore&) const = default;
};

/// One board's stored scores, as one player sees them.
struct ScoreTable {
    Mode mode{};
    /// Best first, ten at most.
    std::vector<HighScore> best;
    int personalBest = 0;
    /// Which of the mode's boards: "party seconds=120". docs/hosting.md lists the words.
    std::string rules;

    bool operator==(const ScoreTable&) const = default;
};

}  // namespace snakeway
