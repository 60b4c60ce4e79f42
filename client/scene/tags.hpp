#pragma once

#include "scene/easel.hpp"
#include "scene/match_scene.hpp"

namespace snakeway {

/// What floats over the players: names, the leader's crown, and your own marker and boost.
void drawTags(const Easel& easel, const View& view, const SceneOptions& options);

}  // namespace snakeway
