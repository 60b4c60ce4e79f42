#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace snakeway::cli {

/// Standard output on a thread of its own, so that a slow bot cannot stall its connection.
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

}  // namespace snakeway::cli
