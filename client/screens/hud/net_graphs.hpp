#pragma once

#include <array>
#include <deque>

#include "client/animation/stage.hpp"
#include "client/core/client.hpp"
#include "client/ui/painter.hpp"

namespace snakeway {

/// The F3 overlay: the last ten seconds of the link and of the frame time.
class NetGraphs {
public:
    /// Once a frame, even while hidden, so that the graphs are full when opened.
    void update(const NetStats& stats, float seconds);
    void draw(Painter& painter, Point corner) const;

private:
    static constexpr std::size_t kGraphCount = 7;
    using Sample = std::array<float, kGraphCount>;

    std::deque<Sample> m_samples;
    NetStats m_sampled;
    float m_sinceSample = 0;
    float m_worstFrame = 0;
    FrameRate m_frameRate;
};

}  // namespace snakeway
