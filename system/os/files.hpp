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

/// A `promising` test first sees this much of a file that is long enough.
inline constexpr std::size_t kFirstReadBytes = 8192;

/// The start of a file, or all of it if it is no longer than `limit`. It stops early at a start
/// that is not `promising`, so that the wrong file is refused quickly however large it is.
[[nodiscard]] Result<Bytes> readBytes(const std::string& path, std::size_t limit,
                                      bool (*promising)(ByteView start) = nullptr);

/// The first line of a text file as an editor saves it, less a byte order mark and blanks at the ends.
[[nodiscard]] Result<std::string> readFirstLine(const std::string& path);

/// Returns once the bytes are on the disk. A file that could not be written whole is removed.
[[nodiscard]] std::optional<Problem> writeBytes(const std::string& path, ByteView bytes);

/// Writes `draft` and renames it to `path`, so that nobody ever reads half a file.
[[nodiscard]] std::optional<Problem> replaceFile(const std::string& path, const std::string& draft,
                                                 ByteView bytes);

/// With the folders above it.
[[nodiscard]] std::optional<Problem> makeFolder(const std::string& path);

}  // namespace snakeway
