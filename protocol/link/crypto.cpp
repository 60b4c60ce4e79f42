#include "protocol/link/crypto.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

#include <sodium.h>

namespace snakeway {
namespace {

using Digest = std::array<std::uint8_t, crypto_hash_sha512_BYTES>;

constexpr std::string_view kCpaceLabel = "CPaceRistretto255";
constexpr std::string_view kCpaceKeyLabel = "CPaceRistretto255_ISK";
constexpr std::string_view kJoinLabel = "Snakeway join";

void startSodium() {
    // It fails only where it cannot take a lock.
    if (sodium_init() < 0) {
        std::abort();
    }
}

ByteView bytesOfText(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Each part behind its length in LEB128, so that no two lists of parts read the same.
Bytes framed(std::initializer_list<ByteView> parts) {
    Bytes bytes;
    for (const ByteView part : parts) {
        std::size_t length = part.size();
        for (; length >= 0x80; length >>= 7U) {
            bytes.push_back(static_cast<std::uint8_t>(length | 0x80U));
        }
        bytes.push_back(static_cast<std::uint8_t>(length));
        bytes.insert(bytes.end(), part.begin(), part.end());
    }
    return bytes;
}

Digest hashFramed(std::initializer_list<ByteView> parts) {
    const Bytes bytes = framed(parts);
    Digest digest{};
    crypto_hash_sha512(digest.data(), bytes.data(), bytes.size());
    return digest;
}

Share generatorFor(std::string_view password, ByteView channel, ByteView session) {
    // Zeros fill the hash's first block, so that its time does not tell the password's length.
    constexpr std::size_t kBlockSize = 128;
    const std::size_t used = framed({bytesOfText(kCpaceLabel), bytesOfText(password)}).size() + 1;
    const Bytes zeros(kBlockSize - std::min(used, kBlockSize));
    const Digest digest =
        hashFramed({bytesOfText(kCpaceLabel), bytesOfText(password), zeros, channel, session});
    Share generator{};
    crypto_core_ristretto255_from_hash(generator.data(), digest.data());
    return generator;
}

Digest sessionDigest(const SessionKeys& keys) {
    return hashFramed({bytesOfText(kJoinLabel), keys.toServer, keys.toClient});
}

struct SigningKeys {
    PlayerKey publicKey{};
    std::array<std::uint8_t, crypto_sign_SECRETKEYBYTES> secretKey{};

    explicit SigningKeys(const Identity& identity) {
        startSodium();
        crypto_sign_seed_keypair(publicKey.data(), secretKey.data(), identity.seed.data());
    }
};

}  // namespace

PlayerKey publicKeyOf(const Identity& identity) {
    return SigningKeys(identity).publicKey;
}

SecretSource::SecretSource(const Secret& seed) : m_state(seed) {
    startSodium();
}

Secret SecretSource::secret() {
    // The state is replaced on each draw, so a later one does not give away earlier keys.
    std::array<Secret, 2> drawn{};
    randombytes_buf_deterministic(drawn.data(), sizeof drawn, m_state.data());
    m_state = drawn[0];
    return drawn[1];
}

Token SecretSource::token() {
    Token token{};
    std::copy_n(secret().begin(), token.size(), token.begin());
    return token;
}

Token keyedHash(const Secret& key, ByteView message) {
    Token token{};
    crypto_generichash(token.data(), token.size(), message.data(), message.size(), key.data(), key.size());
    return token;
}

std::uint64_t stableHash(ByteView bytes) {
    startSodium();
    constexpr std::array<std::uint8_t, crypto_shorthash_siphash24_KEYBYTES> kKey{};
    std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> digest{};
    crypto_shorthash_siphash24(digest.data(), bytes.data(), bytes.size(), kKey.data());
    std::uint64_t number = 0;
    for (std::size_t place = 0; place < digest.size(); ++place) {
        number |= std::uint64_t{digest[place]} << (8 * place);
    }
    return number;
}

bool sameToken(const Token& left, const Token& right) {
    return crypto_verify_16(left.data(), right.data()) == 0;
}

KeyAgreement::KeyAgreement(std::string_view password, ByteView channel, ByteView session,
                           const Secret& scalar)
    : m_session(session.begin(), session.end()), m_scalar(scalar) {
    // 252 random bits are below the group's order.
    m_scalar.back() &= 0x0FU;
    const Share generator = generatorFor(password, channel, session);
    if (crypto_scalarmult_ristretto255(m_share.data(), m_scalar.data(), generator.data()) != 0) {
        // The random source gave zero, so no key would be secret.
        std::abort();
    }
}

std::optional<SessionKeys> KeyAgreement::finish(const Offer& client, const Offer& server) const {
    const Share& theirs = client.share == m_share ? server.share : client.share;
    Share point{};
    if (theirs == m_share ||
        crypto_scalarmult_ristretto255(point.data(), m_scalar.data(), theirs.data()) != 0) {
        return std::nullopt;
    }
    const Digest digest = hashFramed({bytesOfText(kCpaceKeyLabel), m_session, point, client.share,
                                      client.associated, server.share, server.associated});
    SessionKeys keys;
    std::copy_n(digest.begin(), keys.toServer.size(), keys.toServer.begin());
    std::copy_n(digest.begin() + keys.toServer.size(), keys.toClient.size(), keys.toClient.begin());
    return keys;
}

Signature signSession(const Identity& identity, const SessionKeys& keys) {
    const Digest digest = sessionDigest(keys);
    Signature signature{};
    crypto_sign_detached(signature.data(), nullptr, digest.data(), digest.size(),
                         SigningKeys(identity).secretKey.data());
    return signature;
}

bool verifySession(const PlayerKey& key, const SessionKeys& keys, const Signature& signature) {
    const Digest digest = sessionDigest(keys);
    return crypto_sign_verify_detached(signature.data(), digest.data(), digest.size(), key.data()) == 0;
}

}  // namespace snakeway
