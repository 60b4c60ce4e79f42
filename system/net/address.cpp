#include "system/net/address.hpp"

#include <algorithm>
#include <charconv>

#include <asio/io_context.hpp>
#include <fmt/format.h>

#include "protocol/text/text.hpp"
#include "protocol/text/words.hpp"
#include "system/net/asio_endpoint.hpp"
#include "system/net/interfaces.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kIpv4Offset = 12;
constexpr int kLongestHostName = 253;

struct AddressParts {
    std::string_view host;
    std::optional<std::string_view> port;
};

/// People copy an address from a browser, with its scheme and path.
std::string_view withoutUrlParts(std::string_view text) {
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (lowerCase(text).starts_with(scheme)) {
            text.remove_prefix(scheme.size());
            return text.substr(0, text.find_first_of("/?#"));
        }
    }
    return text.substr(0, text.size() - (text.ends_with('/') ? 1 : 0));
}

AddressParts splitAddress(std::string_view text) {
    if (text.starts_with('[')) {
        const std::size_t close = text.find(']');
        if (close == text.size() - 1) {
            return {text.substr(1, close - 1)};
        }
        if (close != std::string_view::npos && text[close + 1] == ':') {
            return {text.substr(1, close - 1), text.substr(close + 2)};
        }
    }
    // With more colons than one, it can only be IPv6 with no port.
    if (std::count(text.begin(), text.end(), ':') != 1) {
        return {text};
    }
    const std::size_t colon = text.find(':');
    return {text.substr(0, colon), text.substr(colon + 1)};
}

bool couldBeHostName(std::string_view host) {
    constexpr std::string_view kNameCharacters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_";
    // Digits and dots alone are a mistyped IPv4 address, which a resolver would read in odd old ways.
    return host.size() <= kLongestHostName && host.find_first_not_of(kNameCharacters) == std::string::npos &&
           host.find_first_not_of("0123456789.") != std::string::npos;
}

std::optional<std::uint16_t> parsePortNumber(std::string_view text) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
    if (error != std::errc() || end != text.data() + text.size() || port == 0) {
        return std::nullopt;
    }
    return port;
}

}  // namespace

bool isIpv4(const IpAddress& ip) {
    return std::equal(ip.begin(), ip.begin() + kIpv4Offset, kAnyIpv4.begin());
}

bool isLoopback(const IpAddress& ip) {
    return toAsio({.ip = ip}).is_loopback();
}

bool isLinkLocal(const IpAddress& ip) {
    return asIpv6({.ip = ip}).is_link_local();
}

bool isWildcard(const IpAddress& ip) {
    return ip == IpAddress{} || ip == kAnyIpv4;
}

std::optional<Endpoint> parseIp(std::string_view text) {
    asio::error_code error;
    const asio::ip::address address = asio::ip::make_address(std::string(text), error);
    // Asio takes the name of an interface that is not there for no interface.
    if (error || (text.find('%') != std::string_view::npos && address.to_v6().scope_id() == 0)) {
        return std::nullopt;
    }
    return fromAsio({address, 0});
}

std::string formatIp(const IpAddress& ip) {
    return toAsio({.ip = ip}).to_string();
}

std::string formatEndpoint(const Endpoint& endpoint) {
    return HostAndPort{toAsio(endpoint).to_string(), endpoint.port}.label();
}

std::string HostAndPort::label() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

Result<HostAndPort> parseAddress(std::string_view text) {
    const std::string shown = cleanText(text, 2 * kLongestHostName);
    const AddressParts parts = splitAddress(withoutUrlParts(shown));
    if (!parseIp(parts.host) && !couldBeHostName(parts.host)) {
        return Problem{
            fmt::format("\"{}\" is not an address. Give a host name or an IP address, with or without "
                        "a port: den, 192.168.1.20:47800 or [::1]:47800.",
                        shown)};
    }
    const std::optional<std::uint16_t> port = parts.port ? parsePortNumber(*parts.port) : kFirstGamePort;
    if (!port) {
        return Problem{fmt::format("The port in \"{}\" must be a number from 1 to 65535.", shown)};
    }
    return HostAndPort{std::string(parts.host), *port};
}

Result<std::vector<Endpoint>> resolve(const HostAndPort& address) {
    if (std::optional<Endpoint> numeric = parseIp(address.host)) {
        numeric->port = address.port;
        // People copy the wildcard from a server's "listening on" line.
        return std::vector{localAddressOf(*numeric)};
    }
    asio::io_context context;
    asio::ip::udp::resolver resolver(context);
    asio::error_code error;
    std::vector<Endpoint> found;
    for (const auto& entry : resolver.resolve(address.host, std::to_string(address.port), error)) {
        const Endpoint endpoint = fromAsio(entry.endpoint());
        if (std::find(found.begin(), found.end(), endpoint) == found.end()) {
            found.push_back(endpoint);
        }
    }
    if (found.empty()) {
        return unknownHost(address);
    }
    return found;
}

Problem unknownHost(const HostAndPort& address) {
    return {fmt::format("Cannot find the host \"{}\". Check its spelling, or use the server's IP address.",
                        address.host)};
}

}  // namespace snakeway
