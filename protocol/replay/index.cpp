#include "protocol/replay/index.hpp"

#include <cstring>
#include <numeric>

#include <fmt/format.h>

#include "common/world/fields.hpp"
#include "protocol/link/flat.hpp"
#include "protocol/replay/format.hpp"
#include "schema/replay_generated.h"

namespace snakeway {
namespace {

constexpr int kMaxHeaderCharacters = 64;

std::optional<ReplayInfo> takeHeader(ByteView& rest, Format format) {
    const std::optional<ByteView> record = takeRecord(rest);
    const auto* header =
        record && record->size() <= kLargestHeader ? flat::root<wire::replay::Header>(*record) : nullptr;
    if (header == nullptr || header->mode() >= kModeCount) {
        return std::nullopt;
    }
    return ReplayInfo{.serverName = flat::textOf(header->server_name(), kMaxHeaderCharacters),
                      .programVersion = flat::textOf(header->program_version(), kMaxHeaderCharacters),
                      .mode = static_cast<Mode>(header->mode()),
                      .startedAt = header->started_at(),
                      .format = format};
}

void addMarks(const wire::replay::Block& block, std::vector<Event>& marks) {
    for (flatbuffers::uoffset_t i = 0; block.marks() != nullptr && i < block.marks()->size(); ++i) {
        // Copied out, because the verifier does not check that a vector's structs are aligned.
        wire::replay::Mark mark;
        std::memcpy(static_cast<void*>(&mark), block.marks()->Data() + i * sizeof mark, sizeof mark);
        const Event event{.tick = Tick(mark.tick()),
                          .kind = static_cast<EventKind>(mark.kind()),
                          .player = mark.player(),
                          .other = mark.other(),
                          .cause = static_cast<DeathCause>(mark.cause()),
                          .amount = mark.amount(),
                          .position = {mark.x(), mark.y()}};
        bool valid = mark.tick() <= block.last_tick();
        forEachField<Event>([&](auto field) {
            const std::int64_t value = toNumber(field.of(event));
            valid = valid && value >= field.range.min && value <= field.range.max;
        });
        if (valid) {
            marks.push_back(event);
        }
    }
}

bool addBlock(ByteView record, ReplayIndex& index) {
    const auto* block = flat::root<wire::replay::Block>(record);
    if (block == nullptr) {
        return false;
    }
    const auto& sizes = *block->frame_sizes();
    const IndexedBlock entry{.firstTick = Tick(block->first_tick()),
                             .lastTick = Tick(block->last_tick()),
                             .frames = flat::viewOf(block->frames()),
                             .frameSizes = {sizes.Data(), sizes.size() * sizeof(std::uint32_t)}};
    const Tick earliest = index.blocks.empty() ? Tick(0) : index.blocks.back().lastTick + Tick(1);
    if (entry.firstTick < earliest || entry.lastTick < entry.firstTick ||
        entry.lastTick > Tick(ranges::kTime.max) || entry.lastTick - entry.firstTick >= kBlockSpan ||
        entry.frameCount() == 0 ||
        std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0}) != entry.frames.size()) {
        return false;
    }
    index.blocks.push_back(entry);
    addMarks(*block, index.marks);
    return true;
}

ReplayEnding addBlocks(ByteView rest, ReplayIndex& index) {
    while (!rest.empty()) {
        const std::optional<ByteView> record = takeRecord(rest);
        if (record && record->empty() && rest.empty()) {
            return ReplayEnding::Whole;
        }
        if (!record || !addBlock(*record, index)) {
            return ReplayEnding::Damaged;
        }
    }
    return ReplayEnding::Unfinished;
}

}  // namespace

std::size_t IndexedBlock::frameSize(std::size_t frame) const {
    return flatbuffers::ReadScalar<std::uint32_t>(frameSizes.data() + frame * sizeof(std::uint32_t));
}

bool beginsAsAReplay(ByteView start) {
    const std::optional<Format> format = readPreamble(start);
    if (!format) {
        return false;
    }
    ByteView rest = start.subspan(kPreambleSize);
    return takeHeader(rest, *format).has_value();
}

Result<ReplayIndex> indexReplay(ByteView file) {
    const std::optional<Format> format = readPreamble(file);
    if (!format) {
        return Problem{fmt::format(
            "is not a Snakeway replay. Those end in {}, in the data folder's replays/.", kReplayExtension)};
    }
    if (*format < 1 || *format > kFormat) {
        return Problem{
            fmt::format("has replay format {}, and this Snakeway reads up to format {}. Open it with the "
                        "version that recorded it.",
                        *format, kFormat)};
    }
    ByteView rest = file.subspan(kPreambleSize);
    const std::optional<ReplayInfo> info = takeHeader(rest, *format);
    ReplayIndex index;
    if (info) {
        index.info = *info;
        index.ending = addBlocks(rest, index);
    }
    return index;
}

}  // namespace snakeway
