#include "common/arenas/arena_map.hpp"

#include "common/arenas/obstacles.hpp"

namespace snakeway {
namespace {

constexpr int kSmallestSide = 8;
constexpr int kLargestSide = 128;
constexpr int kStartingStraight = 6;
constexpr std::string_view kBlanks = " \t";

/// Takes the next line off `text`, whether it ends in LF, CRLF or CR.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::string nameOfCharacter(char character) {
    if (kBlanks.find(character) != std::string_view::npos) {
        return "a blank";
    }
    return character > ' ' && character <= '~' ? std::string{'\'', character, '\''}
                                               : "a character that is not plain ASCII";
}

std::string sideLimits() {
    return "an arena is " + std::to_string(kSmallestSide) + " to " + std::to_string(kLargestSide) +
           " cells each way";
}

/// Adds a line to the map, or says what is wrong with it.
std::optional<std::string> addRow(ArenaMap& map, std::string_view line) {
    const std::size_t indent = line.find_first_not_of(kBlanks);
    if (indent == std::string_view::npos || line[indent] == ';') {
        return std::nullopt;
    }
    const std::string_view row = line.substr(indent, line.find_last_not_of(kBlanks) + 1 - indent);
    if (const std::size_t odd = row.find_first_not_of("#."); odd != std::string_view::npos) {
        return "column " + std::to_string(indent + odd + 1) + " has " + nameOfCharacter(row[odd]) +
               "; use '#' for a wall and '.' for an open cell, and start a comment line with ';'";
    }
    const std::string width = "this row is " + std::to_string(row.size()) + " wide";
    if (map.size.y > 0 && std::ssize(row) != map.size.x) {
        return width + ", but the first is " + std::to_string(map.size.x) + "; make all rows the same width";
    }
    if (std::ssize(row) < kSmallestSide || std::ssize(row) > kLargestSide) {
        return width + "; " + sideLimits();
    }
    if (map.size.y == kLargestSide) {
        return "there are too many rows; " + sideLimits();
    }
    map.size = {static_cast<int>(row.size()), map.size.y + 1};
    for (const char cell : row) {
        map.blocked.push_back(cell == '#');
    }
    return std::nullopt;
}

}  // namespace

std::variant<ArenaMap, ArenaError> parseArena(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        return ArenaError{0, "this is UTF-16 or not text at all; save it as plain UTF-8 text"};
    }
    if (constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF"; text.starts_with(kByteOrderMark)) {
        text.remove_prefix(kByteOrderMark.size());
    }
    ArenaMap map;
    for (int line = 1; !text.empty(); ++line) {
        if (std::optional<std::string> fault = addRow(map, takeLine(text))) {
            return ArenaError{line, std::move(*fault)};
        }
    }
    if (map.size.y < kSmallestSide) {
        return ArenaError{
            0, "it has only " + std::to_string(map.size.y) + " rows of '#' and '.'; " + sideLimits()};
    }
    if (longestStraight(withoutPockets(map, false)) < kStartingStraight) {
        return ArenaError{0, "a snake has no room to start; leave " + std::to_string(kStartingStraight) +
                                 " open cells in a line in the largest open area"};
    }
    return map;
}

}  // namespace snakeway
