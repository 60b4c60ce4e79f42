#include "client/scene/tags.hpp"

#include <tuple>

#include "common/match/standings.hpp"

namespace snakeway {
namespace {

using Owner = Tags::Owner;

/// All in pixels at 720 lines.
constexpr float kDistantNameSize = 10;
constexpr float kOwnNameSize = 18;
constexpr float kCrownSize = 22;
constexpr float kMarkerWidth = 28;
constexpr float kMarkerHeight = 50;
constexpr float kAnchorGap = 9;

/// Where a tag starts.
struct Anchor {
    Point place;
    /// -1 if the tag grows upward, 1 if downward.
    float away = -1;

    [[nodiscard]] Point raised(float height) const { return place + Point{0, away * height}; }
};

Anchor anchorOn(const DrawContext& context, const Owner& owner, float away) {
    return {owner.centre + Point{0, away * (owner.reach + context.onScreen(kAnchorGap))}, away};
}

/// Above the owner, or below if a tag of `height` has no room there.
Anchor usualAnchorOf(const DrawContext& context, const Owner& owner, float height) {
    return anchorOn(context, owner,
                    owner.centre.y - owner.reach - context.onScreen(height) < context.visible.y ? 1 : -1);
}

/// In units, with a little room on each side.
float widthOfTag(Canvas& canvas, const DrawContext& context, std::string_view text, float size) {
    return canvas.textWidth(text, letteringOf(size * context.uiScale, {})) / context.scale() +
           context.onScreen(6);
}

/// What a tag covers, whose first `height` is centred on the anchor and which goes on for `more`.
Rect areaOfTag(const DrawContext& context, const Anchor& anchor, float width, float height, float more) {
    return Rect::around(anchor.raised(context.onScreen(more / 2)), {width, context.onScreen(height + more)});
}

void drawName(const DrawContext& context, const Owner& owner, const Anchor& anchor, float size) {
    const Color color = liveryOf(owner.player->id).body.faded(owner.ghost ? 0.6F : 1);
    context.write(owner.player->name, anchor.place, size, mix(color, {.a = color.a}, 0.3F));
    if (owner.leads) {
        context.put(Picture::Crown, anchor.raised(context.onScreen(18)), context.onScreen(kCrownSize));
    }
}

void drawOwnMarker(const DrawContext& context, const Owner& owner, const std::string& text) {
    const Anchor anchor = usualAnchorOf(context, owner, kMarkerHeight);
    const auto stacked = [&](float height) {
        return anchor.raised(context.onScreen(height + 2 * context.wave(1.5)));
    };
    context.put(Picture::Marker, stacked(4), context.onScreen(kMarkerWidth), palette::kGold,
                anchor.away > 0 ? kPi : 0);
    context.write(text, stacked(26), kOwnNameSize, {});
    if (owner.leads) {
        context.put(Picture::Crown, stacked(46), context.onScreen(kCrownSize));
    }
}

/// Rings that close in on a player who has just been placed.
void drawBeacon(const DrawContext& context, const Owner& owner) {
    for (const double offset : {0.0, 0.5}) {
        const auto closed = static_cast<float>(std::fmod((context.still ? 0.3 : context.time) + offset, 1));
        context.put(Picture::Ring, owner.centre, 2.4F * owner.reach + (1 - closed) * context.onScreen(130),
                    Color{}.faded(0.8F * closed));
    }
}

void drawBoostBar(const DrawContext& context, const MoverView& car) {
    const Point size = toPoint(car.state.size);
    const float charge = static_cast<float>(car.state.boost.value) / kFullBoost;
    const Point bottom = car.position + Point{size.x / 2 + 11, size.y * 0.3F};
    const Point rise{0, -size.y * 0.6F};
    context.batch.line(bottom, bottom + rise, 11, palette::kInk.faded(0.8F));
    if (charge > 0) {
        context.batch.line(bottom, bottom + rise * charge, 6,
                           car.state.boosting ? palette::kGold : palette::kBoost);
    }
}

/// Who wears the crown: nobody while first place is shared.
PlayerId soleLeaderOf(const World& world) {
    const std::vector<Standing> order = standings(world);
    return order.size() > 1 && order[1].place > 1 ? order[0].player : kNobody;
}

}  // namespace

Tags::Tags(const DrawContext& context, const View& view, const SceneOptions& options, PlayerId subject)
    : m_context(context), m_view(view), m_options(options) {
    const PlayerId leader = soleLeaderOf(*view.world);
    const auto offer = [&](EntityId id, Point centre, float reach, bool ghost) {
        const Player* player = findById(view.world->players, id);
        if (player != nullptr && context.visible.grown(reach).contains(centre)) {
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
    std::ranges::sort(m_others, {}, [subject](const Owner& owner) {
        return std::tuple(owner.player->id != subject, !owner.leads, owner.player->bot, owner.player->id);
    });
}

void Tags::drawNames(Canvas& canvas) const {
    const DrawContext& context = m_context;
    std::vector<Rect> taken;
    for (const Owner& own : m_locals) {
        const float width = std::max(widthOfTag(canvas, context, markerTextOf(own), kOwnNameSize),
                                     context.onScreen(kMarkerWidth));
        taken.push_back(areaOfTag(context, usualAnchorOf(context, own, kMarkerHeight), width, kOwnNameSize,
                                  own.leads ? 48 : 30));
    }
    const float size = context.distant() ? kDistantNameSize : kNameSize;
    for (const Owner& owner : m_others) {
        const float width = widthOfTag(canvas, context, owner.player->name, size);
        const Anchor usual = usualAnchorOf(context, owner, kNameSize + 4);
        for (const Anchor& anchor : {usual, anchorOn(context, owner, -usual.away)}) {
            const Rect area = areaOfTag(context, anchor, width, size, owner.leads ? kCrownSize : 0);
            if (std::ranges::none_of(taken, [&area](const Rect& other) { return other.overlaps(area); })) {
                taken.push_back(area);
                drawName(context, owner, anchor, size);
                break;
            }
        }
    }
}

void Tags::drawOwnMarkers() const {
    const World& world = *m_view.world;
    for (const MoverView& mover : m_view.movers) {
        if (m_options.isLocal(mover.state.id) && world.handling.boostDrain > 0) {
            drawBoostBar(m_context, mover);
        }
    }
    for (const Owner& owner : m_locals) {
        const bool fresh = owner.ghost || world.match.phase == Phase::Countdown;
        if (fresh) {
            drawBeacon(m_context, owner);
        }
        if (fresh || world.players.size() > 1) {
            drawOwnMarker(m_context, owner, markerTextOf(owner));
        }
    }
}

std::string Tags::markerTextOf(const Owner& owner) const {
    return m_options.locals.size() > 1 ? owner.player->name : tr("YOU");
}

}  // namespace snakeway
