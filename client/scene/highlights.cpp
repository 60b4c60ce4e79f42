#include "client/scene/highlights.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/scene/director.hpp"
#include "protocol/text/event_text.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kMomentsKept = 3;
constexpr Tick kBuildUp{90};
constexpr Tick kAftermath{42};
/// Worlds are kept this far apart, and blended when they are played.
constexpr Tick kFilmStep{2};
constexpr float kSlowMotion = 0.45F;

double tickOfWorld(const std::shared_ptr<const World>& world) {
    return inTicks(world->tick);
}

}  // namespace

void Highlights::record(const std::shared_ptr<const World>& world, std::span<const Event> events) {
    const bool playing = world->match.phase == Phase::Playing;
    if (playing && world->match.number != m_match) {
        *this = {};
        m_match = world->match.number;
    }
    if (!m_recent.worlds.empty()) {
        // After a seek or a lost link, what was recorded no longer leads up to this world.
        const Tick gap = world->tick - m_recent.worlds.back()->tick;
        if (gap < Tick{} || gap > kBuildUp) {
            keepPending();
            m_recent = {};
        }
    }
    // The first world of the results holds the last events of play.
    if (playing || !m_recent.worlds.empty()) {
        film(world, events);
    }
    if (!playing || (m_pending && world->tick >= m_pending->tick + kAftermath)) {
        keepPending();
    }
    if (!playing) {
        m_recent = {};
    }
}

void Highlights::film(const std::shared_ptr<const World>& world, std::span<const Event> events) {
    auto& [worlds, filmed] = m_recent;
    if (worlds.empty() || world->tick >= worlds.back()->tick + (events.empty() ? kFilmStep : Tick{1})) {
        worlds.push_back(world);
    }
    for (const Event& event : events) {
        filmed.push_back(event);
        const float rival = m_pending ? interestOf(*m_pending) : 0;
        if (interestOf(event) > rival) {
            m_pending = event;
        }
    }
    const Tick oldest = (m_pending ? m_pending->tick : world->tick) - kBuildUp;
    while (worlds.size() > 1 && worlds.front()->tick < oldest) {
        worlds.pop_front();
    }
    while (!filmed.empty() && filmed.front().tick < oldest) {
        filmed.pop_front();
    }
}

void Highlights::keepPending() {
    const std::optional<Event> event = std::exchange(m_pending, std::nullopt);
    if (!event || m_recent.worlds.size() < 2 ||
        std::ranges::find(m_moments, *event, &Moment::event) != m_moments.end()) {
        return;
    }
    const auto place = std::ranges::find_if(
        m_moments, [&event](const Moment& kept) { return interestOf(kept.event) < interestOf(*event); });
    m_moments.insert(place, {*event, m_recent});
    m_moments.resize(std::min(m_moments.size(), kMomentsKept));
    m_showing = 0;
    m_tick.reset();
}

std::optional<HighlightFrame> Highlights::play(float seconds) {
    if (m_moments.empty()) {
        return std::nullopt;
    }
    if (m_tick && *m_tick >= tickOfWorld(m_moments[m_showing].footage.worlds.back())) {
        m_showing = (m_showing + 1) % m_moments.size();
        m_tick.reset();
    }
    const auto& [event, footage] = m_moments[m_showing];
    const auto& worlds = footage.worlds;

    HighlightFrame frame{.seconds = seconds * kSlowMotion, .subject = event.player, .first = !m_tick};
    const double before = m_tick.value_or(tickOfWorld(worlds.front()));
    const double now = std::min(before + frame.seconds * Tick::period::den, tickOfWorld(worlds.back()));
    m_tick = now;

    const auto next = std::ranges::lower_bound(worlds.begin() + 1, worlds.end(), now, {}, tickOfWorld);
    frame.view = blend(*(next - 1), *next, now);
    std::ranges::copy_if(footage.events, std::back_inserter(frame.events), [&](const Event& each) {
        return inTicks(each.tick) > before && inTicks(each.tick) <= now;
    });
    if (frame.subject == kNobody) {
        frame.subject = event.other;
    }
    frame.caption = describe(event, *worlds.back(), kNobody);
    return frame;
}

}  // namespace snakeway
