#include <set>

#include <gtest/gtest.h>

#include "common/world/bodies.hpp"
#include "system/replays/folder.hpp"
#include "tests/e2e/harness/files.hpp"
#include "tests/protocol/io/frames.hpp"

namespace snakeway::testing {
namespace {

TEST(Samples, FormatOneGetsTheFieldsThatItLacks) {
    std::set<std::tuple<Look, Movement, bool>> movers;
    std::set<Look> tolls;
    std::set<std::pair<Mode, int>> bareLengths;
    for (const std::string mode : {"snake", "racer", "hunt", "highway"}) {
        for (const auto& [world, events] :
             framesOf(*openReplay(e2e::samplePath("0.1.0/" + mode + ".swreplay")))) {
            bareLengths.emplace(world.match.mode, world.handling.bareLength);
            for (const Mover& mover : world.movers) {
                movers.emplace(mover.look, mover.movement, mover.bumps);
            }
            for (const Scheduled& entity : world.scheduled) {
                if (!isTraffic(entity)) {
                    tolls.insert(entity.look);
                }
            }
        }
    }
    EXPECT_EQ(movers, (decltype(movers){{Look::Car, Movement::Axes, true},
                                        {Look::Hero, Movement::Stick, false},
                                        {Look::Monster, Movement::Waypoint, false}}));
    EXPECT_EQ(tolls, (std::set{Look::GateBarrier, Look::GateOpening}));
    EXPECT_EQ(bareLengths, (decltype(bareLengths){
                               {Mode::Snake, 0}, {Mode::Racer, 0}, {Mode::Hunt, 0}, {Mode::Highway, 4}}));
}

}  // namespace

}  // namespace snakeway::testing
