#include "tests/support/feel.hpp"

#include <cmath>
#include <set>
#include <utility>

#include "client/core/offset_tracker.hpp"
#include "tests/support/screen_judge.hpp"
#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

/// Plays at one guest, and keeps count of what its screen shows.
class Witness {
public:
    Witness(Simulation& simulation, Guest& guest, std::uint64_t seed, Feel& feel)
        : m_simulation(simulation), m_guest(guest), m_bots(seed), m_feel(feel) {
        guest.draws = true;
        guest.beforeFrame = [this] { press(); };
        guest.afterFrame = [this] { look(); };
    }

    void finish() {
        const NetStats stats = m_guest.client().stats();

        m_feel.disconnects += stats.reconnects + (m_guest.connected() ? 0 : 1);
        m_feel.wrongWorlds +=
            static_cast<std::uint64_t>(m_guest.wrongWorlds + m_guest.wrongEvents) + stats.decodeErrors;
    }

private:
    void press() {
        m_pressed.reset();
        const World* world = m_guest.client().predicted();
        if (world == nullptr || world->match.phase != Phase::Playing ||
            world->tick == std::exchange(m_thoughtAt, world->tick)) {
            return;
        }
        const Input input = m_bots.drive(*world, m_guest.seat(), BotLevel::Easy);
        m_guest.client().steer(0, input.steering);
        if (input.turn) {
            m_guest.client().turn(0, *input.turn);

            ++m_feel.turns;
        }
        const Trail* trail = findById(world->trails, m_guest.seat());
        const bool legalTurn = trail != nullptr && trail->turnCount == 0 && input.turn &&
                               *input.turn != opposite(trail->heading);
        if (legalTurn ||
            (findById(world->movers, m_guest.seat()) != nullptr && input.steering != m_steering)) {
            m_pressed = input;
        }
        m_steering = input.steering;
    }

    void look() {
        const NetStats stats = m_guest.client().stats();
        if (m_guest.view && m_guest.view->world->match.phase == Phase::Playing) {
            const View& view = *m_guest.view;
            ++m_feel.frames;
            m_feel.starvedFrames += stats.starvedFrames - m_stats.starvedFrames;
            lookForPress(view);
            timeOthers(inTicks(view.world->tick) - inTicks(stats.interpolationDelay));
            if (showsHit(view, m_guest.seat())) {
                m_hitsShown.insert(view.tick);
            }
            reviewTicks(view.world->tick, stats.corrections - m_stats.corrections);
        }
        m_reviewed = m_guest.view ? m_guest.view->world->tick : Tick{};
        m_stats = stats;
    }

    void lookForPress(const View& view) {
        if (!m_pressed) {
            return;
        }
        const TrailView* trail = findById(view.trails, m_guest.seat());
        const bool shown = trail != nullptr ? trail->gaze == m_pressed->turn
                                            : std::ranges::any_of(view.movers, [&](const MoverView& mover) {
                                                  return mover.state.id == m_guest.seat() &&
                                                         mover.state.steering == m_pressed->steering;
                                              });
        ++m_feel.changes;
        m_feel.changesShownLate += shown ? 0 : 1;
    }

    /// A tick's movement is on screen once interpolation has passed the tick before it.
    void timeOthers(double past) {
        const Tick reached{static_cast<Tick::rep>(std::ceil(past))};
        if (const auto* first = m_simulation.recordOf(m_othersShown + Tick{1});
            first != nullptr && m_othersShown > Tick{} && reached > m_othersShown) {
            m_feel.slowestOthers = std::max(m_feel.slowestOthers, m_simulation.now() - first->at);
        }
        m_othersShown = reached;
    }

    void reviewTicks(Tick newest, std::uint64_t corrections) {
        const PlayerId seat = m_guest.seat();
        bool contact = false;
        for (Tick tick = m_reviewed + Tick{1}; tick <= newest; ++tick) {
            const Simulation::Record& record = *m_simulation.recordOf(tick);
            contact = contact || touchesRival(record.world, seat);
            m_feel.predictedTicks += findById(record.world.trails, seat) != nullptr ||
                                             findById(record.world.movers, seat) != nullptr
                                         ? 1
                                         : 0;
            for (const Event& event : record.events) {
                contact = contact || (event.player != kNobody && event.other != kNobody &&
                                      event.kind != EventKind::Overtake &&
                                      (event.player == seat || event.other == seat));
                if (event.kind == EventKind::Death && event.player == seat) {
                    judgeDeath(event);
                }
            }
        }
        m_feel.corrections += contact ? 0 : corrections;
    }

    void judgeDeath(const Event& death) {
        if (death.cause == DeathCause::Wall || death.cause == DeathCause::OwnBody) {
            return;
        }
        // The frames around the fatal tick.
        const auto hit = m_hitsShown.lower_bound(inTicks(death.tick) - 1);
        ++m_feel.deaths;
        if (hit == m_hitsShown.end() || *hit > inTicks(death.tick) + 2) {
            ++(rivalJustTurned(death) ? m_feel.missesAfterRivalsTurn : m_feel.deathsShownAsMisses);
        }
    }

    /// A rival is the snake that was hit, or a car that was close enough to bump ours.
    [[nodiscard]] bool rivalJustTurned(const Event& death) const {
        // The round trip as the player's overlay shows it.
        const Tick since = death.tick - std::chrono::ceil<Tick>(m_stats.ping);
        for (Tick tick = since; tick <= death.tick; ++tick) {
            const World& before = m_simulation.recordOf(tick - Tick{1})->world;
            const World& world = m_simulation.recordOf(tick)->world;
            const Trail* snake = findById(world.trails, death.other);
            const Trail* snakeBefore = findById(before.trails, death.other);
            if (snake != nullptr && snakeBefore != nullptr &&
                (snake->heading != snakeBefore->heading || snake->turnCount > snakeBefore->turnCount)) {
                return true;
            }
            for (const Mover& car : world.movers) {
                const Mover* carBefore = findById(before.movers, car.id);
                if (carBefore != nullptr && car.steering != carBefore->steering &&
                    isBeside(before, death.player, car)) {
                    return true;
                }
            }
        }
        return false;
    }

    Simulation& m_simulation;
    Guest& m_guest;
    Bots m_bots;
    Feel& m_feel;
    NetStats m_stats;
    Tick m_thoughtAt{};
    Tick m_reviewed{};
    Tick m_othersShown{};
    Steering m_steering;
    std::optional<Input> m_pressed;

    std::set<double> m_hitsShown;
};

}  // namespace

void measureFeel(Mode mode, const LinkQuality& link, std::uint64_t seed, int seconds, Feel& feel) {
    constexpr int kPeople = 4;
    Simulation simulation({.mode = mode,
                           .seed = seed * kModeCount + static_cast<std::uint64_t>(mode),
                           .bots = 2 * kPeople,
                           .game = {.seconds = seconds}});
    std::list<Witness> witnesses;
    for (std::uint64_t person = 0; person < kPeople; ++person) {
        Guest& guest = simulation.join({}, link);
        // Screens are not locked to the server's tick, so their phase to it wanders.
        guest.frameTime += Time{person * 9};
        witnesses.emplace_back(simulation, guest, seed * kPeople + person, feel);
    }

    simulation.server().restart();
    static_cast<void>(simulation.runUntilPhase(Phase::Playing));
    const ServerCounters before = simulation.server().counters();
    feel.disconnects +=
        simulation.runUntilPhase(Phase::Results, 2 * std::chrono::seconds{seconds} + 60s) ? 0 : 1;
    feel.inputs += simulation.server().counters().inputs - before.inputs;
    feel.lateInputs += simulation.server().counters().lateInputs - before.lateInputs;
    simulation.run(2s);
    feel.turnsApplied += simulation.server().counters().turns;
    for (Witness& witness : witnesses) {
        witness.finish();
    }
}

Time measureLateJoin(const LinkQuality& link, std::uint64_t seed) {
    Simulation simulation({.mode = Mode::Snake,
                           .seed = seed,
                           .bots = kMaxPlayers,
                           .botLevel = BotLevel::Easy,
                           .autoStart = true});
    simulation.add({.spectate = true, .light = true});
    static_cast<void>(simulation.runUntilPhase(Phase::Playing));
    simulation.run(4s);
    const Time began = simulation.now();
    Guest& late = simulation.add({}, link);
    static_cast<void>(simulation.runUntil(
        [&] { return late.connected() && findById(late.client().world()->trails, late.seat()) != nullptr; },
        60s));
    return simulation.now() - began;
}

}  // namespace snakeway::testing
