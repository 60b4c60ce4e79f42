#pragma once

#include <deque>
#include <span>
#include <vector>

#include "client/core/input_stream.hpp"
#include "client/core/snapshot_receiver.hpp"
#include "protocol/link/input_queue.hpp"

namespace snakeway {

/// Runs the newest snapshot on through our own inputs, with the step that the server uses. Everyone
/// else keeps to the input that the snapshot shows for them.
class Predictor {
public:
    /// Starts again from a new snapshot. True if it shows one of our seats somewhere other than predicted.
    bool rebase(const WorldPtr& confirmed, std::span<const PlayerId> seats);

    /// Predicts up to `tick`, and gives the last world. Needs a snapshot.
    const World& runTo(Tick tick, const std::deque<StampedInput>& pending);

    /// One tick past the last world, as if `inputs` were stamped for it.
    [[nodiscard]] World peek(const SeatInputs& inputs) const;

    /// The predicted worlds, one for each tick after the snapshot's.
    [[nodiscard]] std::span<const World> worlds() const { return std::span(m_worlds).first(m_count); }

private:
    [[nodiscard]] const World& last() const { return m_count > 0 ? m_worlds[m_count - 1] : *m_confirmed; }
    void step(World& world, const SeatInputs& inputs) const;

    WorldPtr m_confirmed;
    std::vector<PlayerId> m_seats;
    InputQueue m_queue;
    /// Only the first `m_count` are in use; the rest keep their memory for the next run.
    std::vector<World> m_worlds;
    std::size_t m_count = 0;
};

}  // namespace snakeway
