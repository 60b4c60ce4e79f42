#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <vector>

#include "protocol/link/endpoint.hpp"

namespace snakeway::testing {

/// How bad a link is. Each direction suffers on its own.
struct LinkQuality {
    Time roundTrip = std::chrono::milliseconds{1};
    /// Each datagram takes up to half of this more or less than its share of the round trip, so
    /// datagrams overtake each other.
    Time jitter{};
    double loss = 0;
    /// The mean length of a burst of loss; zero for losses that come singly.
    Time burst{};
    double duplicates = 0;
    /// How much faster the client's clock runs.
    double drift = 0;
};

inline constexpr LinkQuality kCable{};
inline constexpr LinkQuality kWeakWifi{
    .roundTrip = std::chrono::milliseconds{100}, .jitter = std::chrono::milliseconds{20}, .loss = 0.05};
inline constexpr LinkQuality kAwfulLink{.roundTrip = std::chrono::milliseconds{300},
                                        .jitter = std::chrono::milliseconds{40},
                                        .loss = 0.25,
                                        .burst = std::chrono::milliseconds{50},
                                        .duplicates = 0.1,
                                        .drift = 0.001};

struct Datagram {
    /// The client's address, whichever way it travels.
    Endpoint client;
    Bytes bytes;
};

/// One direction of a simulated link.
class LossyPath {
public:
    explicit LossyPath(std::uint64_t seed) : m_random(seed) {}

    void send(Time now, const LinkQuality& quality, const Datagram& datagram);

    /// What has arrived by now, in the order of arrival.
    [[nodiscard]] std::vector<Datagram> arrivals(Time now);

private:
    /// From 0 to 1. The standard's distributions differ between libraries.
    [[nodiscard]] double chance();
    [[nodiscard]] bool loses(Time now, const LinkQuality& quality);

    std::mt19937_64 m_random;
    std::multimap<Time, Datagram> m_inFlight;
    bool m_inBurst = true;
    Time m_spellEndsAt{};
};

}  // namespace snakeway::testing
