#pragma once

#include <future>
#include <map>
#include <memory>
#include <span>

#include "protocol/link/invitation.hpp"
#include "system/net/interfaces.hpp"

namespace snakeway::web {

/// For an address as `formatEndpoint` writes it. The code is empty in a build without libqrencode.
[[nodiscard]] Invitation invitationTo(const std::string& address);

/// For a terminal: the likeliest of `addresses`, from `joinAddresses`, each under its QR code.
[[nodiscard]] std::string terminalCodes(std::span<const std::string> addresses);

/// Gives each client the address that the people around it can open. It follows the machine's networks.
class Invitations {
public:
    explicit Invitations(const Endpoint& bound) : m_bound(bound) {}

    /// The same object for as long as the address is the same. It never waits for the system.
    [[nodiscard]] std::shared_ptr<const Invitation> forClient(Time now, const Endpoint& client);

private:
    Endpoint m_bound;
    std::vector<InterfaceAddress> m_interfaces = interfaceAddresses();
    std::future<std::vector<InterfaceAddress>> m_nextInterfaces;
    Time m_askAt{};
    std::map<IpAddress, std::shared_ptr<const Invitation>> m_made;
};

}  // namespace snakeway::web
