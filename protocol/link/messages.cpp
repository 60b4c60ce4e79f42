#include "protocol/link/messages.hpp"

#include "protocol/link/flat.hpp"
#include "schema/messages_generated.h"

namespace snakeway {
namespace {

using flatbuffers::FlatBufferBuilder;

auto bodyOf(FlatBufferBuilder& builder, const Seating& seating) {
    return wire::CreateSeatingDirect(builder, cleanText(seating.serverName, kMaxServerNameCharacters).c_str(),
                                     seating.seats.empty() ? nullptr : &seating.seats, seating.waiting);
}

auto bodyOf(FlatBufferBuilder& builder, const ScoreTable& table) {
    std::vector<flatbuffers::Offset<wire::Score>> best;
    best.reserve(table.best.size());
    for (const HighScore& entry : table.best) {
        best.push_back(wire::CreateScoreDirect(builder, entry.name.c_str(), entry.score));
    }
    return wire::CreateScoresDirect(builder, static_cast<std::uint8_t>(table.mode), &best, table.personalBest,
                                    table.rules.c_str());
}

auto bodyOf(FlatBufferBuilder& builder, const ChatLine& line) {
    return wire::CreateChatDirect(builder, line.sender.c_str(), line.text.c_str());
}

auto bodyOf(FlatBufferBuilder& builder, const Party& party) {
    return wire::CreateParty(builder, builder.CreateVectorOfStrings(party.names), party.spectate);
}

auto bodyOf(FlatBufferBuilder& builder, const Ready& ready) {
    return wire::CreateReady(builder, ready.ready);
}

auto bodyOf(FlatBufferBuilder& builder, const Vote& vote) {
    return wire::CreateVote(builder, static_cast<std::uint8_t>(vote.mode));
}

auto bodyOf(FlatBufferBuilder& builder, const Invitation& invitation) {
    const std::vector<bool>& modules = invitation.code.modules;
    Bytes bits((modules.size() + 7) / 8);
    for (std::size_t index = 0; index < modules.size(); ++index) {
        bits[index / 8] |= modules[index] ? 1U << (index % 8) : 0U;
    }
    return wire::CreateInvitationDirect(builder, invitation.url.c_str(),
                                        static_cast<std::uint8_t>(invitation.code.size),
                                        bits.empty() ? nullptr : &bits);
}

template <typename Table>
Bytes wrapped(FlatBufferBuilder& builder, flatbuffers::Offset<Table> body) {
    return flat::finish(builder,
                        wire::CreateMessage(builder, wire::BodyTraits<Table>::enum_value, body.Union()));
}

std::optional<Message> messageOf(const wire::Seating& body) {
    Seating seating{.serverName = flat::textOf(body.server_name(), kMaxServerNameCharacters),
                    .waiting = body.waiting()};
    if (body.seats() != nullptr) {
        seating.seats.assign(body.seats()->begin(), body.seats()->end());
    }
    return seating.seats.size() <= kMaxLocalPlayers ? std::optional<Message>{seating} : std::nullopt;
}

std::optional<Message> messageOf(const wire::Scores& body) {
    constexpr unsigned kMostScores = 10;
    if (body.mode() >= kModeCount || body.best() == nullptr || body.best()->size() > kMostScores) {
        return std::nullopt;
    }
    ScoreTable table{.mode = static_cast<Mode>(body.mode()),
                     .personalBest = body.personal_best(),
                     .rules = flat::textOf(body.rules(), kMaxChatCharacters)};
    for (const wire::Score* entry : *body.best()) {
        table.best.push_back({flat::textOf(entry->name(), kMaxNameCharacters), entry->score()});
    }
    return table;
}

std::optional<Message> messageOf(const wire::Invitation& body) {
    constexpr int kLongestUrl = 64;
    const ByteView bits = flat::viewOf(body.modules());
    const std::size_t count = std::size_t{body.size()} * body.size();
    if (body.size() > QrCode::kLargest || bits.size() != (count + 7) / 8) {
        return std::nullopt;
    }
    Invitation invitation{flat::textOf(body.url(), kLongestUrl), {.size = body.size()}};
    for (std::size_t index = 0; index < count; ++index) {
        invitation.code.modules.push_back((bits[index / 8] >> (index % 8) & 1U) != 0);
    }
    return invitation;
}

}  // namespace

Bytes writeMessage(const Message& message) {
    FlatBufferBuilder builder;
    return std::visit([&](const auto& body) { return wrapped(builder, bodyOf(builder, body)); }, message);
}

std::optional<Message> readMessage(const Bytes& bytes) {
    const auto* message = flat::root<wire::Message>(bytes);
    if (message == nullptr) {
        return std::nullopt;
    }
    if (const auto* seating = message->body_as_Seating()) {
        return messageOf(*seating);
    }
    if (const auto* scores = message->body_as_Scores()) {
        return messageOf(*scores);
    }
    if (const auto* invitation = message->body_as_Invitation()) {
        return messageOf(*invitation);
    }
    if (const auto* chat = message->body_as_Chat()) {
        return ChatLine{flat::textOf(chat->sender(), kMaxNameCharacters),
                        flat::textOf(chat->text(), kMaxChatCharacters)};
    }
    if (const auto* body = message->body_as_Party()) {
        const Party party{flat::namesOf(body->names(), kMaxLocalPlayers), body->spectate()};
        return party.names.empty() ? std::nullopt : std::optional<Message>{party};
    }
    if (const auto* ready = message->body_as_Ready()) {
        return Ready{ready->ready()};
    }
    if (const auto* vote = message->body_as_Vote(); vote != nullptr && vote->mode() < kModeCount) {
        return Vote{static_cast<Mode>(vote->mode())};
    }
    return std::nullopt;
}

}  // namespace snakeway
