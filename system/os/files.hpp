#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/bytes.hpp"
#include "common/base/result.hpp"

namespace snakeway {

/// "cannot ACTION PATH: " and the system's word on the call that has just failed.
[[nodiscard]] Problem fileProblem(std::string_view action, const std::string& path);

/// `readBytes` reads this much before it first calls `accepts`.
inline constexpr std::size_t kFirstReadBytes = 8192;

/// Up to `limit` bytes of a file. It stops early once `accepts` returns false for what has been read, so
/// that a huge file of the wrong kind is refused quickly.
[[nodiscard]] Result<Bytes> readBytes(const std::string& path, std::size_t limit,
                                      bool (*accepts)(ByteView start) = nullptr);

/// The bytes of a file that a person wrote. One of more than a megabyte is refused.
[[nodiscard]] Result<std::string> readSmallFile(const std::string& path);

/// The first line of a text file as an editor saves it, less a byte order mark and blanks at the ends.
[[nodiscard]] Result<std::string> readFirstLine(const std::string& path);

/// Returns once the bytes are on the disk. A file that could not be written whole is removed.
[[nodiscard]] std::optional<Problem> writeBytes(const std::string& path, ByteView bytes);

/// Writes `draft` and renames it to `path`, so that nobody ever reads half a file.
[[nodiscard]] std::optional<Problem> replaceFile(const std::string& path, const std::string& draft,
                                                 ByteView bytes);

/// For a small file that a person keeps: it stays the same file, with its links, owner and mode. It is made
/// if it is missing, and left as it was if it is read-only or the disk is full.
[[nodiscard]] std::optional<Problem> overwriteFile(const std::string& path, ByteView bytes);

/// With the folders above it.
[[nodiscard]] std::optional<Problem> makeFolder(const std::string& path);

}  // namespace snakeway
