#pragma once

#include <set>
#include <string>
#include <string_view>

namespace snakeway {

/// Hands out names that cannot be mistaken for one another, whatever their case or script.
class Names {
public:
    /// `wanted`, cleaned, and numbered if it looks like one that is taken.
    [[nodiscard]] std::string claim(std::string_view wanted);
    void release(std::string_view name);

private:
    std::set<std::string> m_skeletons;
};

/// For the bot with that number, from 1.
[[nodiscard]] std::string_view botName(int number);

}  // namespace snakeway
