#include "client/animation/motions.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/scoreboard.hpp"
#include "client/screens/mode_cards.hpp"
#include "client/ui/widgets.hpp"
#include "client/ui/wording.hpp"
#include "common/rules/lifecycle.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

constexpr float kPopSeconds = 0.25F;
constexpr float kGoSeconds = 0.6F;
constexpr float kHeatBannerSeconds = 2.5F;

float secondsOf(double ticks) {
    return static_cast<float>(ticks / Tick::period::den);
}

/// The middle of the arena's picture, from left to right.
float middleOf(const Painter& painter, const Hud& hud) {
    return hud.arena.centre().x / painter.scale();
}

/// The width that a banner may take, which on a phone leaves the side bar clear.
float bannerWidth(const Painter& painter) {
    return painter.screen().width - (painter.compact() ? sideBarWidth(painter.form()) + 2 * kHudMargin : 0);
}

/// Large text that springs in at `age` 0.
void drawHeadline(Painter& painter, const Hud& hud, std::string_view text, float height, Type type,
                  float age) {
    const float zoom =
        hud.context.preferences.reducedMotion ? 1 : ease::overshoot(std::clamp(age / kPopSeconds, 0.F, 1.F));
    const Rect screen = painter.screen();
    type.size = painter.compact() ? std::min(type.size, 72.F) : type.size;
    type = painter.fitted(text, bannerWidth(painter), type);
    painter.text(text, Rect::around({middleOf(painter, hud), screen.height * height}, {screen.width, 0}),
                 type.centred().outlined().zoomed(zoom));
}

/// How far down a notice goes that is at the top of the arena.
float noticeHeight(const Painter& painter, float onDesktop) {
    return !painter.compact() ? onDesktop : painter.form() == Form::Portrait ? kTopStrip + 48 : 96;
}

/// A line or two on a plate, around `centre`.
void drawNotice(Painter& painter, Point centre, std::string_view headline, Color color,
                std::string_view detail) {
    const float most = bannerWidth(painter) - 44;
    const Type heading = painter.fitted(headline, most, type::kHeading);
    const float width =
        std::min(most, std::max(painter.widthOf(headline, heading), painter.widthOf(detail, type::kSmall)));
    const float below = detail.empty() ? 0 : painter.heightOf(detail, width + 20, type::kSmall) + 2;
    Rect area = Rect::around(centre, {width + 44, 50 + below});
    plate(painter, area);
    area = inset(area, 12, 10);
    painter.text(headline, cutTop(area, 30, 1), heading.in(color).centred());
    painter.paragraph(detail, area, type::kSmall.centred());
}

std::string roleOf(const Player& player, bool alone) {
    switch (player.species) {
    case Species::Snake: return alone ? tr("You are a snake") : tr("{0} is a snake", player.name);
    case Species::Car: return alone ? tr("You are a car") : tr("{0} is a car", player.name);
    default: return alone ? tr("You are a hero") : tr("{0} is a hero", player.name);
    }
}

/// What each local player is, and how they steer.
void drawRoles(Painter& painter, const Hud& hud) {
    const std::span<const Camera> cameras = hud.arena.cameras();
    const bool split = cameras.size() > 1;
    for (int local = 0; local < std::ssize(hud.locals); ++local) {
        const Player& player = *findById(hud.view.world->players, hud.locals[local]);
        const Rect pane = painter.toUnits(cameras[split ? local : 0].viewport());
        const float stacked = 80.F * static_cast<float>(std::ssize(hud.locals) - local);
        const Point top =
            split ? Point{pane.centre().x, pane.y + 16}
                  : Point{middleOf(painter, hud),
                          pane.height - stacked - (painter.form() == Form::Portrait ? kBottomStrip : 10)};
        Rect area{top.x - pane.width / 2 + kGap, top.y, pane.width - 2 * kGap, 80};
        const std::string role = roleOf(player, hud.locals.size() == 1);
        const Rect line = centredIn(cutTop(area, 36, 1), {painter.widthOf(role, type::kHeading) + 28, 36});
        plate(painter, line);
        painter.text(role, line, type::kHeading.in(liveryOf(player.id).body).centred());
        drawSteeringHints(painter, cutTop(area, 40), hud.context, local, hasBoost(*hud.view.world));
    }
}

void drawCountdown(Painter& painter, const Hud& hud) {
    const World& world = *hud.view.world;
    const float left = std::max(secondsOf(inTicks(world.match.phaseEndsAt) - hud.view.tick), 0.001F);
    const float number = std::ceil(left);
    const ModeText& info = textOf(world.match.mode);
    if (hud.arena.cameras().size() == 1 && world.clock == Tick{}) {
        drawNotice(painter, {middleOf(painter, hud), noticeHeight(painter, 100)}, titleOf(info.mode),
                   palette::kGold, tr(info.summary));
    }
    // With three or four panes it goes in the middle, where it hides no player.
    const float height = hud.arena.cameras().size() > 2 || painter.form() == Form::Landscape ? 0.5F : 0.34F;
    drawHeadline(painter, hud, std::to_string(static_cast<int>(number)), height, type::kHuge, number - left);
    drawRoles(painter, hud);
}

void drawDeaths(Painter& painter, const Hud& hud) {
    const World& world = *hud.view.world;
    const std::span<const Camera> cameras = hud.arena.cameras();
    float stacked = 0;
    for (std::size_t local = 0; local < hud.locals.size(); ++local) {
        const Player& player = *findById(world.players, hud.locals[local]);
        const std::string cause = hud.feed.lastDeathOf(player.id);
        if (onField(world, player.id) || (cause.empty() && !player.out)) {
            continue;
        }
        std::string detail =
            player.out ? tr("Out until the next match")
                       : tr("Back in {0}", std::max(1, secondsUntil(player.respawnAt, world.clock)));
        if (hud.locals.size() > cameras.size()) {
            detail = tr("a name, and what befell them|{0}: {1}", player.name, detail);
        }
        const Rect pane = painter.toUnits(cameras[cameras.size() > 1 ? local : 0].viewport());
        const Point place{cameras.size() > 1 ? pane.centre().x : middleOf(painter, hud),
                          pane.y + (player.out ? noticeHeight(painter, 50) : pane.height * 0.24F) + stacked};
        drawNotice(painter, place, cause.empty() ? tr("This match has begun") : cause,
                   mix(palette::kDanger, palette::kPaper, 0.3F), detail);
        stacked += cameras.size() > 1 ? 0 : 80;
    }
}

}  // namespace

void drawBanners(Painter& painter, const Hud& hud) {
    if (painter.compact()) {
        // They may lie over the standings there.
        painter.flush();
    }
    const MatchState& match = hud.view.world->match;
    const float played = secondsOf(hud.view.clock);
    if (match.phase == Phase::Countdown && !match.paused) {
        drawCountdown(painter, hud);
    } else if (match.paused) {
        drawNotice(painter, hud.arena.centre() * (1 / painter.scale()), tr("Paused"), palette::kGold,
                   match.solo ? "" : tr("The host has paused the match"));
    } else if (match.phase != Phase::Playing) {
        drawHeadline(painter, hud, verdictOf(*hud.view.world), 0.4F, type::kBanner.in(palette::kGold),
                     kPopSeconds);
    } else if (played < kGoSeconds) {
        drawHeadline(painter, hud, tr("GO!"), 0.34F, type::kHuge.in(palette::kGo), played);
    } else if (const float age = hud.feed.secondsIntoNewHeat(); age < kHeatBannerSeconds) {
        drawHeadline(painter, hud, tr("Heat {0}: swap sides!", match.heat), 0.4F,
                     type::kBanner.in(palette::kGold), age);
        drawRoles(painter, hud);
    } else {
        drawDeaths(painter, hud);
    }
}

}  // namespace snakeway
