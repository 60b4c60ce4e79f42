#include "client/screens/hud/scoreboard.hpp"

#include "client/ui/widgets.hpp"
#include "common/modes/modes.hpp"

namespace snakeway {
namespace {

constexpr float kLeaderRow = 29;
constexpr Fixed kMetre = 100 * kUnit / kCentimetresPerUnit;

bool isMarked(std::span<const PlayerId> marked, PlayerId player) {
    return std::ranges::find(marked, player) != marked.end();
}

/// How far the leader has come, and how far from there anyone else is. One who is out may have got further.
std::string ladderValueOf(const Player& player, const Player& leader) {
    const auto gap = std::int64_t{player.distance.value} - leader.distance.value;
    if (gap == 0) {
        return tr("{0} m", player.distance.value / kMetre);
    }
    const auto metres = (std::abs(gap) + kMetre - 1) / kMetre;
    return gap < 0 ? tr("–{0} m", metres) : tr("+{0} m", metres);
}

struct StandingRow {
    int place = 0;
    const Player& player;
    std::string value;
    bool marked = false;
    /// Lives left, where they are limited.
    bool lives = false;
};

void drawStanding(Painter& painter, Rect area, const StandingRow& row, const Type& type) {
    if (row.marked) {
        painter.rounded(area, 8, palette::kPanelLight);
    }
    const Color ink = row.marked ? palette::kGold : row.player.out ? palette::kMuted : palette::kPaper;
    area = inset(area, 6, 0);
    const std::string place = std::to_string(row.place);
    painter.text(place, cutLeft(area, std::max(18.F, painter.widthOf(place, type::kCaption)), 6),
                 type::kCaption.centred());
    painter.text(row.value, cutRight(area, painter.widthOf(row.value, type), 8), type.in(ink).right());
    if (row.lives && !row.player.out) {
        const Rect heart = cutRight(area, 20, 4);
        drawSymbol(painter, Symbol::Heart, heart.centre() + Point{0, 1}, palette::kDanger);
        painter.text(std::to_string(row.player.lives), heart, Type{.size = 12}.centred());
    }
    drawPlayerName(painter, area, row.player, type.in(ink));
}

}  // namespace

bool cupIsOver(const MatchState& match) {
    return match.cupRound > 0 && match.cupRound == match.cupRounds;
}

std::string verdictOf(const World& world) {
    const bool final = cupIsOver(world.match);
    const std::vector<Standing> order = final ? cupStandings(world) : standings(world);
    if (!order.empty() && order.front().place > 1) {
        return tr("Match over");
    }
    if (order.size() == 1 && !final) {
        return world.players.front().out ? tr("Game over") : tr("Finished!");
    }
    if (order.empty() || (order.size() > 1 && order[1].place == order[0].place)) {
        return final ? tr("The cup is shared!") : tr("A draw!");
    }
    const std::string& winner = entrantOf(world, order.front().player).name;
    return final ? tr("{0} wins the cup!", winner) : tr("{0} wins!", winner);
}

void drawPlayerName(Painter& painter, Rect area, const Player& player, const Type& type) {
    const float side = type.size + 6;
    painter.badge(player.id, centredIn(cutLeft(area, side, 7), {side, side}));
    cutLeft(area, painter.text(player.name, area, type), 7);
    const std::string note = player.away ? tr("away") : player.bot ? tr("bot") : "";
    if (painter.widthOf(note, type::kNote) <= area.width) {
        painter.text(note, area,
                     type::kNote.in(player.away ? palette::kDanger : palette::kMuted.faded(0.7F)));
    }
}

void drawLeaders(Painter& painter, Rect& area, const World& world, std::span<const PlayerId> marked, int rows,
                 bool cup) {
    std::vector<Standing> order = cup ? cupStandings(world) : standings(world);
    if (order.empty()) {
        return;
    }
    const Player& leader = entrantOf(world, order.front().player);
    auto spare = std::min(rows, static_cast<int>((area.height - 12) / kLeaderRow)) - std::ssize(marked);
    std::erase_if(order,
                  [&](const Standing& entry) { return !isMarked(marked, entry.player) && spare-- <= 0; });

    Rect inside = cutTop(area, order.size() * kLeaderRow + 12, 8);
    plate(painter, inside);
    inside = inside.grown(-6);
    for (const Standing& entry : order) {
        const Player& player = entrantOf(world, entry.player);
        const std::string value = cup ? trn("{n} pts", "{n} pts", player.cupPoints)
                                  : infoOf(world.match.mode).race ? ladderValueOf(player, leader)
                                                                  : std::to_string(player.score);
        drawStanding(painter, cutTop(inside, kLeaderRow, 0),
                     {entry.place, player, value, isMarked(marked, player.id), world.match.lives > 0},
                     type::kSmall);
    }
}

void layoutScoreboard(Ui& ui, const Rect& area, const World& world, const Scoreboard& board) {
    const List rows{.id = board.id, .rows = static_cast<int>(board.order.size()), .rowHeight = 32, .gap = 1};
    list(ui, area, rows, [&](int row, const Rect& place) {
        const Standing& entry = board.order[row];
        const Player& player = entrantOf(world, entry.player);
        const std::string value = std::to_string(board.cup ? player.cupPoints : player.score);
        drawStanding(ui, place, {entry.place, player, value, isMarked(board.marked, player.id)},
                     type::kLabel);
    });
}

}  // namespace snakeway
