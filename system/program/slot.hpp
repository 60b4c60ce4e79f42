#pragma once

#include <memory>
#include <string>

#include "common/base/result.hpp"
#include "system/os/file_lock.hpp"

namespace snakeway {

inline constexpr int kMostSlots = 4096;

/// One of the people who play from a data folder, held by the program that is that person now.
class Slot {
public:
    /// Finds the slot of whoever goes by `label`, among those whose files' paths begin with `prefix`. An
    /// empty label is the folder's owner. Only one program may be in here at a time.
    [[nodiscard]] static Result<std::unique_ptr<Slot>> claim(const std::string& prefix,
                                                             const std::string& label);

    Slot(int number, std::string labelPath, std::unique_ptr<FileLock> lock);
    /// Notes the time, from which the slot stays this evening's.
    ~Slot();

    /// From 0.
    [[nodiscard]] int number() const { return m_number; }

private:
    int m_number;
    std::string m_labelPath;
    std::unique_ptr<FileLock> m_lock;
};

}  // namespace snakeway
