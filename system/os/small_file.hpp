#pragma once

#include <string>

#include "common/base/result.hpp"

namespace snakeway {

/// The bytes of a file that a person wrote. One of more than a megabyte is refused.
[[nodiscard]] Result<std::string> readSmallFile(const std::string& path);

}  // namespace snakeway
