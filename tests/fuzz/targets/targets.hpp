#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/base/bytes.hpp"

namespace snakeway::fuzz {

/// Feeds any bytes to one parser and to what trusts it. It throws if a promise is broken.
struct Target {
    std::string_view name;
    void (*run)(ByteView input);
    /// Well-formed inputs to start from.
    std::vector<Bytes> (*seeds)();
};

[[nodiscard]] std::span<const Target> allTargets();
[[nodiscard]] const Target* targetNamed(std::string_view name);

[[nodiscard]] Target handshakeTarget();
[[nodiscard]] Target serverTarget();
[[nodiscard]] Target clientTarget();
[[nodiscard]] Target worldTarget();
[[nodiscard]] Target sceneTarget();
[[nodiscard]] Target fragmentsTarget();
[[nodiscard]] Target replayTarget();
[[nodiscard]] Target discoveryTarget();
[[nodiscard]] Target arenaTarget();
[[nodiscard]] Target pipeTarget();
[[nodiscard]] Target webTarget();

}  // namespace snakeway::fuzz
