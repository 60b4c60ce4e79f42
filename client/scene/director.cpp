#include "client/scene/director.hpp"

#include <vector>

#include "client/animation/motions.hpp"

namespace snakeway {
namespace {

/// All in seconds.
constexpr float kShortestShot = 4;
constexpr float kLongestShot = 14;
constexpr float kLingerOnDeath = 1.2F;
constexpr float kReviewInterval = 0.5F;
constexpr float kInterestHalfLife = 3;

/// In units: rivals within this are likely to meet.
constexpr float kCloseQuarters = 320;
/// Another player must be this much more interesting to be cut to.
constexpr float kCutThreshold = 1.4F;

struct Candidate {
    PlayerId id = kNobody;
    Point place;
    /// What it has to lose: length or cargo.
    int stake = 0;
};

std::vector<Candidate> candidatesIn(const View& view) {
    std::vector<Candidate> candidates;
    for (const TrailView& trail : view.trails) {
        if (!trail.spine.empty()) {
            candidates.push_back({trail.id, trail.spine.front(), trail.length});
        }
    }
    for (const auto& [state, position] : view.movers) {
        if (state.id < kFirstMonsterId) {
            candidates.push_back({state.id, position, state.cargo});
        }
    }
    return candidates;
}

}  // namespace

std::optional<Point> placeOf(const View& view, PlayerId player) {
    if (const TrailView* trail = findById(view.trails, player); trail != nullptr && !trail->spine.empty()) {
        return trail->spine.front();
    }
    const auto mover =
        std::ranges::find(view.movers, player, [](const MoverView& each) { return each.state.id; });
    return mover != view.movers.end() ? std::optional(mover->position) : std::nullopt;
}

std::optional<Rect> sharedScreenBounds(const View& view) {
    const Point arena = toPoint(view.world->arena.size);
    std::optional<Rect> bounds;
    for (const Player& player : view.world->players) {
        if (!player.sharedScreen || player.away || player.out) {
            continue;
        }
        const std::optional<Point> place = placeOf(view, player.id);
        if (!place) {
            return Rect{0, 0, arena.x, arena.y};
        }
        const Rect before = bounds.value_or(Rect{place->x, place->y});
        const Point corner{std::min(before.x, place->x), std::min(before.y, place->y)};
        bounds = Rect{corner.x, corner.y, std::max(before.right(), place->x) - corner.x,
                      std::max(before.bottom(), place->y) - corner.y};
    }
    return bounds;
}

float interestOf(const Event& event) {
    const auto amount = static_cast<float>(std::clamp(event.amount, 0, 30));
    switch (event.kind) {
    case EventKind::Death: return event.other == kNobody ? 3 : (event.cause == DeathCause::HeadOn ? 8 : 7);
    case EventKind::Bite: return 6 + amount / 2;
    case EventKind::Cut: return (event.player == kNobody ? 1 : 5) + amount / 2;
    case EventKind::Bank: return 1 + amount / 3;
    case EventKind::Spill: return 1 + amount / 4;
    case EventKind::NearMiss: return 1 + amount / 2;
    case EventKind::Overtake: return event.amount == 1 ? 6 : 0.5F;
    case EventKind::Catch: return 1;
    case EventKind::Bump: return 0.5F;
    case EventKind::Pickup: return 0.2F;
    case EventKind::Explosion:
    case EventKind::Heat: break;
    }
    return 0;
}

PlayerId Director::choose(const View& view, std::span<const Event> events, float seconds) {
    const float kept = 1 - approach(seconds, kInterestHalfLife);
    for (auto& [player, recent] : m_recentInterest) {
        recent *= kept;
    }
    for (const Event& event : events) {
        // A death leaves only the killer to watch.
        m_recentInterest[event.other] += interestOf(event);
        m_recentInterest[event.player] =
            event.kind == EventKind::Death ? 0 : m_recentInterest[event.player] + interestOf(event);
    }

    m_heldFor += seconds;
    m_sinceReview += seconds;
    m_goneFor = placeOf(view, m_subject) ? 0 : m_goneFor + seconds;
    const bool free = m_goneFor > 0 ? m_goneFor >= kLingerOnDeath : m_heldFor >= kShortestShot;
    if (m_subject == kNobody || (free && m_sinceReview >= kReviewInterval)) {
        m_sinceReview = 0;
        if (const PlayerId best = mostWorthWatching(view); best != kNobody && best != m_subject) {
            m_subject = best;
            m_heldFor = 0;
            m_goneFor = 0;
        }
    }
    return m_subject;
}

PlayerId Director::mostWorthWatching(const View& view) const {
    const std::vector<Candidate> candidates = candidatesIn(view);
    PlayerId best = kNobody;
    float bestInterest = 0;
    for (const Candidate& candidate : candidates) {
        const auto recent = m_recentInterest.find(candidate.id);
        const Player* player = findById(view.world->players, candidate.id);
        float interest = std::sqrt(static_cast<float>(std::max(0, candidate.stake))) / 2 +
                         (recent != m_recentInterest.end() ? recent->second : 0) +
                         (player != nullptr && !player->bot ? 2 : 0);
        for (const Candidate& rival : candidates) {
            interest += 2 * std::max(0.F, 1 - lengthOf(rival.place - candidate.place) / kCloseQuarters);
        }
        if (candidate.id == m_subject) {
            interest *= m_heldFor < kLongestShot ? kCutThreshold : 1 / kCutThreshold;
        }
        if (interest > bestInterest) {
            best = candidate.id;
            bestInterest = interest;
        }
    }
    return best;
}

}  // namespace snakeway
