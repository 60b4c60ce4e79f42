#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/invitation.hpp"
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
    const Rect below = cutBottom(join, 20, 0);
    if (!others.empty()) {
        ui.text(tr("other addresses|or {0}", fmt::format("{}", fmt::join(others, ", "))), below,
                type::kNote.right());
    } else if (const std::string note = tr("Only needed if it is not in their list of games");
               ui.widthOf(note, type::kNote) <= below.width) {
        ui.text(note, below, type::kNote.right());
    }
    cutRight(join, ui.text(addresses.front(), join, type::kHeading.in(palette::kGold).right()), 8);
    if (const std::string label = tr("Friends join at"); ui.widthOf(label, type::kSmall) <= join.width) {
        ui.text(label, join, type::kSmall.right());
    }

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
    // The vote and the hints go under the tips, or beside them where there is no height for that.
    Rect side = ui.form() == Form::Landscape ? cutRight(area, 320) : Rect{};
    Rect& rest = ui.form() == Form::Landscape ? side : area;
    if (offersVote(match)) {
        layoutVote(ui, cutBottom(rest, 100, 4), match);
    }
    if (world.match.modeLocked && world.match.cupRounds == 0) {
        ui.text(tr("The host chooses the mode"), cutBottom(rest, 24, 4), type::kNote.centred());
    }
    if (cupHasEveryMode(world.match)) {
        drawRounds(ui, cutBottom(rest, 100, 4), world.match.mode);
    }
    if (match.self() != nullptr) {
        drawSteeringHints(ui, cutBottom(rest, ui.compact() ? 44 : 52, 0), context, 0, hasBoost(world));
    }
    drawHowToPlay(ui, area, world.match.mode);
}

std::string lobbyStatus(const LiveMatch& match) {
    return match.client().waitingForSeat() ? tr("Waiting for a free seat") : waitingText(match.world());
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
    ui.text(lobbyStatus(match), area, type::kSmall.outlined());
}

void layoutRules(Ui& ui, Rect area, const BetweenMatches& state) {
    const MatchState& match = state.match.world().match;
    caption(ui, tr("YOUR RULES"), area);
    state.panel->layout(ui, area, match.cupRounds > 0 ? std::nullopt : std::optional(match.mode));
}

/// A click shows the code larger.
void layoutInvitationCard(Ui& ui, const Rect& area, const BetweenMatches& state) {
    ui.add({.id = "invite",
            .area = area,
            .activate = [&context = state.context, &match = state.match] { openInvitation(context, match); },
            .pointerOnly = true});
    drawInvitation(ui, card(ui, area, 9), state.match.invitation());
}

void layoutCompactLobby(Ui& ui, const BetweenMatches& state) {
    LiveMatch& match = state.match;
    Rect area = compactArea(ui);
    Rect bar = cutBottom(area, kButtonHeight, 8);
    const Rect status = ui.form() == Form::Portrait ? cutBottom(area, 22, 8) : cutLeft(bar, bar.width * 0.4F);
    const Rect menu = cutRight(bar, 90, 6);
    button(ui, bar, match.self() != nullptr ? readyButton(match, tr("Ready")) : seatButton(match));
    button(ui, menu, {"menu", tr("Menu"), state.actions.openMenu});
    ui.text(lobbyStatus(match), status, type::kSmall.outlined().centred());
    std::vector<Tab> all{
        {"mode", tr("Mode"), [&](Rect inside) { layoutMode(ui, inside, state.context, match); }},
        {"players", tr("Players"), [&](Rect inside) { layoutPlayers(ui, inside, match); }},
        {"chat", tr("Chat"), [&](Rect inside) { state.chat.layoutPanel(ui, inside); }}};

    if (!match.invitation().url.empty()) {
        all.push_back(
            {"invite", tr("Invite"), [&](Rect inside) { drawInvitation(ui, inside, match.invitation()); }});
    }
    tabs(ui, area, all);
}

}  // namespace

void layoutLobby(Ui& ui, const BetweenMatches& state) {
    if (ui.compact()) {
        layoutCompactLobby(ui, state);
        return;
    }
    const bool invites = !state.match.invitation().url.empty();
    const bool threeColumns = invites || state.panel != nullptr;
    Rect area = centredIn(ui.screen().grown(-14), {threeColumns ? 1220.F : 980.F, 760});
    // First, so that Ready has the focus.
    layoutActions(ui, cutBottom(area, 58), state);
    const float side = threeColumns ? std::min(area.width * 0.29F, 340.F) : 360;
    // The code takes the top of its column from the header.
    Rect right = invites ? cutRight(area, side + 10) : Rect{};
    layoutHeader(ui, inset(card(ui, cutTop(area, 72), 0), 18, 11), state);
    if (invites) {
        layoutInvitationCard(ui, state.panel != nullptr ? cutTop(right, 168) : right, state);
    } else if (threeColumns) {
        right = cutRight(area, side + 10);
    }

    Rect people = cutLeft(area, side - 10);
    layoutPlayers(ui, card(ui, cutTop(people, people.height * 0.54F), 15), state.match);
    state.chat.layoutPanel(ui, card(ui, people, 15));
    layoutMode(ui, card(ui, area), state.context, state.match);
    if (state.panel != nullptr) {
        layoutRules(ui, card(ui, right, 15), state);
    }
}

}  // namespace snakeway
