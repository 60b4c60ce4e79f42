#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ports/server_line.hpp"
#include "common/base/result.hpp"
#include "protocol/discovery/server_card.hpp"

// All that the screens need of sockets and servers. The program supplies real ones, and tests their own.

namespace snakeway {

/// A row of the host's panel.
struct HostSetting {
    std::string key;
    std::string label;
    std::string help;
    /// Its choices are "false" and "true".
    bool isSwitch = false;
    std::vector<std::string> choices;
    /// What the number 0 means, where it is special.
    std::string zeroMeans;
    std::string value;
    /// The only mode that it matters in, if there is one.
    std::optional<Mode> mode;
};

/// One connection to the hosted server.
struct Guest {
    /// As commands name it: "kick #3".
    int id = 0;
    std::string name;
    std::string address;
    /// Empty for a spectator.
    std::vector<PlayerId> seats;
    bool muted = false;
    Time ping{};
    int lossPercent = 0;
    /// The hosting player's own.
    bool own = false;
};

/// A server that this program runs. A call may wait for its next tick, so none is made for every frame.
class Hosting {
public:
    virtual ~Hosting() = default;

    /// Where this machine reaches it, and where others do, likeliest first.
    [[nodiscard]] virtual std::string localAddress() const = 0;
    [[nodiscard]] virtual std::vector<std::string> publicAddresses() const = 0;
    /// It never waits.
    [[nodiscard]] virtual bool running() const = 0;

    /// Runs a line as the server's console would, and returns the answer.
    virtual Result<std::string> command(std::string_view line) = 0;

    [[nodiscard]] virtual std::vector<HostSetting> settings() = 0;
    virtual Result<std::string> set(std::string_view key, std::string_view value) = 0;

    [[nodiscard]] virtual std::string password() = 0;
    virtual void setPassword(std::string_view password) = 0;

    [[nodiscard]] virtual std::vector<Guest> guests() = 0;
};

class Services {
public:
    virtual ~Services() = default;

    /// Fills in the identity, and the password if none is given and the environment has one.
    [[nodiscard]] virtual std::unique_ptr<ServerLine> connect(const std::string& address,
                                                              ClientOptions options) = 0;
    /// What others would type to reach the server that we know as `address`.
    [[nodiscard]] virtual std::string publicAddressOf(const std::string& address) = 0;

    /// With a `soloMode` it is the classic game for one, which nobody else can see or join.
    [[nodiscard]] virtual Result<std::unique_ptr<Hosting>> host(const std::string& hostName,
                                                                std::optional<Mode> soloMode) = 0;

    /// The games on the network, for as long as it is called ten times a second or more.
    [[nodiscard]] virtual Result<std::vector<FoundServer>> lanGames(Time now) = 0;

    /// Of the games hosted from this machine, one table for each mode.
    [[nodiscard]] virtual Result<std::vector<ScoreTable>> storedScores() = 0;

    /// To standard error.
    virtual void report(const Problem& problem) = 0;
};

}  // namespace snakeway
