#pragma once

#include "client/ports/services.hpp"

namespace snakeway {

/// A page can reach the server that it came from, and no other.
class WebServices final : public Services {
public:
    [[nodiscard]] std::unique_ptr<ServerLine> connect(const std::string& address,
                                                      ClientOptions options) override;
    [[nodiscard]] std::string publicAddressOf(const std::string& address) override { return address; }
    [[nodiscard]] Result<std::unique_ptr<Hosting>> host(const std::string& hostName,
                                                        std::optional<Mode> soloMode) override;
    [[nodiscard]] Result<std::vector<FoundServer>> lanGames(Time now) override;
    [[nodiscard]] Result<std::vector<ScoreTable>> storedScores() override;
    [[nodiscard]] std::optional<Problem> removeScore(const std::string& id) override;
    void report(const Problem& problem) override;
};

}  // namespace snakeway
