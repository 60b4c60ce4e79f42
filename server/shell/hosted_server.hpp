#pragma once

#include <memory>

#include "protocol/hosting/hosting.hpp"
#include "protocol/link/notices.hpp"
#include "server/shell/settings/host_request.hpp"

namespace snakeway {

/// A whole server on a thread of its own: sockets, discovery, storage, recording and the console.
/// Destroying it tells the clients that it has stopped, and finishes its files.
class HostedServer : public Hosting {
public:
    /// Returns once the server is listening. The password comes from SNAKEWAY_PASSWORD or `password_file`.
    [[nodiscard]] static Result<std::unique_ptr<HostedServer>> start(const HostRequest& request);

    /// What it listens on.
    [[nodiscard]] virtual const Endpoint& bound() const = 0;

    /// Whether a browser can play at its `publicAddresses`.
    [[nodiscard]] virtual bool servesBrowsers() const = 0;
};

/// Each board's scores in a data folder, as the player with `key` sees them. It reads the disk.
[[nodiscard]] Result<std::vector<ScoreTable>> storedScores(const std::string& dataDir, const PlayerKey& key);

/// By HighScore::id.
[[nodiscard]] std::optional<Problem> removeStoredScore(const std::string& dataDir, const std::string& id);

}  // namespace snakeway
