#include "system/os/input_lines.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "system/os/standard_streams.hpp"

namespace snakeway {

struct InputLines::Shared {
    std::function<void()> arrived;
    std::mutex mutex;
    std::condition_variable taken;
    std::vector<std::string> lines;

    void hand(std::string line) {
        // A writer that floods us is made to wait.
        constexpr std::size_t kMostWaiting = 256;
        std::unique_lock lock(mutex);
        taken.wait(lock, [this] { return lines.size() < kMostWaiting; });
        lines.push_back(std::move(line));
        if (lines.size() == 1) {
            arrived();
        }
    }

    void readToEnd(std::size_t longest) {
        std::string line;
        bool dropping = false;
        for (std::string text = readSomeInput(); !text.empty(); text = readSomeInput()) {
            for (const char byte : text) {
                if (dropping) {
                    dropping = byte != '\n';
                } else if (byte == '\n') {
                    hand(std::exchange(line, {}));
                } else if (line += byte; line.size() > longest) {
                    hand(std::exchange(line, {}));
                    dropping = true;
                }
            }
        }
        hand(line);
    }
};

InputLines::InputLines(std::size_t longest, std::function<void()> arrived)
    : m_shared(std::make_shared<Shared>()) {
    m_shared->arrived = std::move(arrived);
    // Detached, because a read cannot be cancelled.
    std::thread(&Shared::readToEnd, m_shared, longest).detach();
}

std::vector<std::string> InputLines::take() {
    const std::lock_guard lock(m_shared->mutex);
    m_shared->taken.notify_one();
    return std::exchange(m_shared->lines, {});
}

}  // namespace snakeway
