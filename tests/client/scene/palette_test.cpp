#include "client/scene/palette.hpp"

#include <array>

#include <gtest/gtest.h>

namespace snakeway {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

/// On linear RGB: normal sight, then the usual models of protanopia, deuteranopia and tritanopia.
constexpr std::array kSights{
    Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    Matrix{{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    Matrix{{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    Matrix{{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}};

Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&vector](const Triple& row) {
        return std::max(0.0, row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]);
    });
    return product;
}

/// CIELAB, near enough for colours that are not dark.
Triple labOf(Color color, const Matrix& sight) {
    constexpr Matrix kToXyzOverWhite{{{0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}}};
    const auto linear = [](double channel) { return std::pow(channel / 255, 2.2); };
    const Triple xyz =
        times(kToXyzOverWhite, times(sight, {linear(color.r), linear(color.g), linear(color.b)}));
    const double y = std::cbrt(xyz[1]);
    return {116 * y - 16, 500 * (std::cbrt(xyz[0]) - y), 200 * (y - std::cbrt(xyz[2]))};
}

double differenceOf(Color first, Color second, const Matrix& sight) {
    const Triple from = labOf(first, sight);
    const Triple to = labOf(second, sight);
    return std::hypot(from[0] - to[0], from[1] - to[1], from[2] - to[2]);
}

TEST(Liveries, NoTwoPlayersWearTheSame) {
    for (PlayerId player = 1; player <= kMaxPlayers; ++player) {
        for (PlayerId other = 1; other < player; ++other) {
            ASSERT_NE(liveryOf(player), liveryOf(other)) << player << " and " << other;
        }
    }
}

TEST(Liveries, TheFirstEightDifferInPatternAndInColourToEveryKindOfSight) {
    for (PlayerId player = 1; player <= 8; ++player) {
        for (PlayerId other = 1; other < player; ++other) {
            EXPECT_NE(liveryOf(player).pattern, liveryOf(other).pattern);
            for (const Matrix& sight : kSights) {
                EXPECT_GT(differenceOf(liveryOf(player).body, liveryOf(other).body, sight), 15)
                    << player << " and " << other << ", sight " << &sight - kSights.data();
            }
        }
    }
}

TEST(Liveries, EveryPatternStandsOutFromItsBody) {
    for (PlayerId player = 1; player <= kMaxPlayers; ++player) {
        for (const Matrix& sight : kSights) {
            EXPECT_GT(differenceOf(liveryOf(player).body, liveryOf(player).marking, sight), 20) << player;
        }
    }
}

}  // namespace
}  // namespace snakeway
