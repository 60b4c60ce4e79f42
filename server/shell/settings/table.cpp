#include <algorithm>
#include <limits>

#include "protocol/text/mode_text.hpp"
#include "server/shell/settings/setting.hpp"
#include "server/shell/settings/values.hpp"

namespace snakeway {
namespace {

constexpr int kMostSpectators = 4096;
constexpr int kLongestMatchSeconds = 24 * 60 * 60;
constexpr int kMostLives = 99;
constexpr int kMostReplayMegabytes = 1'000'000;

template <typename Type>
SettingField<Type> fieldOf(Type ServerSettings::* member) {
    return [member](ServerSettings& settings) -> Type& { return settings.*member; };
}

template <typename Type>
SettingField<Type> fieldOf(Type ServerOptions::* member) {
    return [member](ServerSettings& settings) -> Type& { return settings.options.*member; };
}

template <typename Type>
SettingField<Type> fieldOf(Type GameSettings::* member) {
    return [member](ServerSettings& settings) -> Type& { return settings.options.game.*member; };
}

std::vector<Setting> playSettings() {
    const int mostPlayers = std::ranges::max(allModes(), {}, &ModeInfo::maxPlayers).maxPlayers;
    return {
        {"name", "Name", "The server's name in the list of games.", Reach::Live, serverNameValue()},
        {"mode", tr("Mode"), tr("What is played. A cup plays every mode in turn, for points."), Reach::Panel,
         modeValue()},
        {"votes", tr("Votes"),
         tr("Whether players can vote for another mode. Without votes, the mode is locked."), Reach::Panel,
         switchValue(fieldOf(&ServerOptions::votes))},
        {"hold_lobby", tr("Hold the lobby"), tr("No match starts until the host starts it."), Reach::Panel,
         switchValue(fieldOf(&ServerOptions::holdLobby))},
        {"bots", tr("Bots"),
         tr("Bots fill the match up to this many players, and give their seats up to people."), Reach::Panel,
         numberValue(fieldOf(&ServerOptions::bots),
                     {.max = mostPlayers, .steps = {0, 2, 3, 4, 6, 8, 12, 16, 24, 32}, .zeroMeans = "none"})},
        {"bot_level", tr("Bot level"), tr("How well the bots play."), Reach::Panel,
         enumValue(fieldOf(&ServerOptions::botLevel), {"easy", "normal", "hard"})},
        {"max_players", "Players", "The most people who play at once; never more than the mode's limit.",
         Reach::Live,
         numberValue(fieldOf(&ServerOptions::maxPlayers),
                     {.max = mostPlayers, .zeroMeans = "the mode's limit"})},
        {"max_spectators", "Spectators", "The most people who watch at once.", Reach::Live,
         numberValue(fieldOf(&ServerOptions::maxSpectators), {.max = kMostSpectators})},
        {"auto_start", "No lobby", "A match starts as soon as anyone, even a spectator, is connected.",
         Reach::Live, switchValue(fieldOf(&ServerOptions::autoStart))},
        {"chat", "Chat", "Whether people can chat.", Reach::Live, switchValue(fieldOf(&ServerOptions::chat))},
        {"seed", "Seed", "Where the game's random choices start. It has no part in the encryption.",
         Reach::AtStart,
         numberOr("random", fieldOf(&ServerSettings::seed),
                  {.max = std::numeric_limits<std::int64_t>::max()})},
    };
}

std::vector<Setting> hostSettings() {
    return {
        {"bind", "Address", "The address to listen on.", Reach::AtStart, bindValue()},
        {"port", "Port",
         "The UDP and TCP port: auto is the first free one of 47800 to 47815, any lets the system choose.",
         Reach::AtStart, portValue()},
        {"web", "Browsers", "Whether browsers can play, on the TCP port with the same number.",
         Reach::AtStart, switchValue(fieldOf(&ServerSettings::web))},
        {"discovery", "Discovery",
         "Who can find the server without its address: the LAN, this machine, or nobody.", Reach::AtStart,
         enumValue(fieldOf(&ServerSettings::discovery), {"lan", "loopback", "off"})},
        {"password_file", "Password file", "Holds the password, in place of SNAKEWAY_PASSWORD.", Reach::Live,
         passwordFileValue()},
        {"log_level", "Log", "With info, joins, chat and results are logged as well as warnings.",
         Reach::AtStart, enumValue(fieldOf(&ServerSettings::logLevel), {"info", "warning"})},
        {"replays.record", "Record", "Whether matches are recorded, into replays/ in the data folder.",
         Reach::AtStart, switchValue(fieldOf(&ServerSettings::record))},
        {"replays.megabytes", "Replay space",
         "This server's oldest recordings are removed to stay within this many MiB.", Reach::AtStart,
         numberValue(fieldOf(&ServerSettings::replayMegabytes), {.min = 1, .max = kMostReplayMegabytes})},
    };
}

std::vector<Setting> ruleSettings() {
    std::vector<Setting> rules{
        {"match.seconds", tr("Length"), tr("How long a match lasts. A cup's rounds always have a clock."),
         Reach::Panel,
         numberValue(fieldOf(&GameSettings::seconds), {.max = kLongestMatchSeconds,
                                                       .steps = {30, 60, 90, 120, 180, 300, 600, 0},
                                                       .zeroMeans = "no clock",
                                                       .type = SettingType::Seconds})},
        {"match.lives", tr("Lives"), tr("With a limit, the last one standing wins."), Reach::Panel,
         numberValue(fieldOf(&GameSettings::lives),
                     {.max = kMostLives, .steps = {0, 1, 2, 3, 5, 10}, .zeroMeans = "unlimited"})},
        {"match.break_seconds", tr("Break"),
         tr("From the end of a round to the next countdown: auto is 8 s, and 14 s after a cup."),
         Reach::Panel,
         numberOr("auto", fieldOf(&ServerOptions::breakSeconds),
                  {.min = 1,
                   .max = kLongestMatchSeconds,
                   .steps = {3, 5, 15, 30, 60, 120},
                   .type = SettingType::Seconds})},
        {"snake.arena", tr("Arena"), tr("The obstacles on the board."), Reach::Panel, arenaValue(),
         modeNamed("snake")},
    };
    for (const ModeSwitch& own : modeSwitches()) {
        rules.push_back({std::string(own.key), tr(textOf(own).label), tr(textOf(own).help), Reach::Panel,
                         switchValue(fieldOf(own.value)), own.mode});
    }
    std::ranges::stable_sort(rules, {}, &Setting::mode);
    return rules;
}

}  // namespace

const std::vector<Setting>& settingTable() {
    static const std::vector<Setting> table = [] {
        std::vector<Setting> all;
        for (const std::vector<Setting>& part : {playSettings(), hostSettings(), ruleSettings()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return table;
}

}  // namespace snakeway
