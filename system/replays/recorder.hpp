#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "protocol/replay/writer.hpp"

namespace snakeway {

struct RecorderOptions {
    /// Made when it is first needed. Several servers may share it.
    std::string folder;
    std::string serverName;
    /// Tells this program from the others that record there, and is the same when it is started again.
    std::string setup;
    /// The oldest recordings that were made with this setup and budget are removed to stay within it.
    std::uint64_t budgetBytes = std::uint64_t{512} << 20U;
    /// Told when a match cannot be recorded, once for that match, on the recorder's thread.
    std::function<void(const std::string& message)> onProblem;
};

class Recording;

/// Records every match to a file of its own. All coding and writing is done on its own thread.
class Recorder {
public:
    explicit Recorder(RecorderOptions options);
    /// Writes what is left and closes the file.
    ~Recorder();

    /// Call it after every tick, in every phase: it finds where matches begin and end.
    void record(const World& world, std::span<const Event> events);

private:
    struct QueuedTick {
        MatchCut cut;
        World world;
        std::vector<Event> events;
    };

    /// Its slots are used again, so that copying a world into one allocates nothing.
    struct TickQueue {
        std::vector<QueuedTick> slots;
        std::size_t used = 0;

        QueuedTick& push() {
            if (used == slots.size()) {
                slots.emplace_back();
            }
            return slots[used++];
        }
    };

    void run();
    void store(std::span<const QueuedTick> ticks);

    const RecorderOptions m_options;
    /// Only the tick thread uses it.
    MatchCutter m_cutter;
    /// Only the recorder's thread uses it.
    std::unique_ptr<Recording> m_recording;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    TickQueue m_queue;
    bool m_asleep = false;
    bool m_stopping = false;
    std::thread m_thread;
};

}  // namespace snakeway
