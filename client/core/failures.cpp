#include "client/core/failures.hpp"

#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

Phrase farewellPhrase(CloseReason reason) {
    // TRANSLATORS: {1} is the host's own words in brackets, after a space, or nothing.
    switch (reason) {
    case CloseReason::Full:
        return Phrase(
            "The server at {0} is full{1}. Try again when someone has left, or ask its host to raise the "
            "limits.");
    case CloseReason::Kicked:
        return Phrase("The server at {0} has kicked you out{1}. You may join again in 15 seconds.");
    case CloseReason::Banned:
        return Phrase("The server at {0} has banned you{1}. Only its host can lift the ban.");
    case CloseReason::ServerStopped:
        return Phrase("The server at {0} has stopped{1}. Wait for it to come back, or join another.");
    case CloseReason::Replaced:
        return Phrase(
            "The server at {0} gave your seat to another copy of this player{1}. Give each machine its own "
            "data folder.");
    default: return Phrase("The server at {0} closed the connection{1}. Try joining again.");
    }
}

}  // namespace

Failure refusalFailure(const ClientOptions& options, const Refusal& refusal) {
    if (refusal.reason == CloseReason::WrongVersion) {
        return {
            refusal.reason,
            tr("The server at {0} runs Snakeway {1} (protocol {2}), and this is version {3} (protocol {4}). "
               "Install the same version on both machines.",
               options.serverLabel, refusal.release, refusal.version, programVersion(), kProtocolVersion)};
    }
    if (refusal.reason == CloseReason::NotLocked) {
        return {refusal.reason,
                tr("You gave a password, but the server at {0} says that it is open, so it may not be the "
                   "one that you mean. Check with its host, or join with no password.",
                   options.serverLabel)};
    }
    return {refusal.reason,
            options.password.empty()
                ? tr("The server at {0} needs a password. Ask its host for it.", options.serverLabel)
                : tr("Wrong password for the server at {0}. Check it with the host.", options.serverLabel)};
}

Failure farewellFailure(const ClientOptions& options, const Farewell& farewell) {
    const std::string note = farewell.text.empty() ? "" : " (" + farewell.text + ")";
    return {farewell.reason, tr(farewellPhrase(farewell.reason), options.serverLabel, note)};
}

Failure noAnswerFailure(const ClientOptions& options, std::uint16_t port) {
    return {CloseReason::Silent,
            tr("No answer from {0}. Check the address, that the server is running, and that its firewall "
               "lets in UDP port {1}.",
               options.serverLabel, port)};
}

Failure noGameFailure(const ClientOptions& options) {
    return {CloseReason::Broken,
            tr("The server at {0} let us in, but no game arrived. Check that both run the same build, and "
               "that the network passes datagrams of {1} bytes.",
               options.serverLabel, kMaxDatagram)};
}

Failure lostServerFailure(const ClientOptions& options) {
    return {CloseReason::Silent,
            tr("Lost the server at {0}, and it has not answered for two minutes. Check the network, and "
               "join again.",
               options.serverLabel)};
}

}  // namespace snakeway
