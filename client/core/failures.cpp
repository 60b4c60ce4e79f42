#include "client/core/failures.hpp"

#include <fmt/format.h>

namespace snakeway {

Failure refusalFailure(const ClientOptions& options, const Refusal& refusal) {
    if (refusal.reason == CloseReason::WrongVersion) {
        return {
            refusal.reason,
            fmt::format(
                "The server at {} runs Snakeway {} (protocol {}), and this is version {} (protocol {}). "
                "Install the same version on both machines.",
                options.serverLabel, refusal.release, refusal.version, programVersion(), kProtocolVersion)};
    }
    return {refusal.reason,
            options.password.empty()
                ? fmt::format("The server at {} needs a password. Ask its host for it.", options.serverLabel)
                : fmt::format("Wrong password for the server at {}. Check it with the host.",
                              options.serverLabel)};
}

Failure farewellFailure(const ClientOptions& options, const Farewell& farewell) {
    const std::string note = farewell.text.empty() ? "" : fmt::format(" ({})", farewell.text);
    const auto say = [&](const char* what, const char* advice) {
        return Failure{farewell.reason,
                       fmt::format("The server at {} {}{}. {}", options.serverLabel, what, note, advice)};
    };
    switch (farewell.reason) {
    case CloseReason::Full:
        return say("is full", "Try again when someone has left, or ask its host to raise the limits.");
    case CloseReason::Kicked: return say("has kicked you out", "You may join again.");
    case CloseReason::Banned: return say("has banned you", "Only its host can lift the ban.");
    case CloseReason::ServerStopped: return say("has stopped", "Wait for it to come back, or join another.");
    case CloseReason::Replaced:
        return say("gave your seat to another copy of this player", "Give each machine its own data folder.");
    default: return say("closed the connection", "Try joining again.");
    }
}

Failure noAnswerFailure(const ClientOptions& options, std::uint16_t port) {
    return {
        CloseReason::Silent,
        fmt::format("No answer from {}. Check the address, that the server is running, and that its firewall "
                    "lets in UDP port {}.",
                    options.serverLabel, port)};
}

Failure noGameFailure(const ClientOptions& options) {
    return {CloseReason::Broken,
            fmt::format(
                "The server at {} let us in, but no game arrived. Check that both run the same build, and "
                "that the network passes datagrams of {} bytes.",
                options.serverLabel, kMaxDatagram)};
}

Failure lostServerFailure(const ClientOptions& options) {
    return {
        CloseReason::Silent,
        fmt::format("Lost the server at {}, and it has not answered for two minutes. Check the network, and "
                    "join again.",
                    options.serverLabel)};
}

}  // namespace snakeway
