#include "protocol/text/translate.hpp"

#include <cassert>

namespace snakeway {

std::string translate(const Phrase& phrase, long long count, std::initializer_list<TextValue> values) {
    // Not fmt, which throws at a bad placeholder: a translator's slip must not stop the game.
    std::string text;
    for (std::string_view rest = lookUp(phrase, count); !rest.empty();) {
        const bool placeholder = rest.size() >= 3 && rest[0] == '{' && rest[2] == '}';
        if (placeholder && rest[1] == 'n') {
            text += std::to_string(count);
        } else if (placeholder && rest[1] >= '0' && rest[1] - '0' < std::ssize(values)) {
            text += std::data(values)[rest[1] - '0'].text;
        } else {
            assert(!placeholder && "a placeholder has no value");
            text += rest[0];
            rest.remove_prefix(1);
            continue;
        }
        rest.remove_prefix(3);
    }
    return text;
}

}  // namespace snakeway
