#pragma once

#include <span>
#include <vector>

#include "common/rules/lifecycle.hpp"
#include "common/world/car_contacts.hpp"

// What meeting traffic, or another car, means for a player.

namespace snakeway {

/// The widest gap between traffic and a car's forgiven box that is a near miss.
inline constexpr Fixed kNearMissGap = 26 * kUnit;

struct Vehicle {
    EntityId id = 0;
    Sweep sweep;
    Tick endsAt{};
};

/// The traffic of one world from left to right, so that each player is tested against a few vehicles.
class Road {
public:
    void survey(const World& world);

    /// Every vehicle whose lane touches the box's columns, and perhaps a few more.
    [[nodiscard]] std::span<const Vehicle> lanesOf(const Box& box) const;

    /// Whether traffic hit a player's body on this tick, with forgiveness.
    [[nodiscard]] bool hits(Sweep body) const;

private:
    std::vector<Vehicle> m_vehicles;
    Fixed m_widest = 0;
};

/// The bodies that traffic hit on this tick, each blamed on whoever has just shoved it.
[[nodiscard]] std::vector<Death> trafficWrecks(const Play& play, const Road& road,
                                               const std::vector<Body>& bodies);

/// Reports a near miss if a solid car drew level with a vehicle, close beside it, for the first time.
/// Returns the length of the streak that it makes, or 0.
[[nodiscard]] int judgeNearMiss(const Play& play, const Road& road, const Mover& car);

/// Carries out the contacts, reports new bumps, and notes who is to blame if a shove ends in a wreck.
void settleCarContacts(const Play& play, const CarContacts& contacts);

}  // namespace snakeway
