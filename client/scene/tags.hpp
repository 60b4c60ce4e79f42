#pragma once

#include "scene/easel.hpp"
#include "scene/match_scene.hpp"

namespace snakeway {

/// Who wears the crown: nobody while first place is shared.
[[nodiscard]] PlayerId soleLeaderOf(const World& world);

/// Over everyone but the players at this machine.
void drawNames(const Easel& easel, const View& view, const SceneOptions& options, PlayerId leader);

/// The marker, spawn rings and boost bar of each player at this machine.
void drawOwnMarkers(const Easel& easel, const View& view, const SceneOptions& options, PlayerId leader);

}  // namespace snakeway
