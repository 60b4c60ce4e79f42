#include "client/cli/output_stream.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/cli/commands.hpp"
#include "system/os/standard_streams.hpp"
#include "system/os/system.hpp"

namespace snakeway::cli {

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
            const std::error_code outcome = writeWhole(StandardStream::Output, batch);
            lock.lock();
            error = outcome;
            backlog -= batch.size();
            changed.notify_all();
        }
    }
};

OutputStream::OutputStream() : m_shared(std::make_shared<Shared>()) {
    // Detached, because it may be blocked when the program ends.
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

}  // namespace snakeway::cli
