#pragma once

#include <string>
#include <vector>

#include "client/scene/draw_context.hpp"

namespace snakeway {

/// The names and markers over the players in one viewport, for one frame.
class Tags {
public:
    /// `subject` is whom the camera is on.
    Tags(const DrawContext& context, const View& view, const SceneOptions& options, PlayerId subject);

    /// Of everyone but the players at this machine. A name that would cover a marker or a more important name
    /// goes to the other side of its player, and is left out if that is taken too. `canvas` measures them.
    void drawNames(Canvas& canvas) const;

    /// The marker, spawn rings and boost bar of each player at this machine.
    void drawOwnMarkers() const;

    /// The player that a tag belongs to.
    struct Owner {
        const Player* player = nullptr;
        Point centre;
        /// From the centre to the top.
        float reach = 0;
        bool ghost = false;
        bool leads = false;
    };

private:
    [[nodiscard]] std::string markerTextOf(const Owner& owner) const;

    const DrawContext& m_context;
    const View& m_view;
    const SceneOptions& m_options;
    std::vector<Owner> m_locals;
    /// Most important first: the subject, the leader, people, and then bots.
    std::vector<Owner> m_others;
};

}  // namespace snakeway
