#pragma once

#include <cstdio>
#include <string>

namespace snakeway::cli {

/// One line on standard error.
inline void report(const std::string& message) {
    std::fputs(("snakeway-cli: " + message + "\n").c_str(), stderr);
}

}  // namespace snakeway::cli
