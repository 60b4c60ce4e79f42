#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace snakeway {

/// Lines from standard input, without ever blocking for long.
class Terminal {
public:
    /// The lines that were finished within `patience`. Once the input has ended, this only waits.
    [[nodiscard]] std::vector<std::string> readLines(std::chrono::milliseconds patience);

private:
    /// Each system has its own. Nothing if no input came in time, and an empty text once it has ended.
    [[nodiscard]] static std::optional<std::string> readWithin(std::chrono::milliseconds patience);

    std::string m_unfinished;
    bool m_ended = false;
};

}  // namespace snakeway
