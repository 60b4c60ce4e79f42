#include "shell/storage/records.hpp"

#include <algorithm>

#include <fmt/chrono.h>

#include "modes/modes.hpp"
#include "program/calendar.hpp"

namespace snakeway {

Date today() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

std::string formatDate(Date date) {
    return fmt::format("{:%Y-%m-%d}", localTime(date));
}

void Records::apply(const RecordChange& change) {
    std::visit([this](const auto& record) { take(record); }, change);
}

void Records::take(const ScoreRecord& record) {
    Board& board = m_boards[record.mode];
    int& personalBest = board.personalBests[record.key];
    personalBest = std::max(personalBest, record.score);

    const auto earlier = std::ranges::find_if(board.best, [&](const ScoreRecord& other) {
        return other.key == record.key && other.name == record.name;
    });
    if (earlier != board.best.end()) {
        if (earlier->score >= record.score) {
            return;
        }
        board.best.erase(earlier);
    }
    board.best.insert(std::ranges::upper_bound(board.best, record.score, std::greater(), &ScoreRecord::score),
                      record);
    board.best.resize(std::min(board.best.size(), kHighScoresShown));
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
    return board == m_boards.end() ? std::vector<ScoreRecord>() : board->second.best;
}

ScoreTable Records::tableFor(Mode mode, const PlayerKey& key) const {
    ScoreTable table{.mode = mode};
    const auto board = m_boards.find(infoOf(mode).name);
    if (board == m_boards.end()) {
        return table;
    }
    for (const ScoreRecord& record : board->second.best) {
        if (record.score > 0) {
            table.best.push_back({record.name, record.score});
        }
    }
    const auto own = board->second.personalBests.find(key);
    table.personalBest = own == board->second.personalBests.end() ? 0 : own->second;
    return table;
}

}  // namespace snakeway
