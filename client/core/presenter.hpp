#pragma once

#include <map>
#include <span>
#include <vector>

#include "client/core/corrections.hpp"
#include "client/core/snapshot_receiver.hpp"
#include "client/core/timeline.hpp"

namespace snakeway {

/// The two moments that a frame is made of.
struct FrameTimes {
    /// Far enough behind the snapshots to lie between two of them.
    double past = 0;
    /// Where our own inputs have got to. The same as `past` for a spectator.
    double present = 0;
};

/// Composes a frame. Our own players, traffic and anything near enough to hit are shown in the present,
/// so that the gaps on screen are the ones that the server will judge. Everything else is shown in the
/// past, where it is certain, and glides between the two as it comes and goes.
class Presenter {
public:
    /// `confirmed` says who is there and alive; the timeline says where they are.
    [[nodiscard]] View compose(Time now, const WorldPtr& confirmed, const Timeline& timeline,
                               FrameTimes times, std::span<const PlayerId> seats);

private:
    /// What the last frame showed of one entity.
    template <typename Pose, typename Fade>
    struct Shown {
        int life = 0;
        double tick = 0;
        /// 0 in the past, 1 in the present.
        double nearness = 0;
        /// Before any fade.
        Pose pose;
        Fade fade;
    };

    struct Frame;

    template <typename Entity, typename Pose, typename Fade>
    static void show(const Frame& frame, const std::vector<Entity>& entities,
                     std::map<EntityId, Shown<Pose, Fade>>& shown, std::vector<Pose>& poses);

    std::map<EntityId, Shown<TrailView, TrailFade>> m_trails;
    std::map<EntityId, Shown<MoverView, MoverFade>> m_movers;
    Time m_lastFrameAt{};
    Tick m_lastConfirmed{};
};

}  // namespace snakeway
