#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/bytes.hpp"
#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "common/world/event.hpp"
#include "common/world/field.hpp"

namespace snakeway {

inline constexpr std::string_view kReplayExtension = ".swreplay";

struct ReplayInfo {
    std::string serverName;
    std::string programVersion;
    Mode mode{};
    Date startedAt = 0;
    Format format = kFormat;
};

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

    Replay(Replay&&) noexcept;
    Replay& operator=(Replay&&) noexcept;
    ~Replay();

    [[nodiscard]] const ReplayInfo& info() const;
    [[nodiscard]] Tick firstTick() const;
    /// The last that can be played. It moves back if playing finds damage.
    [[nodiscard]] Tick lastTick() const;

    /// A sentence about why it ends early, if it does: it is damaged, or its recorder was cut off.
    [[nodiscard]] const std::optional<std::string>& damage() const;
    /// Nothing is wrong with it but a missing end, as after a crash.
    [[nodiscard]] bool merelyUnfinished() const;

    /// The notable events, in order, for a timeline. Finding damage shortens the list.
    [[nodiscard]] std::span<const Event> marks() const;

    /// The last world at or before `tick`, and the next. Quick at any tick, and quickest going forward.
    [[nodiscard]] WorldPair around(Tick tick);

    /// The events later than `after`, up to and including `upTo`: those that a viewer has just passed.
    [[nodiscard]] std::vector<Event> eventsBetween(Tick after, Tick upTo);

    /// Decodes every world in order, until the end or until `visit` returns false.
    void playThrough(const std::function<bool(const World&, std::span<const Event>)>& visit);

private:
    class Impl;
    explicit Replay(std::unique_ptr<Impl> impl);

    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway
