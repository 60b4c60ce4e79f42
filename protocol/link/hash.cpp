#include "protocol/link/hash.hpp"

#include <array>

#include <sodium.h>

namespace snakeway {

std::uint64_t stableHash(ByteView bytes) {
    // libsodium asks for this before any other call, and a program that only reads replays makes no key.
    // It can fail only to find a random source, which a hash does not need.
    [[maybe_unused]] static const int started = sodium_init();
    constexpr std::array<std::uint8_t, crypto_shorthash_siphash24_KEYBYTES> kKey{};
    std::array<std::uint8_t, crypto_shorthash_siphash24_BYTES> digest{};
    crypto_shorthash_siphash24(digest.data(), bytes.data(), bytes.size(), kKey.data());
    std::uint64_t number = 0;
    for (std::size_t place = 0; place < digest.size(); ++place) {
        number |= std::uint64_t{digest[place]} << (8 * place);
    }
    return number;
}

}  // namespace snakeway
