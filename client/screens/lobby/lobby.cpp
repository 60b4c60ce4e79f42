#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/lobby/between_matches.hpp"
#include "client/screens/menus/pages.hpp"
#include "client/screens/mode_cards.hpp"

namespace snakeway {
namespace {

void layoutHeader(Ui& ui, Rect area, const BetweenMatches& state) {
    const std::vector<std::string>& addresses = state.match.publicAddresses();
    const auto copy = [&context = state.context, address = addresses.front()] {
        context.window.setClipboard(address);
        context.toasts.tell(tr("Copied {0}", address));
    };
    button(ui, centredIn(cutRight(area, 84), {84, 38}), {"copy", tr("Copy"), copy});

    Rect join = cutRight(area, area.width * 0.56F);
    const auto others = std::span(addresses).subspan(1);
    ui.text(others.empty() ? tr("Only needed if it is not in their list of games")
                           : tr("other addresses|or {0}", fmt::format("{}", fmt::join(others, ", "))),
            cutBottom(join, 20, 0), type::kNote.right());
    cutRight(join, ui.text(addresses.front(), join, type::kHeading.in(palette::kGold).right()), 8);
    ui.text(tr("Friends join at"), join, type::kSmall.right());

    const World& world = state.match.world();
    ui.text(world.match.cupRound > 0
                ? tr("LOBBY  ·  ROUND {0} OF {1} IS NEXT", world.match.cupRound, world.match.cupRounds)
            : world.match.cupRounds > 0
                ? trn("LOBBY  ·  A CUP OF {n} ROUNDS", "LOBBY  ·  A CUP OF {n} ROUNDS", world.match.cupRounds)
                : tr("LOBBY"),
            cutTop(area, 18, 0), type::kCaption);
    ui.text(state.match.client().serverName(), area, type::kHeading);
}

void layoutPlayers(Ui& ui, Rect area, const LiveMatch& match) {
    const World& world = match.world();
    std::vector<const Player*> order;
    order.reserve(world.players.size());
    for (const Player& player : world.players) {
        order.push_back(&player);
    }
    const auto isLocal = [&](const Player* player) {
        return std::ranges::count(match.locals(), player->id) > 0;
    };
    std::ranges::sort(order, {}, [&](const Player* player) {
        return std::tuple(!isLocal(player), player->bot, player->id);
    });

    caption(ui, tr("PLAYERS: {0}", order.size()), area);
    list(ui, area, {.id = "players", .rows = static_cast<int>(order.size()), .rowHeight = 31, .gap = 0},
         [&](int row, Rect place) {
             const Player& player = *order[row];
             if (isPresent(player)) {
                 const Point mark = cutRight(place, 24, 4).centre();
                 ui.disc(mark, 12, player.ready ? palette::kGo : palette::kInk);
                 drawSymbol(ui, Symbol::Check, mark, player.ready ? palette::kInk : palette::kPanel);
             }
             drawPlayerName(ui, place, player,
                            type::kLabel.in(isLocal(&player) ? palette::kGold : palette::kPaper));
         });
}

void drawRounds(Painter& painter, Rect area, Mode first) {
    caption(painter, tr("THE ROUNDS"), area);
    for (const ModeInfo& info : allModes()) {
        const Rect tile = columnOf(area, static_cast<std::size_t>(info.mode), kModeCount, 6);
        well(painter, tile);
        drawModeFace(painter, tile, info, info.mode == first ? palette::kGold : palette::kPaper);
    }
}

void layoutMode(Ui& ui, Rect area, const Context& context, LiveMatch& match) {
    const World& world = match.world();
    const Player* self = match.self();
    if (self != nullptr && !world.match.modeLocked) {
        const auto votesFor = [&](Mode mode) {
            const auto votes = std::ranges::count_if(
                world.players, [mode](const Player& player) { return player.voted && player.vote == mode; });
            if (!crowdFits(world.match, mode)) {
                return tr("players|Max {0}", infoOf(mode).maxPlayers);
            }
            return votes > 0 ? std::to_string(votes) : "";
        };
        Rect vote = cutBottom(area, 100, 4);
        caption(ui, tr("VOTE FOR THE MODE"), vote);
        modeButtons(ui, vote,
                    {[&match](Mode mode) { match.client().vote(mode); },
                     self->voted ? std::optional(self->vote) : std::nullopt, votesFor,
                     [&](Mode mode) { return crowdFits(world.match, mode); }});
    }
    if (world.match.modeLocked && world.match.cupRounds == 0) {
        ui.text(tr("The host chooses the mode"), cutBottom(area, 24, 4), type::kNote.centred());
    }
    if (cupHasEveryMode(world.match)) {
        drawRounds(ui, cutBottom(area, 100, 4), world.match.mode);
    }
    if (self != nullptr) {
        drawSteeringHints(ui, cutBottom(area, 52, 0), context, 0, hasBoost(world));
    }
    drawHowToPlay(ui, area, world.match.mode);
}

void layoutActions(Ui& ui, Rect area, const BetweenMatches& state) {
    LiveMatch& match = state.match;
    if (match.self() != nullptr) {
        button(ui, cutLeft(area, 220), readyButton(match, tr("Ready")));
    }
    std::vector<Button> buttons{
        seatButton(match),
        {"add-players", tr("Add players"), [&context = state.context] { openParty(context); }}};
    if (match.hosting() != nullptr) {
        buttons.push_back({"start-now", tr("Start now"), [&match] { match.perform(host::Restart{}); }});
    }
    buttons.push_back({"menu", tr("Menu"), state.actions.openMenu});
    const Rect bar = cutRight(area, 120.F * buttons.size());
    buttonBar(ui, centredIn(bar, {bar.width, kRowHeight}), std::move(buttons));
    const std::string status =
        match.client().waitingForSeat() ? tr("Waiting for a free seat") : waitingText(match.world());
    ui.text(status, area, type::kSmall.outlined());
}

}  // namespace

void layoutLobby(Ui& ui, const BetweenMatches& state) {
    const MatchState& match = state.match.world().match;
    Rect area = centredIn(ui.screen().grown(-14), {state.panel != nullptr ? 1220.F : 980.F, 760});
    // First, so that Ready has the focus.
    layoutActions(ui, cutBottom(area, 58), state);
    layoutHeader(ui, inset(card(ui, cutTop(area, 72), 0), 18, 11), state);

    const float side = state.panel != nullptr ? std::min(area.width * 0.29F, 340.F) : 360;
    Rect people = cutLeft(area, side - 10);
    const Rect rules = state.panel != nullptr ? cutRight(area, side + 10) : Rect{};
    layoutPlayers(ui, card(ui, cutTop(people, people.height * 0.54F), 15), state.match);
    state.chat.layoutPanel(ui, card(ui, people, 15));
    layoutMode(ui, card(ui, area), state.context, state.match);
    if (state.panel != nullptr) {
        Rect inside = card(ui, rules, 15);
        caption(ui, tr("YOUR RULES"), inside);
        state.panel->layout(ui, inside, match.cupRounds > 0 ? std::nullopt : std::optional(match.mode));
    }
}

}  // namespace snakeway
