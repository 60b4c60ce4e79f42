#include "system/program/password.hpp"

#include <algorithm>
#include <cstdlib>

#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/os/files.hpp"
#include "system/os/system.hpp"

namespace snakeway {

Result<std::string> passwordIn(const std::string& what, std::string_view typed) {
    std::string text(withoutBlanks(typed));
    std::ranges::replace(text, '\t', ' ');
    // Cleaning would drop the letters of another encoding, and leave a different password.
    if (!isPlainText(text)) {
        return Problem{what + " is not plain UTF-8 text; if it is ANSI or UTF-16, save it again as UTF-8"};
    }
    return visibleText(what, text, kMaxPasswordCharacters);
}

Result<std::string> passwordFromFile(const std::string& path) {
    if (path.empty()) {
        return Problem{"no file is named; is a variable unset?"};
    }
    const Result<std::string> line = readFirstLine(path);
    if (!line) {
        return line.problem();
    }
    const std::string what = "the first line of " + path;
    return line->empty() ? Problem{what + " is empty; write the password there"} : passwordIn(what, *line);
}

Result<std::string> passwordFromEnvironment() {
    const char* variable = std::getenv("SNAKEWAY_PASSWORD");
    if (variable == nullptr) {
        return std::string();
    }
    Result<std::string> password = passwordIn("SNAKEWAY_PASSWORD", variable);
    return password ? password : Problem{password.problem().message + ". For no password, unset it."};
}

std::string promptForPassword() {
    return normalPassword(readUnseenLine("Password: ").value_or(""));
}

std::string_view accessText(const std::string& password) {
    return password.empty() ? "It is open: anyone who can reach it can join."
                            : "It is locked: players need the password.";
}

}  // namespace snakeway
