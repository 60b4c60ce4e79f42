#pragma once

#include <memory>
#include <span>
#include <string>

#include "program/result.hpp"
#include "replay/replay.hpp"

namespace snakeway {

/// A client's recording, in memory, of the match that it is watching or has just seen.
class ReplayTape {
public:
    ReplayTape();
    ~ReplayTape();

    /// Call it from Client::onSnapshot, in every phase. Ticks may be missing.
    void record(const World& world, std::span<const Event> events);

    /// No match has been seen yet.
    [[nodiscard]] bool empty() const;

    /// The match so far, to play.
    [[nodiscard]] Result<Replay> replay() const;

    /// Writes it to a new file in `folder`, which no disk budget removes. Returns the path.
    [[nodiscard]] Result<std::string> save(const std::string& folder, const std::string& serverName) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
