#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/match/phases.hpp"
#include "server/shell/console/console.hpp"
#include "server/shell/loop/game_loop.hpp"
#include "system/net/address.hpp"

namespace snakeway {
namespace {

double inMilliseconds(Time time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

std::int64_t botsIn(const World& world) {
    return std::ranges::count(world.players, true, &Player::bot);
}

std::string clientRow(const ClientStatus& client, const World& world) {
    std::string names;
    for (const PlayerId seat : client.seats) {
        if (const Player* player = findById(world.players, seat)) {
            names += (names.empty() ? "" : ", ") + player->name;
        }
    }
    return fmt::format("\n{:>6} {:>4.0f} ms {:>3}%  {:<22} {:<8} {:<5} {}", fmt::format("#{}", client.id),
                       inMilliseconds(client.ping), client.lossPercent, formatEndpoint(client.address),
                       client.held            ? "held"
                       : client.seats.empty() ? "watching"
                                              : "playing",
                       client.muted ? "muted" : "", names.empty() ? client.name : names);
}

std::string statusText(const Console& console) {
    const ServerCard card = cardOf(console.server);
    const World& world = console.server.world();
    const TickSummary ticks = console.ticks();
    const ServerCounters& counters = console.server.counters();
    std::string text = fmt::format("{} on {}{}\n", card.name, formatEndpoint(console.address),
                                   card.needsPassword ? ", with a password" : "");
    text += fmt::format("match:     {}, {}{}", infoOf(world.match.mode).name, phaseName(card.phase),
                        world.match.paused ? ", paused" : "");
    if (world.match.cupRound > 0) {
        text += fmt::format(", round {} of {} in a cup", world.match.cupRound, world.match.cupRounds);
    }
    text += fmt::format("\nplayers:   {} of {}, with {} bots and {} watching\n", card.players,
                        card.maxPlayers, botsIn(world), card.spectators);
    text += fmt::format("tick time: {:.2f} ms mean, {:.2f} ms p99, {:.2f} ms longest\n",
                        inMilliseconds(ticks.mean), inMilliseconds(ticks.p99), inMilliseconds(ticks.longest));
    text += fmt::format("ticks:     {} run, {} late, {} skipped\n", ticks.ticks, ticks.late, ticks.skipped);
    text += fmt::format("inputs:    {} applied, {} late, {} turns\n", counters.inputs, counters.lateInputs,
                        counters.turns);
    text += fmt::format("network:   {} snapshots sent, {} datagrams dropped, {} wrong passwords",
                        counters.snapshotsSent, counters.droppedDatagrams, counters.wrongPasswords);
    if (const std::optional<Problem> problem = console.archive.problem()) {
        text += "\nstorage:   " + problem->message;
    }
    const std::vector<ClientStatus> clients = console.server.clientsAndHeld();
    if (!clients.empty()) {
        text += fmt::format("\nclient    ping loss  {:<37} name", "address");
    }
    for (const ClientStatus& client : clients) {
        text += clientRow(client, world);
    }
    return text;
}

std::string statusJson(const Console& console) {
    using Json = nlohmann::ordered_json;
    const ServerCard card = cardOf(console.server);
    const World& world = console.server.world();
    const TickSummary ticks = console.ticks();
    const ServerCounters& counters = console.server.counters();
    Json clients = Json::array();
    Json held = Json::array();
    for (const ClientStatus& client : console.server.clientsAndHeld()) {
        (client.held ? held : clients)
            .push_back({{"id", client.id},
                        {"name", client.name},
                        {"address", formatEndpoint(client.address)},
                        {"seats", client.seats},
                        {"muted", client.muted},
                        {"ping_ms", inMilliseconds(client.ping)},
                        {"loss_percent", client.lossPercent}});
    }
    const std::optional<Problem> problem = console.archive.problem();
    const Json status{
        {"name", card.name},
        {"address", formatEndpoint(console.address)},
        {"mode", infoOf(world.match.mode).name},
        {"cup_round", world.match.cupRound},
        {"phase", phaseName(card.phase)},
        {"paused", world.match.paused},
        {"players", card.players},
        {"max_players", card.maxPlayers},
        {"bots", botsIn(world)},
        {"spectators", card.spectators},
        {"ticks", ticks.ticks},
        {"late_ticks", ticks.late},
        {"skipped_ticks", ticks.skipped},
        {"tick_us",
         {{"mean", ticks.mean.count()}, {"p99", ticks.p99.count()}, {"max", ticks.longest.count()}}},
        {"snapshots", counters.snapshotsSent},
        {"inputs", counters.inputs},
        {"late_inputs", counters.lateInputs},
        {"turns", counters.turns},
        {"dropped", counters.droppedDatagrams},
        {"wrong_passwords", counters.wrongPasswords},
        {"storage_problem", problem ? Json(problem->message) : Json()},
        {"clients", clients},
        {"held", held}};
    // The storage problem holds a path, which need not be UTF-8.
    return status.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

HostReply runStatus(Console& console, std::string_view arguments) {
    if (!arguments.empty() && arguments != "--json") {
        return Problem{"Usage: status [--json]"};
    }
    return arguments.empty() ? statusText(console) : statusJson(console);
}

}  // namespace snakeway
