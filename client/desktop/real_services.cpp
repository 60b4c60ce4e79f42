#include "client/desktop/real_services.hpp"

#include <iostream>

#include "client/desktop/session/session.hpp"
#include "common/modes/modes.hpp"
#include "server/shell/hosted_server.hpp"
#include "system/net/address.hpp"
#include "system/net/interfaces.hpp"
#include "system/program/password.hpp"

namespace snakeway {
namespace {

std::string assignmentOf(DiscoveryScope scope) {
    return scope == DiscoveryScope::Loopback ? "discovery=loopback" : "discovery=off";
}

}  // namespace

RealServices::RealServices(GameFlags flags)
    : m_flags(std::move(flags)),
      m_identity(loadIdentity(m_flags.common.dataFolder,
                              {.watches = m_flags.spectate.has_value(), .name = m_flags.name.value_or("")})) {
}

Result<std::unique_ptr<Hosting>> RealServices::host(const std::string& hostName,
                                                    std::optional<Mode> soloMode) {
    HostRequest request{.dataDir = m_flags.common.dataFolder,
                        .solo = soloMode.has_value(),
                        .quiet = true,
                        .owner = publicKeyOf(m_identity.identity)};
    if (soloMode) {
        request.assignments = {{"name=Solo"}, {"mode=" + std::string(infoOf(*soloMode).name)}};
    } else {
        request.configFile = m_flags.configFile;
        // A file is left to name its server itself.
        if (request.configFile.empty()) {
            request.assignments.push_back({"name=" + hostName + "'s game"});
        }
        if (m_flags.common.discovery != DiscoveryScope::Lan) {
            request.assignments.push_back({assignmentOf(m_flags.common.discovery), "--discovery"});
        }
        std::ranges::copy(m_flags.assignments, std::back_inserter(request.assignments));
    }
    auto server = HostedServer::start(request);
    if (!server) {
        return server.problem();
    }
    return {std::move(*server)};
}

std::unique_ptr<ServerLine> RealServices::connect(const std::string& address, ClientOptions options) {
    options.identity = m_identity.identity;
    if (options.password.empty() && !options.noDefaultPassword) {
        const Result<std::string> password = passwordFromEnvironment();
        if (!password) {
            return std::make_unique<Session>(password.problem());
        }
        options.password = *password;
    }
    return std::make_unique<Session>(address, std::move(options));
}

std::string RealServices::publicAddressOf(const std::string& address) {
    const auto server = parseAddress(address);
    if (!server) {
        return address;
    }
    const auto ip = parseIp(server->host);
    const bool here = server->host == "localhost" || (ip && isLoopback(ip->ip));
    return here ? joinAddresses({.port = server->port}).front() : server->label();
}

Result<std::vector<FoundServer>> RealServices::lanGames(Time now) {
    if (m_flags.common.discovery == DiscoveryScope::Off) {
        return Problem{"The game was started with --discovery off. You can still join by address."};
    }
    if (!m_browser) {
        m_browser.emplace(m_flags.common.discovery);
    }
    m_browser->poll(now);
    if (m_browser->problem()) {
        return *m_browser->problem();
    }
    return m_browser->servers();
}

Result<std::vector<ScoreTable>> RealServices::storedScores() {
    return snakeway::storedScores(m_flags.common.dataFolder, publicKeyOf(m_identity.identity));
}

std::optional<Problem> RealServices::removeScore(const std::string& id) {
    return removeStoredScore(m_flags.common.dataFolder, id);
}

void RealServices::printProblem(const Problem& problem) {
    std::cerr << "snakeway: " << problem.message << '\n';
}

}  // namespace snakeway
