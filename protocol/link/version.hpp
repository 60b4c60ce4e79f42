#pragma once

#include <cstdint>
#include <string_view>

namespace snakeway {

/// Programs play together exactly when this is equal. Raise it with any change to the wire or to movement.
inline constexpr std::uint16_t kProtocolVersion = 2;

/// The release, for people: "0.1.0".
[[nodiscard]] std::string_view programVersion();

}  // namespace snakeway
