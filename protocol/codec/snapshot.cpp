#include "protocol/codec/snapshot.hpp"

#include "common/world/checksum.hpp"
#include "protocol/codec/old_formats.hpp"
#include "protocol/codec/table.hpp"
#include "protocol/link/sequence.hpp"

namespace snakeway {
namespace {

constexpr int kFullTickBits = 40;
constexpr int kChecksumBits = 32;

/// A world or an entity with each field at the table's `blank`.
template <typename Kind>
const Kind& blankOf() {
    static const Kind kBlank = [] {
        Kind blank{};
        forEachField<Kind>([&](auto field) {
            using Value = std::remove_reference_t<decltype(field.of(blank))>;
            if constexpr (std::is_scalar_v<Value> || std::is_same_v<Value, Tick>) {
                field.of(blank) = static_cast<Value>(field.blank);
            }
        });
        return blank;
    }();
    return kBlank;
}

Event blankEvent(Tick tick) {
    Event event = blankOf<Event>();
    event.tick = tick;
    return event;
}

/// Pairs each entity with its state in `base`, where `blank` stands above the first row.
template <typename Kind>
auto rowsOf(std::span<Kind> entities, std::span<const Kind> base, const std::remove_const_t<Kind>& blank) {
    std::vector<Row<Kind>> rows;
    rows.reserve(entities.size());
    auto old = base.begin();
    for (Kind& entity : entities) {
        Row<Kind> row{.now = &entity, .reference = rows.empty() ? &blank : rows.back().now, .isNew = true};
        if constexpr (requires { entity.id; }) {
            old = std::find_if(old, base.end(),
                               [&](const Kind& candidate) { return candidate.id >= entity.id; });
            if (old != base.end() && old->id == entity.id) {
                row = {.now = &entity, .reference = &*old};
            }
        }
        rows.push_back(row);
    }
    return rows;
}

template <typename Kind>
void writeList(BitWriter& out, const std::vector<Kind>& base, const std::vector<Kind>& list,
               const TableContext& context) {
    assert(std::ranges::is_sorted(list, {}, &Kind::id));
    const auto rows = rowsOf<const Kind>(list, base, blankOf<Kind>());

    std::vector<EntityId> added;
    for (const auto& row : rows) {
        if (row.isNew) {
            added.push_back(row.now->id);
        }
    }
    RowNumbers removed;
    for (std::size_t row = 0; base.size() - removed.size() > list.size() - added.size(); ++row) {
        if (findById(list, base[row].id) == nullptr) {
            removed.push_back(row);
        }
    }

    writeRowNumbers(out, removed, base.size());
    out.count(added.size());
    std::int64_t previous = base.empty() ? 0 : base.back().id;
    for (const EntityId id : added) {
        out.difference(id - std::exchange(previous, id) - 1);
    }
    writeTable(out, rows, context);
}

template <typename Kind>
std::vector<EntityId> readIds(BitReader& in, const std::vector<Kind>& base) {
    RowNumbers removed;
    readRowNumbers(in, removed, base.size());
    std::vector<EntityId> ids;
    ids.reserve(base.size());
    for (std::size_t row = 0; row < base.size(); ++row) {
        if (!std::ranges::binary_search(removed, row)) {
            ids.push_back(base[row].id);
        }
    }

    const std::size_t added = in.countUpTo(kMaxListSize - ids.size());
    std::int64_t id = base.empty() ? 0 : base.back().id;
    for (std::size_t index = 0; index < added; ++index) {
        id += in.difference() + 1;
        if (!in.expect(id >= 0 && id <= ranges::kCount.max)) {
            break;
        }
        ids.push_back(static_cast<EntityId>(id));
    }
    if (added > 0) {
        std::ranges::sort(ids);
        in.expect(std::ranges::adjacent_find(ids) == ids.end());
    }
    return ids;
}

template <typename Kind>
void readList(BitReader& in, const std::vector<Kind>& base, std::vector<Kind>& list,
              const TableContext& context) {
    const std::vector<EntityId> ids = readIds(in, base);
    list.resize(ids.size(), blankOf<Kind>());
    for (std::size_t row = 0; row < ids.size(); ++row) {
        list[row].id = ids[row];
    }
    readTable(in, rowsOf<Kind>(list, base, blankOf<Kind>()), context);
}

std::optional<SnapshotHeader> readHeader(BitReader& in, Tick near) {
    SnapshotHeader header;
    if (in.flag()) {
        header.tick = Tick{expandSequence(static_cast<std::uint16_t>(in.bits(16)), near.count())};
        header.baseline = header.tick - Tick{in.count() + 1};
    } else {
        header.tick = Tick{in.bits(kFullTickBits)};
    }
    return in.ok() ? std::optional{header} : std::nullopt;
}

/// The world's own fields come first, so only the ticks are known when they are read.
TableContext outerContext(const World& base, const World& world, Format format) {
    return {world, {.ticks = Elapsed::between(base, world).ticks}, base.clock, format};
}

}  // namespace

Bytes encodeSnapshot(const World* baseline, const World& world, std::uint64_t worldChecksum,
                     std::span<const Event> events) {
    assert(baseline == nullptr || baseline->tick < world.tick);
    BitWriter out;
    const auto tick = static_cast<std::uint64_t>(world.tick.count());
    out.flag(baseline != nullptr);
    if (baseline != nullptr) {
        out.bits(tick, 16);
        out.count(static_cast<std::uint64_t>((world.tick - baseline->tick).count() - 1));
    } else {
        out.bits(tick, kFullTickBits);
    }
    out.bits(worldChecksum, kChecksumBits);

    const World& base = baseline != nullptr ? *baseline : blankOf<World>();
    writeTable<World>(out, {{.now = &world, .reference = &base}}, outerContext(base, world, kFormat));
    const TableContext context{world, Elapsed::between(base, world), world.clock};
    forEachList([&](auto list) { writeList(out, base.*list, world.*list, context); });

    out.count(events.size());
    const Event blank = blankEvent(world.tick);
    writeTable(out, rowsOf<const Event>(events, {}, blank), {.world = world, .present = world.tick});
    return std::move(out).finish();
}

std::optional<SnapshotHeader> readSnapshotHeader(ByteView bytes, Tick near) {
    BitReader in(bytes);
    return readHeader(in, near);
}

std::optional<Snapshot> decodeSnapshot(const World* baseline, ByteView bytes, Format format) {
    BitReader in(bytes);
    const auto header = readHeader(in, baseline != nullptr ? baseline->tick : Tick{});
    if (!header || (header->baseline && (baseline == nullptr || baseline->tick != header->baseline))) {
        return std::nullopt;
    }
    const auto expectedChecksum = static_cast<std::uint32_t>(in.bits(kChecksumBits));

    Snapshot snapshot{blankOf<World>()};
    World& world = snapshot.world;
    world.tick = header->tick;
    const World& base = header->baseline ? *baseline : blankOf<World>();
    readTable<World>(in, {{.now = &world, .reference = &base}}, outerContext(base, world, format));
    const TableContext context{world, Elapsed::between(base, world), world.clock, format};
    forEachList([&](auto list) { readList(in, base.*list, world.*list, context); }, format);

    const Event blank = blankEvent(world.tick);
    snapshot.events.resize(in.countUpTo(kMaxSnapshotEvents), blank);
    readTable(in, rowsOf<Event>(snapshot.events, {}, blank), {world, {}, world.tick, format});

    if (!in.ok() || in.bitsLeft() >= 8 ||
        static_cast<std::uint32_t>(checksum(world, format)) != expectedChecksum) {
        return std::nullopt;
    }
    deriveMissingFields(world, format);
    return snapshot;
}

}  // namespace snakeway
