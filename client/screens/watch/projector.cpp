#include "client/screens/watch/projector.hpp"

#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/invitation.hpp"
#include "client/screens/lobby/between_matches.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {

void drawJoinBox(Painter& painter, Rect& column, const LiveMatch& match) {
    const bool waiting = match.client().waitingForSeat();
    if (!waiting && painter.compact()) {
        return;
    }
    if (!waiting && !match.invitation().url.empty()) {
        const Rect box = cutBottom(column, column.width + 50, 6);
        plate(painter, box);
        drawInvitation(painter, box.grown(-8), match.invitation());
        return;
    }
    const std::string text = waiting ? tr("The next free seat is yours") : match.publicAddresses().front();
    const Type style = type::kLabel.in(palette::kGold).centred();
    const float height = painter.wrap(text, column.width - 12, style).size() * style.lineHeight();
    Rect box = cutBottom(column, height + 38, 6);
    plate(painter, box);
    box = inset(box, 6, 9);
    painter.text(waiting ? tr("THE GAME IS FULL") : tr("JOIN THE GAME"), cutTop(box, 20, 0),
                 type::kCaption.centred());
    painter.paragraph(text, box, style);
}

void drawHighlightFrame(Painter& painter, Rect column, const LiveMatch& match, std::string_view caption) {
    const World& world = match.world();
    const bool portrait = painter.form() == Form::Portrait;
    Rect area{kHudMargin, kHudMargin, (portrait ? column.right() + kHudMargin : column.x) - 2 * kHudMargin,
              column.height};
    // Clear of the menu's button.
    cutLeft(area, 60, 0);
    cutRight(area, painter.compact() ? 0 : 60, 0);
    const float width = painter.widthOf(caption, type::kHeading) + 190;
    Rect title = centredIn(cutTop(area, 44), {width, 44});
    plate(painter, title);
    title = title.grown(-7);
    if (!painter.compact()) {
        const Rect tag = cutLeft(title, 150);
        painter.rounded(tag, 8, palette::kDanger);
        painter.text(tr("SLOW MOTION"), tag, type::kSmall.centred());
    }
    painter.text(
        caption, title,
        painter.fitted(caption, title.width, painter.compact() ? type::kHeading.centred() : type::kHeading));

    Rect status = cutTop(column, 70, 8);
    plate(painter, status);
    status = status.grown(-10);
    painter.text(
        world.match.phase == Phase::Results ? verdictOf(world) : tr("Next: {0}", titleOf(world.match.mode)),
        cutTop(status, 28, 0), type::kLabel.in(palette::kGold).centred());
    painter.text(waitingText(world), status, type::kNote.centred());
    if (!portrait) {
        drawLeaders(painter, column, world, {}, 12, world.match.cupRound > 0);
    }
}

}  // namespace snakeway
