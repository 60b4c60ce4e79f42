#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/base/result.hpp"

namespace snakeway {

/// A folder for local sockets, which belongs to one user and lets nobody else in.
class PrivateFolder {
public:
    /// Makes it if it is missing, and closes it to others. One that somebody else owns is refused.
    [[nodiscard]] static Result<std::unique_ptr<PrivateFolder>> claim(const std::string& path);

    /// Null if it is missing.
    [[nodiscard]] static Result<std::unique_ptr<PrivateFolder>> visit(const std::string& path);

    PrivateFolder(std::string path, int handle) : m_path(std::move(path)), m_handle(handle) {}
    ~PrivateFolder();
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;

    /// A path to a file in it, short enough for a socket's address however deep the folder is.
    [[nodiscard]] std::string shortPath(const std::string& name) const;

    /// Sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::string m_path;
    int m_handle;
};

}  // namespace snakeway
