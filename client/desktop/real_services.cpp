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

Result<std::string> answerOf(CommandResult result) {
    return result.ok ? Result<std::string>(std::move(result.text)) : Problem{std::move(result.text)};
}

class ThreadHosting final : public Hosting {
public:
    ThreadHosting(std::unique_ptr<HostedServer> server, const PlayerKey& ownKey)
        : m_server(std::move(server)), m_ownKey(ownKey) {}

    std::string localAddress() const override { return m_server->localAddress(); }
    std::vector<std::string> publicAddresses() const override { return joinAddresses(m_server->bound()); }
    bool running() const override { return m_server->running(); }
    Result<std::string> command(std::string_view line) override { return answerOf(m_server->command(line)); }

    std::vector<HostSetting> settings() override {
        std::vector<HostSetting> rows;
        for (const SettingView& view : m_server->settings()) {
            if (view.onPanel) {
                rows.push_back({view.key, view.label, view.help, view.type == SettingType::Switch,
                                view.choices, view.zeroMeans, view.value, view.mode});
            }
        }
        return rows;
    }

    Result<std::string> set(std::string_view key, std::string_view value) override {
        return answerOf(m_server->set(key, value));
    }

    std::string password() override { return m_server->password(); }
    void setPassword(std::string_view password) override { m_server->setPassword(password); }

    std::vector<Guest> guests() override {
        std::vector<Guest> guests;
        for (const ClientStatus& client : m_server->clients()) {
            // A second copy of the game shares our key, but came later.
            const bool own = client.key == m_ownKey && std::ranges::none_of(guests, &Guest::own);
            guests.push_back({client.id, client.name, formatIp(client.address.ip), client.seats, client.muted,
                              client.ping, client.lossPercent, own});
        }
        return guests;
    }

private:
    std::unique_ptr<HostedServer> m_server;
    PlayerKey m_ownKey;
};

std::string assignmentOf(DiscoveryScope scope) {
    return scope == DiscoveryScope::Loopback ? "discovery=loopback" : "discovery=off";
}

}  // namespace

RealServices::RealServices(GameFlags flags)
    : m_flags(std::move(flags)), m_identity(loadIdentity(m_flags.common.dataFolder)) {}

std::variant<std::unique_ptr<Hosting>, HostError> RealServices::startServer(
    const std::string& hostName, std::optional<Mode> soloMode) const {
    HostRequest request{.dataDir = m_flags.common.dataFolder, .solo = soloMode.has_value(), .quiet = true};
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
    if (auto* error = std::get_if<HostError>(&server)) {
        return std::move(*error);
    }
    return std::make_unique<ThreadHosting>(std::move(std::get<0>(server)), publicKeyOf(m_identity.identity));
}

std::unique_ptr<ServerLine> RealServices::connect(const std::string& address, ClientOptions options) {
    options.identity = m_identity.identity;
    if (const auto password = findPassword(""); password && options.password.empty()) {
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

Result<std::unique_ptr<Hosting>> RealServices::host(const std::string& hostName,
                                                    std::optional<Mode> soloMode) {
    auto server = startServer(hostName, soloMode);
    if (const auto* error = std::get_if<HostError>(&server)) {
        return Problem{error->message};
    }
    return std::move(std::get<0>(server));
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
    auto tables = snakeway::storedScores(m_flags.common.dataFolder, publicKeyOf(m_identity.identity));
    if (const auto* error = std::get_if<HostError>(&tables)) {
        return Problem{error->message};
    }
    return std::move(std::get<0>(tables));
}

void RealServices::printProblem(const Problem& problem) {
    std::cerr << "snakeway: " << problem.message << '\n';
}

}  // namespace snakeway
