#include "client/web/web_services.hpp"

#include <utility>

#include "client/web/page.hpp"
#include "client/web/web_storage.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

/// The WebSocket leads to one place, so the client needs no real address for it.
constexpr Endpoint kServer{};

Secret randomSecret() {
    Secret secret{};
    pageRandom(secret.data(), secret.size());
    return secret;
}

/// A Client on the page's WebSocket, with one datagram to a message.
class WebLine final : public ServerLine, private Outbox {
public:
    explicit WebLine(const ClientOptions& options)
        : m_client(options, {kServer}, randomSecret(), *this),
          m_noAnswer({CloseReason::Silent, tr("No answer from {0}. Check that you are on its network, and "
                                              "that the game is still running.",
                                              options.serverLabel)}) {}

    ~WebLine() override {
        m_client.leave();
        pageHangUp();
    }

    void receive(Time now) override {
        while (const ReplySize size = pageReceive()) {
            m_client.receive(now, kServer, takeReply<Bytes>(size));
        }
    }

    void update(Time now) override {
        m_client.update(now);
        if (state() == LinkState::Connected && !std::exchange(m_joined, true)) {
            pageStore(Storage::Session, "reloaded", "");
        }
        if (state() == LinkState::Ended) {
            // Or the next try would offer it again, also to a server that no longer has one.
            pageStore(Storage::Session, "password", "");
        }
        // The server has the page that suits it. Only once, in case a cache gives this one again.
        if (failure() && failure()->reason == CloseReason::WrongVersion &&
            stored(Storage::Session, "reloaded").empty()) {
            pageStore(Storage::Session, "reloaded", "yes");
            pageReload();
        }
    }

    [[nodiscard]] Client* client() override { return &m_client; }
    [[nodiscard]] LinkState state() const override { return m_client.state(); }
    [[nodiscard]] const std::optional<Failure>& failure() const override {
        // The client's own advice is about UDP.
        const auto& own = m_client.failure();
        return own && own->reason == CloseReason::Silent && !m_joined ? m_noAnswer : own;
    }

private:
    void send(const Endpoint& /*to*/, ByteView datagram) override {
        pageSend(datagram.data(), datagram.size());
    }

    Client m_client;
    std::optional<Failure> m_noAnswer;
    bool m_joined = false;
};

Problem notInABrowser() {
    return {tr("A browser cannot do that. Install Snakeway for it.")};
}

}  // namespace

std::unique_ptr<ServerLine> WebServices::connect(const std::string& address, ClientOptions options) {
    options.serverLabel = address;
    options.identity.copy = pageIdentity(options.identity.seed.data());
    // The tab keeps these, so that a reload asks for nothing.
    if (options.password.empty()) {
        options.password = stored(Storage::Session, "password");
    }
    pageStore(Storage::Session, "password", options.password.c_str());
    if (!options.spectate) {
        pageStore(Storage::Session, "name", options.names.front().c_str());
    }
    return std::make_unique<WebLine>(options);
}

Result<std::unique_ptr<Hosting>> WebServices::host(const std::string& /*hostName*/,
                                                   std::optional<Mode> /*soloMode*/) {
    return notInABrowser();
}

Result<std::vector<FoundServer>> WebServices::lanGames(Time /*now*/) {
    return notInABrowser();
}

Result<std::vector<ScoreTable>> WebServices::storedScores() {
    return notInABrowser();
}

std::optional<Problem> WebServices::removeScore(const std::string& /*id*/) {
    return notInABrowser();
}

void WebServices::report(const Problem& problem) {
    pageLog(problem.message.c_str());
}

}  // namespace snakeway
