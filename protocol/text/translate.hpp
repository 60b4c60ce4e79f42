#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

namespace snakeway {

/// Only a string literal converts to this, so players' text can never be taken for a sentence.
struct Literal {
    consteval Literal(const char* literal) : text(literal) {}
    std::string_view text;
};

/// An English sentence in a table, to be translated when it is shown.
struct Phrase {
    constexpr explicit Phrase(Literal one, Literal many = "") : english(one.text), plural(many.text) {}
    std::string_view english;
    std::string_view plural;
};

/// The phrase's form for `count` in the reader's language, with its placeholders still in it.
[[nodiscard]] std::string_view lookUp(const Phrase& phrase, long long count);

/// What a placeholder is replaced by.
struct TextValue {
    TextValue(const std::convertible_to<std::string_view> auto& words) : text(words) {}
    TextValue(std::integral auto number) : text(std::to_string(number)) {}
    std::string text;
};

/// The phrase in the reader's language, with `count` for {n} and `values` for {0} to {9}.
[[nodiscard]] std::string translate(const Phrase& phrase, long long count,
                                    std::initializer_list<TextValue> values);

/// Translates one whole sentence: `tr("{0} joined", name)`. See docs/text.md.
[[nodiscard]] std::string tr(const Phrase& phrase, const auto&... values) {
    return translate(phrase, 1, {values...});
}
[[nodiscard]] std::string tr(Literal english, const auto&... values) {
    return translate(Phrase(english), 1, {values...});
}

/// As `tr`, in the form that suits `count`: `trn("{n} cell", "{n} cells", length)`.
[[nodiscard]] std::string trn(Literal one, Literal many, long long count, const auto&... values) {
    return translate(Phrase(one, many), count, {values...});
}

}  // namespace snakeway
