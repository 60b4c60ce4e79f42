#pragma once

#include <deque>
#include <span>
#include <vector>

#include "common/rules/play.hpp"

namespace snakeway {

struct VehicleKind {
    Look look;
    Vec size;
    /// Down the screen; one that goes up comes from behind.
    Fixed speed;
    /// Its part of all traffic, in percent.
    int share;
};

struct TrafficPlan {
    std::span<const VehicleKind> kinds;
    /// At the start of a match, one vehicle appears per `interval` on each `stretch` of width.
    Tick interval;
    Fixed stretch;
    /// Vehicles are centred on multiples of this.
    Fixed laneStep;
};

inline constexpr Tick kTrafficNotice{36};
inline constexpr Tick kSpeederNotice{90};

/// Announces traffic ahead of time, with its crashes, and always with a way through.
///
/// The way through is guaranteed by escorts: unseen cars, one to a stretch of road, that wander from
/// side to side well within what a real car can do. No vehicle is sent that would ever touch one.
class Traffic {
public:
    explicit Traffic(const TrafficPlan& plan) : m_plan(plan) {}

    void dispatch(const Play& play);

private:
    /// An escort's place on the road at a time; it goes straight from one to the next.
    struct Stop {
        Tick at;
        Fixed x;
    };
    using Route = std::deque<Stop>;

    void planRoutes(const Play& play);
    [[nodiscard]] bool blocksAnEscort(const Play& play, const Scheduled& vehicle) const;
    [[nodiscard]] bool trySending(const Play& play, const VehicleKind& kind) const;

    TrafficPlan m_plan;
    std::vector<Route> m_routes;
    std::int64_t m_credit = 0;
    /// Kept until it is sent, so that kinds which are harder to fit in are no rarer.
    const VehicleKind* m_waiting = nullptr;
    int m_refusals = 0;
};

/// Removes the scheduled entities whose time is up, and reports those that ended by crashing.
void retireScheduled(const Play& play);

}  // namespace snakeway
