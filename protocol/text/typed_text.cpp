#include "protocol/text/typed_text.hpp"

#include <fmt/format.h>

#include "protocol/text/text.hpp"

namespace snakeway {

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
