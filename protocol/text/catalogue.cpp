#include "protocol/text/translate.hpp"

namespace snakeway {

// English is the only language so far. A catalogue of translations is to be searched here.
std::string_view lookUp(const Phrase& phrase, long long count) {
    const std::string_view form = count == 1 || phrase.plural.empty() ? phrase.english : phrase.plural;
    // What comes before a bar is a note that tells like words apart: "key|Left".
    return form.substr(form.find('|') + 1);
}

}  // namespace snakeway
