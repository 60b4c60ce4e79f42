#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/commands.hpp"
#include "client/cli/json_text.hpp"
#include "common/match/phases.hpp"
#include "system/discovery/browser.hpp"
#include "system/net/waiter.hpp"
#include "system/os/clock.hpp"
#include "system/os/system.hpp"

namespace snakeway::cli {
namespace {

constexpr Time kListeningTime = std::chrono::seconds(1);

std::string serverAsJson(const FoundServer& server) {
    const ServerCard& card = server.card;
    return fmt::format(R"({{"name":{},"address":{},"mode":{},"players":{},"max_players":{},"version":{},)"
                       R"("protocol":{},"compatible":{},"password":{},"phase":"{}","spectators":{}}})",
                       jsonString(card.name), jsonString(server.address), jsonString(card.mode), card.players,
                       card.maxPlayers, jsonString(card.version), card.protocol, card.compatible(),
                       card.needsPassword, phaseName(card.phase), card.spectators);
}

void printServerTable(const std::vector<FoundServer>& servers) {
    // The name comes last, because its width on a terminal is anybody's guess.
    static constexpr std::string_view kRow = "{:{}}  {:8}  {:9}  {:7}  {}\n";
    std::size_t width = 0;
    for (const FoundServer& server : servers) {
        width = std::max(width, server.address.size());
    }
    fmt::print(kRow, "ADDRESS", width, "MODE", "PHASE", "PLAYERS", "NAME");
    for (const auto& [id, address, card] : servers) {
        std::string name = card.name + (card.needsPassword ? "  [password]" : "");
        if (!card.compatible()) {
            name += fmt::format("  [another version: {}, protocol {}]", card.version, card.protocol);
        }
        fmt::print(kRow, address, width, card.mode, phaseName(card.phase),
                   fmt::format("{}/{}", card.players, card.maxPlayers), name);
    }
}

}  // namespace

int listServers(DiscoveryScope scope, bool json) {
    ServerBrowser browser(scope);
    if (browser.problem()) {
        report(browser.problem()->message);
        return kExitFailed;
    }
    Waiter waiter;
    // The time starts with the first query and ends with a read, however slow the machine is.
    browser.poll(steadyNow());
    const Time end = steadyNow() + kListeningTime;
    while (scope != DiscoveryScope::Off && steadyNow() < end && !stopRequested()) {
        waiter.wait(std::chrono::milliseconds(10));
        browser.poll(steadyNow());
    }
    const std::vector<FoundServer> servers = browser.servers();
    if (json) {
        std::vector<std::string> entries(servers.size());
        std::ranges::transform(servers, entries.begin(), serverAsJson);
        fmt::print("[{}]\n", fmt::join(entries, ","));
    } else if (!servers.empty()) {
        printServerTable(servers);
    } else if (scope == DiscoveryScope::Off) {
        fmt::print("No servers: --discovery is off.\n");
    } else {
        fmt::print("No servers found. One that a firewall hides can still be joined by its address.\n");
    }
    return kExitDone;
}

}  // namespace snakeway::cli
