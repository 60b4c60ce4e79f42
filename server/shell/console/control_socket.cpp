#include "shell/console/control_socket.hpp"

#include <cstdio>
#include <filesystem>
#include <thread>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/read_until.hpp>
#include <asio/write.hpp>
#include <fmt/core.h>

#include "shell/console/console.hpp"
#include "shell/console/private_folder.hpp"
#include "shell/words.hpp"

namespace snakeway {
namespace {

using LocalStream = asio::local::stream_protocol;

constexpr std::string_view kSocketSuffix = ".sock";
constexpr std::string_view kDoneLine = "ok\n";
constexpr std::string_view kFailedLine = "failed\n";
constexpr std::chrono::seconds kAnswerPatience{10};

std::string controlFolder(const std::string& dataFolder) {
    return dataFolder + "/control";
}

struct RunningServer {
    std::string port;
    LocalStream::socket socket;
};

/// Connects to each server that has a socket in the folder, and removes those that a crash left behind.
std::vector<RunningServer> connectToAll(asio::io_context& context, const PrivateFolder& folder) {
    std::vector<RunningServer> servers;
    for (const std::string& name : folder.names()) {
        if (!name.ends_with(kSocketSuffix)) {
            continue;
        }
        LocalStream::socket socket(context);
        asio::error_code error;
        socket.connect(folder.shortPath(name), error);
        if (!error) {
            servers.push_back({name.substr(0, name.find('-')), std::move(socket)});
        } else if (error == asio::error::connection_refused) {
            std::remove(folder.shortPath(name).c_str());
        }
    }
    return servers;
}

CommandResult askServer(asio::io_context& context, RunningServer& server, std::string_view line) {
    const std::string request = std::string(line) + "\n";
    std::string answer;
    bool whole = false;
    asio::async_write(server.socket, asio::buffer(request), [](asio::error_code, std::size_t) {});
    asio::async_read(server.socket, asio::dynamic_buffer(answer),
                     [&whole](asio::error_code error, std::size_t) { whole = error == asio::error::eof; });
    context.run_for(kAnswerPatience);
    if (!whole || answer.empty()) {
        return {false, fmt::format("The server on port {} did not answer. Check that it is not suspended.",
                                   server.port)};
    }
    return {answer.starts_with(kDoneLine), answer.substr(answer.find('\n') + 1)};
}

CommandResult chooseAndAsk(const std::string& dataFolder, std::optional<int> port, std::string_view line) {
    const auto folder = PrivateFolder::visit(controlFolder(dataFolder));
    if (!folder) {
        return {false, folder.problem().message + ". Only the user who started a server can control it."};
    }
    asio::io_context context;
    std::vector<RunningServer> servers =
        *folder ? connectToAll(context, **folder) : std::vector<RunningServer>();
    std::erase_if(servers,
                  [&](const RunningServer& server) { return port && server.port != std::to_string(*port); });
    if (servers.size() == 1) {
        return askServer(context, servers.front(), line);
    }
    if (servers.empty()) {
        return {false, fmt::format("No server is running{} with the data folder {}. Give ctl the --data-dir "
                                   "that the server has.",
                                   port ? fmt::format(" on port {}", *port) : "", dataFolder)};
    }
    std::vector<std::string> flags;
    flags.reserve(servers.size());
    for (const RunningServer& server : servers) {
        flags.push_back("--port " + server.port);
    }
    return {false, fmt::format("{} servers use {}. {}", servers.size(), dataFolder,
                               port ? "They have the same port, so give each a --data-dir of its own."
                                    : "Choose one with " + listOfChoices(flags) + ".")};
}

}  // namespace

class ControlSocket::Impl {
public:
    Impl(std::unique_ptr<PrivateFolder> folder, int port, Handler handler)
        : m_folder(std::move(folder)),
          m_handler(std::move(handler)),
          m_path(m_folder->shortPath(fmt::format("{}-{}{}", port, processNumber(), kSocketSuffix))) {
        connectToAll(m_context, *m_folder);
        // It gets its real name only once it listens, or another server could take it for a leftover.
        const std::string draft = m_folder->shortPath(fmt::format("{}-{}.new", port, processNumber()));
        std::filesystem::remove(draft);
        m_acceptor = LocalStream::acceptor(m_context, draft);
        std::filesystem::permissions(
            draft, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
        std::filesystem::rename(draft, m_path);
        accept();
        m_thread = std::thread([this] { m_context.run(); });
    }

    ~Impl() {
        std::remove(m_path.c_str());
        m_context.stop();
        m_thread.join();
    }

private:
    struct Call {
        LocalStream::socket socket;
        std::string text;
    };

    void accept() {
        m_acceptor.async_accept([this](asio::error_code error, LocalStream::socket socket) {
            if (error) {
                // Out of file handles, most likely, and trying again at once would only spin.
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
            } else {
                serve(std::make_shared<Call>(Call{std::move(socket)}));
            }
            accept();
        });
    }

    void serve(const std::shared_ptr<Call>& call) {
        const auto answer = [this, call](asio::error_code error, std::size_t length) {
            if (error) {
                return;
            }
            const CommandResult result = m_handler(std::string_view(call->text).substr(0, length - 1));
            call->text = std::string(result.ok ? kDoneLine : kFailedLine) + result.text;
            asio::async_write(call->socket, asio::buffer(call->text),
                              [call](asio::error_code, std::size_t) {});
        };
        asio::async_read_until(call->socket, asio::dynamic_buffer(call->text, kMaxCommandBytes + 1), '\n',
                               answer);
    }

    std::unique_ptr<PrivateFolder> m_folder;
    Handler m_handler;
    std::string m_path;
    asio::io_context m_context;
    LocalStream::acceptor m_acceptor{m_context};
    std::thread m_thread;
};

Result<std::unique_ptr<ControlSocket>> ControlSocket::open(const std::string& dataFolder, int port,
                                                           Handler handler) {
    auto folder = PrivateFolder::claim(controlFolder(dataFolder));
    if (!folder) {
        return folder.problem();
    }
    try {
        return std::unique_ptr<ControlSocket>(
            new ControlSocket(std::make_unique<Impl>(std::move(*folder), port, std::move(handler))));
    } catch (const std::system_error& error) {
        return Problem{
            fmt::format("cannot make a socket in {}: {}", controlFolder(dataFolder), error.code().message())};
    }
}

ControlSocket::ControlSocket(std::unique_ptr<Impl> impl) : m_impl(std::move(impl)) {}
ControlSocket::~ControlSocket() = default;

CommandResult sendCommand(const std::string& dataFolder, std::optional<int> port, std::string_view line) {
    try {
        return chooseAndAsk(dataFolder, port, line);
    } catch (const std::system_error& error) {
        return {false, fmt::format("Cannot reach a server through {}: {}.", controlFolder(dataFolder),
                                   error.code().message())};
    }
}

}  // namespace snakeway
