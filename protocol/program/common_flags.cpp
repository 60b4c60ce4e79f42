#include "program/common_flags.hpp"

#include <cstdlib>

namespace snakeway {

std::string defaultDataFolder() {
    // The XDG base directory specification has relative paths ignored.
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && data[0] == '/') {
        return std::string(data) + "/snakeway";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0') {
        return std::string(home) + "/.local/share/snakeway";
    }
    return "snakeway-data";
}

}  // namespace snakeway
