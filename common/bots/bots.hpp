#pragma once

#include <cstdint>
#include <memory>

#include "common/world/world.hpp"

namespace snakeway {

enum class BotLevel : std::uint8_t { Easy, Normal, Hard };

/// Plays seats from what a client sees. One object serves many seats, which share its survey of a world.
class Bots {
public:
    explicit Bots(std::uint64_t seed);
    ~Bots();

    /// The seat's input for the tick after `world`. Ticks may be skipped, and seats may come and go.
    [[nodiscard]] Input drive(const World& world, PlayerId player, BotLevel level);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
