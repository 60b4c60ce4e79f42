#include "screens/match/hud.hpp"

#include <fmt/core.h>

#include "modes/modes.hpp"
#include "screens/match/scoreboard.hpp"
#include "screens/ui/widgets.hpp"
#include "screens/ui/wording.hpp"

namespace snakeway {
namespace {

constexpr float kHudMargin = 10;
constexpr float kPillHeight = 42;
constexpr int kHurrySeconds = 10;
constexpr float kMinimapSide = 150;

struct PillPart {
    std::string text;
    Type type;
};

/// A plate as wide as its text, at the side of `area` that `align` names.
void drawPill(Painter& painter, Rect area, Align align, const std::vector<PillPart>& parts) {
    constexpr float kBetween = 9;
    float width = 28 - kBetween;
    for (const PillPart& part : parts) {
        width += painter.widthOf(part.text, part.type) + kBetween;
    }
    Rect pill = align == Align::Left ? cutLeft(area, width) : cutRight(area, width);
    plate(painter, pill);
    pill = inset(pill, 14, 0);
    for (const PillPart& part : parts) {
        cutLeft(pill, painter.text(part.text, pill, part.type), kBetween);
    }
}

void drawClock(Painter& painter, const Rect& area, const World& world) {
    const bool timed = world.match.playEndsAt > Tick{};
    const int seconds = timed
                            ? secondsUntil(world.match.playEndsAt, world.clock)
                            : static_cast<int>(std::chrono::floor<std::chrono::seconds>(world.clock).count());
    plate(painter, area);
    painter.text(clockText(seconds), area,
                 Type{.size = 28}
                     .in(timed && seconds <= kHurrySeconds ? palette::kDanger : palette::kPaper)
                     .centred());
}

std::vector<PillPart> ownFigures(const World& world, const Player& player, int personalBest) {
    std::vector<PillPart> parts{{std::to_string(player.score), type::kHeading.in(palette::kGold)}};
    if (world.players.size() > 1) {
        const std::vector<Standing> order = standings(world);
        const int place = std::ranges::find(order, player.id, &Standing::player)->place;
        parts.push_back({fmt::format("{} of {}", ordinal(place), order.size()), type::kSmall});
    } else if (personalBest > 0) {
        parts.push_back({"best " + std::to_string(personalBest), type::kCaption});
    }
    return parts;
}

void drawTopBar(Painter& painter, const Hud& hud) {
    const World& world = *hud.view.world;
    const Rect clock =
        Rect::around({painter.screen().centre().x, kHudMargin + kPillHeight / 2}, {116, kPillHeight});
    drawClock(painter, clock, world);

    std::vector<PillPart> title{{matchTitle(world.match), type::kSmall}};
    if (world.match.heats > 1) {
        title.push_back({fmt::format("heat {}/{}", world.match.heat, world.match.heats), type::kCaption});
    }
    drawPill(painter, {0, clock.y, clock.x - 6, clock.height}, Align::Right, title);

    const PlayerId subject = hud.arena.cameras().front().subject();
    const Player* player = hud.locals.size() <= 1 ? findById(world.players, subject) : nullptr;
    if (player != nullptr) {
        std::vector<PillPart> figures = ownFigures(world, *player, hud.personalBest);
        if (hud.arena.watching()) {
            figures = {{player->name, type::kSmall.in(liveryOf(subject).body)}};
        }
        drawPill(painter, {clock.right() + 6, clock.y, clock.x, clock.height}, Align::Left, figures);
    }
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
        std::vector<PillPart> parts = ownFigures(*hud.view.world, player, 0);
        parts.insert(parts.begin(), {player.name, type::kSmall.in(liveryOf(player.id).body)});
        pane = pane.grown(-kHudMargin);
        drawPill(painter, cutBottom(pane, 36), Align::Left, parts);
    }
}

void drawMap(Painter& painter, Rect column, const Hud& hud) {
    const Point arena = toPoint(hud.view.world->arena.size);
    const float scale = std::min((column.width - 12) / arena.x, kMinimapSide / arena.y);
    Rect strip = cutBottom(column, arena.y * scale + 12);
    const Rect frame = cutRight(strip, arena.x * scale + 12);
    plate(painter, frame);
    painter.minimap(hud.view, frame.grown(-6), hud.arena.cameras().front().visible(), hud.locals);
}

}  // namespace

void drawHud(Painter& painter, const Hud& hud) {
    const World& world = *hud.view.world;
    const std::span<const Camera> cameras = hud.arena.cameras();
    Rect area = painter.screen().grown(-kHudMargin);
    cutBottom(area, hud.bottomMargin, 0);
    Rect column = cutRight(area, kSideBarWidth - kHudMargin - 4);
    cutTop(area, kTopBarHeight, 0);

    if (cameras.size() > 1) {
        drawPaneFrames(painter, hud);
    }
    drawTopBar(painter, hud);
    if (!fitsOneView(world.arena) && cameras.front().mode() != CameraMode::Whole) {
        drawMap(painter, column, hud);
    }
    if (world.players.size() > 1) {
        const PlayerId subject = cameras.front().subject();
        const auto marked = hud.locals.empty() && subject != kNobody ? std::span(&subject, 1) : hud.locals;
        const int usual = hud.arena.watching() ? 10 : cameras.size() > 1 ? 4 : 6;
        drawLeaders(painter, column, world, marked, hud.longStandings ? 16 : usual);
    }
    hud.feed.draw(painter, cutLeft(area, 340));
    drawBanners(painter, hud);
}

std::string matchTitle(const MatchState& match) {
    const std::string_view title = infoOf(match.mode).title;
    return match.cupRound > 0 ? fmt::format("{}  ·  Round {} of {}", title, match.cupRound, match.cupRounds)
                              : std::string(title);
}

void menuButton(Ui& ui, std::function<void()> open) {
    button(ui, {kHudMargin, kHudMargin, 54, 40},
           {.action = std::move(open), .symbol = Symbol::Menu, .id = "Menu", .pointerOnly = true});
}

}  // namespace snakeway
