#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/base/bytes.hpp"
#include "protocol/link/identity.hpp"

// Hashes and the handshake's cryptography, on libsodium. docs/protocol.md says how the pieces fit.

namespace snakeway {

using Token = std::array<std::uint8_t, 16>;
using Share = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

/// Unpredictable bytes drawn from one seed, so that a core needs no random device.
class SecretSource {
public:
    explicit SecretSource(const Secret& seed);

    [[nodiscard]] Secret secret();
    [[nodiscard]] Token token();

private:
    Secret m_state;
};

/// A MAC that only the holder of `key` can make.
[[nodiscard]] Token keyedHash(const Secret& key, ByteView message);

/// SipHash-2-4 with a key of zeros: the same everywhere, and no secret.
[[nodiscard]] std::uint64_t stableHash(ByteView bytes);

/// In constant time.
[[nodiscard]] bool sameToken(const Token& left, const Token& right);

struct SessionKeys {
    Secret toServer{};
    Secret toClient{};
};

/// One side of CPace on ristretto255 with SHA-512. Both sides get the same keys only if they had the
/// same password, and a transcript lets nobody test a guess.
class KeyAgreement {
public:
    /// What one side puts on the wire, and the associated data that is bound to it.
    struct Offer {
        Share share{};
        ByteView associated;
    };

    KeyAgreement(std::string_view password, ByteView channel, ByteView session, const Secret& scalar);

    [[nodiscard]] const Share& share() const { return m_share; }

    /// One of the two offers is ours. Nothing if the other's share is not a usable point.
    [[nodiscard]] std::optional<SessionKeys> finish(const Offer& client, const Offer& server) const;

private:
    Bytes m_session;
    Secret m_scalar;
    Share m_share{};
};

/// Shows that `identity` is a party to the session with these keys, and to no other.
[[nodiscard]] Signature signSession(const Identity& identity, const SessionKeys& keys);
[[nodiscard]] bool verifySession(const PlayerKey& key, const SessionKeys& keys, const Signature& signature);

}  // namespace snakeway
