#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"

// For the *_windows.cpp files. Paths go to the "A" functions as they are, because the programs' manifest
// makes UTF-8 their code page.

namespace snakeway {

/// `fileProblem` for a call that reports through GetLastError.
[[nodiscard]] Problem windowsProblem(std::string_view action, const std::string& path);

}  // namespace snakeway
