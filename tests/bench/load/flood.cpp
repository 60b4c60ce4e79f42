// flood PORT junk|hellos|offers SECONDS: 50,000 datagrams a second at a server on this machine's loopback.

#include <cstdlib>
#include <cstring>
#include <random>
#include <string_view>
#include <thread>

#include <fmt/format.h>

#include "protocol/link/greeting.hpp"
#include "system/net/address.hpp"
#include "system/net/udp_socket.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"

namespace {

using namespace snakeway;

constexpr long kDatagramsPerMillisecond = 50;
constexpr long kLongestFloodSeconds = 600;

class Flood {
public:
    Flood(std::string_view kind, std::uint16_t port)
        : m_kind(kind),
          m_server{.ip = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 127, 0, 0, 1}, .port = port},
          m_socket(std::move(*UdpSocket::open())) {}

    /// With "offers", each Challenge is answered with a valid Offer, which asks for a key agreement.
    void sendOne() {
        if (!m_offers.empty()) {
            m_socket->send(m_server, m_offers.back());
            m_offers.pop_back();
        } else if (m_kind == "junk") {
            m_socket->send(m_server, junk());
        } else {
            Greeting hello;
            const std::uint64_t number = m_random();
            std::memcpy(hello.nonce.data(), &number, sizeof number);
            m_socket->send(m_server, writeGreeting(hello));
        }
    }

    void readReplies() {
        m_socket->drain([this](const Endpoint& /*from*/, ByteView datagram) {
            if (auto reply = readGreeting(datagram);
                m_kind == "offers" && reply && reply->step == GreetingStep::Challenge) {
                reply->step = GreetingStep::Offer;
                reply->share = m_share;
                m_offers.push_back(writeGreeting(*reply));
            }
        });
    }

private:
    Bytes junk() {
        Bytes bytes(m_random() % (kMaxDatagram + 1), static_cast<std::uint8_t>(m_random()));
        if (m_random() % 2 == 0 && bytes.size() > 8) {
            std::copy_n(writeGreeting({.step = GreetingStep::Offer}).begin(), 8, bytes.begin());
        }
        return bytes;
    }

    std::string_view m_kind;
    Endpoint m_server;
    std::unique_ptr<UdpSocket> m_socket;
    std::mt19937_64 m_random{1};
    Share m_share = agreementFor({}, "", freshSecret()).share();
    std::vector<Bytes> m_offers;
};

}  // namespace

int main(int count, char** arguments) {
    const long seconds = count == 4 ? std::strtol(arguments[3], nullptr, 10) : 0;
    if (seconds < 1 || seconds > kLongestFloodSeconds) {
        fmt::print(stderr, "usage: flood PORT junk|hellos|offers SECONDS\n");
        return 2;
    }
    Flood flood(arguments[2], static_cast<std::uint16_t>(std::strtol(arguments[1], nullptr, 10)));
    const Time start = steadyNow();
    for (std::chrono::milliseconds due{}; due < std::chrono::seconds{seconds}; ++due) {
        std::this_thread::sleep_for(start + due - steadyNow());
        flood.readReplies();
        for (long sent = 0; sent < kDatagramsPerMillisecond; ++sent) {
            flood.sendOne();
        }
    }
    fmt::print("{:.0f}\n", 1000.0 * kDatagramsPerMillisecond * seconds /
                               std::chrono::duration<double>(steadyNow() - start).count());
    return 0;
}
