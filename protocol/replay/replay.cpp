#include "protocol/replay/replay.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/world/fields.hpp"

namespace snakeway {
namespace {

/// The one in view, and its neighbours.
constexpr std::size_t kDecodedBlocks = 3;

/// What the codec expects costs no bits, so a small file could claim any amount of memory. The fullest
/// real world, 256 snakes with all the food and walls that they can have, takes under two thirds of a MiB.
constexpr std::size_t kMostMemoryForABlock = std::size_t{64} << 20U;

std::size_t memoryOf(const Snapshot& snapshot) {
    std::size_t bytes = std::span(snapshot.events).size_bytes();
    forEachList([&](auto list) { bytes += std::span(snapshot.world.*list).size_bytes(); });
    for (const Trail& trail : snapshot.world.trails) {
        bytes += trail.steps.words().size_bytes();
    }
    return bytes;
}

std::shared_ptr<const World> worldOf(const std::shared_ptr<const Snapshot>& frame) {
    return {frame, &frame->world};
}

/// The frame after `previous`, if it decodes and lies where the index says.
std::optional<Snapshot> decodeFrame(const IndexedBlock& block, std::size_t frame, std::size_t offset,
                                    const World* previous, Format format) {
    std::optional<Snapshot> snapshot =
        decodeSnapshot(previous, block.frames.subspan(offset, block.frameSize(frame)), format);
    if (!snapshot) {
        return std::nullopt;
    }
    const Tick tick = snapshot->world.tick;
    const bool follows = previous != nullptr ? tick > previous->tick : tick == block.firstTick;
    const bool fits = frame + 1 == block.frameCount() ? tick == block.lastTick : tick < block.lastTick;
    return follows && fits ? std::move(snapshot) : std::nullopt;
}

}  // namespace

Result<Replay> Replay::fromBytes(Bytes bytes, const std::string& name) {
    Replay replay(std::move(bytes));
    Result<ReplayIndex> found = indexReplay(replay.m_bytes);
    if (!found) {
        return Problem{name + " " + found.problem().message};
    }
    replay.m_index = std::move(*found);
    if (!replay.frameAt(0, 0)) {
        return Problem{name + " is damaged from its start, so none of it can be played. Try another copy."};
    }
    replay.describeEnding();
    return replay;
}

Replay::Frame Replay::frameAt(std::size_t block, std::size_t frame) {
    if (block >= m_index.blocks.size() || frame >= m_index.blocks[block].frameCount()) {
        return nullptr;
    }
    DecodedBlock& decoded = decodedBlock(block);
    while (decoded.frames.size() <= frame) {
        const std::size_t next = decoded.frames.size();
        std::optional<Snapshot> snapshot =
            decodeFrame(m_index.blocks[block], next, decoded.bytesUsed,
                        next > 0 ? &decoded.frames.back()->world : nullptr, m_index.info.format);
        decoded.memory += snapshot ? memoryOf(*snapshot) : 0;
        if (!snapshot || decoded.memory > kMostMemoryForABlock) {
            endAfter(decoded);
            return nullptr;
        }
        decoded.bytesUsed += m_index.blocks[block].frameSize(next);
        decoded.frames.push_back(std::make_shared<const Snapshot>(std::move(*snapshot)));
    }
    return decoded.frames[frame];
}

std::size_t Replay::blockOf(Tick tick) const {
    const auto after = std::ranges::upper_bound(m_index.blocks, tick, {}, &IndexedBlock::firstTick);
    return std::max<std::size_t>(after - m_index.blocks.begin(), 1) - 1;
}

void Replay::playFrom(std::size_t block, const std::function<bool(const Frame&)>& visit) {
    for (; block < m_index.blocks.size(); ++block) {
        for (std::size_t number = 0; const Frame frame = frameAt(block, number); ++number) {
            if (!visit(frame)) {
                return;
            }
        }
    }
}

Replay::DecodedBlock& Replay::decodedBlock(std::size_t block) {
    const auto found = std::ranges::find(m_decoded, block, &DecodedBlock::block);
    if (found != m_decoded.end()) {
        return *found;
    }
    if (m_decoded.size() == kDecodedBlocks) {
        m_decoded.pop_front();
    }
    return m_decoded.emplace_back(DecodedBlock{.block = block});
}

void Replay::endAfter(const DecodedBlock& decoded) {
    m_index.blocks.resize(decoded.block + (decoded.frames.empty() ? 0 : 1));
    m_index.ending = ReplayEnding::Damaged;
    if (!decoded.frames.empty()) {
        IndexedBlock& last = m_index.blocks.back();
        last.lastTick = decoded.frames.back()->world.tick;
        last.frameSizes = last.frameSizes.first(decoded.frames.size() * sizeof(std::uint32_t));
    }
    if (!m_index.blocks.empty()) {
        std::erase_if(m_index.marks,
                      [this](const Event& mark) { return mark.tick > m_index.blocks.back().lastTick; });
        describeEnding();
    }
}

void Replay::describeEnding() {
    if (m_index.ending == ReplayEnding::Whole) {
        return;
    }
    const auto seconds =
        (m_index.blocks.back().lastTick - m_index.blocks.front().firstTick) / std::chrono::seconds(1);
    m_damage = fmt::format("This replay {}. It plays up to {}:{:02}.",
                           m_index.ending == ReplayEnding::Damaged
                               ? "is damaged or cut short"
                               : "is unfinished: its server is still recording, or was cut off",
                           seconds / 60, seconds % 60);
}

WorldPair Replay::around(Tick tick) {
    Frame from;
    Frame to;
    // Once more if the block's keyframe turns out to be damaged, which takes the block out of the index.
    while (!from) {
        playFrom(blockOf(tick), [&](const Frame& frame) {
            to = frame;
            const bool reached = frame->world.tick <= tick;
            if (reached || !from) {
                from = frame;
            }
            return reached;
        });
    }
    return {worldOf(from), worldOf(to)};
}

std::vector<Event> Replay::eventsBetween(Tick after, Tick upTo) {
    std::vector<Event> events;
    playFrom(blockOf(after), [&](const Frame& frame) {
        if (frame->world.tick > after && frame->world.tick <= upTo) {
            events.insert(events.end(), frame->events.begin(), frame->events.end());
        }
        return frame->world.tick < upTo;
    });
    return events;
}

void Replay::playThrough(const std::function<bool(const World&, std::span<const Event>)>& visit) {
    playFrom(0, [&](const Frame& frame) { return visit(frame->world, frame->events); });
}

}  // namespace snakeway
