#pragma once

#include <memory>

#include "client/desktop/flags.hpp"
#include "client/ports/services.hpp"
#include "system/discovery/browser.hpp"
#include "system/program/stored_identity.hpp"

namespace snakeway {

/// Sockets, the stored identity, and servers on threads of this program.
class RealServices final : public Services {
public:
    explicit RealServices(GameFlags flags);

    [[nodiscard]] const std::optional<Problem>& identityProblem() const { return m_identity.problem; }

    [[nodiscard]] std::unique_ptr<ServerLine> connect(const std::string& address,
                                                      ClientOptions options) override;
    [[nodiscard]] std::string publicAddressOf(const std::string& address) override;
    [[nodiscard]] Result<std::unique_ptr<Hosting>> host(const std::string& hostName,
                                                        std::optional<Mode> soloMode) override;
    [[nodiscard]] Result<std::vector<FoundServer>> lanGames(Time now) override;
    [[nodiscard]] Result<std::vector<ScoreTable>> storedScores() override;
    [[nodiscard]] std::optional<Problem> removeScore(const std::string& id) override;
    void report(const Problem& problem) override { printProblem(problem); }

    static void printProblem(const Problem& problem);

private:
    GameFlags m_flags;
    StoredIdentity m_identity;
    /// Made when the list is first shown, so that joining by address sends no broadcast.
    std::optional<ServerBrowser> m_browser;
};

}  // namespace snakeway
