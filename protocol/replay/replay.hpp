#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "protocol/codec/snapshot.hpp"
#include "protocol/replay/index.hpp"

namespace snakeway {

/// The recorded worlds on either side of a moment, for `blend`. At the ends they are the same world.
struct WorldPair {
    std::shared_ptr<const World> from;
    std::shared_ptr<const World> to;
};

/// A recording, open for playing. It holds at least one world, and every tick is a World::tick.
class Replay {
public:
    /// A problem calls it by `name`.
    [[nodiscard]] static Result<Replay> fromBytes(Bytes bytes, const std::string& name = "The recording");

    // The index points into the bytes, so a copy would dangle.
    Replay(Replay&&) noexcept = default;
    Replay& operator=(Replay&&) noexcept = default;

    [[nodiscard]] const ReplayInfo& info() const { return m_index.info; }
    [[nodiscard]] Tick firstTick() const { return m_index.blocks.front().firstTick; }
    /// The last that can be played. It moves back if playing finds damage.
    [[nodiscard]] Tick lastTick() const { return m_index.blocks.back().lastTick; }

    /// A sentence about why it ends early, if it does: it is damaged, or its recorder was cut off.
    [[nodiscard]] const std::optional<std::string>& damage() const { return m_damage; }
    /// Nothing is wrong with it but a missing end, as after a crash.
    [[nodiscard]] bool merelyUnfinished() const { return m_index.ending == ReplayEnding::Unfinished; }

    /// The notable events, in order, for a timeline. Finding damage shortens the list.
    [[nodiscard]] std::span<const Event> marks() const { return m_index.marks; }

    /// The last world at or before `tick`, and the next. Quick at any tick, and quickest going forward.
    [[nodiscard]] WorldPair around(Tick tick);

    /// The events later than `after`, up to and including `upTo`: those that a viewer has just passed.
    [[nodiscard]] std::vector<Event> eventsBetween(Tick after, Tick upTo);

    /// Decodes every world in order, until the end or until `visit` returns false.
    void playThrough(const std::function<bool(const World&, std::span<const Event>)>& visit);

private:
    using Frame = std::shared_ptr<const Snapshot>;

    /// A block's frames, as far as anybody has needed them.
    struct DecodedBlock {
        std::size_t block = 0;
        std::vector<Frame> frames;
        std::size_t bytesUsed = 0;
        std::size_t memory = 0;
    };

    explicit Replay(Bytes bytes) : m_bytes(std::move(bytes)) {}

    /// Null past the end of the block or of the recording. Damage ends both.
    Frame frameAt(std::size_t block, std::size_t frame);
    /// The last block that begins at or before `tick`, or the first.
    [[nodiscard]] std::size_t blockOf(Tick tick) const;
    /// Visits the frames from the start of `block`, for as long as `visit` returns true.
    void playFrom(std::size_t block, const std::function<bool(const Frame&)>& visit);
    DecodedBlock& decodedBlock(std::size_t block);
    /// Forgets all that follows the frames that did decode.
    void endAfter(const DecodedBlock& decoded);
    void describeEnding();

    Bytes m_bytes;
    ReplayIndex m_index;
    std::optional<std::string> m_damage;
    std::deque<DecodedBlock> m_decoded;
};

}  // namespace snakeway
