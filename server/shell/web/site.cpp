#include "server/shell/web/site.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "protocol/link/crypto.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/os/system.hpp"

namespace snakeway::web {
namespace {

constexpr auto kTypes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".css", "text/css; charset=utf-8"},
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".mp3", "audio/mpeg"},
    {".ogg", "audio/ogg"},
    {".png", "image/png"},
    {".svg", "image/svg+xml"},
    {".ttf", "font/ttf"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".wav", "audio/wav"},
    {".webmanifest", "application/manifest+json"},
    {".webp", "image/webp"},
    {".woff2", "font/woff2"},
});

std::string typeOf(std::string_view name) {
    for (const auto& [ending, type] : kTypes) {
        if (name.ends_with(ending)) {
            return std::string(type);
        }
    }
    return "application/octet-stream";
}

}  // namespace

void addFile(Site& site, std::string_view name, std::string body) {
    constexpr std::string_view kGzip = ".gz";
    const bool gzipped = name.ends_with(kGzip);
    name.remove_suffix(gzipped ? kGzip.size() : 0);
    const std::uint64_t hash = stableHash({reinterpret_cast<const std::uint8_t*>(body.data()), body.size()});
    // Where both forms are there, the smaller is served.
    if (const std::string path = fmt::format("/{}", name); gzipped || !site.contains(path)) {
        site[path] = {typeOf(name), std::move(body), gzipped, fmt::format("\"{:016x}\"", hash)};
    }
}

Result<Site> readSite(const std::string& folder) {
    Site site;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(pathOf(folder), error)) {
        const std::string name = entry.path().filename().string();
        if (entry.is_regular_file(error) && !name.starts_with('.')) {
            const Result<Bytes> bytes = readBytes(entry.path().string(), std::numeric_limits<int>::max());
            if (!bytes) {
                return bytes.problem();
            }
            addFile(site, name, {bytes->begin(), bytes->end()});
        }
    }
    if (!site.contains(kIndexPath)) {
        return Problem{
            fmt::format("this copy was built without its web client, which belongs in {}", folder)};
    }
    return site;
}

std::string siteFolder() {
    const std::filesystem::path share = pathOf(programFolder()).parent_path() / "share";
    const std::filesystem::path usual = share / "snakeway" / "web";
    const std::filesystem::path packaged = share / "snakeway-server" / "web";
    std::error_code ignored;
    return (!exists(usual, ignored) && exists(packaged, ignored) ? packaged : usual).string();
}

}  // namespace snakeway::web
