#pragma once

#include <map>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace snakeway::web {

struct File {
    std::string type;
    std::string body;
    bool gzipped = false;
    /// With its quotes. It follows the content, so a browser never keeps a file of another version.
    std::string etag;
};

/// All that is served, by path: "/index.html". No request ever reaches the disk.
using Site = std::map<std::string, File, std::less<>>;

inline constexpr std::string_view kIndexPath = "/index.html";

/// NAME.gz is served as NAME.
void addFile(Site& site, std::string_view name, std::string body);

/// The files directly in `folder`, which must have an index.html.
[[nodiscard]] Result<Site> readSite(const std::string& folder);

/// share/snakeway/web, beside the folder that holds this program. The server's .deb, which cannot own the
/// game's paths, has it in share/snakeway-server.
[[nodiscard]] std::string siteFolder();

}  // namespace snakeway::web
