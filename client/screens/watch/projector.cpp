#include "client/screens/watch/projector.hpp"

#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/lobby/between_matches.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {

void drawInvitation(Painter& painter, Rect& column, const LiveMatch& match) {
    const bool waiting = match.client().waitingForSeat();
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
    Rect area{kHudMargin, kHudMargin, column.x - 2 * kHudMargin, column.height};
    const float width = painter.widthOf(caption, type::kHeading) + 190;
    Rect title = centredIn(inset(cutTop(area, 44), 60, 0), {width, 44});
    plate(painter, title);
    title = title.grown(-7);
    const Rect tag = cutLeft(title, 150);
    painter.rounded(tag, 8, palette::kDanger);
    painter.text(tr("SLOW MOTION"), tag, type::kSmall.centred());
    painter.text(caption, title, type::kHeading);

    Rect status = cutTop(column, 70, 8);
    plate(painter, status);
    status = status.grown(-10);
    painter.text(
        world.match.phase == Phase::Results ? verdictOf(world) : tr("Next: {0}", titleOf(world.match.mode)),
        cutTop(status, 28, 0), type::kLabel.in(palette::kGold).centred());
    painter.text(waitingText(world), status, type::kNote.centred());
    drawLeaders(painter, column, world, {}, 12, world.match.cupRound > 0);
}

}  // namespace snakeway
