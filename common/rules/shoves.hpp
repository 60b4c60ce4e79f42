#pragma once

#include "common/rules/play.hpp"
#include "common/world/jostle.hpp"

namespace snakeway {

/// Carries out the jostles, reports new bumps, and notes who is to blame if a shove ends in a wreck.
void settleJostles(const Play& play, const Jostles& jostles);

}  // namespace snakeway
