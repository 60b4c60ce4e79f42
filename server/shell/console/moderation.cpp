#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/text/words.hpp"
#include "server/shell/console/console.hpp"
#include "server/shell/console/who.hpp"
#include "system/net/address.hpp"
#include "system/os/clock.hpp"

namespace snakeway {
namespace {

/// Performs the command that `make` gives for the client that `arguments` name.
HostReply withWho(Console& console, std::string_view arguments, const auto& make, bool needsRest = false) {
    const Result<Who> who =
        findWho(console.server.clientsAndHeld(), console.server.world(), arguments, needsRest);
    return who ? perform(console, make(*who, std::string(who->rest))) : who.problem();
}

std::vector<Ban> bansOf(const Console& console) {
    return console.archive.read([](const Records& records) { return records.bans(); });
}

HostReply banClient(Console& console, std::string_view arguments, bool withAddress) {
    return withWho(console, arguments, [&](const Who& who, const std::string& reason) {
        return host::Ban{who.client.id, withAddress, reason};
    });
}

HostReply muteClient(Console& console, std::string_view arguments, bool muted) {
    return withWho(console, arguments, [&](const Who& who, const std::string& /*rest*/) {
        return host::Mute{who.client.id, muted};
    });
}

}  // namespace

HostReply runKick(Console& console, std::string_view arguments) {
    return withWho(console, arguments, [](const Who& who, const std::string& reason) {
        return host::Kick{who.client.id, reason};
    });
}

HostReply runBan(Console& console, std::string_view arguments) {
    return banClient(console, arguments, false);
}

HostReply runBanAddress(Console& console, std::string_view arguments) {
    return banClient(console, arguments, true);
}

HostReply runUnban(Console& console, std::string_view arguments) {
    const std::string wanted = lowerCase(arguments);
    const std::optional<Endpoint> address = parseIp(arguments);
    std::vector<Ban> bans = bansOf(console);
    std::erase_if(bans, [&](const Ban& ban) {
        return ban.id() != wanted && lowerCase(ban.name) != wanted &&
               !(address && ban.address == address->ip);
    });
    if (bans.empty()) {
        return Problem{fmt::format("No ban fits {}. `bans` lists them.", inQuotes(arguments))};
    }
    std::vector<std::string> descriptions;
    std::vector<RecordChange> changes;
    for (const Ban& ban : bans) {
        descriptions.push_back(ban.description());
        changes.emplace_back(BanLifted{ban.key});
    }
    if (bans.size() > 1 && !address) {
        return Problem{fmt::format("That could be {}. Use the id.", listOfChoices(descriptions))};
    }
    console.archive.add(changes);
    console.stored = true;
    return fmt::format("Unbanned {}.", fmt::join(descriptions, "; "));
}

HostReply runBans(Console& console, std::string_view /*arguments*/) {
    std::vector<std::string> lines;
    for (const Ban& ban : bansOf(console)) {
        lines.push_back(fmt::format("{}  {}", formatDate(ban.date), ban.description()));
    }
    return lines.empty() ? "Nobody is banned." : fmt::format("{}", fmt::join(lines, "\n"));
}

HostReply runMute(Console& console, std::string_view arguments) {
    return muteClient(console, arguments, true);
}

HostReply runUnmute(Console& console, std::string_view arguments) {
    return muteClient(console, arguments, false);
}

HostReply runRename(Console& console, std::string_view arguments) {
    if (arguments.find(' ') == std::string_view::npos) {
        return Problem{"Usage: rename WHO NAME"};
    }
    const auto rename = [](const Who& who, const std::string& name) {
        return host::Rename{who.client.id, who.local, name};
    };
    return withWho(console, arguments, rename, true);
}

}  // namespace snakeway
