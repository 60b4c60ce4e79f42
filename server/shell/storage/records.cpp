#include "server/shell/storage/records.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/modes/modes.hpp"
#include "protocol/link/crypto.hpp"
#include "protocol/text/words.hpp"
#include "server/core/names.hpp"
#include "system/net/address.hpp"

namespace snakeway {

namespace {

bool isThisEvening(Date date, Date now) {
    return date >= now - std::chrono::seconds(kEvening).count();
}

}  // namespace

BoardName nameOf(const Board& board) {
    return {std::string(infoOf(board.mode).name), board.rules};
}

Scorer scorerOf(const PersonId& person) {
    return {person.key, slotOf(person.copy) * kMaxLocalPlayers + person.local};
}

std::string ScoreRecord::id() const {
    const std::string whole =
        fmt::format("{} {} {} {}", board.mode, board.rules, fmt::join(scorer.key, ","), scorer.number);
    return fmt::format("{:08x}", static_cast<std::uint32_t>(stableHash(Bytes(whole.begin(), whole.end()))));
}

void Records::apply(const RecordChange& change) {
    std::visit([this](const auto& record) { take(record); }, change);
}

void Records::learn(const Scorer& scorer, PersonalBests bests) {
    if (m_personalBests.size() >= kMostPlayersKnown) {
        m_personalBests.clear();
    }
    m_personalBests[scorer] = std::move(bests);
}

void Records::take(const ScoreRecord& record) {
    if (knows(record.scorer)) {
        int& personalBest = m_personalBests[record.scorer][record.board];
        personalBest = std::max(personalBest, record.score);
    }

    std::vector<ScoreRecord>& board = m_boards[record.board];
    const auto earlier = std::ranges::find(board, record.scorer, &ScoreRecord::scorer);
    if (earlier != board.end()) {
        if (earlier->score >= record.score) {
            return;
        }
        board.erase(earlier);
    }
    board.insert(std::ranges::upper_bound(board, record.score, std::greater(), &ScoreRecord::score), record);
    board.resize(std::min(board.size(), kHighScoresShown));
}

void Records::take(const ScoreRemoved& removed) {
    if (knows(removed.scorer)) {
        m_personalBests[removed.scorer].erase(removed.board);
    }
    std::erase_if(m_boards[removed.board],
                  [&](const ScoreRecord& row) { return row.scorer == removed.scorer; });
}

void Records::take(const ModerationRecord& record) {
    m_moderations[record.moderation.person] = record;
}

void Records::take(const Ban& ban) {
    take(BanLifted{ban.key});
    m_bans.push_back(ban);
}

void Records::take(const BanLifted& lifted) {
    std::erase_if(m_bans, [&](const Ban& ban) { return ban.key == lifted.key; });
}

void Records::take(const CupRecord& cup) {
    std::erase_if(m_cups, [&](const CupRecord& other) { return other.id == cup.id; });
    m_cups.insert(m_cups.begin(), cup);
    m_cups.resize(std::min(m_cups.size(), kCupsKept));
}

bool Records::isBanned(const PlayerKey& key, const IpAddress& ip) const {
    return std::ranges::any_of(m_bans, [&](const Ban& ban) { return ban.covers(key, ip); });
}

std::vector<CupRecord> Records::cups() const {
    std::vector<CupRecord> played = m_cups;
    std::erase_if(played, [](const CupRecord& cup) { return cup.roundsPlayed == 0; });
    played.resize(std::min(played.size(), kCupsShown));
    return played;
}

std::optional<CupRecord> Records::unfinishedCup(const std::optional<std::string>& server, int port,
                                                Date now) const {
    const auto latest = std::ranges::find_if(m_cups, [&](const CupRecord& cup) {
        return cup.server == server.value_or(cup.server) && cup.port == port;
    });
    const bool unfinished = latest != m_cups.end() && latest->roundsPlayed > 0 &&
                            latest->roundsPlayed < std::ssize(latest->modes) &&
                            isThisEvening(latest->date, now);
    return unfinished ? std::optional(*latest) : std::nullopt;
}

std::vector<Moderation> Records::moderations(Date now) const {
    std::vector<Moderation> recent;
    for (const auto& [person, record] : m_moderations) {
        if (isThisEvening(record.date, now)) {
            recent.push_back(record.moderation);
        }
    }
    return recent;
}

std::vector<Board> Records::boards() const {
    std::vector<Board> boards;
    for (const auto& [name, rows] : m_boards) {
        if (const std::optional<Mode> mode = modeNamed(name.mode); mode && !rows.empty()) {
            boards.push_back({*mode, name.rules});
        }
    }
    std::ranges::stable_sort(
        boards, {}, [](const Board& board) { return std::pair(board.mode, board.rules == kUnknownRules); });
    return boards;
}

std::vector<ScoreRecord> Records::highScores(const Board& board) const {
    const auto found = m_boards.find(nameOf(board));
    std::vector<ScoreRecord> rows = found == m_boards.end() ? std::vector<ScoreRecord>() : found->second;
    Names names;
    for (ScoreRecord& row : rows) {
        row.name = names.claim(row.name);
    }
    return rows;
}

Result<ScoreRecord> Records::findScore(std::string_view nameOrId) const {
    const std::string wanted = lowerCase(nameOrId);
    std::vector<ScoreRecord> found;
    std::vector<std::string> choices;
    for (const Board& board : boards()) {
        for (const ScoreRecord& row : highScores(board)) {
            if (row.id() == wanted) {
                return row;
            }
            if (lowerCase(row.name) == wanted) {
                found.push_back(row);
                choices.push_back(fmt::format("{} ({} in {})", row.id(), row.score, row.board.mode));
            }
        }
    }
    if (found.size() == 1) {
        return found.front();
    }
    return Problem{found.empty()
                       ? fmt::format("No high score fits {}. `scores` lists them.", inQuotes(nameOrId))
                       : fmt::format("That could be {}. Use the id.", listOfChoices(choices))};
}

ScoreTable Records::tableFor(const Board& board, const Scorer& scorer) const {
    ScoreTable table{.mode = board.mode, .rules = board.rules};
    for (const ScoreRecord& record : highScores(board)) {
        if (record.score > 0) {
            table.best.push_back({record.name, record.score, record.id()});
        }
    }
    if (knows(scorer) && m_personalBests.at(scorer).contains(nameOf(board))) {
        table.personalBest = m_personalBests.at(scorer).at(nameOf(board));
    }
    return table;
}

std::string Ban::id() const {
    return fmt::format("{:02x}", fmt::join(key.begin(), key.begin() + 4, ""));
}

std::string Ban::description() const {
    return fmt::format("{} (id {}){}", name, id(), address ? " and everyone at " + formatIp(*address) : "");
}

}  // namespace snakeway
