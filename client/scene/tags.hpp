#pragma once

#include "scene/match_scene.hpp"
#include "scene/painter.hpp"

namespace snakeway {

/// What floats over the players: names, the leader's crown, and your own marker and boost.
void drawTags(const Painter& painter, const View& view, const SceneOptions& options);

}  // namespace snakeway
