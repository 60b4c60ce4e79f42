#include "protocol/link/seal.hpp"

#include <algorithm>
#include <cstdlib>

#include <sodium.h>

#include "protocol/link/sequence.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kSealHeaderSize = 3;
constexpr std::int64_t kReplayWindow = 64;

auto nonceFor(std::int64_t counter) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};
    for (std::size_t byte = 0; byte < sizeof counter; ++byte) {
        nonce.at(byte) = static_cast<std::uint8_t>(counter >> (8 * byte));
    }
    return nonce;
}

}  // namespace

ByteView Seal::seal(PacketKind kind, ByteView body, ByteView trailer, PacketBuffer& buffer) {
    const std::size_t size = body.size() + trailer.size();
    if (size + kSealOverhead > kMaxDatagram) {
        // Not an assertion: going on would overrun the buffer in a release too.
        std::abort();
    }
    const auto nonce = nonceFor(m_sent++);
    std::uint8_t* const header = buffer.bytes.data();
    header[0] = static_cast<std::uint8_t>(kind);
    header[1] = nonce[0];
    header[2] = nonce[1];
    std::uint8_t* const text = header + kSealHeaderSize;
    std::ranges::copy(trailer, std::ranges::copy(body, text).out);
    crypto_aead_chacha20poly1305_ietf_encrypt(text, nullptr, text, size, header, kSealHeaderSize, nullptr,
                                              nonce.data(), m_sendKey.data());
    return {header, size + kSealOverhead};
}

std::optional<Packet> Seal::open(ByteView datagram, PacketBuffer& buffer) {
    if (datagram.size() < kSealOverhead || datagram.size() > kMaxDatagram) {
        return std::nullopt;
    }
    const std::int64_t counter =
        expandSequence(static_cast<std::uint16_t>(datagram[1] | datagram[2] << 8U), m_newest);
    const std::int64_t age = m_newest - counter;
    if (counter < 0 || age >= kReplayWindow || (age >= 0 && (m_window >> age & 1U) != 0)) {
        return std::nullopt;
    }
    const ByteView sealed = datagram.subspan(kSealHeaderSize);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(buffer.bytes.data(), nullptr, nullptr, sealed.data(),
                                                  sealed.size(), datagram.data(), kSealHeaderSize,
                                                  nonceFor(counter).data(), m_receiveKey.data()) != 0) {
        return std::nullopt;
    }
    if (age < 0) {
        m_window = -age < kReplayWindow ? m_window << -age : 0;
        m_newest = counter;
    }
    m_window |= std::uint64_t{1} << (m_newest - counter);
    ++m_opened;
    return Packet{static_cast<PacketKind>(datagram[0]),
                  {buffer.bytes.data(), datagram.size() - kSealOverhead}};
}

}  // namespace snakeway
