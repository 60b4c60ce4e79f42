#include <cerrno>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <exception>
#include <functional>

#include "client/cli/commands.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/net/address.hpp"
#include "system/os/files.hpp"
#include "system/os/system.hpp"
#include "system/program/command_line.hpp"

namespace snakeway::cli {
namespace {

constexpr int kMostBots = 4096;

/// What the command line asked for.
struct Request {
    CommonFlags flags;
    BotsOptions bots;
    PipeOptions pipe;
    std::string replay;
    bool listAsJson = false;
    std::function<int()> command;
};

CLI::App& addCommand(CLI::App& parent, const std::string& name, const std::string& help, Request& request,
                     const std::function<int()>& command) {
    return *parent.add_subcommand(name, help)->callback([&request, command] { request.command = command; });
}

/// `Span` is a Time, or an optional one.
template <typename Span>
CLI::Option* addSeconds(CLI::App& command, const std::string& name, Span& span, const std::string& help) {
    const auto store = [&span, name](double seconds) {
        constexpr double kYear = 365.0 * 24 * 60 * 60;
        if (std::isnan(seconds) || seconds < 0 || seconds > kYear) {
            throw CLI::ValidationError(name, "give a number of seconds, from 0 to a year's");
        }
        span = std::chrono::round<Time>(std::chrono::duration<double>(seconds));
    };
    return command.add_option_function<double>(name, store, help)->type_name("S");
}

void addTarget(CLI::App& command, Target& target) {
    command.add_option("ADDR", target.address, "A host name, IPv4 or IPv6 address, with or without a port")
        ->required()
        ->check([](const std::string& text) { return faultIn(parseAddress(text)); });
    command.add_flag("--spectate", target.spectate, "Watch, and take no seat");
    command
        .add_option("--password-file", target.passwordFile,
                    "Its first line is the password; otherwise SNAKEWAY_PASSWORD, or a prompt")
        ->type_name("FILE")
        ->check(faultInPath);
}

void addBots(CLI::App& app, Request& request) {
    BotsOptions& options = request.bots;
    CLI::App& command = addCommand(app, "bots", "Play with many real connections at once", request,
                                   [&options] { return runBots(options); });
    addTarget(command, options.target);
    command.add_option("--count", options.count, "How many connections")
        ->type_name("N")
        ->required()
        ->check(CLI::Range(1, kMostBots));
    addSeconds(command, "--seconds", options.duration, "How long to play once the last has joined")
        ->required();
    addSeconds(command, "--warm-up", options.warmUp, "Play this long first, without counting");
    command.add_flag("--at-once", options.atOnce, "Start every handshake together, not 64 at a time");
    command.add_flag("--light", options.light, "For load: only the first decodes; the rest steer at random");
    command.add_flag("--json", options.json, "Print the counts as JSON");
}

void addPipe(CLI::App& app, Request& request) {
    PipeOptions& options = request.pipe;
    CLI::App& command =
        addCommand(app, "pipe", "A bot in any language: JSON lines out, JSON lines in", request,
                   [&request] { return runPipe(request.pipe, request.flags.dataFolder); });
    addTarget(command, options.target);
    command.add_option("--name", options.name, "The player's name")
        ->capture_default_str()
        ->check(
            [](const std::string& text) { return faultIn(visibleText("a name", text, kMaxNameCharacters)); });
    addSeconds(command, "--seconds", options.duration, "Leave after this long");
    command.footer(
        R"(Input: {"turn":"up|down|left|right"}, {"move":[dx,dy]}, {"boost":true}, {"chat":"text"})");
}

void addReplay(CLI::App& app, Request& request) {
    CLI::App& replay = *app.add_subcommand("replay", "Read a recording")->require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, int (*read)(const std::string&)) {
        addCommand(replay, name, help, request, [&request, read] { return read(request.replay); })
            .add_option("FILE", request.replay, "The recording")
            ->required();
    };
    add("info", "Say what it holds", describeReplay);
    add("verify", "Decode and check every world", verifyReplay);
    add("dump", "Print it as the lines of pipe", dumpReplay);
}

int runProgram(int argc, char** argv) {
    prepareProcess();
    catchStopSignals();
    Request request;
    CLI::App app("Snakeway without a window: find servers, run bots, and read replays.", "snakeway-cli");
    addCommonFlags(app, request.flags);
    app.require_subcommand(1);
    addCommand(app, "list", "List the servers on the LAN", request, [&request] {
        return listServers(request.flags.discovery, request.listAsJson);
    }).add_flag("--json", request.listAsJson, "Print them as JSON");
    addBots(app, request);
    addPipe(app, request);
    addReplay(app, request);
    if (const std::optional<int> status = parseCommandLine(app, argc, argv)) {
        return *status;
    }
    const int status = request.command();
    if (std::fflush(stdout) != 0 && errno != EPIPE) {
        report(fileProblem("write", "the output").message);
        return kExitFailed;
    }
    return status;
}

}  // namespace
}  // namespace snakeway::cli

int main(int argc, char** argv) {
    try {
        return snakeway::cli::runProgram(argc, argv);
    } catch (const std::exception& error) {
        snakeway::cli::report(error.what());
        return snakeway::kExitFailed;
    }
}
