#include <random>

#include <gtest/gtest.h>

#include "common/world/checksum.hpp"
#include "common/world/fields.hpp"
#include "protocol/codec/bits.hpp"
#include "protocol/codec/snapshot.hpp"
#include "protocol/link/fragments.hpp"
#include "protocol/link/seal.hpp"

namespace snakeway::testing {
namespace {

Bytes encoded(const World* baseline, const World& world, std::span<const Event> events = {}) {
    return encodeSnapshot(baseline, world, checksum(world), events);
}

/// Makes worlds that no game would, with any value that the field list allows.
class Scrambler {
public:
    explicit Scrambler(std::uint64_t seed) : m_random(seed) {}

    std::uint64_t below(std::uint64_t limit) { return m_random() % limit; }

    template <typename Kind>
    void scramble(Kind& entity) {
        forEachField<Kind>([&](auto field) {
            if (below(4) == 0) {
                change(field.of(entity), field.range);
            }
        });
    }

    World next(World world) {
        world.tick += Tick{1 + below(below(2) == 0 ? 3 : 3000)};
        scramble(world);
        forEachList([&](auto member) {
            auto& list = world.*member;
            std::erase_if(list, [&](const auto&) { return below(5) == 0; });
            for (std::uint64_t added = below(4); added > 0; --added) {
                if (const auto id = static_cast<EntityId>(1 + below(60)); findById(list, id) == nullptr) {
                    insertById(list, {.id = id});
                }
            }
            std::ranges::for_each(list, [&](auto& entity) { scramble(entity); });
        });
        return world;
    }

private:
    void change(std::string& name, Range /*range*/) {
        name = std::array{"", "Ada", "小明", "Cường"}.at(below(4));
    }

    void change(Steps& steps, Range /*range*/) {
        for (std::uint64_t count = below(40); count > 0; --count) {
            steps.pushNewest(static_cast<Direction>(below(4)));
        }
        steps.truncate(static_cast<int>(below(100)));
    }

    template <typename Value>
    void change(Value& value, Range range) {
        const std::array choices{
            range.min, range.max, toNumber(value) + static_cast<std::int64_t>(below(7)) - 3,
            range.min +
                static_cast<std::int64_t>(below(static_cast<std::uint64_t>(range.max - range.min) + 1))};
        value = static_cast<Value>(std::clamp(choices.at(below(choices.size())), range.min, range.max));
    }

    std::mt19937_64 m_random;
};

TEST(Bits, EveryCodeRoundTrips) {
    const std::vector<std::int64_t> values{0, 1, 2, 3, 255, 256, 65535, std::int64_t{1} << 40};
    BitWriter out;
    for (const std::int64_t value : values) {
        out.count(static_cast<std::uint64_t>(value));
        out.gap(static_cast<std::uint64_t>(value), 3);
        out.difference(value);
        out.difference(-value);
    }
    const Bytes bytes = std::move(out).finish();
    BitReader in(bytes);
    for (const std::int64_t value : values) {
        EXPECT_EQ(in.count(), value);
        EXPECT_EQ(in.gap(3), value);
        EXPECT_EQ(in.difference(), value);
        EXPECT_EQ(in.difference(), -value);
    }
    EXPECT_TRUE(in.ok());
    in.bits(8);
    EXPECT_FALSE(in.ok());
}

TEST(Codec, AnyWorldRoundTripsAgainstAnyEarlierOne) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Scrambler scrambler(seed);
        World baseline = scrambler.next({});
        for (int round = 0; round < 30; ++round) {
            const World world = scrambler.next(baseline);
            std::vector<Event> events(scrambler.below(4));
            std::ranges::for_each(events, [&](Event& event) { scrambler.scramble(event); });
            for (const World* base : std::array<const World*, 2>{&baseline, nullptr}) {
                const auto snapshot = decodeSnapshot(base, encoded(base, world, events));
                ASSERT_TRUE(snapshot && snapshot->world == world && snapshot->events == events)
                    << seed << " " << round;
            }
            baseline = world;
        }
    }
}

TEST(Codec, DamageNeverGivesAWrongWorld) {
    Scrambler scrambler(7);
    const World baseline = scrambler.next(scrambler.next({}));
    const World world = scrambler.next(baseline);
    const Bytes good = encoded(&baseline, world);
    for (std::size_t bit = 0; bit < good.size() * 8; ++bit) {
        Bytes damaged = good;
        damaged[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        const auto snapshot = decodeSnapshot(&baseline, damaged);
        EXPECT_TRUE(!snapshot || snapshot->world == world) << bit;
        EXPECT_FALSE(decodeSnapshot(&baseline, ByteView(good).first(bit / 8)));
    }
}

TEST(Codec, RefusesAnotherBaseline) {
    const World baseline{.tick = Tick{5}, .players = {{.id = 1, .score = 3}}};
    World world = baseline;
    world.tick = Tick{6};
    const Bytes bytes = encoded(&baseline, world);
    World other = baseline;
    other.players[0].score = 4;
    EXPECT_FALSE(decodeSnapshot(&other, bytes));
    EXPECT_FALSE(decodeSnapshot(&world, bytes));
    EXPECT_FALSE(decodeSnapshot(nullptr, bytes));
}

TEST(Codec, RefusesNamesThatAreNotPlainText) {
    for (const char* name : {"\x1b[2J", "two\nlines", "\xff"}) {
        EXPECT_FALSE(decodeSnapshot(
            nullptr, encoded(nullptr, {.tick = Tick{1}, .players = {{.id = 1, .name = name}}})));
    }
}

TEST(Codec, TheShortTickIsExpandedAcrossItsWrap) {
    const World baseline{.tick = Tick{3 * 65536 - 1}};
    const World world{.tick = Tick{3 * 65536 + 2}};
    const auto header = readSnapshotHeader(encoded(&baseline, world), baseline.tick - Tick{500});
    ASSERT_TRUE(header);
    EXPECT_EQ(header->tick, world.tick);
    EXPECT_EQ(header->baseline, baseline.tick);
}

TEST(Codec, SteadyMovementCostsNothing) {
    World baseline{.tick = Tick{100}, .match = {.phase = Phase::Playing}};
    World world = baseline;
    world.tick += Tick{2};
    world.clock += Tick{2};
    const std::size_t empty = encoded(&baseline, world).size();
    for (EntityId id = 1; id <= 64; ++id) {
        baseline.movers.push_back(
            {.id = id, .acceleration = {5, 0}, .velocity = {10, id}, .position = {0, 0}});
        world.movers.push_back(
            {.id = id, .acceleration = {5, 0}, .velocity = {20, id}, .position = {35, 2 * id}});
    }
    EXPECT_EQ(encoded(&baseline, world).size(), empty);
}

TEST(Fragments, ComeTogetherInAnyOrderAndWithRepeats) {
    Scrambler scrambler(3);
    Bytes whole(5 * kMaxPayload + 1);
    std::ranges::generate(whole, [&] { return static_cast<std::uint8_t>(scrambler.below(256)); });
    std::vector<Bytes> bodies = splitSnapshot(Tick{70'000}, whole);
    ASSERT_EQ(bodies.size(), 6U);

    Reassembler reassembler;
    std::optional<Bytes> result;
    for (const std::size_t index : {5U, 0U, 5U, 3U, 1U, 0U, 4U, 2U}) {
        ASSERT_FALSE(result);
        Bytes body = bodies[index];
        body.resize(body.size() + sizeof(SnapshotTrailer));
        EXPECT_LE(body.size() + kSealOverhead, kMaxDatagram);
        result = reassembler.add(readSnapshotPacket(body)->part, Tick{69'990});
    }
    EXPECT_EQ(result, whole);
}

}  // namespace
}  // namespace snakeway::testing
