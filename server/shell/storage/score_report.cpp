#include "server/shell/storage/score_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "system/os/clock.hpp"

namespace snakeway {

std::string scoresAsText(const Records& records) {
    std::vector<std::string> lines;
    for (const Board& board : records.boards()) {
        int place = 0;
        for (const ScoreRecord& record : records.highScores(board)) {
            if (place == 0) {
                lines.push_back(fmt::format("{} ({})", record.board.mode, board.rules));
            }
            lines.push_back(fmt::format("{:>4}. {:<16} {:>8}  {}  id {}", ++place, record.name, record.score,
                                        formatDate(record.date), record.id()));
        }
    }
    for (const CupRecord& cup : records.cups()) {
        lines.push_back(fmt::format("cup on {}, {}, after {} of {} rounds", cup.server, formatDate(cup.date),
                                    cup.roundsPlayed, cup.rounds));
        for (const CupLine& line : cup.lines) {
            lines.push_back(fmt::format("{:>4}. {:<16} {:>8}{}", line.place, line.name, line.points,
                                        line.person.isBot() ? "  bot" : ""));
        }
    }
    return lines.empty() ? "No scores yet." : fmt::format("{}", fmt::join(lines, "\n"));
}

std::string scoresAsJson(const Records& records) {
    using Json = nlohmann::ordered_json;
    Json scores = Json::array();
    for (const Board& board : records.boards()) {
        for (const ScoreRecord& record : records.highScores(board)) {
            scores.push_back({{"mode", record.board.mode},
                              {"name", record.name},
                              {"score", record.score},
                              {"date", formatDate(record.date)},
                              {"rules", board.rules},
                              {"id", record.id()}});
        }
    }
    Json cups = Json::array();
    for (const CupRecord& cup : records.cups()) {
        Json standings = Json::array();
        for (const CupLine& line : cup.lines) {
            standings.push_back({{"place", line.place},
                                 {"name", line.name},
                                 {"points", line.points},
                                 {"bot", line.person.isBot()}});
        }
        cups.push_back({{"server", cup.server},
                        {"date", formatDate(cup.date)},
                        {"rounds_played", cup.roundsPlayed},
                        {"rounds", cup.rounds},
                        {"standings", standings}});
    }
    return Json{{"scores", scores}, {"cups", cups}}.dump();
}

std::string removalText(const ScoreRecord& row) {
    return fmt::format("Removed {}'s {} from {} ({}).", row.name, row.score, row.board.mode, row.board.rules);
}

}  // namespace snakeway
