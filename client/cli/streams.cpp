#include "cli/streams.hpp"

#include <array>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/system.hpp"
#include "program/stop_signal.hpp"

// The threads are detached and share their state, because either may be blocked when the program ends.

namespace snakeway::cli {

void report(std::string_view message) {
    std::fputs(fmt::format("snakeway-cli: {}\n", message).c_str(), stderr);
}

struct OutputStream::Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::string waiting;
    std::size_t backlog = 0;
    std::error_code error;

    void writeUntilClosed() {
        std::string batch;
        std::unique_lock lock(mutex);
        while (!error) {
            changed.wait(lock, [this] { return !waiting.empty(); });
            batch.clear();
            batch.swap(waiting);
            lock.unlock();
            const std::error_code outcome = writeStandardOutput(batch);
            lock.lock();
            error = outcome;
            backlog -= batch.size();
            changed.notify_all();
        }
    }
};

OutputStream::OutputStream() : m_shared(std::make_shared<Shared>()) {
    std::thread(&Shared::writeUntilClosed, m_shared).detach();
}

void OutputStream::write(std::string_view text) {
    {
        const std::lock_guard lock(m_shared->mutex);
        m_shared->waiting += text;
        m_shared->backlog += text.size();
    }
    m_shared->changed.notify_all();
}

std::size_t OutputStream::backlog() const {
    const std::lock_guard lock(m_shared->mutex);
    return m_shared->backlog;
}

bool OutputStream::closed() const {
    const std::lock_guard lock(m_shared->mutex);
    return static_cast<bool>(m_shared->error);
}

void OutputStream::waitForBacklog(std::size_t bytes) {
    // Long enough for a reader that is still there to take the last whole line.
    constexpr auto kGrace = std::chrono::milliseconds(500);
    const auto done = [&] { return m_shared->backlog <= bytes || m_shared->error; };
    std::unique_lock lock(m_shared->mutex);
    for (bool stopping = false; !stopping && !done();) {
        stopping = stopRequested();
        m_shared->changed.wait_for(lock, kGrace, done);
    }
}

bool OutputStream::finish() {
    waitForBacklog(0);
    const std::lock_guard lock(m_shared->mutex);
    const std::error_code error = m_shared->error;
    if (!error || error == std::errc::broken_pipe || error == std::errc::connection_reset) {
        return true;
    }
    report("cannot write the output: " + error.message());
    return false;
}

struct InputLines::Shared {
    std::shared_ptr<Waiter> waiter;
    std::mutex mutex;
    std::condition_variable taken;
    std::vector<std::string> lines;

    void hand(std::string line) {
        // A bot that floods us is made to wait.
        constexpr std::size_t kMostWaiting = 256;
        std::unique_lock lock(mutex);
        taken.wait(lock, [this] { return lines.size() < kMostWaiting; });
        lines.push_back(std::move(line));
        if (lines.size() == 1) {
            waiter->wake();
        }
    }

    void readToEnd() {
        std::array<char, 4096> buffer{};
        std::string line;
        while (const std::size_t size = readStandardInput(buffer)) {
            for (const char byte : std::string_view(buffer.data(), size)) {
                if (byte == '\n') {
                    hand(std::exchange(line, {}));
                } else if (line.size() <= kLongestLine) {
                    line += byte;
                }
            }
        }
        hand(line);
    }
};

InputLines::InputLines(std::shared_ptr<Waiter> waiter) : m_shared(std::make_shared<Shared>()) {
    m_shared->waiter = std::move(waiter);
    std::thread(&Shared::readToEnd, m_shared).detach();
}

std::vector<std::string> InputLines::take() {
    const std::lock_guard lock(m_shared->mutex);
    m_shared->taken.notify_one();
    return std::exchange(m_shared->lines, {});
}

}  // namespace snakeway::cli
