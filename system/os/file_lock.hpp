#pragma once

#include <memory>
#include <string>

#include "common/base/result.hpp"

namespace snakeway {

/// A claim on a file that other programs respect, and that the system drops if this one crashes.
class FileLock {
public:
    /// Creates the file, for its owner only, if it is missing. Null if somebody else holds it.
    [[nodiscard]] static Result<std::unique_ptr<FileLock>> tryTake(const std::string& path);

    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    explicit FileLock(int file) : m_file(file) {}

    int m_file;
};

}  // namespace snakeway
