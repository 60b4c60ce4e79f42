#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/shell/web/site.hpp"

// What a request is answered with. None of this does I/O.

namespace snakeway::web {

struct Request {
    std::string_view method;
    std::string_view target;
    std::string_view host;
    /// Browsers send one with every WebSocket; other programs need not.
    std::optional<std::string_view> origin;
    std::string_view ifNoneMatch;
    bool upgrade = false;
};

inline constexpr int kSwitchingProtocols = 101;

struct Reply {
    int status = 0;
    /// Of the site, or a constant.
    std::string_view body;
    std::vector<std::pair<std::string_view, std::string>> headers;
    /// With kSwitchingProtocols: the token that this socket shares with the client's others, if any.
    std::string link;
};

/// Whether a Host header is one that no stranger's DNS can point at this server: an IP address, localhost,
/// or `machine`, alone or under a domain that is reserved for local networks.
[[nodiscard]] bool isOwnHost(std::string_view host, std::string_view machine);

/// A refusal in plain text, which must outlive the reply.
[[nodiscard]] Reply refusal(int status, std::string_view text);

[[nodiscard]] Reply route(const Request& request, const Site& site, std::string_view machine);

}  // namespace snakeway::web
