#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "net/waiter.hpp"

// The standard streams, each on a thread of its own, so that a slow bot cannot stall its connection.

namespace snakeway::cli {

class OutputStream {
public:
    OutputStream();

    /// Never blocks.
    void write(std::string_view text);

    /// How many bytes the reader has yet to take.
    [[nodiscard]] std::size_t backlog() const;

    /// Nobody reads any more, or a write failed.
    [[nodiscard]] bool closed() const;

    /// Returns when the backlog is no more than `bytes`, the output has closed, or soon after a stop signal.
    void waitForBacklog(std::size_t bytes);

    /// Waits for all to be written. False, and reported, if a write failed; a reader may leave.
    [[nodiscard]] bool finish();

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

class InputLines {
public:
    static constexpr std::size_t kLongestLine = 65536;

    /// Wakes `waiter` for each line.
    explicit InputLines(std::shared_ptr<Waiter> waiter);

    /// Those that have come since the last call. An overlong one is cut to kLongestLine + 1 bytes.
    [[nodiscard]] std::vector<std::string> take();

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

}  // namespace snakeway::cli
