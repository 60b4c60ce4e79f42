#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace snakeway {

/// Standard input, read on a thread of its own, because no one call waits on it on every system.
class InputLines {
public:
    /// A line of over `longest` bytes comes at once, cut to one byte more than that; its rest is dropped.
    /// `arrived` is called on that thread, which may outlive this object, when there is something to take.
    InputLines(std::size_t longest, std::function<void()> arrived);

    /// Those that have come since the last call.
    [[nodiscard]] std::vector<std::string> take();

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

}  // namespace snakeway
