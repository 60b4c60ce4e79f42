#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/e2e/harness/lan.hpp"
#include "tests/e2e/web_front/web_server.hpp"

namespace snakeway::e2e {
namespace {

TEST(WebFrontFiles, ServesThePagesAndTheirFiles) {
    const Install install;
    const std::string large(3'000'000, 'w');
    install.add("game.wasm.gz", large);
    install.add("page.js", "script");
    WebServer server(install.command());
    server.process.waitForLine("open http://" + formatEndpoint(server.route.server));
    for (const char* page : {"/", "/?name=Ada", "/watch", "/pad"}) {
        EXPECT_TRUE(mentions(server.get(page),
                             {"200 OK", "text/html", "\r\n\r\nthe page", "nosniff", "default-src 'none'",
                              "script-src 'self' 'wasm-unsafe-eval';", "frame-ancestors 'none'"}));
    }
    const std::string wasm = server.get("/game.wasm");
    EXPECT_TRUE(mentions(wasm.substr(0, 1000), {"Content-Type: application/wasm", "Content-Encoding: gzip"}));
    EXPECT_TRUE(wasm.ends_with("\r\n\r\n" + large));
    const std::string both = server.exchange(
        "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n"
        "GET /page.js HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    EXPECT_TRUE(
        mentions(both, {"Content-Length: 8\r\n\r\nHTTP/1.1 200", "text/javascript", "\r\n\r\nscript"}));
    EXPECT_EQ(server.process.stop(), 0);
    EXPECT_FALSE(contains(server.process.output(), "\x1b"));
}

TEST(WebFrontFiles, ServesNothingButItsOwnFixedFiles) {
    const Install install;
    for (const char* name : {"../beside.txt", "inner/below.txt", ".hidden"}) {
        install.add(name, "private");
    }
    const WebServer server(install.command());
    install.add("later.txt", "private");
    for (const char* target : {"/../beside.txt", "/%2e%2e/beside.txt", "/..\\beside.txt", "/inner/below.txt",
                               "/inner", "/.hidden", "/later.txt", "//index.html", "index.html"}) {
        EXPECT_TRUE(mentions(server.get(target), {"404 Not Found"})) << target;
    }
    EXPECT_TRUE(mentions(server.exchange("DELETE / HTTP/1.1\r\nHost: localhost\r\n\r\n"), {"405"}));
}

TEST(WebFrontFiles, ACachedPageOfAnotherVersionIsReplaced) {
    const Install install;
    std::string cached;
    {
        const WebServer old(install.command());
        const std::string first = old.get("/");
        EXPECT_TRUE(mentions(first, {"Cache-Control: no-cache"}));
        cached = "If-None-Match: " + first.substr(first.find("ETag: ") + 6, 18) + "\r\n";
        const std::string again = old.get("/", cached);
        EXPECT_TRUE(again.starts_with("HTTP/1.1 304") && again.ends_with("\r\n\r\n")) << again;
    }
    install.add("index.html", "new page");
    EXPECT_TRUE(mentions(WebServer(install.command()).get("/", cached), {"200 OK", "new page"}));
}

TEST(WebFrontFiles, AreFoundWhereTheServersOwnPackagePutsThem) {
    const Install install;
    const std::filesystem::path games =
        std::filesystem::path(install.add("index.html", "packaged")).parent_path().parent_path();
    std::filesystem::rename(games, games.parent_path() / "snakeway-server");
    EXPECT_TRUE(mentions(WebServer(install.command()).get("/"), {"200 OK", "packaged"}));
}

TEST(WebFrontFiles, SaysSoWhereTheClientWasNotBuilt) {
    const Install install;
    std::filesystem::remove(install.add("index.html", ""));
    WebServer server(install.command());
    server.process.waitForError("built without its web client");
    EXPECT_TRUE(mentions(server.get("/"), {"503", "built without its web client"}));
    server.process.stop();
    EXPECT_FALSE(contains(server.process.output(), "http://"));
}

TEST(WebFrontPort, IsOneThatIsFreeForBothOrIsLeftAlone) {
    if (const std::optional<std::string> reason = leaveTheNetwork()) {
        GTEST_SKIP() << *reason;
    }
    const int other = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in taken{.sin_family = AF_INET, .sin_port = htons(kFirstGamePort)};
    ASSERT_EQ(bind(other, reinterpret_cast<const sockaddr*>(&taken), sizeof taken), 0);
    ASSERT_EQ(listen(other, 1), 0);
    const Install install;
    const WebServer next(install.command({}));
    EXPECT_EQ(next.route.server.port, kFirstGamePort + 1);
    EXPECT_TRUE(mentions(next.get("/"), {"the page"}));

    const Finished refused = run(install.command({"--port", "47800"}));
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(mentions(refused.errors, {"TCP port 47800", "web=false"}));
    close(other);
    const WebServer plain(install.command({"--set", "web=false"}));
    EXPECT_THROW(webtest::TcpClient{plain.route}, std::system_error);
}

}  // namespace
}  // namespace snakeway::e2e
