#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "server/shell/settings/setting.hpp"

// The kinds of value that the table of settings is made of.

namespace snakeway {

/// Finds one field of the settings, for reading or writing.
template <typename Type>
using SettingField = std::function<Type&(ServerSettings&)>;

struct NumberRange {
    std::int64_t min = 0;
    std::int64_t max = 0;
    /// What a panel steps through.
    std::vector<int> steps;
    std::string zeroMeans;
    SettingType type = SettingType::Number;
};

[[nodiscard]] SettingValue switchValue(const SettingField<bool>& field);
[[nodiscard]] SettingValue numberValue(const SettingField<int>& field, const NumberRange& range);

/// A number, or the word `unset`.
[[nodiscard]] SettingValue numberOr(const std::string& unset,
                                    const SettingField<std::optional<std::int64_t>>& field,
                                    const NumberRange& range);

/// One of `names`, known by its place among them.
[[nodiscard]] SettingValue choiceValue(const std::vector<std::string>& names,
                                       const std::function<std::size_t(ServerSettings)>& get,
                                       const std::function<void(ServerSettings&, std::size_t)>& put);

/// `names` are in the order of the enumeration.
template <typename Enum>
[[nodiscard]] SettingValue enumValue(const SettingField<Enum>& field, const std::vector<std::string>& names) {
    return choiceValue(
        names, [field](ServerSettings settings) { return static_cast<std::size_t>(field(settings)); },
        [field](ServerSettings& settings, std::size_t index) { field(settings) = static_cast<Enum>(index); });
}

[[nodiscard]] SettingValue serverNameValue();
[[nodiscard]] SettingValue modeValue();
[[nodiscard]] SettingValue bindValue();
[[nodiscard]] SettingValue portValue();
[[nodiscard]] SettingValue passwordFileValue();
[[nodiscard]] SettingValue arenaValue();

}  // namespace snakeway
