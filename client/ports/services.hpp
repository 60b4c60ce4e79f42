#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/client.hpp"
#include "common/base/result.hpp"
#include "protocol/discovery/server_card.hpp"
#include "protocol/hosting/hosting.hpp"

// All that the screens need of sockets and servers. The program supplies real ones, and tests their own.

namespace snakeway {

/// A client on its way to a server, or there.
class ServerLine {
public:
    virtual ~ServerLine() = default;

    virtual void receive(Time now) = 0;
    virtual void update(Time now) = 0;

    /// Null until the address is known.
    [[nodiscard]] virtual Client* client() = 0;
    [[nodiscard]] virtual LinkState state() const = 0;
    [[nodiscard]] virtual const std::optional<Failure>& failure() const = 0;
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

    /// Of the games hosted from this machine, every board that has a score, in the order of the modes.
    [[nodiscard]] virtual Result<std::vector<ScoreTable>> storedScores() = 0;

    /// By HighScore::id.
    [[nodiscard]] virtual std::optional<Problem> removeScore(const std::string& id) = 0;
    /// To standard error.
    virtual void report(const Problem& problem) = 0;
};

}  // namespace snakeway
