#include "system/replays/recorder.hpp"

#include <utility>

#include "system/replays/recording.hpp"

namespace snakeway {
namespace {

/// Each wake-up costs as much as coding a few worlds, and a crash may lose no more than two seconds.
/// It is a little under a block's span, so that a late tick does not spill into a block of its own.
constexpr auto kWriteInterval = std::chrono::milliseconds(950);

/// While the disk hangs for longer than this, play is left out of the recording.
constexpr std::size_t kLongestBacklog = 600;

}  // namespace

Recorder::Recorder(RecorderOptions options) : m_options(std::move(options)), m_thread([this] { run(); }) {}

Recorder::~Recorder() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_one();
    m_thread.join();
}

void Recorder::record(const World& world, std::span<const Event> events) {
    const MatchCut cut = m_cutter.next(world);
    if (!cut.recorded && !cut.abandons) {
        return;
    }
    const std::lock_guard lock(m_mutex);
    if (m_queue.used >= kLongestBacklog && !cut.abandons && !cut.begins && !cut.ends) {
        return;
    }
    QueuedTick& slot = m_queue.push();
    slot.cut = cut;
    slot.world = world;
    slot.events.assign(events.begin(), events.end());
    if (std::exchange(m_asleep, false)) {
        m_changed.notify_one();
    }
}

void Recorder::run() {
    TickQueue batch;
    for (bool last = false; !last;) {
        std::unique_lock lock(m_mutex);
        if (batch.used == 0 && m_queue.used == 0) {
            m_asleep = true;
            m_changed.wait(lock, [this] { return !m_asleep || m_stopping; });
        }
        last = m_changed.wait_for(lock, kWriteInterval, [this] { return m_stopping; });
        batch.used = 0;
        std::swap(batch, m_queue);
        lock.unlock();
        store(std::span(batch.slots).first(batch.used));
    }
    m_recording.reset();
}

void Recorder::store(std::span<const QueuedTick> ticks) {
    for (const QueuedTick& tick : ticks) {
        if (tick.cut.abandons || (m_recording && m_recording->full())) {
            m_recording.reset();
        }
        if (!tick.cut.recorded) {
            continue;
        }
        if (!m_recording) {
            m_recording = std::make_unique<Recording>(m_options, tick.world);
        }
        m_recording->add(tick.world, tick.events);
        if (tick.cut.ends) {
            m_recording.reset();
        }
    }
    if (m_recording) {
        m_recording->write();
    }
}

}  // namespace snakeway
