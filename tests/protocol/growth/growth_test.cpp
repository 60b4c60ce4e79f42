#include <gtest/gtest.h>

#include "common/world/checksum.hpp"
#include "common/world/fields.hpp"
#include "protocol/codec/snapshot.hpp"
#include "protocol/replay/replay.hpp"
#include "tests/e2e/harness/files.hpp"

namespace snakeway {
namespace {

// Mover::fuel, World::mines and Look::Comet exist only in this program: see CMakeLists.txt.

TEST(ALaterFormat, StillReadsEverySample) {
    std::size_t movers = 0;
    for (const std::string& name : e2e::sampleReplays()) {
        const std::string file = e2e::readFile(e2e::samplePath(name + ".swreplay"));
        Result<Replay> replay = Replay::fromBytes(Bytes(file.begin(), file.end()));
        ASSERT_TRUE(replay) << name;
        replay->playThrough([&](const World& world, std::span<const Event> /*events*/) {
            movers += world.movers.size();
            EXPECT_EQ(std::ranges::count(world.movers, 50, &Mover::fuel), std::ssize(world.movers));
            EXPECT_TRUE(world.mines.empty());
            return !testing::Test::HasFailure();
        });
        // A world that failed its checksum would count as damage.
        EXPECT_TRUE(!replay->damage() || replay->merelyUnfinished()) << name << ": " << *replay->damage();
    }
    EXPECT_GT(movers, 0U);
}

TEST(ALaterFormat, CarriesWhatItAdds) {
    const World world{
        .tick = Tick{9}, .mines = {{.id = 3}}, .movers = {{.id = 1, .look = Look::Comet, .fuel = 7}}};
    const auto snapshot = decodeSnapshot(nullptr, encodeSnapshot(nullptr, world, checksum(world), {}));
    ASSERT_TRUE(snapshot);
    EXPECT_TRUE(snapshot->world == world);
}

TEST(ALaterFormat, KeepsWhatItAddsOutOfEarlierOnes) {
    const World plain{.movers = {{.id = 1}}};
    for (const World& changed :
         {World{.movers = {{.id = 1, .fuel = 7}}}, World{.mines = {{}}, .movers = plain.movers}}) {
        EXPECT_NE(checksum(changed), checksum(plain));
        EXPECT_EQ(checksum(changed, kFormat - 1), checksum(plain, kFormat - 1));
    }
    EXPECT_EQ(rangeOf<Look>(kFormat).max, toNumber(Look::Comet));
    EXPECT_LT(rangeOf<Look>(kFormat - 1).max, toNumber(Look::Comet));
}

}  // namespace

}  // namespace snakeway
