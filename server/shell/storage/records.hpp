#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/base/result.hpp"
#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"
#include "protocol/link/notices.hpp"
#include "server/core/board.hpp"
#include "server/core/evening.hpp"

namespace snakeway {

inline constexpr std::size_t kHighScoresShown = 10;
inline constexpr std::size_t kCupsShown = 10;
/// More than are shown, so that every server of a folder finds its own.
inline constexpr std::size_t kCupsKept = 32;

/// As Board, with the mode by name, so that the records of a mode which this version lacks are left alone.
struct BoardName {
    std::string mode;
    std::string rules;

    auto operator<=>(const BoardName&) const = default;
};

[[nodiscard]] BoardName nameOf(const Board& board);

/// Whose row it is. Unlike a PersonId, it is the same after the data folder has moved to another machine.
struct Scorer {
    PlayerKey key{};
    /// Which of the people who share the key, from 0.
    std::int64_t number = 0;

    auto operator<=>(const Scorer&) const = default;
};

[[nodiscard]] Scorer scorerOf(const PersonId& person);

struct ScoreRecord {
    BoardName board;
    Scorer scorer;
    std::string name;
    int score = 0;
    Date date = 0;

    /// Short enough to type, and the same for as long as the row exists.
    [[nodiscard]] std::string id() const;
    bool operator==(const ScoreRecord&) const = default;
};

struct ScoreRemoved {
    BoardName board;
    Scorer scorer;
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

struct ModerationRecord {
    Moderation moderation;
    Date date = 0;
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
    /// Of its rounds, in order.
    std::vector<Mode> modes;

    bool operator==(const CupRecord&) const = default;
};

using RecordChange = std::variant<ScoreRecord, ScoreRemoved, Ban, BanLifted, CupRecord, ModerationRecord>;

/// One person's best score on each board.
using PersonalBests = std::map<BoardName, int>;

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
    void learn(const Scorer& scorer, PersonalBests bests);
    [[nodiscard]] bool knows(const Scorer& scorer) const { return m_personalBests.contains(scorer); }

    [[nodiscard]] bool isBanned(const PlayerKey& key, const IpAddress& ip) const;
    [[nodiscard]] const std::vector<Ban>& bans() const { return m_bans; }

    /// Those with a score, in the order of the modes, and 0.1.0's last.
    [[nodiscard]] std::vector<Board> boards() const;
    /// Best first; of equals, the earlier. Names that look alike are numbered.
    [[nodiscard]] std::vector<ScoreRecord> highScores(const Board& board) const;
    /// What the game shows, which leaves out scores of nothing. Only a person that it `knows` has a best.
    [[nodiscard]] ScoreTable tableFor(const Board& board, const Scorer& scorer) const;
    /// The one row of any board that has this id, or this name.
    [[nodiscard]] Result<ScoreRecord> findScore(std::string_view nameOrId) const;

    /// The latest few in which a round was played, newest first.
    [[nodiscard]] std::vector<CupRecord> cups() const;
    /// The latest cup on that port, if it was cut short this evening. With a `server`, it must have that
    /// name.
    [[nodiscard]] std::optional<CupRecord> unfinishedCup(const std::optional<std::string>& server, int port,
                                                         Date now) const;
    /// Those of this evening.
    [[nodiscard]] std::vector<Moderation> moderations(Date now) const;

private:
    void take(const ScoreRecord& record);
    void take(const ScoreRemoved& removed);
    void take(const ModerationRecord& record);
    void take(const Ban& ban);
    void take(const BanLifted& lifted);
    void take(const CupRecord& cup);

    std::map<BoardName, std::vector<ScoreRecord>> m_boards;
    std::map<PersonId, ModerationRecord> m_moderations;
    std::map<Scorer, PersonalBests> m_personalBests;
    std::vector<Ban> m_bans;
    std::vector<CupRecord> m_cups;
};

}  // namespace snakeway
