#include "server/shell/log.hpp"

#include <future>
#include <thread>
#include <tuple>

#include <spdlog/async_logger.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/base_sink.h>

#include "protocol/text/text.hpp"
#include "system/os/standard_streams.hpp"

namespace snakeway {
namespace {

/// Room for a thousand people to join at once. Past it the oldest lines are lost.
constexpr std::size_t kQueuedLines = 2048;
constexpr int kMaxLineCharacters = 1000;
constexpr std::chrono::seconds kLastLinesPatience{1};

/// spdlog's own sinks hold the C library's lock while they block, and then the program cannot exit.
/// Only the pool's one thread calls it.
class StreamSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
public:
    explicit StreamSink(StandardStream stream) : m_stream(stream) {}

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        std::ignore = writeWhole(m_stream, {line.data(), line.size()});
    }

    void flush_() override {}

    StandardStream m_stream;
};

}  // namespace

struct Log::Impl {
    std::shared_ptr<spdlog::details::thread_pool> pool =
        std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1);
    std::shared_ptr<spdlog::logger> output = loggerTo(StandardStream::Output);
    std::shared_ptr<spdlog::logger> errors = loggerTo(StandardStream::Errors);

    // The worker ends first, so that the loggers are destroyed here and not by whichever thread is last.
    ~Impl() { pool.reset(); }

    [[nodiscard]] std::shared_ptr<spdlog::logger> loggerTo(StandardStream stream) const {
        auto logger =
            std::make_shared<spdlog::async_logger>("server", std::make_shared<StreamSink>(stream), pool,
                                                   spdlog::async_overflow_policy::overrun_oldest);
        logger->set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
        return logger;
    }
};

Log::Log(LogLevel level) : m_impl(std::make_unique<Impl>()) {
    m_impl->output->set_level(level == LogLevel::Info ? spdlog::level::info : spdlog::level::warn);
}

Log::~Log() {
    // Ending the pool waits for its queue, which never empties if nobody reads the output.
    std::packaged_task<void()> finish([impl = std::move(m_impl)]() mutable { impl.reset(); });
    const std::future<void> finished = finish.get_future();
    std::thread finisher(std::move(finish));
    if (finished.wait_for(kLastLinesPatience) == std::future_status::ready) {
        finisher.join();
    } else {
        finisher.detach();
    }
}

void Log::info(std::string_view message) {
    m_impl->output->log(spdlog::level::info, spdlog::string_view_t(cleanText(message, kMaxLineCharacters)));
}

void Log::warn(std::string_view message) {
    m_impl->errors->log(spdlog::level::warn, spdlog::string_view_t(cleanText(message, kMaxLineCharacters)));
}

}  // namespace snakeway
