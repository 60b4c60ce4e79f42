#include "protocol/text/words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <vector>

#include <fmt/format.h>

#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

constexpr int kMaxQuotedCharacters = 120;

/// Levenshtein's distance.
std::size_t editsBetween(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t swapped = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({swapped, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string_view takeWord(std::string_view& text) {
    text = withoutBlanks(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = withoutBlanks(text.substr(word.size()));
    return word;
}

std::string inQuotes(std::string_view typed) {
    const Result<std::string> whole = fittingText("it", typed, kMaxQuotedCharacters);
    return '"' + (whole ? *whole : cleanText(typed, kMaxQuotedCharacters) + "...") + '"';
}

std::string listOfChoices(std::span<const std::string> choices) {
    std::string list;
    for (const std::string& choice : choices) {
        if (&choice != &choices.front()) {
            list += &choice == &choices.back() ? " or " : ", ";
        }
        list += choice;
    }
    return list;
}

std::string nearestWord(std::string_view typed, std::span<const std::string> candidates) {
    const std::string wanted = lowerCase(typed.substr(0, kMaxQuotedCharacters));
    const auto lastPart = [](std::string_view key) { return key.substr(key.rfind('.') + 1); };
    // A key in the wrong section, or in none, is as near as a slip of one letter.
    const auto distance = [&](const std::string& candidate) {
        return std::min(editsBetween(wanted, candidate),
                        editsBetween(lastPart(wanted), lastPart(candidate)) + 1);
    };
    return *std::ranges::min_element(candidates, {}, distance);
}

std::string_view withoutBlanks(std::string_view text) {
    // The last two are the no-break spaces that come with text from a chat or a web page.
    constexpr std::array<std::string_view, 6> kBlanks{" ", "\t", "\r", "\n", "\xC2\xA0", "\xE2\x80\xAF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : kBlanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::string capitalised(std::string_view word) {
    std::string text(word);
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

Result<std::string> fittingText(std::string_view what, std::string_view typed, int maxCharacters) {
    std::string text = cleanText(typed, maxCharacters);
    // Two more, because the first may be a space, which is dropped from an end.
    if (text != cleanText(typed, maxCharacters + 2)) {
        return Problem{fmt::format("{} can have {} characters at most", what, maxCharacters)};
    }
    return text;
}

Result<std::string> visibleText(std::string_view what, std::string_view typed, int maxCharacters) {
    Result<std::string> text = fittingText(what, typed, maxCharacters);
    if (text && text->empty()) {
        return Problem{fmt::format("{} needs at least one visible character", what)};
    }
    return text;
}

}  // namespace snakeway
