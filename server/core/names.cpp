#include "server/core/names.hpp"

#include <array>
#include <cassert>

#include <unicode/uspoof.h>

#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

/// Equal for names that look alike, by Unicode's table of confusables (UTS 39).
std::string skeletonOf(std::string_view name) {
    UErrorCode error = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&error));
    icu::UnicodeString skeleton;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(name), skeleton,
                                    &error);
    assert(U_SUCCESS(error));
    std::string folded;
    return skeleton.foldCase().toUTF8String(folded);
}

}  // namespace

std::string Names::claim(std::string_view wanted) {
    // In a hall full of "Player", trying every number from 2 would hold up the tick.
    constexpr int kMostTriedInOrder = 32;
    std::string stem = cleanText(wanted, kMaxNameCharacters);
    if (stem.empty()) {
        stem = "Player";
    }
    std::string name = stem;
    for (int number = 2; !m_skeletons.insert(skeletonOf(name)).second; ++number) {
        if (number == kMostTriedInOrder) {
            number = std::max(number, static_cast<int>(m_skeletons.size()));
        }
        const std::string suffix = std::to_string(number).insert(0, 1, ' ');
        name = cleanText(stem, kMaxNameCharacters - static_cast<int>(suffix.size())) + suffix;
    }
    return name;
}

void Names::release(std::string_view name) {
    m_skeletons.erase(skeletonOf(name));
}

std::string_view botName(int number) {
    static constexpr std::array<std::string_view, 16> kBotNames{
        "Adder", "Turbo",  "Mamba",  "Diesel", "Cobra", "Piston", "Viper", "Nitro",
        "Krait", "Clutch", "Python", "Gasket", "Boa",   "Axle",   "Asp",   "Rotor"};
    return kBotNames.at(static_cast<std::size_t>(number - 1) % kBotNames.size());
}

}  // namespace snakeway
