#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/lobby/between_matches.hpp"
#include "client/screens/mode_cards.hpp"
#include "client/ui/wording.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

constexpr std::array kMedalColors{palette::kGold, rgb(0xcfd6ee), rgb(0xe0925a)};

std::string roundOf(const MatchState& match) {
    return dotted({titleOf(match.mode),
                   match.cupRound > 0 ? tr("Round {0} of {1}", match.cupRound, match.cupRounds) : ""});
}

void drawPodium(Painter& painter, const Rect& area, const World& world, std::span<const Standing> order) {
    constexpr std::array<std::size_t, 3> kColumnOfRank{1, 0, 2};
    for (std::size_t rank = 0; rank < std::min(order.size(), kColumnOfRank.size()); ++rank) {
        const Player& player = entrantOf(world, order[rank].player);
        const int place = std::clamp(order[rank].place, 1, 3);
        Rect column = columnOf(area, kColumnOfRank[rank], kColumnOfRank.size(), 6);
        const Rect step = cutBottom(column, 76 - 13.F * place, 4);
        painter.rounded(step, 8, kMedalColors[place - 1]);
        painter.text(ordinal(order[rank].place), step, type::kHeading.in(palette::kInk).centred());
        painter.text(player.name, cutBottom(column, 22, 2), type::kSmall.centred());
        painter.look(lookOf(player.species), centredIn(cutBottom(column, 52, 0), {96, 52}), player.id);
        if (place == 1) {
            painter.crown(centredIn(cutBottom(column, 30), {40, 30}));
        }
    }
}

std::string describe(const Award& award) {
    switch (award.kind) {
    case AwardKind::LongestSnake:
        return trn("Longest snake: {n} cell", "Longest snake: {n} cells", award.feat);
    case AwardKind::ClosestMiss:
        return tr("Closest miss: {0} cm", (award.feat * kCentimetresPerUnit + kUnit - 1) / kUnit);
    case AwardKind::MostBites: break;
    }
    return trn("Most bites: {n} bite", "Most bites: {n} bites", award.feat);
}

void drawAward(Painter& painter, Rect tile, const World& world, const Award& award) {
    well(painter, tile);
    tile = inset(tile, 14, 12);
    painter.crown(centredIn(cutLeft(tile, 40), {40, 40}));
    painter.text(describe(award), cutTop(tile, 26, 2), type::kCaption);
    drawPlayerName(painter, tile, entrantOf(world, award.player), type::kLabel);
}

void drawAwards(Painter& painter, Rect& area, const World& world) {
    const std::vector<Award> won = awards(world);
    if (won.empty()) {
        return;
    }
    const Rect strip = cutBottom(area, 82);
    for (std::size_t index = 0; index < won.size(); ++index) {
        drawAward(painter, columnOf(strip, index, won.size()), world, won[index]);
    }
}

void layoutAwardList(Ui& ui, const Rect& area, const World& world) {
    const std::vector<Award> won = awards(world);
    list(ui, area, {.id = "awards", .rows = static_cast<int>(won.size()), .rowHeight = 78},
         [&](int row, const Rect& tile) { drawAward(ui, tile, world, won[row]); });
}

/// A cup has no lobby between its rounds, so this is the only place to learn the next.
void drawNextRound(Painter& painter, Rect& area, const ModeText& next, std::size_t players) {
    constexpr float kLine = 21;
    // Beyond this, the standings need the room that the tips would take.
    constexpr std::size_t kSmallParty = 4;
    const auto tips = players <= kSmallParty ? std::span(next.tips) : std::span<const Tip>();
    Rect strip = cutBottom(area, 44 + kLine * tips.size(), 8);
    well(painter, strip);
    strip = inset(strip, 14, 8);
    drawModeIcon(painter, next.mode, cutLeft(strip, 56, 14));
    Rect title = cutTop(strip, 28, 0);
    cutLeft(title, painter.text(tr("Next: {0}", tr(next.title)), title, type::kLabel.in(palette::kGold)));
    painter.text(tr(next.summary), title, type::kSmall);
    for (const Tip& tip : tips) {
        painter.text(tr(tip.text), cutTop(strip, kLine, 0), type::kNote);
    }
}

std::vector<Button> afterMatchButtons(const BetweenMatches& state, std::string again) {
    LiveMatch& match = state.match;
    std::vector<Button> buttons{match.self() != nullptr ? readyButton(match, std::move(again))
                                                        : seatButton(match)};
    if (match.tape().info()) {
        buttons.push_back({"watch-again", tr("Watch again"), state.actions.watchAgain});
        buttons.push_back({"save-replay", tr("Save replay"), [&match] { match.saveReplay(); }});
    }
    buttons.push_back(match.request().solo ? Button{"leave", tr("Leave"), state.actions.leave}
                                           : Button{"menu", tr("Menu"), state.actions.openMenu});
    return buttons;
}

void layoutGameOver(Ui& ui, const BetweenMatches& state, const Player& player) {
    const bool record = player.score > state.bestBefore;
    const std::string cause = player.out ? state.feed.lastDeathOf(player.id) : "";
    Rect area = card(ui, centredIn(ui.screen(), {760, 470}), 26);
    const Rect footer = cutBottom(area, kButtonHeight, 16);
    Rect table = cutRight(area, 320, 20);
    caption(ui, tr("HIGH SCORES"), table);
    ScoreTable scores = state.match.client().scores();
    scores.personalBest = 0;
    drawScoreTable(ui, table, scores);

    ui.text(verdictOf(state.match.world()), cutTop(area, 60, 0), type::kBanner.centred());
    ui.text(cause, cutTop(area, 26, 16), type::kBody.in(palette::kMuted).centred());
    ui.text(std::to_string(player.score), cutTop(area, 110, 8),
            Type{.size = 84}.in(palette::kGold).centred());
    if (record || state.bestBefore > 0) {
        ui.text(record ? tr("A new best!") : tr("Your best: {0}", state.bestBefore), cutTop(area, 30),
                type::kHeading.in(record ? palette::kGo : palette::kPaper).centred());
    }
    hints(ui, cutBottom(area, 50), {{state.context.usingPad ? "A" : tr("key|Space"), tr("play again")}});
    buttonBar(ui, footer, afterMatchButtons(state, tr("Play again")));
}

/// The mode of a cup's next round, where that is known.
std::optional<Mode> nextRoundOf(const MatchState& match) {
    const auto next = static_cast<std::size_t>(match.mode) + 1;
    const bool known = match.cupRound > 0 && cupHasEveryMode(match) && next < allModes().size();
    return known ? std::optional(allModes()[next].mode) : std::nullopt;
}

std::string againLabel(const MatchState& match) {
    return cupIsOver(match) ? tr("New cup") : match.cupRound > 0 ? tr("Next round") : tr("Rematch");
}

/// "You came 3rd of 8".
std::string ownResult(const LiveMatch& match, std::span<const Standing> order) {
    if (match.locals().size() != 1) {
        return "";
    }
    const auto own = std::ranges::find(order, match.locals().front(), &Standing::player);
    return own == order.end() ? "" : tr("You came {0} of {1}", ordinal(own->place), order.size());
}

void layoutCompactResults(Ui& ui, const BetweenMatches& state) {
    const LiveMatch& match = state.match;
    const World& world = match.world();
    const bool portrait = ui.form() == Form::Portrait;
    const bool final = cupIsOver(world.match);
    const std::vector<Standing> order = standings(world);
    const std::vector<Standing> cupOrder = cupStandings(world);
    const std::span<const Standing> deciding = final ? cupOrder : order;

    Rect area = compactArea(ui);
    Rect side = portrait ? Rect{} : cutLeft(area, area.width * 0.42F);
    Rect& summary = portrait ? area : side;
    std::vector<Button> buttons = afterMatchButtons(state, againLabel(world.match));
    buttonBar(ui, cutBottom(summary, kButtonHeight, 8), {buttons.front(), buttons.back()});
    ui.text(world.match.solo ? "" : waitingText(world), cutBottom(summary, 22, 8),
            type::kSmall.outlined().centred());
    Rect head = card(ui, portrait ? cutTop(area, 84, 8) : side, 12);
    const std::string verdict = verdictOf(world);
    ui.text(verdict, cutTop(head, 36, 0),
            ui.fitted(verdict, head.width, type::kTitle).in(palette::kGold).centred());
    const std::string own = ownResult(match, deciding);
    ui.text(own.empty() ? roundOf(world.match) : own, cutTop(head, 24, 0),
            type::kBody.in(palette::kMuted).centred());
    if (!portrait) {
        drawPodium(ui, cutBottom(head, 172), world, deciding);
    }

    std::vector<Tab> all{{"match", tr("Match"), [&](Rect inside) {
                              layoutScoreboard(ui, inside, world, {"standings", order, match.locals()});
                          }}};
    if (world.match.cupRound > 0) {
        all.insert(final ? all.begin() : all.end(),
                   {"cup", tr("Cup"), [&](Rect inside) {
                        layoutScoreboard(ui, inside, world,
                                         {"cup-standings", cupOrder, match.locals(), true});
                    }});
    } else {
        all.push_back({"best", tr("High scores"),
                       [&](Rect inside) { drawScoreTable(ui, inside, match.client().scores()); }});
    }
    if (final) {
        all.push_back({"awards", tr("Awards"), [&](Rect inside) { layoutAwardList(ui, inside, world); }});
    } else if (const std::optional<Mode> next = nextRoundOf(world.match)) {
        all.push_back({"next", tr("the next round|Next"),
                       [&ui, next](Rect inside) { drawHowToPlay(ui, inside, *next); }});
    }
    all.push_back({"chat", tr("Chat"), [&](Rect inside) { state.chat.layoutPanel(ui, inside); }});
    tabs(ui, area, all);
}

}  // namespace

void layoutResults(Ui& ui, const BetweenMatches& state) {
    const LiveMatch& match = state.match;
    const World& world = match.world();
    ui.fill(ui.screen(), palette::kInk.faded(0.5F));
    if (ui.compact()) {
        layoutCompactResults(ui, state);
        return;
    }
    if (match.self() != nullptr && world.match.solo && world.players.size() == 1) {
        layoutGameOver(ui, state, *match.self());
        return;
    }
    const bool cup = world.match.cupRound > 0;
    const bool final = cupIsOver(world.match);
    const std::vector<Standing> order = standings(world);
    const std::vector<Standing> cupOrder = cup ? cupStandings(world) : std::vector<Standing>();
    const std::span<const Standing> deciding = final ? cupOrder : order;

    Rect area = card(ui, centredIn(ui.screen().grown(-kMargin), {900, 680}), 24);
    Rect footer = cutBottom(area, kButtonHeight);
    buttonBar(ui, cutLeft(footer, 600), afterMatchButtons(state, againLabel(world.match)));
    if (!world.match.solo) {
        ui.text(waitingText(world), footer, type::kNote.right());
    }
    ui.text(verdictOf(world), cutTop(area, 54, 0), type::kBanner.in(palette::kGold).centred());
    ui.text(dotted({final ? tr("The final standings") : roundOf(world.match), ownResult(match, deciding)}),
            cutTop(area, 26, 14), type::kBody.in(palette::kMuted).centred());
    if (final) {
        drawAwards(ui, area, world);
    } else if (const std::optional<Mode> next = nextRoundOf(world.match)) {
        drawNextRound(ui, area, textOf(*next), order.size());
    }

    Rect side = cutRight(area, 330, 24);
    state.chat.drawOverlay(ui, cutBottom(side, 130, 4));
    drawPodium(ui, cutTop(area, 172), world, deciding);
    layoutScoreboard(ui, area, world, {"standings", deciding, match.locals(), final});
    caption(ui, final ? tr("THE LAST ROUND") : cup ? tr("CUP STANDINGS") : tr("HIGH SCORES"), side);
    if (cup) {
        layoutScoreboard(ui, side, world,
                         {"other-standings", final ? order : cupOrder, match.locals(), !final});
    } else {
        drawScoreTable(ui, side, match.client().scores());
    }
}

}  // namespace snakeway
