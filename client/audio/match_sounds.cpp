#include "client/audio/match_sounds.hpp"

#include <algorithm>
#include <utility>

namespace snakeway {
namespace {

constexpr float kOthersVolume = 0.4F;
constexpr int kCountedSeconds = 5;
/// In units: how near the arena's edge a gate or an overtaker is when it is first heard.
constexpr float kEarshot = 240;

template <typename Ids>
bool isAmong(const Ids& ids, EntityId id) {
    return std::ranges::find(ids, id) != ids.end();
}

float panOf(Point place, const Rect& visible) {
    return std::clamp((place.x - visible.centre().x) / std::max(1.F, visible.width), -0.5F, 0.5F);
}

struct Voice {
    Sound sound;
    /// Heard only by the player who did it.
    bool personal = false;
    float pitch = 1;
};

Voice voiceOf(const Event& event, bool ownDeed) {
    const auto semitones = [](int count) { return std::exp2(static_cast<float>(count) / 12); };
    switch (event.kind) {
    case EventKind::Death:
        return {event.cause == DeathCause::Traffic && !ownDeed ? Sound::Explosion : Sound::Death};
    case EventKind::Pickup: return {Sound::Eat, true, semitones(static_cast<int>(event.tick.count() % 3))};
    case EventKind::Catch: return {Sound::Catch};
    case EventKind::Cut: return {Sound::Cut};
    case EventKind::Bite: return {Sound::Bite};
    case EventKind::Bank: return {Sound::Bank};
    case EventKind::Spill: return {Sound::Spill};
    case EventKind::NearMiss: return {Sound::NearMiss, true, semitones(std::clamp(event.amount, 1, 8) - 1)};
    case EventKind::Overtake: return {Sound::Overtake, true};
    case EventKind::Bump: return {Sound::Bump};
    case EventKind::Explosion: return {Sound::Explosion};
    case EventKind::Heat: break;
    }
    return {Sound::Go};
}

/// Whole seconds until the countdown or the heat ends; 0 when nothing is being counted.
int secondsLeftIn(const View& view) {
    const MatchState& match = view.world->match;
    double ticks = 0;
    if (match.phase == Phase::Countdown && !match.paused) {
        ticks = inTicks(match.phaseEndsAt) - view.tick;
    } else if (match.phase == Phase::Playing) {
        ticks = inTicks(match.playEndsAt) - view.clock;
    }
    return static_cast<int>(std::ceil(std::max(0.0, ticks) / Tick::period::den));
}

}  // namespace

void MatchSounds::update(const View& view, std::span<const Event> events, std::span<const PlayerId> locals,
                         const Rect& visible) {
    for (const Event& event : events) {
        hearEvent(event, locals, visible);
    }
    hearPhase(view, locals);
    hearLocals(view, locals);
    hearWarnings(view, visible);
}

void MatchSounds::hearEvent(const Event& event, std::span<const PlayerId> locals, const Rect& visible) {
    const bool ownDeed = isAmong(locals, event.player);
    const Voice voice = voiceOf(event, ownDeed);
    const Point place = toPoint(event.position);
    if (event.kind == EventKind::Heat) {
        m_audio->play(voice.sound);
    } else if (ownDeed || (!voice.personal && isAmong(locals, event.other))) {
        m_audio->play(voice.sound, 1, voice.pitch, panOf(place, visible));
    } else if (visible.contains(place) && (!voice.personal || locals.empty())) {
        m_audio->play(voice.sound, kOthersVolume, voice.pitch, panOf(place, visible));
    }
}

void MatchSounds::hearPhase(const View& view, std::span<const PlayerId> locals) {
    const World& world = *view.world;
    const Phase phase = world.match.phase;
    const Phase before = std::exchange(m_phase, phase);
    m_audio->playMusic(phase == Phase::Countdown || phase == Phase::Playing ? Music::Match : Music::Menu);

    const int secondsLeft = secondsLeftIn(view);
    if (std::exchange(m_secondsLeft, secondsLeft) != secondsLeft && secondsLeft > 0 &&
        secondsLeft <= kCountedSeconds) {
        m_audio->play(Sound::Count);
    }
    if (before == Phase::Countdown && phase == Phase::Playing) {
        m_audio->play(Sound::Go);
    } else if (before == Phase::Playing && phase == Phase::Results) {
        const bool won = world.players.size() > 1 && std::ranges::any_of(locals, [&](PlayerId id) {
                             const Player* player = findById(world.players, id);
                             return player != nullptr && player->place == 1;
                         });
        m_audio->play(won ? Sound::Win : Sound::Finish);
    }
}

void MatchSounds::hearLocals(const View& view, std::span<const PlayerId> locals) {
    std::vector<PlayerId> boosting;
    std::vector<PlayerId> ghosts;
    const auto note = [&](bool holds, PlayerId id, std::vector<PlayerId>& now,
                          const std::vector<PlayerId>& before, Sound sound) {
        if (holds && isAmong(locals, id)) {
            now.push_back(id);
            if (!isAmong(before, id)) {
                m_audio->play(sound);
            }
        }
    };
    const auto listenTo = [&](const auto& body) {
        note(body.boosting, body.id, boosting, m_boosting, Sound::Boost);
        note(body.ghost, body.id, ghosts, m_ghosts, Sound::Spawn);
    };
    std::ranges::for_each(view.trails, listenTo);
    std::ranges::for_each(view.movers, listenTo, &MoverView::state);
    m_boosting = std::move(boosting);
    m_ghosts = std::move(ghosts);
}

void MatchSounds::hearWarnings(const View& view, const Rect& visible) {
    std::vector<EntityId> warned;
    for (const auto& [state, position] : view.scheduled) {
        const bool gate = state.look == Look::GateOpening && position.y > -kEarshot;
        const bool overtaker =
            state.course.velocity.y < 0 && position.y < toPoint(view.world->arena.size).y + kEarshot;
        if (!gate && !overtaker) {
            continue;
        }
        warned.push_back(state.id);
        if (isAmong(m_warned, state.id)) {
            continue;
        }
        if (gate) {
            m_audio->play(Sound::Gate);
        } else if (position.x > visible.x && position.x < visible.right()) {
            m_audio->play(Sound::Horn, 1, 1, panOf(position, visible));
        }
    }
    m_warned = std::move(warned);
}

}  // namespace snakeway
