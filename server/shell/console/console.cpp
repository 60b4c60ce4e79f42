#include "server/shell/console/console.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "protocol/text/words.hpp"
#include "server/shell/settings/config.hpp"
#include "server/shell/settings/setting.hpp"
#include "server/shell/storage/score_report.hpp"

namespace snakeway {
namespace {

HostReply runHelp(Console& /*console*/, std::string_view /*arguments*/) {
    return consoleHelp();
}

/// For a command that takes no arguments.
template <auto Fixed>
HostReply runFixed(Console& console, std::string_view /*arguments*/) {
    return perform(console, Fixed);
}

HostReply changeSetting(Console& console, std::string_view key, std::string_view value) {
    return perform(console, host::Set{std::string(key), std::string(value)});
}

HostReply runMode(Console& console, std::string_view mode) {
    HostReply answer = changeSetting(console, "mode", mode);
    if (answer && console.server.world().match.phase != Phase::Lobby) {
        // By way of the lobby, so that a round which has ended keeps its points.
        console.server.returnToLobby();
        *answer += "\n" + *perform(console, host::Restart{});
    }
    return answer;
}

HostReply runBots(Console& console, std::string_view wanted) {
    const bool isLevel =
        std::ranges::count((*findSetting("bot_level"))->value.choices, lowerCase(wanted)) > 0;
    return changeSetting(console, isLevel ? "bot_level" : "bots", wanted);
}

HostReply runChat(Console& console, std::string_view state) {
    return changeSetting(console, "chat", state);
}

HostReply runSay(Console& console, std::string_view text) {
    return perform(console, host::Say{std::string(text)});
}

HostReply runSet(Console& console, std::string_view arguments) {
    const std::string_view key = arguments.substr(0, arguments.find_first_of("= \t"));
    std::string_view value = withoutBlanks(arguments.substr(key.size()));
    if (value.empty()) {
        return Problem{"Usage: set KEY VALUE. `settings` shows the keys."};
    }
    value.remove_prefix(value.starts_with('=') ? 1 : 0);
    return changeSetting(console, key, value);
}

HostReply runSettings(Console& console, std::string_view /*arguments*/) {
    return std::string(withoutBlanks(settingsAsToml(console.settings)));
}

HostReply runScores(Console& console, std::string_view /*arguments*/) {
    return console.archive.read(scoresAsText);
}

HostReply runRemoveScore(Console& console, std::string_view which) {
    const Result<ScoreRecord> row =
        console.archive.read([&](const Records& records) { return records.findScore(which); });
    if (!row) {
        return row.problem();
    }
    console.archive.add({ScoreRemoved{row->board, row->scorer}});
    console.stored = true;
    console.server.refreshScores();
    return removalText(*row);
}

HostReply runQuit(Console& console, std::string_view farewell) {
    const Result<std::string> reason = reasonIn(farewell);
    if (!reason) {
        return reason.problem();
    }
    console.quit(*reason);
    return "Stopping.";
}

constexpr auto kCommands = std::to_array<Command>({
    {"help", "", "This list.", runHelp},
    {"status", "[--json]", "The match, tick times, and each client's ping and loss.", runStatus},
    {"mode", "MODE", "Changes the mode, and restarts a match that is under way.", runMode},
    {"restart", "", "Plays the current round again. In the lobby, starts the next.",
     runFixed<host::Restart{}>},
    {"new-cup", "", "Discards the cup, and begins another.", runFixed<host::NewCup{}>},
    {"lobby", "", "Abandons the match for the lobby. A cup keeps its place.", runFixed<host::ToLobby{}>},
    {"pause", "", "Takes a break, in any phase.", runFixed<host::Pause{true}>},
    {"resume", "", "Carries on, after a countdown if play was stopped.", runFixed<host::Pause{false}>},
    {"bots", "N|LEVEL", "Fills with bots up to N players, or makes them easy, normal or hard.", runBots},
    {"kick", "WHO [WHY]", "Disconnects a client, who may come back after 15 s.", runKick},
    {"ban", "WHO [WHY]", "Keeps a player out. Others at the same address stay.", runBan},
    {"ban-address", "WHO [WHY]", "Keeps out a player and everyone at their address.", runBanAddress},
    {"unban", "NAME|ID|ADDRESS", "Lifts a ban.", runUnban},
    {"bans", "", "Lists the bans.", runBans},
    {"mute", "WHO", "Stops a client's chat.", runMute},
    {"unmute", "WHO", "Allows it again.", runUnmute},
    {"rename", "WHO NAME", "Renames a person, for the evening.", runRename},
    {"chat", "on|off", "Switches everyone's chat.", runChat},
    {"say", "TEXT", "Sends a line to everyone.", runSay},
    {"set", "KEY VALUE", "Changes a setting. The mode and the rules wait for the next match.", runSet},
    {"settings", "", "Shows the settings in force.", runSettings},
    {"scores", "", "Shows the high scores and the latest cups.", runScores},
    {"remove-score", "NAME|ID", "Removes a row of the high scores.", runRemoveScore},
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

std::string consoleHelp() {
    std::string text;
    for (const Command& command : kCommands) {
        text += fmt::format("  {:<22} {}\n", usageOf(command), command.help);
    }
    return text + "WHO is a name, or a client's number from `status`.";
}

}  // namespace snakeway
