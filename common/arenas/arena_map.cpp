#include "common/arenas/arena_map.hpp"

#include "common/arenas/obstacles.hpp"

namespace snakeway {
namespace {

constexpr std::string_view kBlanks = " \t";

/// Takes the next line off `text`, whether it ends in LF, CRLF or CR.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

/// Adds a line to the map, or says what is wrong with it.
std::optional<ArenaError> addRow(ArenaMap& map, std::string_view line) {
    const std::size_t indent = line.find_first_not_of(kBlanks);
    if (indent == std::string_view::npos || line[indent] == ';') {
        return std::nullopt;
    }
    const std::string_view row = line.substr(indent, line.find_last_not_of(kBlanks) + 1 - indent);
    if (const std::size_t odd = row.find_first_not_of("#."); odd != std::string_view::npos) {
        return ArenaError{.fault = ArenaFault::OddCharacter,
                          .found = static_cast<int>(indent + odd + 1),
                          .character = row[odd]};
    }
    const int width = static_cast<int>(row.size());
    if (map.size.y > 0 && width != map.size.x) {
        return ArenaError{ArenaFault::UnevenRow, width, map.size.x};
    }
    if (width < kSmallestArenaSide || width > kLargestArenaSide) {
        return ArenaError{ArenaFault::BadWidth, width};
    }
    if (map.size.y == kLargestArenaSide) {
        return ArenaError{ArenaFault::TooManyRows};
    }
    map.size = {width, map.size.y + 1};
    for (const char cell : row) {
        map.blocked.push_back(cell == '#');
    }
    return std::nullopt;
}

}  // namespace

std::variant<ArenaMap, ArenaError> parseArena(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        return ArenaError{ArenaFault::NotText};
    }
    if (constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF"; text.starts_with(kByteOrderMark)) {
        text.remove_prefix(kByteOrderMark.size());
    }
    ArenaMap map;
    for (int line = 1; !text.empty(); ++line) {
        if (std::optional<ArenaError> error = addRow(map, takeLine(text))) {
            error->line = line;
            return *error;
        }
    }
    if (map.size.y < kSmallestArenaSide) {
        return ArenaError{ArenaFault::TooFewRows, map.size.y};
    }
    const ArenaMap played = withoutPockets(map, false);
    if (longestStraight(played) < kStartingStraight) {
        return ArenaError{ArenaFault::NoRoom};
    }
    const auto open = static_cast<int>(std::count(played.blocked.begin(), played.blocked.end(), false));
    if (const int needed = map.size.x * map.size.y * kLeastOpenPercent / 100; open < needed) {
        return ArenaError{ArenaFault::MostlyWall, open, needed};
    }
    return map;
}

}  // namespace snakeway
