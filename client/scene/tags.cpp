#include "client/scene/tags.hpp"

#include <string>
#include <tuple>

#include "common/match/standings.hpp"

namespace snakeway {
namespace {

using Bearer = Tags::Bearer;

/// All in pixels at 720 lines.
constexpr float kDistantNameSize = 10;
constexpr float kOwnNameSize = 18;
constexpr float kCrownSize = 22;
constexpr float kMarkerWidth = 28;
constexpr float kMarkerHeight = 50;
constexpr float kPerchGap = 9;

/// Where a tag starts.
struct Perch {
    Point place;
    /// -1 if the tag grows upward, 1 if downward.
    float away = -1;

    [[nodiscard]] Point raised(float height) const { return place + Point{0, away * height}; }
};

Perch perchOn(const Easel& easel, const Bearer& bearer, float away) {
    return {bearer.centre + Point{0, away * (bearer.reach + easel.onScreen(kPerchGap))}, away};
}

/// Above the bearer, or below if a tag of `height` has no room there.
Perch usualPerchOf(const Easel& easel, const Bearer& bearer, float height) {
    return perchOn(easel, bearer,
                   bearer.centre.y - bearer.reach - easel.onScreen(height) < easel.visible.y ? 1 : -1);
}

/// In units, with a little room on each side.
float widthOfTag(Canvas& canvas, const Easel& easel, std::string_view text, float size) {
    return canvas.textWidth(text, letteringOf(size * easel.uiScale, {})) / easel.scale() + easel.onScreen(6);
}

/// What a tag covers, whose first `height` is centred on the perch and which goes on for `more`.
Rect areaOfTag(const Easel& easel, const Perch& perch, float width, float height, float more) {
    return Rect::around(perch.raised(easel.onScreen(more / 2)), {width, easel.onScreen(height + more)});
}

void drawName(const Easel& easel, const Bearer& bearer, const Perch& perch, float size) {
    const Color color = liveryOf(bearer.player->id).body.faded(bearer.ghost ? 0.6F : 1);
    easel.write(bearer.player->name, perch.place, size, mix(color, {.a = color.a}, 0.3F));
    if (bearer.leads) {
        easel.put(Picture::Crown, perch.raised(easel.onScreen(18)), easel.onScreen(kCrownSize));
    }
}

void drawOwnMarker(const Easel& easel, const Bearer& bearer, const std::string& text) {
    const Perch perch = usualPerchOf(easel, bearer, kMarkerHeight);
    const auto stacked = [&](float height) {
        return perch.raised(easel.onScreen(height + 2 * easel.wave(1.5)));
    };
    easel.put(Picture::Marker, stacked(4), easel.onScreen(kMarkerWidth), palette::kGold,
              perch.away > 0 ? kPi : 0);
    easel.write(text, stacked(26), kOwnNameSize, {});
    if (bearer.leads) {
        easel.put(Picture::Crown, stacked(46), easel.onScreen(kCrownSize));
    }
}

/// Rings that close in on a player who has just been placed.
void drawBeacon(const Easel& easel, const Bearer& bearer) {
    for (const double offset : {0.0, 0.5}) {
        const auto closed = static_cast<float>(std::fmod((easel.still ? 0.3 : easel.time) + offset, 1));
        easel.put(Picture::Ring, bearer.centre, 2.4F * bearer.reach + (1 - closed) * easel.onScreen(130),
                  Color{}.faded(0.8F * closed));
    }
}

void drawBoostBar(const Easel& easel, const MoverView& car) {
    const Point size = toPoint(car.state.size);
    const float charge = static_cast<float>(car.state.boost.value) / kFullBoost;
    const Point bottom = car.position + Point{size.x / 2 + 11, size.y * 0.3F};
    const Point rise{0, -size.y * 0.6F};
    easel.batch.line(bottom, bottom + rise, 11, palette::kInk.faded(0.8F));
    if (charge > 0) {
        easel.batch.line(bottom, bottom + rise * charge, 6,
                         car.state.boosting ? palette::kGold : palette::kBoost);
    }
}

/// Who wears the crown: nobody while first place is shared.
PlayerId soleLeaderOf(const World& world) {
    const std::vector<Standing> order = standings(world);
    return order.size() > 1 && order[1].place > 1 ? order[0].player : kNobody;
}

}  // namespace

Tags::Tags(const Easel& easel, const View& view, const SceneOptions& options, PlayerId subject)
    : m_easel(easel), m_view(view), m_options(options) {
    const PlayerId leader = soleLeaderOf(*view.world);
    const auto offer = [&](EntityId id, Point centre, float reach, bool ghost) {
        const Player* player = findById(view.world->players, id);
        if (player != nullptr && easel.visible.grown(reach).contains(centre)) {
            (options.isLocal(id) ? m_locals : m_others)
                .push_back({player, centre, reach, ghost, id == leader});
        }
    };
    for (const TrailView& trail : view.trails) {
        if (!trail.spine.empty()) {
            offer(trail.id, trail.spine.front(), 20, trail.ghost);
        }
    }
    for (const auto& [state, position] : view.movers) {
        offer(state.id, position, std::max(22.F, toPoint(state.size).y / 2), state.ghost);
    }
    std::ranges::sort(m_others, {}, [subject](const Bearer& bearer) {
        return std::tuple(bearer.player->id != subject, !bearer.leads, bearer.player->bot, bearer.player->id);
    });
}

void Tags::drawNames(Canvas& canvas) const {
    const Easel& easel = m_easel;
    std::vector<Rect> taken;
    for (const Bearer& own : m_locals) {
        const float width = std::max(widthOfTag(canvas, easel, markerTextOf(own), kOwnNameSize),
                                     easel.onScreen(kMarkerWidth));
        taken.push_back(areaOfTag(easel, usualPerchOf(easel, own, kMarkerHeight), width, kOwnNameSize,
                                  own.leads ? 48 : 30));
    }
    const float size = easel.distant() ? kDistantNameSize : kNameSize;
    for (const Bearer& bearer : m_others) {
        const float width = widthOfTag(canvas, easel, bearer.player->name, size);
        const Perch usual = usualPerchOf(easel, bearer, kNameSize + 4);
        for (const Perch& perch : {usual, perchOn(easel, bearer, -usual.away)}) {
            const Rect area = areaOfTag(easel, perch, width, size, bearer.leads ? kCrownSize : 0);
            if (std::ranges::none_of(taken, [&area](const Rect& other) { return other.overlaps(area); })) {
                taken.push_back(area);
                drawName(easel, bearer, perch, size);
                break;
            }
        }
    }
}

void Tags::drawOwnMarkers() const {
    const World& world = *m_view.world;
    for (const MoverView& mover : m_view.movers) {
        if (m_options.isLocal(mover.state.id) && world.handling.boostDrain > 0) {
            drawBoostBar(m_easel, mover);
        }
    }
    for (const Bearer& bearer : m_locals) {
        const bool fresh = bearer.ghost || world.match.phase == Phase::Countdown;
        if (fresh) {
            drawBeacon(m_easel, bearer);
        }
        if (fresh || world.players.size() > 1) {
            drawOwnMarker(m_easel, bearer, markerTextOf(bearer));
        }
    }
}

std::string Tags::markerTextOf(const Bearer& bearer) const {
    return m_options.locals.size() > 1 ? bearer.player->name : tr("YOU");
}

}  // namespace snakeway
