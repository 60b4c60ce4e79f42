#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "common/world/world.hpp"
#include "protocol/link/identity.hpp"

namespace snakeway {

// What a server hands over to be stored, and takes back when it starts again.

/// How long an unfinished cup, a mute and a host's rename outlast the server that had them.
inline constexpr std::chrono::hours kEvening{12};

/// A person: a key, one of the programs that share it, and one of that program's players.
struct PersonId {
    /// A cup that 0.1.0 stored knows its people by key and name only.
    static constexpr int kKnownByName = -1;

    /// Zero for a bot.
    PlayerKey key{};
    std::uint64_t copy = 0;
    int local = 0;

    [[nodiscard]] bool isBot() const { return key == PlayerKey{}; }
    auto operator<=>(const PersonId&) const = default;
};

/// What the host has decided about a person.
struct Moderation {
    PersonId person;
    bool muted = false;
    /// In place of their own; empty for none.
    std::string name;

    bool operator==(const Moderation&) const = default;
};

struct CupLine {
    int place = 0;
    PersonId person;
    std::string name;
    int points = 0;

    bool operator==(const CupLine&) const = default;
};

/// A cup as it stands between two rounds.
struct Cup {
    /// 0 until it has been stored.
    std::int64_t id = 0;
    std::vector<Mode> rounds;
    int roundsPlayed = 0;
    /// Best first.
    std::vector<CupLine> lines;

    [[nodiscard]] bool underWay() const { return roundsPlayed > 0 && roundsPlayed < std::ssize(rounds); }
};

struct Evening {
    Cup cup;
    std::vector<Moderation> moderations;
};

/// What a person scored in a match by their own hand.
struct EarnedScore {
    PersonId person;
    std::string name;
    int score = 0;
};

}  // namespace snakeway
