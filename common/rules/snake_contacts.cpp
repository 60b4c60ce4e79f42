#include "common/rules/snake_contacts.hpp"

#include <optional>
#include <span>
#include <tuple>

namespace snakeway {
namespace {

struct Head {
    const Trail* trail;
    bool stepped;
};

/// Groups heads by cell, strongest claim first. Those that stepped into one cell came from different
/// sides, so the heading settles whom to blame without a look at ids.
auto claimOf(const Head& head) {
    return std::tuple{head.trail->head, head.stepped, -head.trail->length, head.trail->heading};
}

Cell neckOf(const Arena& arena, const Trail& trail) {
    return stepFrom(trail.head, opposite(trail.heading), boardOf(arena), arena.wrap);
}

std::optional<Death> crashIntoTile(const World& world, const Trail& trail, Tile tile) {
    if (tile.wall) {
        return Death{trail.id, DeathCause::Wall};
    }
    if (tile.body == kNobody) {
        return std::nullopt;
    }
    if (tile.body == trail.id) {
        return Death{trail.id, DeathCause::OwnBody};
    }
    const Trail& other = getById(world.trails, tile.body);
    const bool swapped = other.head == neckOf(world.arena, trail) && trail.head == neckOf(world.arena, other);
    return Death{trail.id, swapped ? DeathCause::HeadOn : DeathCause::Body, other.id};
}

std::optional<Death> crashIntoHead(const Trail& trail, std::span<const Head> sharing) {
    if (sharing.size() < 2) {
        return std::nullopt;
    }
    const Head& rival = sharing[sharing.front().trail == &trail ? 1 : 0];
    // A head that stood still while a boosting snake stepped is as solid as a body.
    if (!rival.stepped) {
        return Death{trail.id, DeathCause::Body, rival.trail->id};
    }
    if (rival.trail->length >= trail.length) {
        return Death{trail.id, DeathCause::HeadOn, rival.trail->id};
    }
    return std::nullopt;
}

}  // namespace

std::vector<Death> snakeCrashes(const Play& play) {
    const World& world = play.world;
    if (std::ranges::none_of(world.trails, [&](const Trail& trail) { return justStepped(world, trail); })) {
        return {};
    }
    play.hidden.grid.survey(world);
    std::vector<Head> heads;
    for (const Trail& trail : world.trails) {
        if (!trail.ghost) {
            heads.push_back({&trail, justStepped(world, trail)});
        }
    }
    std::ranges::sort(heads, {}, claimOf);

    std::vector<Death> deaths;
    for (const Head& head : heads) {
        if (!head.stepped) {
            continue;
        }
        const Trail& trail = *head.trail;
        std::optional<Death> death = crashIntoTile(world, trail, play.hidden.grid.at(trail.head));
        if (!death) {
            const auto cellOf = [](const Head& other) { return other.trail->head; };
            death = crashIntoHead(trail, std::ranges::equal_range(heads, trail.head, {}, cellOf));
        }
        if (death) {
            deaths.push_back(*death);
        }
    }
    return deaths;
}

void recordLengths(const Play& play) {
    if (play.world.handling.lastBeat != play.world.clock) {
        return;
    }
    for (const Trail& trail : play.world.trails) {
        std::int32_t& longest = play.player(trail.id).feats.longestSnake;
        longest = std::max(longest, trail.length);
    }
}

}  // namespace snakeway
