#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"
#include "protocol/link/notices.hpp"

namespace snakeway {

inline constexpr std::size_t kHighScoresShown = 10;
inline constexpr std::size_t kCupsShown = 10;

/// People who share a machine share a key, so a best score is kept for each key and name.
struct ScoreRecord {
    /// By name, so that the records of a mode which this version lacks are left alone.
    std::string mode;
    PlayerKey key{};
    std::string name;
    int score = 0;
    Date date = 0;

    bool operator==(const ScoreRecord&) const = default;
};

struct Ban {
    PlayerKey key{};
    std::string name;
    /// Only where the host asked to keep out everyone at the address.
    std::optional<IpAddress> address;
    Date date = 0;

    /// The start of the key: the same on every server, and enough to tell bans apart.
    [[nodiscard]] std::string id() const;
    [[nodiscard]] std::string description() const;
    [[nodiscard]] bool covers(const PlayerKey& player, const IpAddress& ip) const {
        return key == player || address == ip;
    }

    bool operator==(const Ban&) const = default;
};

struct BanLifted {
    PlayerKey key{};
};

struct CupLine {
    int place = 0;
    /// Zero for a bot.
    PlayerKey key{};
    std::string name;
    int points = 0;

    bool operator==(const CupLine&) const = default;
};

/// A cup's standings after its latest match.
struct CupRecord {
    /// Random, so that servers which share a file need not agree on it.
    std::int64_t id = 0;
    std::string server;
    int port = 0;
    int roundsPlayed = 0;
    int rounds = 0;
    Date date = 0;
    std::vector<CupLine> lines;

    bool operator==(const CupRecord&) const = default;
};

using RecordChange = std::variant<ScoreRecord, Ban, BanLifted, CupRecord>;

/// One player's best score, by the mode's name.
using PersonalBests = std::map<std::string, int, std::less<>>;

/// What a tick may ask about a data folder: the bans, the top of each board, the latest cups, and the
/// personal bests of some players. Its size does not depend on how many scores are stored.
class Records {
public:
    /// More than can be connected at once.
    static constexpr std::size_t kMostPlayersKnown = 8192;

    /// No two of the bans have the same key.
    explicit Records(std::vector<Ban> bans = {}) : m_bans(std::move(bans)) {}

    /// Applying a change twice does no harm.
    void apply(const RecordChange& change);

    /// From now on it follows this player's bests. When it knows too many, it forgets all the others.
    void learn(const PlayerKey& key, PersonalBests bests);
    [[nodiscard]] bool knows(const PlayerKey& key) const { return m_personalBests.contains(key); }

    [[nodiscard]] bool isBanned(const PlayerKey& key, const IpAddress& ip) const;
    [[nodiscard]] const std::vector<Ban>& bans() const { return m_bans; }

    /// Best first; of equals, the earlier.
    [[nodiscard]] std::vector<ScoreRecord> highScores(std::string_view mode) const;

    /// What the game shows, which leaves out scores of nothing. Only a player that it `knows` has a best.
    [[nodiscard]] ScoreTable tableFor(Mode mode, const PlayerKey& key) const;

    /// The latest few, newest first.
    [[nodiscard]] const std::vector<CupRecord>& cups() const { return m_cups; }

    /// That server's latest cup, if it was cut short within the last hour.
    [[nodiscard]] std::optional<CupRecord> unfinishedCup(std::string_view server, int port, Date now) const;

private:
    void take(const ScoreRecord& record);
    void take(const Ban& ban);
    void take(const BanLifted& lifted);
    void take(const CupRecord& cup);

    std::map<std::string, std::vector<ScoreRecord>, std::less<>> m_boards;
    std::map<PlayerKey, PersonalBests> m_personalBests;
    std::vector<Ban> m_bans;
    std::vector<CupRecord> m_cups;
};

}  // namespace snakeway
