#include "protocol/discovery/messages.hpp"

#include "protocol/link/flat.hpp"
#include "schema/discovery_generated.h"

namespace snakeway {
namespace {

namespace schema = wire::discovery;

constexpr const char* kQueryIdentifier = "SWDQ";
constexpr const char* kAnswerIdentifier = "SWDA";
constexpr std::size_t kQueryPadding = 488;
constexpr int kMaxWordCharacters = 16;

}  // namespace

Bytes encodeDiscoveryQuery() {
    flatbuffers::FlatBufferBuilder builder;
    const Bytes padding(kQueryPadding);
    return flat::finish(builder, schema::CreateQueryDirect(builder, &padding), kQueryIdentifier);
}

bool isDiscoveryQuery(ByteView datagram) {
    return flat::root<schema::Query>(datagram, kQueryIdentifier) != nullptr;
}

Bytes encodeDiscoveryAnswer(const DiscoveryAnswer& answer) {
    const ServerCard& card = answer.card;
    const Bytes address(answer.address.begin(), answer.address.end());
    flatbuffers::FlatBufferBuilder builder;
    const auto root = schema::CreateAnswerDirect(
        builder, answer.serverId, card.protocol, card.version.c_str(), answer.port,
        answer.address == IpAddress{} ? nullptr : &address,
        cleanText(card.name, kMaxServerNameCharacters).c_str(), card.mode.c_str(),
        static_cast<std::uint8_t>(card.phase), static_cast<std::uint16_t>(card.players),
        static_cast<std::uint16_t>(card.maxPlayers), static_cast<std::uint16_t>(card.spectators),
        card.needsPassword);
    return flat::finish(builder, root, kAnswerIdentifier);
}

std::optional<DiscoveryAnswer> decodeDiscoveryAnswer(ByteView datagram) {
    const auto* message = flat::root<schema::Answer>(datagram, kAnswerIdentifier);
    if (message == nullptr || message->port() == 0) {
        return std::nullopt;
    }
    const bool knownPhase = message->phase() <= static_cast<std::uint8_t>(Phase::Results);
    DiscoveryAnswer answer{.serverId = message->server_id(),
                           .port = message->port(),
                           .card = {.name = flat::textOf(message->name(), kMaxServerNameCharacters),
                                    .mode = flat::textOf(message->mode(), kMaxWordCharacters),
                                    .phase = knownPhase ? static_cast<Phase>(message->phase()) : Phase::Lobby,
                                    .players = message->players(),
                                    .maxPlayers = message->max_players(),
                                    .spectators = message->spectators(),
                                    .needsPassword = message->needs_password(),
                                    .protocol = message->protocol(),
                                    .version = flat::textOf(message->version(), kMaxWordCharacters)}};
    if (message->address() != nullptr && !flat::copyExactly(message->address(), answer.address)) {
        return std::nullopt;
    }
    return answer;
}

}  // namespace snakeway
