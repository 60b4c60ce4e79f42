#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "link/basics.hpp"
#include "link/identity.hpp"
#include "link/notices.hpp"

namespace snakeway {

inline constexpr std::size_t kHighScoresShown = 10;
inline constexpr std::size_t kCupsShown = 10;

/// Seconds since 1970, UTC.
using Date = std::int64_t;

[[nodiscard]] Date today();

/// "2027-01-31", in local time.
[[nodiscard]] std::string formatDate(Date date);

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

/// The scores and bans of a data folder, in the form that a tick asks about them.
class Records {
public:
    /// Applying a change twice does no harm.
    void apply(const RecordChange& change);

    [[nodiscard]] bool isBanned(const PlayerKey& key, const IpAddress& ip) const;
    [[nodiscard]] const std::vector<Ban>& bans() const { return m_bans; }

    /// Best first; of equals, the earlier.
    [[nodiscard]] std::vector<ScoreRecord> highScores(std::string_view mode) const;

    /// What the game shows, which leaves out scores of nothing.
    [[nodiscard]] ScoreTable tableFor(Mode mode, const PlayerKey& key) const;

    /// The latest few, newest first.
    [[nodiscard]] const std::vector<CupRecord>& cups() const { return m_cups; }

    /// That server's latest cup, if it was cut short within the last hour.
    [[nodiscard]] std::optional<CupRecord> unfinishedCup(std::string_view server, int port, Date now) const;

private:
    struct Board {
        std::vector<ScoreRecord> best;
        std::map<PlayerKey, int> personalBests;
    };

    void take(const ScoreRecord& record);
    void take(const Ban& ban);
    void take(const BanLifted& lifted);
    void take(const CupRecord& cup);

    std::map<std::string, Board, std::less<>> m_boards;
    std::vector<Ban> m_bans;
    std::vector<CupRecord> m_cups;
};

}  // namespace snakeway
