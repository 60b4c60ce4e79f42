#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "system/os/file_lock.hpp"
#include "system/os/files.hpp"

namespace snakeway {

Result<std::unique_ptr<FileLock>> FileLock::tryTake(const std::string& path) {
    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return fileProblem("open", path);
    }
    std::unique_ptr<FileLock> lock(new FileLock(file));
    if (flock(file, LOCK_EX | LOCK_NB) == 0) {
        return lock;
    }
    if (errno != EWOULDBLOCK) {
        return fileProblem("lock", path);
    }
    return std::unique_ptr<FileLock>();
}

FileLock::~FileLock() {
    ::close(m_file);
}

}  // namespace snakeway
