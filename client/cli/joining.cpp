#include "client/cli/joining.hpp"

#include "system/net/address.hpp"
#include "system/net/waiter.hpp"
#include "system/os/clock.hpp"
#include "system/os/system.hpp"
#include "system/program/password.hpp"

namespace snakeway::cli {
namespace {

std::unique_ptr<Session> attemptJoin(const std::string& address, const ClientOptions& options,
                                     const std::function<void(Client&)>& prepare) {
    auto session = std::make_unique<Session>(address, options);
    Waiter waiter;
    bool prepared = false;
    for (session->update(steadyNow()); session->state() == LinkState::Connecting && !stopRequested();) {
        if (!prepared && session->client() != nullptr) {
            prepare(*session->client());
            prepared = true;
        }
        waiter.wait(kPollInterval, {session->socket()});
        session->receive(steadyNow());
        session->update(steadyNow());
    }
    return session;
}

}  // namespace

Joined join(const Target& target, ClientOptions options, const std::function<void(Client&)>& prepare) {
    const Result<std::string> password =
        target.passwordFile.empty() ? passwordFromEnvironment() : passwordFromFile(target.passwordFile);
    if (!password) {
        report((target.passwordFile.empty() ? "" : "--password-file: ") + password.problem().message);
        return {.status = kExitUsage};
    }
    options.password = *password;
    options.serverLabel = parseAddress(target.address)->label();
    options.spectate = target.spectate;
    options.alwaysReady = true;

    std::unique_ptr<Session> session = attemptJoin(target.address, options, prepare);
    const auto lacksPassword = [&] {
        return session->failure() && session->failure()->reason == CloseReason::WrongPassword &&
               options.password.empty();
    };
    if (lacksPassword()) {
        options.password = promptForPassword();
        if (!options.password.empty()) {
            session = attemptJoin(target.address, options, prepare);
        }
    }
    if (stopRequested()) {
        return {};
    }
    if (session->state() == LinkState::Ended) {
        report(session->failure()->message +
               (lacksPassword() ? " Set SNAKEWAY_PASSWORD, or give --password-file." : ""));
        return {.status = kExitFailed};
    }
    return {.session = std::move(session), .options = std::move(options)};
}

}  // namespace snakeway::cli
