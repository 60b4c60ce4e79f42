#pragma once

#include <string>
#include <vector>

#include "client/scene/easel.hpp"
#include "client/scene/match_scene.hpp"

namespace snakeway {

/// What hangs over the players whom one viewport shows, for one frame.
class Tags {
public:
    /// `subject` is whom the camera is on.
    Tags(const Easel& easel, const View& view, const SceneOptions& options, PlayerId subject);

    /// Of everyone but the players at this machine. A name that would cover a marker or a weightier name
    /// goes to the other side of its player, and is left out if that is taken too. `canvas` measures them.
    void drawNames(Canvas& canvas) const;

    /// The marker, spawn rings and boost bar of each player at this machine.
    void drawOwnMarkers() const;

    /// What a tag hangs over.
    struct Bearer {
        const Player* player = nullptr;
        Point centre;
        /// From the centre to the top.
        float reach = 0;
        bool ghost = false;
        bool leads = false;
    };

private:
    [[nodiscard]] std::string markerTextOf(const Bearer& bearer) const;

    const Easel& m_easel;
    const View& m_view;
    const SceneOptions& m_options;
    std::vector<Bearer> m_locals;
    /// Weightiest first: the subject, the leader, people, and then bots.
    std::vector<Bearer> m_others;
};

}  // namespace snakeway
