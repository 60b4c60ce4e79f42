#include "scene/tags.hpp"

#include <string>

#include "modes/standings.hpp"

namespace snakeway {
namespace {

constexpr float kDistantNameSize = 10;
constexpr float kOwnNameSize = 18;

/// What a tag hangs over.
struct Bearer {
    PlayerId id = kNobody;
    Point centre;
    /// From the centre to the top.
    float reach = 0;
    bool ghost = false;
};

/// Where a tag starts.
struct Perch {
    Point place;
    /// -1 if the tag grows upward, 1 if downward.
    float away = -1;
};

/// Above the bearer, or below if a tag of `height` has no room there.
Perch perchOf(const Easel& easel, const Bearer& bearer, float height) {
    const float away = bearer.centre.y - bearer.reach - easel.onScreen(height) < easel.visible.y ? 1 : -1;
    return {bearer.centre + Point{0, away * (bearer.reach + easel.onScreen(9))}, away};
}

void drawName(const Easel& easel, const Bearer& bearer, const Player& player, bool leads) {
    const auto [place, away] = perchOf(easel, bearer, 18);
    const Color color = liveryOf(bearer.id).body.faded(bearer.ghost ? 0.6F : 1);
    easel.write(player.name, place, easel.distant() ? kDistantNameSize : kNameSize,
                mix(color, {.a = color.a}, 0.3F));
    if (leads) {
        easel.put(Picture::Crown, place + Point{0, away * easel.onScreen(18)}, easel.onScreen(22));
    }
}

void drawOwnMarker(const Easel& easel, const Bearer& bearer, const std::string& text, bool leads) {
    const auto [place, away] = perchOf(easel, bearer, 50);
    const auto stacked = [&, base = place, sign = away](float height) {
        return base + Point{0, sign * easel.onScreen(height + 2 * easel.wave(1.5))};
    };
    easel.put(Picture::Marker, stacked(4), easel.onScreen(28), palette::kGold, away > 0 ? kPi : 0);
    easel.write(text, stacked(26), kOwnNameSize, {});
    if (leads) {
        easel.put(Picture::Crown, stacked(46), easel.onScreen(22));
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

/// Visits every player who can be seen, with the bearer of their tag.
template <typename Visit>
void forEachBearer(const Easel& easel, const View& view, Visit visit) {
    const auto offer = [&](const Bearer& bearer) {
        const Player* player = findById(view.world->players, bearer.id);
        if (player != nullptr && easel.visible.grown(bearer.reach).contains(bearer.centre)) {
            visit(bearer, *player);
        }
    };
    for (const TrailView& trail : view.trails) {
        if (!trail.spine.empty()) {
            offer({trail.id, trail.spine.front(), 20, trail.ghost});
        }
    }
    for (const auto& [state, position] : view.movers) {
        offer({state.id, position, std::max(22.F, toPoint(state.size).y / 2), state.ghost});
    }
}

}  // namespace

PlayerId soleLeaderOf(const World& world) {
    const std::vector<Standing> order = standings(world);
    return order.size() > 1 && order[1].place > 1 ? order[0].player : kNobody;
}

void drawNames(const Easel& easel, const View& view, const SceneOptions& options, PlayerId leader) {
    forEachBearer(easel, view, [&](const Bearer& bearer, const Player& player) {
        if (!options.isLocal(bearer.id)) {
            drawName(easel, bearer, player, bearer.id == leader);
        }
    });
}

void drawOwnMarkers(const Easel& easel, const View& view, const SceneOptions& options, PlayerId leader) {
    const World& world = *view.world;
    for (const MoverView& mover : view.movers) {
        if (options.isLocal(mover.state.id) && world.handling.boostDrain > 0) {
            drawBoostBar(easel, mover);
        }
    }
    forEachBearer(easel, view, [&](const Bearer& bearer, const Player& player) {
        if (!options.isLocal(bearer.id)) {
            return;
        }
        const bool fresh = bearer.ghost || world.match.phase == Phase::Countdown;
        if (fresh) {
            drawBeacon(easel, bearer);
        }
        if (fresh || world.players.size() > 1) {
            drawOwnMarker(easel, bearer, options.locals.size() > 1 ? player.name : "YOU",
                          bearer.id == leader);
        }
    });
}

}  // namespace snakeway
