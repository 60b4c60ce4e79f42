#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <unordered_map>

#include <utf8proc.h>

#include "client/web/page.hpp"

// The part of utf8proc that protocol/text uses, on the C library's UTF-8 and the browser's Unicode tables.
// utf8proc itself is not packaged for WebAssembly, and its tables would be a tenth of the download.

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t* text, utf8proc_ssize_t size,
                                  utf8proc_int32_t* point) {
    std::mbstate_t state{};
    wchar_t character = 0;
    const auto used = static_cast<utf8proc_ssize_t>(
        std::mbrtowc(&character, reinterpret_cast<const char*>(text), size, &state));
    *point = static_cast<utf8proc_int32_t>(static_cast<char32_t>(character));
    return used == 0 ? 1 : used;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t point, utf8proc_uint8_t* bytes) {
    return static_cast<utf8proc_ssize_t>(std::wcrtomb(reinterpret_cast<char*>(bytes), point, nullptr));
}

const utf8proc_property_t* utf8proc_get_property(utf8proc_int32_t point) {
    static std::unordered_map<utf8proc_int32_t, utf8proc_property_t> known;
    const auto [entry, isNew] = known.try_emplace(point);
    if (isNew && point >= 0) {
        entry->second.category = snakeway::pageCategory(point);
        entry->second.ignorable = snakeway::pageIgnorable(point);
    }
    return &entry->second;
}

utf8proc_category_t utf8proc_category(utf8proc_int32_t point) {
    return static_cast<utf8proc_category_t>(utf8proc_get_property(point)->category);
}

utf8proc_uint8_t* utf8proc_NFC(const utf8proc_uint8_t* text) {
    void* composed = std::calloc(snakeway::pageCompose(reinterpret_cast<const char*>(text)) + 1, 1);
    snakeway::pageCopyReply(composed);
    return static_cast<utf8proc_uint8_t*>(composed);
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
