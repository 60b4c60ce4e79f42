#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "common/world/event.hpp"

namespace snakeway {

struct RecorderOptions {
    /// Made when it is first needed. Several servers may share it.
    std::string folder;
    std::string serverName;
    /// The oldest automatic recordings in the folder are removed to stay within this.
    std::uint64_t budgetBytes = std::uint64_t{512} << 20U;
    /// Told when a match cannot be recorded, once for that match, on the recorder's thread.
    std::function<void(const std::string& message)> onProblem;
};

/// Records every match to a file of its own. All coding and writing is done on its own thread.
class Recorder {
public:
    explicit Recorder(RecorderOptions options);
    /// Writes what is left and closes the file.
    ~Recorder();

    /// Call it after every tick, in every phase: it finds where matches begin and end.
    void record(const World& world, std::span<const Event> events);

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

}  // namespace snakeway
