#include "system/program/slot.hpp"

#include <algorithm>
#include <chrono>
#include <fstream>
#include <vector>

#include <fmt/format.h>

#include "system/os/files.hpp"
#include "system/os/path.hpp"

namespace snakeway {
namespace {

using FileTime = std::filesystem::file_time_type;

/// As long as a server keeps a cup, a mute or a rename.
constexpr std::chrono::hours kSlotEvening{12};

struct SlotState {
    bool free = true;
    /// Nothing if nobody has had it.
    std::optional<std::string> label;
    bool thisEvening = false;
};

std::string slotFile(const std::string& prefix, std::ptrdiff_t number, std::string_view extension) {
    return fmt::format("{}{}.{}", prefix, number + 1, extension);
}

/// The slots that have files, and one more if there is room.
Result<std::vector<SlotState>> surveySlots(const std::string& prefix) {
    std::vector<SlotState> slots;
    while (slots.size() < kMostSlots) {
        const std::string lockPath = slotFile(prefix, std::ssize(slots), "lock");
        const std::string labelPath = slotFile(prefix, std::ssize(slots), "name");
        SlotState& slot = slots.emplace_back();
        std::error_code missing;
        if (!std::filesystem::exists(pathOf(lockPath), missing)) {
            break;
        }
        const auto lock = FileLock::tryTake(lockPath);
        if (!lock) {
            return lock.problem();
        }
        slot.free = *lock != nullptr;
        if (const Result<std::string> label = readFirstLine(labelPath)) {
            slot.label = *label;
            slot.thisEvening = std::filesystem::last_write_time(pathOf(labelPath), missing) >
                               FileTime::clock::now() - kSlotEvening;
        }
        slot.thisEvening = slot.thisEvening || !slot.free;
    }
    return slots;
}

/// How well a slot suits a program, best first.
enum class SlotFit : std::uint8_t { OwnThisEvening, Owners, Own, Renamed, Unused, Abandoned, Taken };

std::ptrdiff_t bestSlot(const std::vector<SlotState>& slots, const std::string& label) {
    const auto thisEvening = std::ranges::count(slots, true, &SlotState::thisEvening);
    const auto ever =
        std::ranges::count_if(slots, [](const SlotState& slot) { return slot.label.has_value(); });
    const auto fitOf = [&](const SlotState& slot) {
        if (!slot.free) {
            return SlotFit::Taken;
        }
        if (label.empty() && &slot == slots.data() && !slot.thisEvening) {
            return SlotFit::Owners;
        }
        if (slot.label == label) {
            return slot.thisEvening ? SlotFit::OwnThisEvening : SlotFit::Own;
        }
        if (!slot.label) {
            return SlotFit::Unused;
        }
        // Where only one person plays, a new name is that person's.
        if (slot.thisEvening) {
            return thisEvening == 1 ? SlotFit::Renamed : SlotFit::Taken;
        }
        return ever == 1 && thisEvening == 0 ? SlotFit::Renamed : SlotFit::Abandoned;
    };
    const auto best = std::ranges::min_element(slots, {}, fitOf);
    return fitOf(*best) == SlotFit::Taken ? -1 : best - slots.begin();
}

}  // namespace

Result<std::unique_ptr<Slot>> Slot::claim(const std::string& prefix, const std::string& label) {
    const Result<std::vector<SlotState>> slots = surveySlots(prefix);
    if (!slots) {
        return slots.problem();
    }
    const std::ptrdiff_t number = bestSlot(*slots, label);
    if (number < 0) {
        return Problem{
            fmt::format("{} programs have already played from this data folder this evening", kMostSlots)};
    }
    const std::string lockPath = slotFile(prefix, number, "lock");
    auto lock = FileLock::tryTake(lockPath);
    if (!lock || !*lock) {
        return lock ? Problem{"another program has just taken " + lockPath} : lock.problem();
    }
    // On a full disk the label is forgotten, which is no reason to give up the slot.
    const std::string labelPath = slotFile(prefix, number, "name");
    std::ofstream(pathOf(labelPath), std::ios::binary) << label << '\n';
    return std::make_unique<Slot>(static_cast<int>(number), labelPath, std::move(*lock));
}

Slot::Slot(int number, std::string labelPath, std::unique_ptr<FileLock> lock)
    : m_number(number), m_labelPath(std::move(labelPath)), m_lock(std::move(lock)) {}

Slot::~Slot() {
    std::error_code ignored;
    std::filesystem::last_write_time(pathOf(m_labelPath), FileTime::clock::now(), ignored);
}

}  // namespace snakeway
