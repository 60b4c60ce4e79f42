#pragma once

#include <array>

#include "common/rules/traffic.hpp"

namespace snakeway::highway {

// The road, in cells.
inline constexpr int kRows = 27;
inline constexpr int kBaseColumns = 20;
inline constexpr int kColumnsPerPlayer = 3;
inline constexpr int kWidestView = 48;
inline constexpr Fixed kScroll = 180;

/// A snake's own length; the rest is cargo.
inline constexpr int kBareLength = 4;
inline constexpr SpawnPlan kSpawnPlan{
    .snakeLength = kBareLength,
    .headings = {Direction::Up, Direction::Right, Direction::Left, Direction::Down},
    .mover = {.size = inUnits(56, 92), .boost = {kFullBoost}},
    .inARow = true};
inline constexpr Handling kHandling{.beat = Tick{7},
                                    .boostFloor = kBareLength,
                                    .bareLength = kBareLength,
                                    .topSpeed = 320,
                                    .boostSpeed = 512,
                                    .acceleration = 16,
                                    .boostDrain = 60,
                                    .boostRecharge = 15};

inline constexpr std::array kVehicles{
    VehicleKind{Look::Sedan, inUnits(56, 96), 70, 35},
    VehicleKind{Look::Truck, inUnits(52, 160), 100, 30},
    VehicleKind{Look::SlowTruck, inUnits(52, 160), 130, 23},
    VehicleKind{Look::Speeder, inUnits(60, 104), -150, 12},
};
/// Traffic straddles a line of the grid, so it fills two columns exactly.
inline constexpr TrafficPlan kTraffic{
    .kinds = kVehicles, .interval = Tick{270}, .stretch = 12 * kCellSize, .laneStep = kCellSize};

// Food comes in short strings that tumble down the road, well inside its edges.
inline constexpr Fixed kFoodDrift = 48;
inline constexpr int kFoodPerString = 3;
/// One string per this long for each player, and one more for the road.
inline constexpr Tick kFoodInterval{300};
inline constexpr int kFoodSideInset = 3;
inline constexpr int kFirstFoodRow = 3;
inline constexpr int kLastFoodRow = 17;
/// How far beyond its head a snake snaps up food.
inline constexpr Fixed kSnakeReach = 18 * kUnit;
inline constexpr Tick kSpillDelay{30};
/// In cells: too far for a car to take its load back by standing still.
inline constexpr int kSpillRadius = 3;
/// About as far as a snake goes before spilled food can be taken.
inline constexpr Fixed kBiteFling = 4 * kCellSize;

inline constexpr Tick kGateInterval = std::chrono::seconds{15};
/// How long before it enters the road a gate is announced.
inline constexpr Tick kGateNotice = std::chrono::seconds{3};
inline constexpr int kOpeningColumns = 5;
inline constexpr int kColumnsPerOpening = 14;
/// Barrier that is always left at each edge.
inline constexpr int kGateShoulder = 3;
inline constexpr int kLastGatePayout = 2;

}  // namespace snakeway::highway
