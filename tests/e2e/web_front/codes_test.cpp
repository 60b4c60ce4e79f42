#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/desktop/session/session.hpp"
#include "system/os/clock.hpp"
#include "tests/e2e/harness/lan.hpp"
#include "tests/e2e/web_front/web_server.hpp"

namespace snakeway::e2e {
namespace {

using webtest::WebPlayer;

/// What a scanner makes of it.
std::string scanned(const QrCode& code) {
    constexpr int kScale = 4;
    const int side = (code.size + 2 * QrCode::kQuietZone) * kScale;
    std::string picture = fmt::format("P1 {0} {0}\n", side);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        picture +=
            code.dark(pixel % side / kScale - QrCode::kQuietZone, pixel / side / kScale - QrCode::kQuietZone)
                ? "1\n"
                : "0\n";
    }
    const TempFolder folder;
    const std::string text =
        run({"zbarimg", "--quiet", "--raw", "--nodbus", folder.write("code.pbm", picture)}).output;
    return text.substr(0, text.find('\n'));
}

/// The next code that a program draws in half blocks.
QrCode nextDrawnCode(Process& terminal) {
    QrCode code;
    std::string line = terminal.waitForLine("\x1b[30;107m");
    for (; line.starts_with('\x1b'); line = terminal.readLine().value()) {
        std::vector<bool> lower;
        for (std::string_view rest = std::string_view(line).substr(line.find('m') + 1);
             !rest.starts_with('\x1b');
             rest.remove_prefix(rest.starts_with(' ') ? 1 : std::string_view("█").size())) {
            code.modules.push_back(rest.starts_with("▀") || rest.starts_with("█"));
            lower.push_back(rest.starts_with("▄") || rest.starts_with("█"));
        }
        code.size = static_cast<int>(lower.size());
        code.modules.insert(code.modules.end(), lower.begin(), lower.end());
    }
    return code;
}

/// The server's machine is on networks 1 and 2, and a guest's on network 2.
class WebFrontCodes : public ::testing::Test {
protected:
    void SetUp() override {
        if (const std::optional<std::string> reason = leaveTheNetwork()) {
            GTEST_SKIP() << *reason;
        }
        den.emplace(1).plugInto(1);
        den->plugInto(2);
        sofa.emplace(2).plugInto(2);
    }

    static bool isInvitedTo(WebPlayer& player, const std::string& url) {
        return comesTo(player, [&](const Client& client) { return client.invitation().url == url; }) &&
               scanned(player.client().invitation().code) == url;
    }

    Install install;
    std::optional<Host> den;
    std::optional<Host> sofa;
};

TEST_F(WebFrontCodes, EachClientGetsTheOneForItsNetwork) {
    const WebServer server = den->inside([&] { return WebServer(install.command({})); });
    const Endpoint second{.ip = parseIp("10.2.0.1").value().ip, .port = kFirstGamePort};
    WebPlayer phone = sofa->inside([&] { return WebPlayer({second}, {}, 1); });
    EXPECT_TRUE(isInvitedTo(phone, "http://10.2.0.1:47800"));

    Session laptop = sofa->inside([] { return Session("fd00:2::1", {}); });
    ASSERT_TRUE(eventually([&] {
        laptop.receive(steadyNow());
        laptop.update(steadyNow());
        return !laptop.client()->invitation().url.empty();
    }));
    EXPECT_EQ(laptop.client()->invitation().url, "http://10.2.0.1:47800");

    WebPlayer projector = den->inside([&] { return WebPlayer(server.route, {}, 1); });
    EXPECT_TRUE(isInvitedTo(projector, "http://10.1.0.1:47800"));
    den->configure("ip link set eth1 down");
    EXPECT_TRUE(isInvitedTo(projector, "http://10.2.0.1:47800"));
}

TEST_F(WebFrontCodes, TheTerminalShowsOneForEachNetwork) {
    const std::string command = fmt::format("exec '{}'", fmt::join(install.command({}), "' '"));
    Process terminal =
        den->inside([&] { return Process({"script", "--quiet", "--command", command, "/dev/null"}); });
    EXPECT_EQ(scanned(nextDrawnCode(terminal)), "http://10.2.0.1:47800");
    EXPECT_EQ(scanned(nextDrawnCode(terminal)), "http://10.1.0.1:47800");
    terminal.writeLine("quit");
    EXPECT_EQ(terminal.wait(), 0);
}

}  // namespace
}  // namespace snakeway::e2e
