#include "system/program/password.hpp"

#include <cstdlib>

#include "protocol/text/words.hpp"
#include "system/os/files.hpp"
#include "system/os/system.hpp"

namespace snakeway {

Result<std::string> findPassword(const std::string& file) {
    if (file.empty()) {
        const char* variable = std::getenv("SNAKEWAY_PASSWORD");
        return std::string(withoutBlanks(variable != nullptr ? variable : ""));
    }
    Result<std::string> line = readFirstLine(file);
    if (line && line->empty()) {
        return Problem{"the first line of " + file + " is empty; write the password there"};
    }
    return line;
}

std::optional<std::string> promptForPassword() {
    const std::optional<std::string> line = readUnseenLine("Password: ");
    return line ? std::optional<std::string>(withoutBlanks(*line)) : std::nullopt;
}

}  // namespace snakeway
