#include "system/os/clock.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace snakeway {

std::tm localTime(std::int64_t seconds) {
    // Windows converts nothing later.
    constexpr std::int64_t kYear3000 = 32'503'680'000;
    const auto moment = static_cast<std::time_t>(std::clamp<std::int64_t>(seconds, 0, kYear3000));

    // The standard's conversion answers in one shared buffer, and fmt 12 no longer has its own.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const std::tm* local = std::localtime(&moment);
    return local != nullptr ? *local : std::tm{.tm_mday = 1, .tm_year = 70};
}

Date today() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

std::string formatDate(Date date) {
    return fmt::format("{:%Y-%m-%d}", localTime(date));
}

}  // namespace snakeway
