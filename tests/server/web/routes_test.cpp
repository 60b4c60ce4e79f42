#include "server/shell/web/routes.hpp"

#include <array>

#include <gtest/gtest.h>

namespace snakeway::web {
namespace {

TEST(WebHosts, OnlyNamesThatNoStrangerCanPointHereAreOurs) {
    for (const char* host : {"10.0.0.7", "10.0.0.7:47800", "[fd00::1]:47800", "localhost:1", "den",
                             "DEN.local:80", "den.lan", "den.home.arpa", "den.office.example"}) {
        EXPECT_TRUE(isOwnHost(host, "Den.office.example")) << host;
    }
    for (const char* host : {"", "evil.example", "den.evil.example", "10.0.0.7.evil.example", "sofa.local",
                             "localhost.evil.example", "10.0.0.7:x", "[::1%1; script-src *]", "den "}) {
        EXPECT_FALSE(isOwnHost(host, "Den.office.example")) << host;
    }
}

TEST(WebSite, ServesTheGzippedFormWhicheverIsReadFirst) {
    for (const auto& names : {std::array{"a.js", "a.js.gz"}, std::array{"a.js.gz", "a.js"}}) {
        Site site;
        for (const char* name : names) {
            addFile(site, name, name);
        }
        EXPECT_EQ(site.size(), 1U);
        EXPECT_EQ(site.at("/a.js").body, "a.js.gz");
        EXPECT_TRUE(site.at("/a.js").gzipped);
    }
}

}  // namespace
}  // namespace snakeway::web
