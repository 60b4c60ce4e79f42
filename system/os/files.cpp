#include "system/os/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "protocol/text/words.hpp"
#include "system/os/path.hpp"
#include "system/os/system.hpp"

namespace snakeway {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

bool writeAll(const OpenFile& file, ByteView bytes) {
    return file &&
           (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
           std::fflush(file.get()) == 0 && syncToDisk(file.get());
}

}  // namespace

Problem fileProblem(std::string_view action, const std::string& path) {
    const std::string cause = std::generic_category().message(errno);
    return {fmt::format("cannot {} {}: {}", action, path, cause)};
}

Result<Bytes> readBytes(const std::string& path, std::size_t limit, bool (*accepts)(ByteView)) {
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return fileProblem("open", path);
    }
    Bytes bytes;
    while (bytes.size() < limit && std::feof(file.get()) == 0 &&
           (bytes.empty() || accepts == nullptr || accepts(bytes))) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(limit, 2 * had + kFirstReadBytes));
        bytes.resize(had + std::fread(bytes.data() + had, 1, bytes.size() - had, file.get()));
        if (std::ferror(file.get()) != 0) {
            return fileProblem("read", path);
        }
    }
    return bytes;
}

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

Result<std::string> readFirstLine(const std::string& path) {
    constexpr std::size_t kLongestLine = 4096;
    const Result<Bytes> bytes = readBytes(path, kLongestLine);
    if (!bytes) {
        return bytes.problem();
    }
    const std::string line(bytes->begin(), std::ranges::find_first_of(*bytes, std::string_view("\r\n")));
    if (line.find('\0') != std::string::npos) {
        return Problem{fmt::format("{} is not UTF-8 text; if it is UTF-16, save it again as UTF-8", path)};
    }
    if (line.size() == kLongestLine) {
        return Problem{fmt::format("the first line of {} is too long; is it the right file?", path)};
    }
    return std::string(withoutBlanks(withoutByteOrderMark(line)));
}

std::optional<Problem> writeBytes(const std::string& path, ByteView bytes) {
    const OpenFile file(std::fopen(path.c_str(), "wb"));
    if (!file) {
        return fileProblem("create", path);
    }
    if (writeAll(file, bytes)) {
        return std::nullopt;
    }
    Problem problem = fileProblem("write", path);
    std::remove(path.c_str());
    return problem;
}

std::optional<Problem> replaceFile(const std::string& path, const std::string& draft, ByteView bytes) {
    if (std::optional<Problem> problem = writeBytes(draft, bytes)) {
        return problem;
    }
    std::error_code error;
    std::filesystem::rename(pathOf(draft), pathOf(path), error);
    if (error) {
        std::remove(draft.c_str());
        return Problem{fmt::format("cannot write {}: {}", path, error.message())};
    }
    return std::nullopt;
}

std::optional<Problem> overwriteFile(const std::string& path, ByteView bytes) {
    namespace fs = std::filesystem;
    std::error_code error;
    // By its mode, which the system does not hold against an administrator.
    constexpr fs::perms kWritable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((fs::status(pathOf(path), error).permissions() & kWritable) == fs::perms::none) {
        return Problem{path + " is read-only"};
    }
    const std::uintmax_t found = fs::file_size(pathOf(path), error);
    const std::size_t size = error ? 0 : found;
    // It grows first, so that a full disk shows before anything is written over.
    const bool written =
        writeAll(OpenFile(std::fopen(path.c_str(), "ab")), bytes.subspan(std::min(size, bytes.size()))) &&
        writeAll(OpenFile(std::fopen(path.c_str(), "r+b")), bytes);
    std::optional<Problem> problem = written ? std::nullopt : std::optional(fileProblem("write", path));
    fs::resize_file(pathOf(path), written ? bytes.size() : size, error);
    if (written && error) {
        problem = Problem{fmt::format("cannot write {}: {}", path, error.message())};
    }
    return problem;
}

std::optional<Problem> makeFolder(const std::string& path) {
    std::error_code error;
    std::filesystem::create_directories(pathOf(path), error);
    if (error) {
        return Problem{fmt::format("cannot make the folder {}: {}", path, error.message())};
    }
    return std::nullopt;
}

}  // namespace snakeway
