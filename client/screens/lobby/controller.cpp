#include "client/screens/lobby/controller.hpp"

#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/hud/touch_overlay.hpp"
#include "client/screens/mode_cards.hpp"
#include "client/ui/wording.hpp"
#include "common/rules/lifecycle.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

void layoutNameCard(Ui& ui, Rect area, const BetweenMatches& state) {
    const World& world = state.match.world();
    const Rect menu = cutLeft(area, 54, 8);
    button(ui, centredIn(menu, {menu.width, kButtonHeight}),
           {.id = "menu", .action = state.actions.openMenu, .symbol = Symbol::Menu, .pointerOnly = true});
    area = inset(card(ui, area, 0), 14, 8);
    const Player* self = state.match.self();
    if (self == nullptr) {
        ui.text(state.context.nameOf(0), area, type::kHeading);
        return;
    }
    const std::vector<Standing> order = standings(world);
    const auto own = std::ranges::find(order, self->id, &Standing::player);
    if (world.match.phase != Phase::Lobby && own != order.end()) {
        cutRight(area, ui.text(std::to_string(self->score), area, type::kTitle.in(palette::kGold).right()),
                 8);
        ui.text(dotted({tr("a place|{0} of {1}", ordinal(own->place), order.size()),
                        world.match.cupRound > 0 ? trn("{n} pts", "{n} pts", self->cupPoints) : ""}),
                cutBottom(area, 20, 0), type::kCaption);
    }
    drawPlayerName(ui, area, *self, ui.fitted(self->name, area.width - 36, type::kHeading));
}

std::string controllerStatus(const World& world, const Player& self) {
    switch (world.match.phase) {
    case Phase::Lobby: return titleOf(world.match.mode);
    case Phase::Countdown:
        return std::to_string(std::max(1, secondsUntil(world.match.phaseEndsAt, world.tick)));
    case Phase::Results: return verdictOf(world);
    case Phase::Playing: break;
    }
    if (world.match.paused) {
        return tr("Paused");
    }
    if (self.out) {
        return tr("Out until the next match");
    }
    return onField(world, self.id)
               ? tr("Look at the big screen")
               : tr("Back in {0}", std::max(1, secondsUntil(self.respawnAt, world.clock)));
}

void drawStatusLine(Painter& painter, const Rect& area, std::string_view text) {
    painter.text(text, area, painter.fitted(text, area.width, type::kTitle).in(palette::kInk).centred());
}

}  // namespace

void layoutController(Ui& ui, const BetweenMatches& state, bool betweenMatches) {
    LiveMatch& match = state.match;
    const World& world = match.world();
    const Player* self = match.self();
    Rect area = centredIn(compactArea(ui), {920, 920});
    layoutNameCard(ui, cutTop(area, 68), state);
    if (self == nullptr) {
        drawStatusLine(ui, area, tr("Waiting for a free seat"));
        return;
    }
    if (betweenMatches) {
        button(ui, cutBottom(area, 60), readyButton(match, tr("Ready")));
        ui.text(waitingText(world), cutBottom(area, 22, 6), type::kLabel.in(palette::kInk).centred());
        if (offersVote(match)) {
            layoutVote(ui, card(ui, cutBottom(area, 124, 6), 12), match);
        }
    } else {
        cutBottom(area, ui.form() == Form::Portrait ? kBoostButtonSide + 50 : 0, 0);
        drawSteeringHints(ui, cutBottom(area, 44), state.context, 0, hasBoost(world));
    }
    drawStatusLine(ui, cutTop(area, 44, 4), controllerStatus(world, *self));
    // As it looks on the shared screen, on a dark tile so that it shows against its own colour.
    if (const Rect tile = centredIn(area, {200, 140}); tile.height >= 60) {
        plate(ui, tile);
        ui.look(lookOf(self->species), tile.grown(-12), self->id);
    }
}

Color controllerColor(const LiveMatch& match) {
    return match.self() != nullptr ? liveryOf(match.self()->id).body : palette::kMuted;
}

}  // namespace snakeway
