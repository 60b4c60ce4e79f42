#pragma once

#include <string>
#include <variant>
#include <vector>

#include "common/base/result.hpp"
#include "common/world/world.hpp"
#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"

namespace snakeway {

/// One connection: a spectator, or up to four players.
struct ClientStatus {
    /// Never reused while the server runs.
    int id = 0;
    Endpoint address;
    PlayerKey key{};
    std::string name;
    /// Empty for a spectator.
    std::vector<PlayerId> seats;
    bool muted = false;
    /// As the client measures them.
    Time ping{};
    int lossPercent = 0;
    /// The connection is gone, and its seats are kept for it.
    bool held = false;
    /// For the host's screens: its address in writing, and whether it is the hosting player's own.
    std::string addressText;
    bool own = false;
};

/// What a host can tell a server, from its console or from the game. A `client` is a ClientStatus::id.
namespace host {
/// Plays the present round again; in the lobby, starts the next.
struct Restart {};
struct NewCup {};
struct ToLobby {};
struct Pause {
    bool paused = true;
};
struct Kick {
    int client = 0;
    std::string reason;
};
struct Ban {
    int client = 0;
    bool withAddress = false;
    std::string reason;
};
struct Mute {
    int client = 0;
    bool muted = true;
};
struct Rename {
    int client = 0;
    /// Which of its people, from 0.
    int local = 0;
    std::string name;
};
struct Say {
    std::string text;
};
/// `value` is as in a file of settings.
struct Set {
    std::string key;
    std::string value;
};
/// Empty opens the server. A password is not a setting, so that nothing ever prints it.
struct SetPassword {
    std::string password;
};
}  // namespace host

using HostCommand =
    std::variant<host::Restart, host::NewCup, host::ToLobby, host::Pause, host::Kick, host::Ban, host::Mute,
                 host::Rename, host::Say, host::Set, host::SetPassword>;

/// What was done, in lines for a person with no newline at the end, or why it was not.
using HostReply = Result<std::string>;

enum class SettingType : std::uint8_t { Switch, Number, Seconds, Choice, Text };

/// A row of the table of settings, with all that a panel needs to show and change it.
struct SettingView {
    /// "match.seconds".
    std::string key;
    std::string label;
    std::string help;
    SettingType type = SettingType::Text;
    /// What a panel cycles through: "false" and "true", every choice, or round numbers in range.
    std::vector<std::string> choices;
    /// What the number 0 means, where it is special: "no clock".
    std::string zeroMeans;
    /// The present value, which need not be one of `choices`.
    std::string value;
    /// The same, for a Number or Seconds.
    int number = 0;
    /// The only mode that it matters in, if there is one.
    std::optional<Mode> mode;
    /// Belongs on the lobby's panel. All of these can be changed while the server runs.
    bool onPanel = false;
};

/// A server that this program runs. Any thread may call it. Most calls wait for a tick that is under way and
/// hold up the next, so make those when something is opened or changed, not for every frame.
class Hosting {
public:
    virtual ~Hosting() = default;

    /// Where this machine reaches it, and where others do, likeliest first: "127.0.0.1:47800".
    [[nodiscard]] virtual std::string localAddress() const = 0;
    [[nodiscard]] virtual std::vector<std::string> publicAddresses() const = 0;
    /// False once the `quit` command has asked its owner to destroy it. It never waits.
    [[nodiscard]] virtual bool running() const = 0;

    virtual HostReply perform(const HostCommand& command) = 0;
    /// Runs a line that a person typed at the console.
    virtual HostReply runLine(std::string_view line) = 0;

    [[nodiscard]] virtual std::vector<SettingView> settings() = 0;
    /// For the hosting player's own client to join with.
    [[nodiscard]] virtual std::string password() = 0;
    [[nodiscard]] virtual std::vector<ClientStatus> clients() = 0;
};

}  // namespace snakeway
