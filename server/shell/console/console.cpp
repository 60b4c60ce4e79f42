#include "server/shell/console/console.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "protocol/text/text.hpp"
#include "protocol/text/typed_text.hpp"
#include "protocol/text/words.hpp"
#include "server/shell/console/moderation.hpp"
#include "server/shell/console/status.hpp"
#include "server/shell/settings/config.hpp"
#include "server/shell/settings/setting.hpp"
#include "server/shell/storage/score_report.hpp"

namespace snakeway {
namespace {

CommandResult runHelp(Console& /*console*/, std::string_view /*arguments*/) {
    return {.text = consoleHelp()};
}

CommandResult runRestart(Console& console, std::string_view /*arguments*/) {
    console.server.restart();
    return {.text = "Starting a new match."};
}

CommandResult runMode(Console& console, std::string_view mode) {
    CommandResult result = changeSetting(console, "mode", mode);
    if (result.ok && console.server.world().match.phase != Phase::Lobby) {
        result.text += "\n" + runRestart(console, {}).text;
    }
    return result;
}

CommandResult runLobby(Console& console, std::string_view /*arguments*/) {
    console.server.returnToLobby();
    return {.text = "Back in the lobby."};
}

CommandResult runPause(Console& console, std::string_view /*arguments*/) {
    const bool done = console.server.setPaused(true);
    return {done, done ? "Paused. `resume` carries on." : "No match is being played."};
}

CommandResult runResume(Console& console, std::string_view /*arguments*/) {
    const bool done = console.server.world().match.paused && console.server.setPaused(false);
    return {done, done ? "Playing again." : "Nothing is paused."};
}

CommandResult runBots(Console& console, std::string_view wanted) {
    const bool isLevel =
        std::ranges::count((*findSetting("bot_level"))->value.choices, lowerCase(wanted)) > 0;
    return changeSetting(console, isLevel ? "bot_level" : "bots", wanted);
}

CommandResult runChat(Console& console, std::string_view state) {
    return changeSetting(console, "chat", state);
}

CommandResult runSay(Console& console, std::string_view text) {
    const Result<std::string> line = visibleText("A line of chat", text, kMaxChatCharacters);
    if (!line) {
        return refusalOf(line.problem());
    }
    console.server.say(*line);
    return {.text = "Said: " + *line};
}

CommandResult runSet(Console& console, std::string_view arguments) {
    const std::string_view key = arguments.substr(0, arguments.find_first_of("= \t"));
    std::string_view value = withoutBlanks(arguments.substr(key.size()));
    if (value.empty()) {
        return {false, "Usage: set KEY VALUE. `settings` shows the keys."};
    }
    value.remove_prefix(value.starts_with('=') ? 1 : 0);
    return changeSetting(console, key, value);
}

CommandResult runSettings(Console& console, std::string_view /*arguments*/) {
    return {.text = std::string(withoutBlanks(settingsAsToml(console.settings)))};
}

CommandResult runScores(Console& console, std::string_view /*arguments*/) {
    return {.text = console.archive.read(scoresAsText)};
}

CommandResult runQuit(Console& console, std::string_view farewell) {
    const Result<std::string> reason = reasonIn(farewell);
    if (!reason) {
        return refusalOf(reason.problem());
    }
    console.quit(*reason);
    return {.text = "Stopping."};
}

constexpr auto kCommands = std::to_array<Command>({
    {"help", "", "This list.", runHelp},
    {"status", "[--json]", "The match, tick times, and each client's ping and loss.", runStatus},
    {"mode", "MODE", "Changes the mode, and restarts a match that is under way.", runMode},
    {"restart", "", "Starts a new match now.", runRestart},
    {"lobby", "", "Abandons the match for the lobby.", runLobby},
    {"pause", "", "Pauses the match.", runPause},
    {"resume", "", "Carries on after a pause.", runResume},
    {"bots", "N|LEVEL", "Fills with bots up to N players, or makes them easy, normal or hard.", runBots},
    {"kick", "WHO [WHY]", "Disconnects a client, who may come back.", runKick},
    {"ban", "WHO [WHY]", "Keeps a player out. Others at the same address stay.", runBan, true},
    {"ban-address", "WHO [WHY]", "Keeps out a player and everyone at their address.", runBanAddress, true},
    {"unban", "NAME|ID|ADDRESS", "Lifts a ban.", runUnban, true},
    {"bans", "", "Lists the bans.", runBans},
    {"mute", "WHO", "Stops a client's chat.", runMute},
    {"unmute", "WHO", "Allows it again.", runUnmute},
    {"rename", "WHO NAME", "Renames a player.", runRename},
    {"chat", "on|off", "Switches everyone's chat.", runChat},
    {"say", "TEXT", "Sends a line to everyone.", runSay},
    {"set", "KEY VALUE", "Changes a setting. The mode and the rules wait for the next match.", runSet},
    {"settings", "", "Shows the settings in force.", runSettings},
    {"scores", "", "Shows the high scores and the latest cups.", runScores},
    {"quit", "[WHY]", "Tells the clients, and stops the server.", runQuit},
});

std::string usageOf(const Command& command) {
    return std::string(withoutBlanks(fmt::format("{} {}", command.name, command.arguments)));
}

}  // namespace

Result<CommandLine> parseCommand(std::string_view line) {
    if (line.size() > kMaxCommandBytes) {
        return Problem{fmt::format("A command can have {} bytes at most.", kMaxCommandBytes)};
    }
    line = withoutByteOrderMark(line);
    const std::string name = lowerCase(takeWord(line));
    const auto* command = std::ranges::find(kCommands, name, &Command::name);
    if (command == kCommands.end()) {
        std::vector<std::string> names;
        names.reserve(kCommands.size());
        for (const Command& known : kCommands) {
            names.emplace_back(known.name);
        }
        return Problem{fmt::format("There is no command {}. The nearest is {}; `help` lists them all.",
                                   inQuotes(name), nearestWord(name, names))};
    }
    if (!command->arguments.starts_with('[') && line.empty() != command->arguments.empty()) {
        return Problem{"Usage: " + usageOf(*command)};
    }
    return CommandLine{command, line};
}

Result<std::string> reasonIn(std::string_view typed) {
    return fittingText("The reason", typed, kMaxChatCharacters);
}

CommandResult refusalOf(const Problem& problem) {
    return {false, problem.message + ". Nothing was done."};
}

std::string consoleHelp() {
    std::string text;
    for (const Command& command : kCommands) {
        text += fmt::format("  {:<22} {}\n", usageOf(command), command.help);
    }
    return text + "WHO is a name, or a client's number from `status`.";
}

CommandResult changeSetting(Console& console, std::string_view key, std::string_view value) {
    const Result<const Setting*> found = findSetting(key);
    if (!found) {
        return {false, found.problem().message};
    }
    const Setting& setting = **found;
    if (setting.reach == Reach::AtStart) {
        return {false,
                fmt::format("{0} is fixed while the server runs. Start it again with --set {0}=VALUE.", key)};
    }
    if (const std::optional<Problem> problem = assign(console.settings, setting, value)) {
        return {false, problem->message};
    }
    console.server.configure(console.settings.options);
    if (key == "mode") {
        console.server.chooseMode(console.settings.options.mode);
    }
    return {.text = fmt::format("{} = {}", key, setting.value.write(console.settings))};
}

}  // namespace snakeway
