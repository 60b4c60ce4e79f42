#include "server/shell/storage/records.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/modes/modes.hpp"
#include "system/net/address.hpp"

namespace snakeway {

void Records::apply(const RecordChange& change) {
    std::visit([this](const auto& record) { take(record); }, change);
}

void Records::learn(const PlayerKey& key, PersonalBests bests) {
    if (m_personalBests.size() >= kMostPlayersKnown) {
        m_personalBests.clear();
    }
    m_personalBests[key] = std::move(bests);
}

void Records::take(const ScoreRecord& record) {
    if (knows(record.key)) {
        int& personalBest = m_personalBests[record.key][record.mode];
        personalBest = std::max(personalBest, record.score);
    }

    std::vector<ScoreRecord>& board = m_boards[record.mode];
    const auto earlier = std::ranges::find_if(board, [&](const ScoreRecord& other) {
        return other.key == record.key && other.name == record.name;
    });
    if (earlier != board.end()) {
        if (earlier->score >= record.score) {
            return;
        }
        board.erase(earlier);
    }
    board.insert(std::ranges::upper_bound(board, record.score, std::greater(), &ScoreRecord::score), record);
    board.resize(std::min(board.size(), kHighScoresShown));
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
    m_cups.resize(std::min(m_cups.size(), kCupsShown));
}

bool Records::isBanned(const PlayerKey& key, const IpAddress& ip) const {
    return std::ranges::any_of(m_bans, [&](const Ban& ban) { return ban.covers(key, ip); });
}

std::optional<CupRecord> Records::unfinishedCup(std::string_view server, int port, Date now) const {
    constexpr Date kLongestBreak = Date{60} * 60;
    const auto latest = std::ranges::find_if(
        m_cups, [&](const CupRecord& cup) { return cup.server == server && cup.port == port; });
    const bool unfinished = latest != m_cups.end() && latest->roundsPlayed > 0 &&
                            latest->roundsPlayed < latest->rounds && latest->date >= now - kLongestBreak;
    return unfinished ? std::optional(*latest) : std::nullopt;
}

std::vector<ScoreRecord> Records::highScores(std::string_view mode) const {
    const auto board = m_boards.find(mode);
    return board == m_boards.end() ? std::vector<ScoreRecord>() : board->second;
}

ScoreTable Records::tableFor(Mode mode, const PlayerKey& key) const {
    ScoreTable table{.mode = mode};
    const std::string name(infoOf(mode).name);
    for (const ScoreRecord& record : highScores(name)) {
        if (record.score > 0) {
            table.best.push_back({record.name, record.score});
        }
    }
    if (knows(key) && m_personalBests.at(key).contains(name)) {
        table.personalBest = m_personalBests.at(key).at(name);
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
