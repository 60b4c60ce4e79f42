#include "protocol/replay/replay.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "common/world/fields.hpp"
#include "protocol/codec/snapshot.hpp"
#include "protocol/replay/format.hpp"
#include "protocol/replay/index.hpp"

namespace snakeway {
namespace {

/// The one in view, and its neighbours.
constexpr std::size_t kDecodedBlocks = 3;

using Frame = std::shared_ptr<const Snapshot>;

/// A block's frames, as far as anybody has needed them.
struct DecodedBlock {
    std::size_t block = 0;
    std::vector<Frame> frames;
    std::size_t bytesUsed = 0;
    std::size_t memory = 0;
};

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

std::shared_ptr<const World> worldOf(const Frame& frame) {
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

class Replay::Impl {
public:
    static Result<Replay> load(Bytes bytes, const std::string& name) {
        auto impl = std::make_unique<Impl>();
        impl->m_bytes = std::move(bytes);
        Result<ReplayIndex> found = indexReplay(impl->m_bytes);
        if (!found) {
            return Problem{name + " " + found.problem().message};
        }
        impl->index = std::move(*found);
        if (!impl->frameAt(0, 0)) {
            return Problem{name +
                           " is damaged from its start, so none of it can be played. Try another copy."};
        }
        impl->describeEnding();
        return Replay(std::move(impl));
    }

    /// Null past the end of the block or of the recording. Damage ends both.
    Frame frameAt(std::size_t block, std::size_t frame) {
        if (block >= index.blocks.size() || frame >= index.blocks[block].frameCount()) {
            return nullptr;
        }
        DecodedBlock& decoded = decodedBlock(block);
        while (decoded.frames.size() <= frame) {
            const std::size_t next = decoded.frames.size();
            std::optional<Snapshot> snapshot =
                decodeFrame(index.blocks[block], next, decoded.bytesUsed,
                            next > 0 ? &decoded.frames.back()->world : nullptr, index.info.format);
            decoded.memory += snapshot ? memoryOf(*snapshot) : 0;
            if (!snapshot || decoded.memory > kMostMemoryForABlock) {
                endAfter(decoded);
                return nullptr;
            }
            decoded.bytesUsed += index.blocks[block].frameSize(next);
            decoded.frames.push_back(std::make_shared<const Snapshot>(std::move(*snapshot)));
        }
        return decoded.frames[frame];
    }

    /// The last block that begins at or before `tick`, or the first.
    [[nodiscard]] std::size_t blockOf(Tick tick) const {
        const auto after = std::ranges::upper_bound(index.blocks, tick, {}, &IndexedBlock::firstTick);
        return std::max<std::size_t>(after - index.blocks.begin(), 1) - 1;
    }

    /// Visits the frames from the start of `block`, for as long as `visit` returns true.
    void playFrom(std::size_t block, const auto& visit) {
        for (; block < index.blocks.size(); ++block) {
            for (std::size_t number = 0; const Frame frame = frameAt(block, number); ++number) {
                if (!visit(frame)) {
                    return;
                }
            }
        }
    }

    ReplayIndex index;
    std::optional<std::string> damage;

private:
    DecodedBlock& decodedBlock(std::size_t block) {
        const auto found = std::ranges::find(m_decoded, block, &DecodedBlock::block);
        if (found != m_decoded.end()) {
            return *found;
        }
        if (m_decoded.size() == kDecodedBlocks) {
            m_decoded.pop_front();
        }
        return m_decoded.emplace_back(DecodedBlock{.block = block});
    }

    /// Forgets all that follows the frames that did decode.
    void endAfter(const DecodedBlock& decoded) {
        index.blocks.resize(decoded.block + (decoded.frames.empty() ? 0 : 1));
        index.ending = ReplayEnding::Damaged;
        if (!decoded.frames.empty()) {
            IndexedBlock& last = index.blocks.back();
            last.lastTick = decoded.frames.back()->world.tick;
            last.frameSizes = last.frameSizes.first(decoded.frames.size() * sizeof(std::uint32_t));
        }
        if (!index.blocks.empty()) {
            std::erase_if(index.marks,
                          [this](const Event& mark) { return mark.tick > index.blocks.back().lastTick; });
            describeEnding();
        }
    }

    void describeEnding() {
        if (index.ending == ReplayEnding::Whole) {
            return;
        }
        const auto seconds =
            (index.blocks.back().lastTick - index.blocks.front().firstTick) / std::chrono::seconds(1);
        damage = fmt::format("This replay {}. It plays up to {}:{:02}.",
                             index.ending == ReplayEnding::Damaged
                                 ? "is damaged or cut short"
                                 : "is unfinished: its server is still recording, or was cut off",
                             seconds / 60, seconds % 60);
    }

    Bytes m_bytes;
    std::deque<DecodedBlock> m_decoded;
};

Result<Replay> Replay::fromBytes(Bytes bytes, const std::string& name) {
    return Impl::load(std::move(bytes), name);
}

Replay::Replay(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {}
Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

const ReplayInfo& Replay::info() const {
    return m_impl->index.info;
}

Tick Replay::firstTick() const {
    return m_impl->index.blocks.front().firstTick;
}

Tick Replay::lastTick() const {
    return m_impl->index.blocks.back().lastTick;
}

const std::optional<std::string>& Replay::damage() const {
    return m_impl->damage;
}

bool Replay::merelyUnfinished() const {
    return m_impl->index.ending == ReplayEnding::Unfinished;
}

std::span<const Event> Replay::marks() const {
    return m_impl->index.marks;
}

WorldPair Replay::around(Tick tick) {
    Frame from;
    Frame to;
    // Once more if the block's keyframe turns out to be damaged, which takes the block out of the index.
    while (!from) {
        m_impl->playFrom(m_impl->blockOf(tick), [&](const Frame& frame) {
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
    m_impl->playFrom(m_impl->blockOf(after), [&](const Frame& frame) {
        if (frame->world.tick > after && frame->world.tick <= upTo) {
            events.insert(events.end(), frame->events.begin(), frame->events.end());
        }
        return frame->world.tick < upTo;
    });
    return events;
}

void Replay::playThrough(const std::function<bool(const World&, std::span<const Event>)>& visit) {
    m_impl->playFrom(0, [&](const Frame& frame) { return visit(frame->world, frame->events); });
}

}  // namespace snakeway
