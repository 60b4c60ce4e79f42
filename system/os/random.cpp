#include "system/os/random.hpp"

#include <sodium.h>

#include "protocol/link/crypto.hpp"

namespace snakeway {

Secret freshSecret() {
    [[maybe_unused]] static const int started = sodium_init();
    Secret secret{};
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

std::uint64_t freshNumber() {
    return stableHash(freshSecret());
}

}  // namespace snakeway
