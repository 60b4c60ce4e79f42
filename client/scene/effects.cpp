#include "client/scene/effects.hpp"

#include <string>
#include <utility>

#include "client/scene/entities.hpp"

namespace snakeway {
namespace {

/// In units a second.
constexpr float kSwallowSpeed = 170;
constexpr float kLongestSwallow = 40 * kCell;
constexpr float kShakeSeconds = 0.35F;
constexpr float kExhaustInterval = 0.07F;
/// Captions start this far above whoever earned them, clear of a name, or of the taller marker over yourself.
constexpr float kCaptionLift = 52;
constexpr float kOwnCaptionLift = 84;

/// The player whom an event jolts, if any.
PlayerId victimOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Death:
    case EventKind::Spill: return event.player;
    case EventKind::Bite:
    case EventKind::Cut: return event.other;
    default: return kNobody;
    }
}

}  // namespace

void Effects::update(const View& view, std::span<const Event> events, float seconds,
                     const SceneOptions& options) {
    m_particles.setConditions(
        {static_cast<float>(view.world->arena.scroll), options.reducedMotion, kPopUpSize * m_uiScale});
    age(seconds);
    for (const Event& event : events) {
        if (isWatched(toPoint(event.position), false)) {
            show(event, view, options);
        }
        if (const PlayerId victim = victimOf(event); victim != kNobody && !options.reducedMotion) {
            m_shakes[victim] = kShakeSeconds;
        }
    }
    scatterLostSnakes(view);
    m_sinceExhaust += seconds;
    if (m_sinceExhaust >= kExhaustInterval) {
        m_sinceExhaust = std::fmod(m_sinceExhaust, kExhaustInterval);
        puffExhaust(view);
    }
    m_watchedIsStale = true;
}

void Effects::watch(const DrawContext& context) {
    if (std::exchange(m_watchedIsStale, false)) {
        m_watched.clear();
    }
    m_watched.push_back({context.visible.grown(4 * kCell), context.distant()});
    m_uiScale = context.uiScale;
}

void Effects::draw(const DrawContext& context, EffectLayer layer) const {
    if (layer != Captions || !context.distant()) {
        m_particles.stage().draw(context.batch, context.visible, layer, layer);
    }
}

std::span<const float> Effects::bulgesOf(PlayerId player) const {
    const auto found = m_bulges.find(player);
    return found != m_bulges.end() ? found->second : std::span<const float>{};
}

Point Effects::shakeOf(PlayerId player) const {
    const auto found = m_shakes.find(player);
    const float left = found != m_shakes.end() ? found->second : 0;
    return Point{std::sin(left * 90), std::sin(left * 67)} * (7 * left / kShakeSeconds);
}

void Effects::age(float seconds) {
    m_particles.stage().update(seconds);
    for (auto& [player, bulges] : m_bulges) {
        for (float& bulge : bulges) {
            bulge += kSwallowSpeed * seconds;
        }
        std::erase_if(bulges, [](float bulge) { return bulge > kLongestSwallow; });
    }
    std::erase_if(m_bulges, [](const auto& entry) { return entry.second.empty(); });
    for (auto& [player, left] : m_shakes) {
        left -= seconds;
    }
    std::erase_if(m_shakes, [](const auto& entry) { return entry.second <= 0; });
}

void Effects::show(const Event& event, const View& view, const SceneOptions& options) {
    const bool local = options.isLocal(event.player);
    const Point place = toPoint(event.position);

    const std::string topic =
        nameOf(event.kind) + std::to_string(event.player != kNobody ? event.player : event.other);
    const Mover* doer = findById(view.world->movers, event.player);
    const float reach = doer != nullptr ? toPoint(doer->size).y / 2 : kCell / 2;
    // Never off the top of the arena, where a camera does not look.
    const Point above{place.x,
                      std::max(place.y - reach - (local ? kOwnCaptionLift : kCaptionLift), 2 * kCell)};
    const auto popUp = [&](std::string text, Color color, float scale = 1) {
        // Remote players' pop-ups would hide a crowded spot, or fill a small pane.
        if (local || options.isLocal(event.other) || (!options.split && !m_particles.hasPopUpNear(above))) {
            m_particles.popUp(topic, above, std::move(text), color, scale);
        }
    };
    const float modest = local ? 1 : 0.7F;
    const Burst parcels{Picture::Cargo, {}, std::min(event.amount, 12), 26, 460, 1100};

    switch (event.kind) {
    case EventKind::Death: showDeath(event, *view.world); break;
    case EventKind::Pickup:
        m_bulges[event.player].push_back(kCell / 2);
        m_particles.burst(place, {Picture::Spark, palette::kGold, 4, 15, 170});
        if (local) {
            popUp(tr("+{0}", event.amount), palette::kPaper, 0.9F);
        }
        break;
    case EventKind::Catch:
        m_particles.burst(place, {Picture::Puff, palette::kMonster, 7, 22, 170});
        m_particles.burst(place, {Picture::Spark, palette::kGold, 5, 14, 240});
        popUp("+1", palette::kGold, modest);
        break;
    case EventKind::Cut:
        m_particles.burst(place, {Picture::Puff, liveryOf(event.other).body, 7, 16, 260});
        m_particles.slash(place);
        popUp(tr("CUT! –{0}", event.amount), palette::kBoost, event.player == kNobody ? 0.7F : 1);
        break;
    case EventKind::Bite:
        m_particles.chomp(place);
        popUp(tr("BITE!"), rgb(0xff7d95));
        break;
    case EventKind::Bank:
        m_particles.ripple(place, 190, palette::kGo);
        m_particles.burst(place, parcels);
        m_particles.burst(place, {Picture::Spark, palette::kGo, 8, 22, 380});
        popUp(tr("BANKED +{0}", event.amount), palette::kGold, std::max(modest, 0.85F));
        break;
    case EventKind::Spill:
        m_particles.ripple(place, 150, palette::kDanger);
        popUp(tr("SPILLED –{0}", event.amount), palette::kDanger, std::max(modest, 0.85F));
        break;
    case EventKind::NearMiss:
        m_particles.burst(place, {Picture::Spark, palette::kBoost, 5, 18, 240});
        popUp(event.amount > 1 ? tr("CLOSE ×{0}", event.amount) : tr("CLOSE!"), palette::kBoost,
              modest * 0.85F);
        break;
    case EventKind::Overtake:
        if (local) {
            popUp(tr("place in a race|P{0}", event.amount), palette::kGo);
        }
        break;
    case EventKind::Bump: m_particles.burst(place, {Picture::Spark, palette::kPaper, 4, 18, 260}); break;
    case EventKind::Explosion: m_particles.explosion(place, 150); break;
    case EventKind::Heat: break;
    }
}

void Effects::showDeath(const Event& event, const World& world) {
    const Point place = toPoint(event.position);
    const Player* player = findById(world.players, event.player);
    const bool wreck = player != nullptr && player->species == Species::Car;
    m_bulges.erase(event.player);
    m_particles.explosion(place, wreck ? 140 : 84);
    m_particles.ripple(place, wreck ? 220 : 130, liveryOf(event.player).body);
}

void Effects::scatterLostSnakes(const View& view) {
    constexpr std::size_t kMostPuffs = 24;
    for (const TrailView& lost : m_lastTrails) {
        if (findById(view.trails, lost.id) != nullptr) {
            continue;
        }
        for (std::size_t index = 0; index < lost.spine.size(); index += 1 + lost.spine.size() / kMostPuffs) {
            if (isWatched(lost.spine[index], true)) {
                m_particles.burst(lost.spine[index], {Picture::Puff, liveryOf(lost.id).body, 2, 28, 90});
            }
        }
    }
    m_lastTrails = view.trails;
}

void Effects::puffExhaust(const View& view) {
    for (const auto& [state, position] : view.movers) {
        if (state.look != Look::Car || state.ghost || state.boosting || !isWatched(position, true)) {
            continue;
        }
        const Point size = toPoint(state.size);
        const bool labouring = isAhead(state.slowUntil, view.clock);
        m_particles.exhaust(position + Point{size.x * 0.2F, size.y * 0.5F},
                            labouring ? rgb(0x22243a).faded(0.8F) : rgb(0xd8dcf0).faded(0.4F));
    }
}

bool Effects::isWatched(Point place, bool closely) const {
    return std::ranges::any_of(m_watched, [&](const Watched& watched) {
        return watched.area.contains(place) && !(closely && watched.distant);
    });
}

}  // namespace snakeway
