#include "shell/console/terminal.hpp"

#include <thread>
#include <utility>

#include "shell/console/console.hpp"

namespace snakeway {

std::vector<std::string> Terminal::readLines(std::chrono::milliseconds patience) {
    if (m_ended) {
        std::this_thread::sleep_for(patience);
        return {};
    }
    const std::optional<std::string> text = readWithin(patience);
    if (!text) {
        return {};
    }
    m_ended = text->empty();
    std::vector<std::string> lines;
    for (const char letter : m_ended ? "\n" : *text) {
        if (letter == '\n') {
            lines.push_back(std::exchange(m_unfinished, {}));
        } else if (m_unfinished.size() <= kMaxCommandBytes) {
            m_unfinished += letter;
        }
    }
    return lines;
}

}  // namespace snakeway
