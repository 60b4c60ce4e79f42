#include "client/desktop/flags.hpp"

#include "common/modes/modes.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/net/address.hpp"
#include "system/program/command_line.hpp"

namespace snakeway {
namespace {

std::string faultInAddress(const std::string& text) {
    return faultIn(parseAddress(text));
}

std::string faultInName(const std::string& text) {
    return faultIn(visibleText("a name", text, kMaxNameCharacters));
}

void addHostFlags(CLI::App& app, GameFlags& flags) {
    const std::string group = "When hosting, with --host or from the menu";
    const auto shorthand = [&](const std::string& key, const std::string& type, const std::string& help) {
        const auto assign = [&flags, key](const std::string& value) {
            flags.assignments.push_back({key + "=" + value, "--" + key});
        };
        app.add_option_function<std::string>("--" + key, assign, help)->type_name(type)->group(group);
    };
    std::string modes;
    for (const ModeInfo& info : allModes()) {
        modes += std::string(info.name) + ", ";
    }
    shorthand("mode", "M", modes + "or cup");
    shorthand("bind", "IP", "The address to listen on (default: all)");
    shorthand("port", "N", "The UDP and TCP port (default: the first free one of 47800 to 47815)");
    shorthand("bots", "N", "Fill with bots up to N players (default 4; 0 for none)");
    app.add_option("--config", flags.configFile, "A TOML file of server settings")
        ->type_name("FILE")
        ->check(faultInPath)
        ->group(group);
    const auto assignAll = [&flags](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            flags.assignments.push_back({text});
        }
    };
    app.add_option_function<std::vector<std::string>>("--set", assignAll,
                                                      "Any setting in snakeway-server --help; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->group(group);
}

}  // namespace

std::variant<GameFlags, int> parseGameFlags(int argc, char** argv) {
    GameFlags flags;
    CLI::App app("Snakes against cars, with friends on a LAN. With no options it opens the menu.",
                 "snakeway");
    app.footer("A server's password comes from SNAKEWAY_PASSWORD, or from a prompt in the menu.");
    const std::array starts{
        app.add_flag("--host", flags.host, "Host a match and play in it"),
        app.add_option("--join", flags.join, "Play on a server")->type_name("ADDR")->check(faultInAddress),
        app.add_option("--spectate", flags.spectate, "Watch a server")
            ->type_name("ADDR")
            ->check(faultInAddress),
        app.add_option("--replay", flags.replay, "Play a recording")->type_name("FILE"),
    };
    for (std::size_t later = 1; later < starts.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            starts[later]->excludes(starts[earlier]);
        }
    }
    app.add_option("--name", flags.name, "Your name, for this run")->type_name("TEXT")->check(faultInName);
    app.add_flag("--fullscreen", flags.fullscreen, "Fill the screen (F11 changes it)");
    const auto setSize = [&flags](const std::pair<int, int>& size) {
        flags.size = Point{static_cast<float>(size.first), static_cast<float>(size.second)};
    };
    app.add_option_function<std::pair<int, int>>("--size", setSize, "The window's size, such as 1280x720")
        ->delimiter('x')
        ->check(CLI::Range(240, 8192).description(""))
        ->type_name("WxH");
    addCommonFlags(app, flags.common);
    addHostFlags(app, flags);

    if (const auto status = parseCommandLine(app, argc, argv)) {
        return *status;
    }
    if (flags.name) {
        flags.name = cleanText(*flags.name, kMaxNameCharacters);
    }
    return flags;
}

}  // namespace snakeway
