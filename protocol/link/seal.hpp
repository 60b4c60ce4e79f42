#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "protocol/link/endpoint.hpp"
#include "protocol/link/identity.hpp"

namespace snakeway {

/// A sealed datagram's first byte.
enum class PacketKind : std::uint8_t { Join = 1, Snapshot, Inputs, Reliable, Close };

/// The kind, 16 bits of the counter, and the authentication tag.
inline constexpr std::size_t kSealOverhead = 1 + 2 + 16;

/// Room for one datagram, aligned as FlatBuffers needs.
struct alignas(8) PacketBuffer {
    std::array<std::uint8_t, kMaxDatagram> bytes;
};

struct Packet {
    PacketKind kind;
    ByteView body;
};

/// ChaCha20-Poly1305 for one connection, with a key and a counter for each direction.
class Seal {
public:
    Seal(const Secret& sendKey, const Secret& receiveKey) : m_sendKey(sendKey), m_receiveKey(receiveKey) {}

    // A copy would use each nonce twice.
    Seal(const Seal&) = delete;
    Seal& operator=(const Seal&) = delete;

    /// The datagram, in `buffer`, that holds `body` followed by `trailer`.
    [[nodiscard]] ByteView seal(PacketKind kind, ByteView body, ByteView trailer, PacketBuffer& buffer);

    /// Nothing, and no change, for a datagram that is forged, damaged, repeated or very old.
    [[nodiscard]] std::optional<Packet> open(ByteView datagram, PacketBuffer& buffer);

    /// How many datagrams the peer is known to have sent, and how many of them were opened.
    [[nodiscard]] std::int64_t expected() const { return m_newest + 1; }
    [[nodiscard]] std::int64_t opened() const { return m_opened; }

private:
    Secret m_sendKey;
    Secret m_receiveKey;
    std::int64_t m_sent = 0;
    std::int64_t m_newest = -1;
    /// Bit n: the datagram n before the newest has been opened.
    std::uint64_t m_window = 0;
    std::int64_t m_opened = 0;
};

}  // namespace snakeway
