#include "server/shell/web/routes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "protocol/text/words.hpp"
#include "system/net/address.hpp"

namespace snakeway::web {
namespace {

constexpr std::array<std::string_view, 3> kPages{"/", "/watch", "/pad"};
constexpr std::array<std::string_view, 5> kLocalDomains{"", ".local", ".lan", ".home.arpa", ".internal"};

/// The WebSocket's address is spelt out, because older Safari does not count it as 'self'.
constexpr std::string_view kPolicy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; media-src 'self' blob:; manifest-src 'self'; connect-src 'self' ws://{}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

Reply openSocket(const Request& request, std::string_view query) {
    constexpr std::string_view kLink = "?link=";
    constexpr std::size_t kTokenDigits = 32;
    if (request.origin && lowerCase(*request.origin) != "http://" + lowerCase(request.host)) {
        return refusal(403, "Only this server's own page may open its WebSocket.\n");
    }
    if (!request.upgrade) {
        return refusal(400, "This is the game's WebSocket. The game is at /.\n");
    }
    const std::string_view token = query.starts_with(kLink) ? query.substr(kLink.size()) : "";
    if (query.starts_with(kLink) && token.size() != kTokenDigits) {
        return refusal(400, "A link's token is 32 characters long.\n");
    }
    return {.status = kSwitchingProtocols, .link = std::string(token)};
}

Reply serveFile(const Request& request, const File& file) {
    const bool unchanged = request.ifNoneMatch.find(file.etag) != std::string_view::npos;
    Reply reply{.status = unchanged ? 304 : 200,
                .body = file.body,
                .headers = {{"Content-Type", file.type},
                            {"ETag", file.etag},
                            {"Cache-Control", "no-cache"},
                            {"Content-Security-Policy", fmt::format(kPolicy, request.host)},
                            {"Cross-Origin-Resource-Policy", "same-origin"},
                            {"X-Content-Type-Options", "nosniff"}}};
    if (file.gzipped) {
        reply.headers.emplace_back("Content-Encoding", "gzip");
    }
    return reply;
}

}  // namespace

bool isOwnHost(std::string_view host, std::string_view machine) {
    const std::string text = lowerCase(host);
    if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") != std::string::npos) {
        return false;
    }
    const Result<HostAndPort> address = parseAddress(text);
    if (!address) {
        return false;
    }
    const std::string& name = address->host;
    const std::string label = lowerCase(machine.substr(0, machine.find('.')));
    return parseIp(name) || name == "localhost" || name == lowerCase(machine) ||
           std::ranges::any_of(kLocalDomains,
                               [&](std::string_view domain) { return name == label + std::string(domain); });
}

Reply refusal(int status, std::string_view text) {
    return {.status = status,
            .body = text,
            .headers = {{"Content-Type", "text/plain; charset=utf-8"},
                        {"Cache-Control", "no-store"},
                        {"X-Content-Type-Options", "nosniff"}}};
}

Reply route(const Request& request, const Site& site, std::string_view machine) {
    if (!isOwnHost(request.host, machine)) {
        return refusal(403, "This server does not answer to that name. Open it by its IP address.\n");
    }
    if (request.method != "GET" && request.method != "HEAD") {
        Reply reply = refusal(405, "This server only hands out its files.\n");
        reply.headers.emplace_back("Allow", "GET, HEAD");
        return reply;
    }
    const std::string_view path = request.target.substr(0, request.target.find('?'));
    if (path == "/ws") {
        return openSocket(request, request.target.substr(path.size()));
    }
    const bool isPage = std::ranges::count(kPages, path) != 0;
    if (const auto found = site.find(isPage ? kIndexPath : path); found != site.end()) {
        return serveFile(request, found->second);
    }
    return isPage ? refusal(503,
                            "This Snakeway server was built without its web client, so a browser cannot "
                            "play here.\nJoin with the Snakeway program instead.\n")
                  : refusal(404, "There is no such page. The game is at /.\n");
}

}  // namespace snakeway::web
