#include <cstdio>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/text/words.hpp"
#include "server/shell/console/console.hpp"
#include "server/shell/console/control_socket.hpp"
#include "server/shell/hosted_server.hpp"
#include "server/shell/settings/config.hpp"
#include "server/shell/settings/setting.hpp"
#include "server/shell/storage/score_report.hpp"
#include "server/shell/web/invitations.hpp"
#include "system/net/address.hpp"
#include "system/net/waiter.hpp"
#include "system/os/input_lines.hpp"
#include "system/os/standard_streams.hpp"
#include "system/os/system.hpp"
#include "system/program/command_line.hpp"
#include "system/program/password.hpp"

namespace snakeway {
namespace {

/// How soon the main thread notices a `quit` that came through `ctl`.
constexpr std::chrono::milliseconds kQuitPatience{250};

/// A flag that is short for one setting.
struct SettingFlag {
    const char* flag;
    const char* key;
    const char* placeholder;
};

constexpr auto kSettingFlags = std::to_array<SettingFlag>({
    {"--bind", "bind", "IP"},
    {"--port", "port", "N"},
    {"--name", "name", "TEXT"},
    {"--mode", "mode", "MODE"},
    {"--seed", "seed", "N"},
    {"--bots", "bots", "N"},
    {"--max-players", "max_players", "N"},
    {"--max-spectators", "max_spectators", "N"},
    {"--password-file", "password_file", "FILE"},
});

/// Returns `status`, unless the text could not be written.
int finishWith(int status, const std::string& text) {
    std::FILE* stream = status == kExitDone ? stdout : stderr;
    if (std::fputs((text + "\n").c_str(), stream) < 0 || std::fflush(stream) != 0) {
        std::perror("Cannot write the output");
        return std::max(status, kExitFailed);
    }
    return status;
}

int finishWith(const HostReply& answer) {
    return answer ? finishWith(kExitDone, *answer)
                  : finishWith(answer.problem().exitStatus, answer.problem().message);
}

int serve(const HostRequest& request) {
    catchStopSignals();
    const auto started = HostedServer::start(request);
    if (!started) {
        return finishWith(started.problem());
    }
    HostedServer& server = **started;
    finishWith(fmt::format("Snakeway {} is listening on {}\nJoin at {}. Type `help` for the commands.\n{}",
                           programVersion(), formatEndpoint(server.bound()),
                           fmt::join(server.publicAddresses(), " or "), accessText(server.password())));
    if (server.servesBrowsers()) {
        const std::vector<std::string> addresses = server.publicAddresses();
        finishWith(fmt::format("In a browser, open http://{}{}", fmt::join(addresses, " or http://"),
                               outputShowsColours() ? "\n" + web::terminalCodes(addresses) : ""));
    }
    const auto waiter = std::make_shared<Waiter>();
    InputLines input(kMaxCommandBytes, [waiter] { waiter->wake(); });
    while (server.running() && !stopRequested()) {
        waiter->wait(kQuitPatience);
        for (const std::string& line : input.take()) {
            if (!withoutBlanks(line).empty()) {
                finishWith(server.runLine(line));
            }
        }
    }
    return kExitDone;
}

int checkConfig(const HostRequest& request) {
    const Result<ServerSettings> settings = loadSettings(request);
    return settings ? finishWith(kExitDone, std::string(withoutBlanks(settingsAsToml(*settings))))
                    : finishWith(settings.problem());
}

int printScores(const std::string& dataFolder, bool json) {
    const Result<Records> records = readRecords(dataFolder);
    return records ? finishWith(kExitDone, json ? scoresAsJson(*records) : scoresAsText(*records))
                   : finishWith(records.problem());
}

int control(const HostRequest& request, const std::vector<std::string>& words) {
    std::string line = fmt::format("{}", fmt::join(words, " "));
    std::ranges::replace(line, '\n', ' ');
    if (const Result<CommandLine> command = parseCommand(line); !command) {
        return finishWith(kExitUsage, command.problem().message);
    }
    const Result<ServerSettings> settings = loadSettings(request);
    if (!settings) {
        return finishWith(settings.problem());
    }
    const auto port = static_cast<int>(settings->port.value_or(0));
    return finishWith(sendCommand(request.dataDir, port != 0 ? std::optional(port) : std::nullopt, line));
}

/// Flags and --set take effect in the order in which they were typed.
void addSettingFlags(CLI::App& app, std::vector<Assignment>& assignments) {
    const auto add = [&](const std::string& flag, const std::string& prefix, const std::string& help) {
        const auto note = [&assignments, flag, prefix](const std::string& value) {
            assignments.push_back({prefix + value, flag});
        };
        return app.add_option_function<std::string>(flag, note, help)->trigger_on_parse();
    };
    for (const auto& [flag, key, placeholder] : kSettingFlags) {
        add(flag, std::string(key) + "=", (*findSetting(key))->help)->type_name(placeholder);
    }
    add("--set", "", "Any of the settings below; repeatable.")->type_name("KEY=VALUE");
    app.add_flag_callback(
           "--auto-start", [&assignments] { assignments.push_back({"auto_start=true", "--auto-start"}); },
           (*findSetting("auto_start"))->help)
        ->trigger_on_parse();
}

int runProgram(int argc, char** argv) {
    CLI::App app("Hosts a game of Snakeway.", "snakeway-server");
    CommonFlags common;
    HostRequest request;
    addCommonFlags(app, common);
    addSettingFlags(app, request.assignments);
    app.add_option("--config", request.configFile, "A TOML file of settings; flags override it.")
        ->type_name("FILE")
        ->check(faultInPath);
    bool check = false;
    app.add_flag("--check-config", check, "Print the settings in force, as TOML, and exit.");
    app.require_subcommand(0, 1);

    bool json = false;
    CLI::App* scores = app.add_subcommand("scores", "Print the stored high scores.");
    scores->add_flag("--json", json, "As JSON.");
    std::optional<std::string> unwanted;
    scores->add_option("--remove", unwanted, "Remove a row instead.")->type_name("NAME|ID");

    std::vector<std::string> words;
    CLI::App* ctl =
        app.add_subcommand("ctl", "Run a console command on a running server; --port says which.");
    ctl->add_option("COMMAND", words, "One of the commands below.")->required();
    ctl->add_flag("--json", json, "For status: as JSON.");
    ctl->footer(consoleHelp());
    app.footer(settingsHelp() + "\nThe password comes from SNAKEWAY_PASSWORD or --password-file.");

    if (const std::optional<int> status = parseCommandLine(app, argc, argv)) {
        return *status;
    }
    request.dataDir = common.dataFolder;
    for (const std::string& scope : app.get_option("--discovery")->results()) {
        request.assignments.push_back({"discovery=" + scope, "--discovery"});
    }
    if (unwanted) {
        const Result<ScoreRecord> row = removeScore(request.dataDir, *unwanted);
        return finishWith(row ? HostReply(removalText(*row)) : row.problem());
    }
    if (scores->parsed()) {
        return printScores(request.dataDir, json);
    }
    if (ctl->parsed()) {
        words.insert(words.end(), json ? 1 : 0, "--json");
        return control(request, words);
    }
    return check ? checkConfig(request) : serve(request);
}

}  // namespace
}  // namespace snakeway

int main(int argc, char** argv) {
    snakeway::prepareProcess();
    try {
        return snakeway::runProgram(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "snakeway-server: %s\n", error.what());
        return snakeway::kExitFailed;
    }
}
