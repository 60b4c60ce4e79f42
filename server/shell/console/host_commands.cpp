#include "server/shell/console/host_commands.hpp"

#include <fmt/format.h>

#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "server/shell/settings/setting.hpp"
#include "system/os/clock.hpp"
#include "system/program/password.hpp"

namespace snakeway {
namespace {

Result<std::string> orRefusal(const Result<std::string>& text) {
    return text ? text : Problem{text.problem().message + ". Nothing was done."};
}

struct Performer {
    Console& console;
    Server& server = console.server;
    ServerSettings& settings = console.settings;

    [[nodiscard]] Result<ClientStatus> clientNumbered(int id) const {
        const std::vector<ClientStatus> clients = server.clientsAndHeld();
        const auto found = std::ranges::find(clients, id, &ClientStatus::id);
        return found != clients.end() ? Result(*found) : Problem{"That client has left."};
    }

    [[nodiscard]] std::optional<Problem> assignFromFile(const Setting& setting,
                                                        const std::string& path) const {
        ServerSettings changed = settings;
        std::optional<Problem> problem;
        console.whileTicking([&] { problem = assign(changed, setting, path); });
        // A vote may have changed it meanwhile.
        changed.options.mode = settings.options.mode;
        settings = std::move(changed);
        return problem;
    }

    HostReply operator()(host::Restart /*command*/) const {
        server.restart();
        const MatchState& match = server.world().match;
        console.stored = match.cupRound > 0;
        return match.cupRound > 0 ? fmt::format("Starting round {} of {}.", match.cupRound, match.cupRounds)
                                  : "Starting a new match.";
    }

    HostReply operator()(host::NewCup /*command*/) const {
        settings.options.cup = true;
        server.configure(settings.options);
        server.newCup();
        console.stored = true;
        return "A new cup begins.";
    }

    HostReply operator()(host::ToLobby /*command*/) const {
        server.returnToLobby();
        return "Back in the lobby.";
    }

    HostReply operator()(host::Pause command) const {
        if (!command.paused && !server.world().match.paused) {
            return Problem{"Nothing is paused."};
        }
        server.setPaused(command.paused);
        return command.paused ? "Paused. `resume` carries on." : "Carrying on.";
    }

    HostReply operator()(const host::Kick& command) const {
        const Result<ClientStatus> client = clientNumbered(command.client);
        const Result<std::string> reason = reasonIn(command.reason);
        if (!client || !reason) {
            return client ? reason.problem() : client.problem();
        }
        server.disconnect(client->id, CloseReason::Kicked, *reason);
        return fmt::format("Kicked {}.", client->name);
    }

    HostReply operator()(const host::Ban& command) const {
        const Result<ClientStatus> client = clientNumbered(command.client);
        const Result<std::string> reason = reasonIn(command.reason);
        if (!client || !reason) {
            return client ? reason.problem() : client.problem();
        }
        if (client->key == console.owner) {
            return Problem{fmt::format(
                "{} plays from your own data folder, so a ban would be yours. Use kick.", client->name)};
        }
        const Ban ban{client->key, client->name,
                      command.withAddress ? std::optional(client->address.ip) : std::nullopt, today()};
        console.archive.add({ban});
        console.stored = true;
        int disconnected = 0;
        for (const ClientStatus& other : server.clientsAndHeld()) {
            if (other.key != console.owner && ban.covers(other.key, other.address.ip)) {
                server.disconnect(other.id, CloseReason::Banned, *reason);
                ++disconnected;
            }
        }
        return fmt::format("Banned {}.{}", ban.description(),
                           disconnected > 1 ? fmt::format(" That was {} clients.", disconnected) : "");
    }

    HostReply operator()(host::Mute command) const {
        const Result<ClientStatus> client = clientNumbered(command.client);
        if (!client) {
            return client.problem();
        }

        server.setMuted(client->id, command.muted);
        console.stored = true;
        return fmt::format("{} {}.", command.muted ? "Muted" : "Unmuted", client->name);
    }

    HostReply operator()(const host::Rename& command) const {
        const Result<ClientStatus> client = clientNumbered(command.client);
        const Result<std::string> name = orRefusal(visibleText("A name", command.name, kMaxNameCharacters));
        if (!client || !name) {
            return client ? name.problem() : client.problem();
        }
        const std::string before = command.local < std::ssize(client->seats)
                                       ? findById(server.world().players, client->seats[command.local])->name
                                       : client->name;
        const std::optional<std::string> after = server.rename(client->id, command.local, *name);
        console.stored = after.has_value();
        return after ? HostReply(fmt::format("Renamed {} to {}.", before, *after))
                     : Problem{"That player has left."};
    }

    HostReply operator()(const host::Say& command) const {
        const Result<std::string> line =
            orRefusal(visibleText("A line of chat", command.text, kMaxChatCharacters));
        if (!line) {
            return line.problem();
        }
        server.say(*line);
        return "Said: " + *line;
    }

    HostReply operator()(const host::Set& command) const {
        const auto& [key, value] = command;
        const Result<const Setting*> found = findSetting(key);
        if (!found) {
            return found.problem();
        }
        const Setting& setting = **found;
        if (setting.reach == Reach::AtStart) {
            return Problem{
                fmt::format("{0} is fixed while the server runs. Start it again with --set {0}=VALUE.", key)};
        }
        if (const std::optional<Problem> problem =
                setting.value.namesFile ? assignFromFile(setting, value) : assign(settings, setting, value)) {
            return *problem;
        }
        server.configure(settings.options);
        if (key == "mode") {
            server.clearVotes();
        }
        return fmt::format("{} = {}", key, setting.value.write(settings));
    }

    HostReply operator()(const host::SetPassword& command) const {
        const Result<std::string> password = command.password.empty()
                                                 ? std::string()
                                                 : orRefusal(passwordIn("The password", command.password));
        if (!password) {
            return password.problem();
        }
        settings.passwordFile.clear();
        settings.options.password = *password;
        server.configure(settings.options);
        return settings.options.password.empty() ? "Anyone can join." : "Newcomers need the password.";
    }
};

}  // namespace

HostReply perform(Console& console, const HostCommand& command) {
    return std::visit(Performer{console}, command);
}

Result<std::string> reasonIn(std::string_view typed) {
    return orRefusal(fittingText("The reason", typed, kMaxChatCharacters));
}

}  // namespace snakeway
