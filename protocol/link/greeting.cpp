#include "protocol/link/greeting.hpp"

#include "protocol/link/flat.hpp"
#include "protocol/link/seal.hpp"
#include "schema/handshake_generated.h"

namespace snakeway {
namespace {

constexpr std::array<std::uint8_t, 4> kGreetingMagic{'S', 'N', 'K', 'W'};
constexpr std::size_t kGreetingHeaderSize = 8;
constexpr int kMaxReleaseCharacters = 24;

Bytes greetingHeader(std::uint16_t version, GreetingStep step) {
    return {kGreetingMagic[0],
            kGreetingMagic[1],
            kGreetingMagic[2],
            kGreetingMagic[3],
            static_cast<std::uint8_t>(version),
            static_cast<std::uint8_t>(version >> 8U),
            static_cast<std::uint8_t>(step),
            0};
}

bool carriesCookie(GreetingStep step) {
    return step == GreetingStep::Challenge || step == GreetingStep::Offer;
}

bool carriesShare(GreetingStep step) {
    return step == GreetingStep::Offer || step == GreetingStep::Answer;
}

Bytes greetingBody(const Greeting& greeting) {
    if (greeting.step == GreetingStep::OtherVersion) {
        return {greeting.release.begin(), greeting.release.end()};
    }
    flatbuffers::FlatBufferBuilder builder;
    const auto nonce = flat::vectorOf(builder, greeting.nonce);
    const auto cookie = flat::vectorOf(builder, carriesCookie(greeting.step) ? greeting.cookie : ByteView{});
    const auto share = flat::vectorOf(builder, carriesShare(greeting.step) ? greeting.share : ByteView{});
    const auto sealed = flat::vectorOf(builder, greeting.sealed);
    return flat::finish(builder,
                        wire::CreateGreeting(builder, nonce, cookie, share, sealed, greeting.locked));
}

bool readGreetingBody(ByteView body, Greeting& greeting) {
    PacketBuffer aligned;
    std::ranges::copy(body, aligned.bytes.begin());
    const auto* table = flat::root<wire::Greeting>(ByteView(aligned.bytes).first(body.size()));
    if (table == nullptr) {
        return false;
    }
    const ByteView sealed = flat::viewOf(table->sealed());
    greeting.sealed.assign(sealed.begin(), sealed.end());
    greeting.locked = table->locked();
    return flat::copyExactly(table->nonce(), greeting.nonce) &&
           (!carriesCookie(greeting.step) || flat::copyExactly(table->cookie(), greeting.cookie)) &&
           (!carriesShare(greeting.step) || flat::copyExactly(table->share(), greeting.share));
}

}  // namespace

bool isGreeting(ByteView datagram) {
    return datagram.size() >= kGreetingHeaderSize &&
           std::ranges::equal(datagram.first(kGreetingMagic.size()), kGreetingMagic);
}

Bytes writeGreeting(const Greeting& greeting) {
    Bytes datagram = greetingHeader(greeting.version, greeting.step);
    std::ranges::copy(greetingBody(greeting), std::back_inserter(datagram));
    if (greeting.step == GreetingStep::Hello) {
        datagram.resize(kHelloSize);
    }
    return datagram;
}

std::optional<Greeting> readGreeting(ByteView datagram) {
    if (!isGreeting(datagram) || datagram.size() > kMaxDatagram) {
        return std::nullopt;
    }
    Greeting greeting{.step = static_cast<GreetingStep>(datagram[6]),
                      .version = static_cast<std::uint16_t>(datagram[4] | datagram[5] << 8U)};
    const ByteView body = datagram.subspan(kGreetingHeaderSize);
    if (greeting.step == GreetingStep::OtherVersion) {
        greeting.release = cleanText(std::string(body.begin(), body.end()), kMaxReleaseCharacters);
        return greeting;
    }
    if ((greeting.step == GreetingStep::Hello && datagram.size() < kHelloSize) ||
        (greeting.version == kProtocolVersion && !readGreetingBody(body, greeting))) {
        return std::nullopt;
    }
    return greeting;
}

KeyAgreement agreementFor(const Greeting& offer, std::string_view password, const Secret& scalar) {
    Bytes session(offer.nonce.begin(), offer.nonce.end());
    std::ranges::copy(offer.cookie, std::back_inserter(session));
    return {password, greetingHeader(kProtocolVersion, GreetingStep::Offer), session, scalar};
}

}  // namespace snakeway
