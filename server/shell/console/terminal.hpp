#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace snakeway {

/// Opens /dev/null in place of a standard stream that the program was started without. Otherwise a socket
/// or the database would get its number, and be read as the console or written over by the log.
void fillStandardStreams();

/// Lines from standard input, without ever blocking for long.
class Terminal {
public:
    /// The lines that were finished within `patience`. Once the input has ended, this only waits.
    [[nodiscard]] std::vector<std::string> readLines(std::chrono::milliseconds patience);

private:
    std::string m_unfinished;
    bool m_ended = false;
};

}  // namespace snakeway
