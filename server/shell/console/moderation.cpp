#include "server/shell/console/moderation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/text/text.hpp"
#include "protocol/text/typed_text.hpp"
#include "protocol/text/words.hpp"
#include "server/shell/console/who.hpp"
#include "system/net/address.hpp"
#include "system/os/calendar.hpp"

namespace snakeway {
namespace {

/// Runs `act` on the client that `arguments` name.
template <typename Action>
CommandResult withWho(Console& console, std::string_view arguments, const Action& act,
                      bool needsRest = false) {
    const Result<Who> who =
        findWho(console.server.clientsAndHeld(), console.server.world(), arguments, needsRest);
    return who ? act(*who) : CommandResult{false, who.problem().message};
}

/// As `withWho`, where the rest is a reason to show them.
template <typename Action>
CommandResult withWhoAndWhy(Console& console, std::string_view arguments, const Action& act) {
    return withWho(console, arguments, [&](const Who& who) {
        const Result<std::string> reason = reasonIn(who.rest);
        return reason ? act(who, *reason) : refusalOf(reason.problem());
    });
}

/// The start of the key: the same on every server, and enough to tell bans apart.
std::string idOf(const Ban& ban) {
    return fmt::format("{:02x}", fmt::join(ban.key.begin(), ban.key.begin() + 4, ""));
}

std::string describeBan(const Ban& ban) {
    return fmt::format("{} (id {}){}", ban.name, idOf(ban),
                       ban.address ? " and everyone at " + formatIp(*ban.address) : "");
}

std::vector<Ban> bansOf(const Console& console) {
    return console.archive.read([](const Records& records) { return records.bans(); });
}

CommandResult banClient(Console& console, std::string_view arguments, bool withAddress) {
    return withWhoAndWhy(console, arguments, [&](const Who& who, const std::string& reason) {
        const Ban ban{who.client.key, who.name,
                      withAddress ? std::optional(who.client.address.ip) : std::nullopt, today()};
        console.archive.add({ban});
        int disconnected = 0;
        for (const ClientStatus& client : console.server.clientsAndHeld()) {
            if (ban.covers(client.key, client.address.ip)) {
                console.server.disconnect(client.id, CloseReason::Banned, reason);
                ++disconnected;
            }
        }
        const std::string count = disconnected > 1 ? fmt::format(" That was {} clients.", disconnected) : "";
        return CommandResult{.text = fmt::format("Banned {}.{}", describeBan(ban), count)};
    });
}

CommandResult muteClient(Console& console, std::string_view arguments, bool muted) {
    return withWho(console, arguments, [&](const Who& who) {
        if (who.client.held) {
            return CommandResult{false, fmt::format("{} is not connected; only the seat is held.", who.name)};
        }
        console.server.setMuted(who.client.id, muted);
        return CommandResult{.text = fmt::format("{} {}.", muted ? "Muted" : "Unmuted", who.name)};
    });
}

}  // namespace

CommandResult runKick(Console& console, std::string_view arguments) {
    return withWhoAndWhy(console, arguments, [&](const Who& who, const std::string& reason) {
        console.server.disconnect(who.client.id, CloseReason::Kicked, reason);
        return CommandResult{.text = fmt::format("Kicked {}.", who.name)};
    });
}

CommandResult runBan(Console& console, std::string_view arguments) {
    return banClient(console, arguments, false);
}

CommandResult runBanAddress(Console& console, std::string_view arguments) {
    return banClient(console, arguments, true);
}

CommandResult runUnban(Console& console, std::string_view arguments) {
    const std::string wanted = lowerCase(arguments);
    const std::optional<Endpoint> address = parseIp(arguments);
    std::vector<Ban> bans = bansOf(console);
    std::erase_if(bans, [&](const Ban& ban) {
        return idOf(ban) != wanted && lowerCase(ban.name) != wanted &&
               !(address && ban.address == address->ip);
    });
    if (bans.empty()) {
        return {false, fmt::format("No ban fits {}. `bans` lists them.", inQuotes(arguments))};
    }
    std::vector<std::string> descriptions;
    std::vector<RecordChange> changes;
    for (const Ban& ban : bans) {
        descriptions.push_back(describeBan(ban));
        changes.emplace_back(BanLifted{ban.key});
    }
    if (bans.size() > 1 && !address) {
        return {false, fmt::format("That could be {}. Use the id.", listOfChoices(descriptions))};
    }
    console.archive.add(changes);
    return {.text = fmt::format("Unbanned {}.", fmt::join(descriptions, "; "))};
}

CommandResult runBans(Console& console, std::string_view /*arguments*/) {
    std::vector<std::string> lines;
    for (const Ban& ban : bansOf(console)) {
        lines.push_back(fmt::format("{}  {}", formatDate(ban.date), describeBan(ban)));
    }
    return {.text = lines.empty() ? "Nobody is banned." : fmt::format("{}", fmt::join(lines, "\n"))};
}

CommandResult runMute(Console& console, std::string_view arguments) {
    return muteClient(console, arguments, true);
}

CommandResult runUnmute(Console& console, std::string_view arguments) {
    return muteClient(console, arguments, false);
}

CommandResult runRename(Console& console, std::string_view arguments) {
    if (arguments.find(' ') == std::string_view::npos) {
        return {false, "Usage: rename WHO NAME"};
    }
    const auto rename = [&](const Who& who) -> CommandResult {
        const Result<std::string> name = visibleText("A name", who.rest, kMaxNameCharacters);
        if (!name) {
            return refusalOf(name.problem());
        }
        if (!console.server.rename(who.seat, *name)) {
            return {false, fmt::format("{} is watching, and only players can be renamed.", who.name)};
        }
        return {.text = fmt::format("Renamed {} to {}.", who.name,
                                    findById(console.server.world().players, who.seat)->name)};
    };
    return withWho(console, arguments, rename, true);
}

}  // namespace snakeway
