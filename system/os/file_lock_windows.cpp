#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "system/os/file_lock.hpp"
#include "system/os/windows.hpp"

namespace snakeway {

Result<std::unique_ptr<FileLock>> FileLock::tryTake(const std::string& path) {
    // The holder may still write, rename and remove the file.
    HANDLE file =
        CreateFileA(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return windowsProblem("open", path);
    }
    std::unique_ptr<FileLock> lock(
        new FileLock(_open_osfhandle(reinterpret_cast<intptr_t>(file), _O_RDONLY)));
    // Windows keeps readers and writers out of locked bytes, so lock one that no file reaches.
    constexpr DWORD kFarOffsetHigh = 0x4000'0000;
    if (LockFile(file, 0, kFarOffsetHigh, 1, 0) != FALSE) {
        return lock;
    }
    if (GetLastError() != ERROR_LOCK_VIOLATION) {
        return windowsProblem("lock", path);
    }
    return std::unique_ptr<FileLock>();
}

FileLock::~FileLock() {
    _close(m_file);
}

}  // namespace snakeway
