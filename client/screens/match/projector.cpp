#include "screens/match/projector.hpp"

#include "modes/modes.hpp"
#include "screens/match/arena_view.hpp"
#include "screens/match/intermission.hpp"
#include "screens/match/scoreboard.hpp"

namespace snakeway {

void drawInvitation(Painter& painter, Rect& area, const LiveMatch& match) {
    const std::string& address = match.publicAddresses().front();
    Rect box = cutBottom(area, 68, 6);
    box.width = std::max(painter.widthOf(address, type::kHeading), 120.F) + 32;
    plate(painter, box);
    box = inset(box, 16, 9);
    painter.text("JOIN THE GAME", cutTop(box, 20, 0), type::kCaption);
    painter.text(address, box, type::kHeading.in(palette::kGold));
}

void drawHighlightFrame(Painter& painter, const LiveMatch& match, std::string_view caption) {
    const World& world = match.world();
    Rect area = painter.screen().grown(-10);
    Rect column = cutRight(area, kSideBarWidth - 14);

    const float width = painter.widthOf(caption, type::kHeading) + 190;
    Rect title = centredIn(inset(cutTop(area, 44), 60, 0), {width, 44});
    plate(painter, title);
    title = title.grown(-7);
    const Rect tag = cutLeft(title, 150);
    painter.rounded(tag, 8, palette::kDanger);
    painter.text("SLOW MOTION", tag, type::kSmall.centred());
    painter.text(caption, title, type::kHeading);

    Rect status = cutTop(column, 70, 8);
    plate(painter, status);
    status = status.grown(-10);
    painter.text(world.match.phase == Phase::Results ? verdictOf(world)
                                                     : "Next: " + std::string(infoOf(world.match.mode).title),
                 cutTop(status, 28, 0), type::kLabel.in(palette::kGold).centred());
    painter.text(waitingText(world), status, type::kNote.centred());
    drawLeaders(painter, column, world, {}, 12, world.match.cupRound > 0);
}

}  // namespace snakeway
