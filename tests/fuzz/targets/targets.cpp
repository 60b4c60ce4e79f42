#include "tests/fuzz/targets/targets.hpp"

#include <algorithm>

namespace snakeway::fuzz {

std::span<const Target> allTargets() {
    static const std::array targets{
        handshakeTarget(), serverTarget(),    clientTarget(), worldTarget(), fragmentsTarget(),
        replayTarget(),    discoveryTarget(), arenaTarget(),  pipeTarget(),  webTarget(),
#ifdef SNAKEWAY_ASSETS
        sceneTarget(),
#endif
    };
    return targets;
}

const Target* targetNamed(std::string_view name) {
    const auto found = std::ranges::find(allTargets(), name, &Target::name);
    return found != allTargets().end() ? &*found : nullptr;
}

}  // namespace snakeway::fuzz
