#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "common/rules/game_settings.hpp"
#include "common/world/event.hpp"
#include "common/world/world.hpp"

namespace snakeway {

/// Runs one match. It holds what clients must not see, the random source above all.
class Referee {
public:
    /// Lays out the arena for `world.players`, clears their results (but not feats or cup points),
    /// restarts the clock and places everyone. The caller sets the phase.
    Referee(World& world, Mode mode, const GameSettings& settings, std::uint64_t seed);
    ~Referee();

    /// Brings in a player who was just added to `world.players`.
    void admit(World& world, PlayerId player);

    /// Takes off the field a player who is about to leave `world.players`.
    void dismiss(World& world, PlayerId player);

    /// One tick, in any phase: `advance`, then during play the contacts, spawns and scores.
    /// At the end of the match it sets every place, and returns true.
    [[nodiscard]] bool step(World& world, std::vector<Event>& events);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
