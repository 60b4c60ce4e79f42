#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/hosting/hosting.hpp"
#include "server/core/server_host.hpp"

namespace snakeway {

/// A whole server on a thread of its own: sockets, discovery, storage, recording and the console.
/// Any thread may call it. A call that reaches the match waits for a tick that is under way and holds
/// up the next, so make those when something is opened or changed, not for every frame.
class HostedServer {
public:
    /// Returns once the server is listening. The password comes from SNAKEWAY_PASSWORD or `password_file`.
    [[nodiscard]] static std::variant<std::unique_ptr<HostedServer>, HostError> start(
        const HostRequest& request);

    /// Tells the clients that the server has stopped, and finishes its files.
    ~HostedServer();

    /// What it listens on, for `joinAddresses`.
    [[nodiscard]] const Endpoint& bound() const;
    [[nodiscard]] std::uint16_t port() const;

    /// Where a client on this machine reaches it: "127.0.0.1:47800".
    [[nodiscard]] std::string localAddress() const;

    /// False once the `quit` command has asked its owner to destroy it.
    [[nodiscard]] bool running() const;

    /// Runs a console line; "help" lists them. A connection is named "#ID", with ClientStatus::id:
    /// "kick #3", "ban #3", "mute #3", "rename #3 Ada", "restart", "lobby", "pause", "resume", "chat off".
    CommandResult command(std::string_view line);

    [[nodiscard]] std::vector<SettingView> settings();
    CommandResult set(std::string_view key, std::string_view value);

    /// Empty opens the server. A password is not a setting, so that nothing ever prints it.
    void setPassword(std::string_view password);

    /// For the hosting player's own client to join with.
    [[nodiscard]] std::string password();

    [[nodiscard]] std::vector<ClientStatus> clients();

private:
    class Impl;
    explicit HostedServer(std::unique_ptr<Impl> impl);
    std::unique_ptr<Impl> m_impl;
};

/// Each mode's scores in a data folder, as the player with `key` sees them. It reads the disk.
[[nodiscard]] std::variant<std::vector<ScoreTable>, HostError> storedScores(const std::string& dataDir,
                                                                            const PlayerKey& key);

}  // namespace snakeway
