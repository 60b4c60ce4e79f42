#include "protocol/text/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

#include <utf8proc.h>

namespace snakeway {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr CodePoint kInvalidByte = -1;

/// More marks than this on one letter only spill over the neighbouring lines.
constexpr int kMaxStackedMarks = 4;

std::vector<CodePoint> codePointsOf(std::string_view text) {
    std::vector<CodePoint> points;
    while (!text.empty()) {
        CodePoint point = kInvalidByte;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           static_cast<utf8proc_ssize_t>(text.size()), &point);
        points.push_back(size > 0 ? point : kInvalidByte);
        text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    }
    return points;
}

std::string utf8Of(const std::vector<CodePoint>& points) {
    std::string text;
    for (const CodePoint point : points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
    }
    return text;
}

bool isControl(CodePoint point) {
    const utf8proc_category_t category = utf8proc_category(point);
    const bool steersDirection = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return point == kInvalidByte || steersDirection || category == UTF8PROC_CATEGORY_CC ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool isBlank(CodePoint point) {
    constexpr CodePoint kBrailleBlank = 0x2800;
    const utf8proc_category_t category = utf8proc_category(point);
    return (point >= '\t' && point <= '\r') || point == kBrailleBlank || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool isInvisible(CodePoint point) {
    return isControl(point) || utf8proc_category(point) == UTF8PROC_CATEGORY_CF ||
           utf8proc_get_property(point)->ignorable != 0;
}

bool isMark(CodePoint point) {
    const utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

std::vector<CodePoint> visiblePointsOf(std::string_view text) {
    std::vector<CodePoint> kept;
    int marks = 0;
    for (const CodePoint point : codePointsOf(text)) {
        const bool afterLetter = !kept.empty() && kept.back() != ' ';
        if (isBlank(point)) {
            if (afterLetter) {
                kept.push_back(' ');
            }
        } else if (!isInvisible(point)) {
            marks = isMark(point) ? marks + 1 : 0;
            if (marks == 0 || (afterLetter && marks <= kMaxStackedMarks)) {
                kept.push_back(point);
            }
        }
    }
    return kept;
}

}  // namespace

std::string cleanText(std::string_view text, int maxCharacters) {
    // No character is composed of more than four. Composing can take time by the square of the length.
    constexpr std::size_t kMostComposed = 4;
    std::vector<CodePoint> points = visiblePointsOf(text);
    points.resize(std::min(points.size(), kMostComposed * (maxCharacters + 1)));
    const std::string visible = utf8Of(points);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(visible.c_str())), &std::free);
    points = codePointsOf(reinterpret_cast<const char*>(composed.get()));
    points.resize(std::min(points.size(), static_cast<std::size_t>(maxCharacters)));
    if (!points.empty() && points.back() == ' ') {
        points.pop_back();
    }
    return utf8Of(points);
}

bool isPlainText(std::string_view text) {
    return std::ranges::none_of(codePointsOf(text), isControl);
}

}  // namespace snakeway
