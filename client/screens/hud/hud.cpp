#include "client/screens/hud/hud.hpp"

#include "client/screens/hud/scoreboard.hpp"
#include "client/ui/widgets.hpp"
#include "client/ui/wording.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

constexpr int kHurrySeconds = 10;
constexpr float kMinimapSide = 150;
constexpr Point kPhoneMinimap{84, 56};
constexpr float kMenuButtonWidth = 54;

/// Cut from the top of `column`, or in portrait from its left.
void drawClock(Painter& painter, Rect& column, const World& world) {
    const MatchState& match = world.match;
    const bool timed = match.playEndsAt > Tick{};
    const int seconds = timed
                            ? secondsUntil(match.playEndsAt, world.clock)
                            : static_cast<int>(std::chrono::floor<std::chrono::seconds>(world.clock).count());
    constexpr float kCounterLine = 19;
    std::vector<std::string> counters;
    if (match.heats > 1) {
        counters.push_back(tr("Heat {0}/{1}", match.heat, match.heats));
    }
    if (match.cupRound > 0) {
        counters.push_back(tr("Round {0}/{1}", match.cupRound, match.cupRounds));
    }
    const Color ink = timed && seconds <= kHurrySeconds ? palette::kDanger : palette::kPaper;
    if (painter.form() == Form::Portrait) {
        const Rect box{column.x, column.y, 70, kFingertip};
        cutLeft(column, box.width, 6);
        plate(painter, box);
        painter.text(clockText(seconds), box, type::kHeading.in(ink).centred());
        painter.text(counters.empty() ? titleOf(match.mode) : counters.front(),
                     {kHudMargin, box.bottom() + 8, box.right() - kHudMargin, kCounterLine},
                     type::kCaption.outlined().centred());
        return;
    }
    Rect area = cutTop(column, counters.size() > 1 ? 56 + kCounterLine : 56, 6);
    plate(painter, area);
    area = inset(area, 14, 7);
    const Type digits = (painter.compact() ? type::kHeading : type::kTitle).in(ink);
    cutRight(area, painter.text(clockText(seconds), area, digits.right()), 4);

    for (const std::string& counter : counters) {
        painter.text(counter, cutBottom(area, kCounterLine, 0), type::kCaption);
    }
    painter.text(titleOf(match.mode), area, type::kLabel);
}

/// In place of the standings, for one who plays alone.
void drawOwnScore(Painter& painter, Rect area, const World& world, int personalBest) {
    const Player& player = world.players.front();
    plate(painter, area);
    area = inset(area, 14, 10);
    cutRight(area, painter.text(std::to_string(player.score), area, type::kBanner.in(palette::kGold).right()),
             4);
    if (personalBest > 0) {
        painter.text(tr("Best {0}", personalBest), cutBottom(area, 22, 0),
                     player.score > personalBest ? type::kCaption.in(palette::kGo) : type::kCaption);
    }
    painter.text(world.match.lives > 1 ? tr("Lives: {0}", player.lives) : tr("Score"), area, type::kLabel);
}

void drawPaneFrames(Painter& painter, const Hud& hud) {
    for (const Camera& camera : hud.arena.cameras()) {
        Rect pane = painter.toUnits(camera.viewport());
        if (pane.x > 0) {
            painter.rounded({pane.x - 3, pane.y, 6, pane.height}, 0, palette::kInk);
        }
        if (pane.y > 0) {
            painter.rounded({pane.x, pane.y - 3, pane.width, 6}, 0, palette::kInk);
        }
        const Player& player = *findById(hud.view.world->players, camera.subject());
        pane = pane.grown(-kHudMargin);
        Rect tag = cutBottom(pane, 36);
        tag.width = painter.widthOf(player.name, type::kLabel) + 52;
        plate(painter, tag);
        drawPlayerName(painter, inset(tag, 8, 0), player, type::kLabel);
    }
}

/// Whether the first camera leaves some of the arena out.
bool needsMap(const Painter& painter, const Hud& hud) {
    const Camera& camera = hud.arena.cameras().front();
    const Arena& arena = hud.view.world->arena;
    const Rect shown = camera.visible();
    const Point size = toPoint(arena.size);
    const bool cropped = painter.compact() && (shown.width + 1 < size.x || shown.height + 1 < size.y);
    return camera.mode() != CameraMode::Whole && (cropped || !fitsOneView(arena));
}

/// Cut from the bottom of `column`, or in portrait from its left.
void drawMap(Painter& painter, Rect& column, const Hud& hud) {
    const Point arena = toPoint(hud.view.world->arena.size);
    const Point most = painter.compact() ? kPhoneMinimap : Point{column.width - 12, kMinimapSide};
    const Point size = arena * std::min(most.x / arena.x, most.y / arena.y) + Point{12, 12};
    const bool portrait = painter.form() == Form::Portrait;
    Rect strip = portrait ? cutLeft(column, size.x, 6) : cutBottom(column, size.y, 6);
    const Rect frame = portrait ? cutBottom(strip, size.y) : cutRight(strip, size.x);
    plate(painter, frame);
    painter.minimap(hud.view, frame.grown(-6), hud.arena.cameras().front().visible(), hud.locals);
}

}  // namespace

Rect sideBarOf(const Painter& painter) {
    Rect area = painter.screen().grown(-kHudMargin);
    return painter.form() == Form::Portrait ? cutBottom(area, kBottomStrip - 2 * kHudMargin)
                                            : cutRight(area, sideBarWidth(painter.form()) - 2 * kHudMargin);
}

void drawHud(Painter& painter, Rect column, const Hud& hud) {
    const World& world = *hud.view.world;
    const std::span<const Camera> cameras = hud.arena.cameras();
    if (cameras.size() > 1) {
        drawPaneFrames(painter, hud);
    }
    const bool portrait = painter.form() == Form::Portrait;
    Rect strip = painter.screen().grown(-kHudMargin);
    strip.height = kTopStrip - kHudMargin;
    cutLeft(strip, kMenuButtonWidth, 6);
    Rect& top = portrait ? strip : column;
    drawClock(painter, top, world);
    if (needsMap(painter, hud)) {
        drawMap(painter, column, hud);
    }
    if (world.players.size() == 1) {
        drawOwnScore(painter, cutTop(top, 70, 6), world, hud.personalBest);
    } else {
        const PlayerId subject = cameras.front().subject();
        const auto marked = hud.locals.empty() && subject != kNobody ? std::span(&subject, 1) : hud.locals;
        const int usual = painter.compact()      ? 4
                          : hud.arena.watching() ? 8
                                                 : 5 + static_cast<int>(hud.locals.size());
        drawLeaders(painter, top, world, marked, hud.longStandings ? kMaxPlayers : usual);
    }
    hud.feed.draw(painter, column);
    drawBanners(painter, hud);
}

void menuButton(Ui& ui, std::function<void()> open) {
    button(ui, {kHudMargin, kHudMargin, kMenuButtonWidth, ui.target(40)},
           {.id = "menu", .action = std::move(open), .symbol = Symbol::Menu, .pointerOnly = true});
}

}  // namespace snakeway
