#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/ports/services.hpp"
#include "server/core/server.hpp"

namespace snakeway::rig {

/// The real server and client cores, joined by queues instead of sockets, and run in the caller's time.
/// There is one server at most, and every address leads to it.
class VirtualServices final : public Services, private Outbox, private ServerHost {
public:
    /// Someone else's server, for the game to join.
    void startServer(const ServerOptions& options);
    /// Another machine's client, which lasts as long as this does.
    Client& addClient(ClientOptions options);
    /// One tick of the server and of the other machines.
    void tick(Time now);

    [[nodiscard]] bool serving() const { return m_server != nullptr; }
    [[nodiscard]] Server& server() const { return *m_server; }

    [[nodiscard]] std::unique_ptr<ServerLine> connect(const std::string& address,
                                                      ClientOptions options) override;
    [[nodiscard]] std::string publicAddressOf(const std::string& address) override { return address; }
    [[nodiscard]] Result<std::unique_ptr<Hosting>> host(const std::string& hostName,
                                                        std::optional<Mode> soloMode) override;
    [[nodiscard]] Result<std::vector<FoundServer>> lanGames(Time /*now*/) override { return games; }
    [[nodiscard]] Result<std::vector<ScoreTable>> storedScores() override;
    [[nodiscard]] std::optional<Problem> removeScore(const std::string& id) override;
    void report(const Problem& problem) override { reports.push_back(problem.message); }

    /// Makes `host` fail.
    std::optional<Problem> hostProblem;
    std::vector<FoundServer> games;
    ScoreTable scoreTable;
    bool linkDown = false;

    /// What the game has done.
    std::vector<std::string> reports;
    std::vector<std::string> commands;
    std::vector<std::string> dialled;

private:
    class Link;
    class Host;

    void send(const Endpoint& to, ByteView datagram) override;
    std::optional<ScoreTable> scores(const Board& board, const PersonId& person) override;

    Time m_now{};
    std::unique_ptr<Server> m_server;
    /// By the client's port.
    std::map<std::uint16_t, std::vector<Bytes>> m_inboxes;
    std::vector<std::unique_ptr<ServerLine>> m_others;
};

}  // namespace snakeway::rig
