#include "system/os/small_file.hpp"

#include "system/os/files.hpp"

namespace snakeway {

Result<std::string> readSmallFile(const std::string& path) {
    constexpr std::size_t kMaxBytes = 1U << 20U;
    const Result<Bytes> bytes = readBytes(path, kMaxBytes + 1);
    if (!bytes) {
        return bytes.problem();
    }
    if (bytes->size() > kMaxBytes) {
        return Problem{path + " is larger than 1 MiB; is it the right file?"};
    }
    return std::string(bytes->begin(), bytes->end());
}

}  // namespace snakeway
