#pragma once

#include <memory>
#include <string_view>

#include "server/shell/settings/server_settings.hpp"

namespace snakeway {

/// Writes from a thread of its own, so a terminal or pipe that stops taking lines never holds up a tick.
/// Any thread may call it. A message becomes one line of visible text, whatever it holds.
class Log {
public:
    explicit Log(LogLevel level);
    ~Log();

    /// To standard output.
    void info(std::string_view message);

    /// To standard error.
    void warn(std::string_view message);

private:
    struct Impl;
    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway
