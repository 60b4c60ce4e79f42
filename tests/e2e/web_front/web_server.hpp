#pragma once

#include <filesystem>

#include "system/net/address.hpp"
#include "tests/e2e/harness/expect.hpp"
#include "tests/e2e/harness/programs.hpp"
#include "tests/support/web_client.hpp"

namespace snakeway::e2e {

/// A copy of snakeway-server with a made-up web client beside it, so that the tests need no real one.
class Install {
public:
    Install() {
        std::filesystem::create_directory(m_folder / "bin");
        std::filesystem::copy_file(programPath("snakeway-server"), m_folder / "bin/snakeway-server");
        add("index.html", "the page");
    }

    std::string add(const std::string& name, std::string_view content) const {
        return m_folder.write("share/snakeway/web/" + name, content);
    }

    [[nodiscard]] Arguments command(Arguments arguments = {"--bind", "127.0.0.1", "--port", "any"}) const {
        arguments.insert(arguments.begin(), {m_folder / "bin/snakeway-server", "--data-dir",
                                             m_folder / "data", "--discovery", "off"});
        return arguments;
    }

private:
    TempFolder m_folder;
};

/// One that is listening.
struct WebServer {
    explicit WebServer(const Arguments& command, const Environment& environment = {})
        : process(command, environment) {
        const std::string line = process.waitForLine("listening on");
        route.server = {.ip = kLoopbackIpv4,
                        .port = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)))};
    }

    /// All that the server says before it closes the connection.
    [[nodiscard]] std::string exchange(std::string_view request) const {
        webtest::TcpClient client(route);
        client.write(request);
        EXPECT_TRUE(client.closes(kPatience));
        return client.received;
    }

    [[nodiscard]] std::string get(const std::string& target, const std::string& headers = "") const {
        return exchange("GET " + target + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers +
                        "\r\n");
    }

    Process process;
    webtest::Route route;
};

/// Steps the player until the condition holds of its client.
template <typename Condition>
[[nodiscard]] bool comesTo(webtest::WebPlayer& player, const Condition& condition) {
    return eventually([&] {
        player.step();
        return condition(player.client());
    });
}

[[nodiscard]] inline bool getsSeat(webtest::WebPlayer& player) {
    return comesTo(player, [](const Client& client) { return client.world() && !client.seats().empty(); });
}

}  // namespace snakeway::e2e
