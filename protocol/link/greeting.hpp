#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/link/crypto.hpp"
#include "protocol/link/version.hpp"

// Handshake datagrams. Their 8-byte header, a Hello's size and the OtherVersion reply are the same
// in every version, so that any two programs can at least tell each other which they are.

namespace snakeway {

enum class GreetingStep : std::uint8_t { OtherVersion, Hello, Challenge, Offer, Answer, Join, WrongPassword };

/// A Hello is padded to this, so that no reply to an unproven address is larger than its request.
inline constexpr std::size_t kHelloSize = 128;

struct Greeting {
    GreetingStep step = GreetingStep::Hello;
    std::uint16_t version = kProtocolVersion;
    /// OtherVersion: the sender's release.
    std::string release;
    Token nonce{};
    /// Challenge and Offer.
    Token cookie{};
    /// Challenge.
    bool locked = false;
    /// Offer and Answer.
    Share share{};
    /// Join.
    Bytes sealed;
};

/// Tells a handshake datagram from a sealed one.
[[nodiscard]] bool isGreeting(ByteView datagram);

[[nodiscard]] Bytes writeGreeting(const Greeting& greeting);

/// Of another version's greeting, only the step, the version and any release are filled in.
[[nodiscard]] std::optional<Greeting> readGreeting(ByteView datagram);

/// One side's part in the key agreement of the attempt that `offer`'s nonce and cookie name.
[[nodiscard]] KeyAgreement agreementFor(const Greeting& offer, std::string_view password,
                                        const Secret& scalar);

}  // namespace snakeway
