#include "common/bots/forecast.hpp"

namespace snakeway {

void Forecast::forPointsIn(const Box& box, auto&& visit) const {
    const Vec low = box.centre - box.size / 2 - Vec{m_left, 0};
    const Vec high = low + box.size;
    if (high.x < 0 || high.y < 0) {
        return;
    }
    const int first = (std::max(low.x, 0) + kPitch.x - 1) / kPitch.x;
    const int last = std::min(high.x / kPitch.x, kColumns - 1);
    if (first > last) {
        return;
    }
    const std::uint64_t columns = ~std::uint64_t{0} >> (kColumns - 1 - (last - first)) << first;
    for (int row = (std::max(low.y, 0) + kPitch.y - 1) / kPitch.y;
         row <= std::min(high.y / kPitch.y, kRows - 1); ++row) {
        visit(static_cast<std::size_t>(row), columns);
    }
}

Forecast::Forecast(const World& world, const Road& road, const Mover& car, Tick from, Tick until)
    : m_left((car.position.x / kPitch.x - kColumns / 2) * kPitch.x) {
    // Half a pitch beyond where the car can go, so that every real position has a point.
    Lattice drivable{};
    forPointsIn({world.arena.size / 2, world.arena.size - car.size + kPitch},
                [&](std::size_t row, std::uint64_t columns) { drivable[row] = columns; });
    m_safe = drivable;
    const std::span<const Vehicle> vehicles = road.lanesOf(boxOf(car).grown(kColumns / 2 * kPitch.x));
    for (Tick ahead = from + (until - from) / kMoment * kMoment; ahead >= from; ahead -= kMoment) {
        stepBack();
        for (std::size_t row = 0; row < kRows; ++row) {
            m_safe[row] &= drivable[row];
        }
        for (const Vehicle& vehicle : vehicles) {
            const Vec centre =
                vehicle.sweep.box.centre + vehicle.sweep.motion * static_cast<Fixed>(ahead.count());
            if (world.clock + ahead < vehicle.endsAt) {
                forPointsIn({centre, vehicle.sweep.box.size + car.size + Vec{-kForgiveness, kPitch.y}},
                            [&](std::size_t row, std::uint64_t columns) { m_safe[row] &= ~columns; });
            }
        }
    }
}

void Forecast::stepBack() {
    const Lattice later = m_safe;
    for (std::size_t row = 0; row < kRows; ++row) {
        std::uint64_t reach =
            later[row] | later[row == 0 ? 0 : row - 1] | later[std::min<std::size_t>(row + 1, kRows - 1)];
        for (int step = 0; step < kColumnsPerMoment; ++step) {
            reach |= reach << 1U | reach >> 1U;
        }
        m_safe[row] = reach;
    }
}

bool Forecast::isSafe(Vec position) const {
    const int column = std::clamp((position.x - m_left + kPitch.x / 2) / kPitch.x, 0, kColumns - 1);
    const int row = std::clamp((position.y + kPitch.y / 2) / kPitch.y, 0, kRows - 1);
    return (m_safe[static_cast<std::size_t>(row)] >> column & 1U) != 0;
}

}  // namespace snakeway
