#include <algorithm>
#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "server/shell/console/private_folder.hpp"
#include "system/os/files.hpp"

namespace snakeway {

Result<std::unique_ptr<PrivateFolder>> PrivateFolder::claim(const std::string& path) {
    if (mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
        return fileProblem("make the folder", path);
    }
    Result<std::unique_ptr<PrivateFolder>> folder = visit(path);
    if (!folder) {
        return folder;
    }
    struct stat facts{};
    if (!*folder || fchmod((*folder)->m_handle, S_IRWXU) != 0 || fstat((*folder)->m_handle, &facts) != 0) {
        return fileProblem("close to other users", path);
    }
    if (facts.st_uid != geteuid() || (facts.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        return Problem{path + " belongs to another user, or is on a disk without permissions"};
    }
    return folder;
}

Result<std::unique_ptr<PrivateFolder>> PrivateFolder::visit(const std::string& path) {
    const int handle = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (handle < 0 && errno != ENOENT) {
        return fileProblem("open", path);
    }
    return handle < 0 ? nullptr : std::make_unique<PrivateFolder>(path, handle);
}

PrivateFolder::~PrivateFolder() {
    close(m_handle);
}

std::string PrivateFolder::shortPath(const std::string& name) const {
    const std::string plain = m_path + "/" + name;
    return plain.size() < sizeof(sockaddr_un::sun_path)
               ? plain
               : "/proc/self/fd/" + std::to_string(m_handle) + "/" + name;
}

std::vector<std::string> PrivateFolder::names() const {
    std::vector<std::string> found;
    std::error_code vanished;
    for (const auto& entry : std::filesystem::directory_iterator(m_path, vanished)) {
        found.push_back(entry.path().filename().string());
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace snakeway
