#include "server/shell/console/control_socket.hpp"

#include <thread>

#include <asio/read.hpp>
#include <asio/read_until.hpp>
#include <asio/write.hpp>
#include <fmt/format.h>

#include "protocol/text/words.hpp"
#include "server/shell/console/console.hpp"
#include "server/shell/console/control_stream.hpp"

namespace snakeway {
namespace {

constexpr std::string_view kDoneLine = "ok\n";
constexpr std::string_view kFailedLine = "failed\n";
/// A ban is answered only once it is on the disk, which may be busy.
constexpr std::chrono::seconds kAnswerPatience{20};

std::string controlFolder(const std::string& dataFolder) {
    return dataFolder + "/control";
}

HostReply askServer(asio::io_context& context, RunningServer& server, std::string_view line) {
    const std::string request = std::string(line) + "\n";
    std::string answer;
    bool whole = false;
    asio::async_write(server.socket, asio::buffer(request), [](asio::error_code, std::size_t) {});
    asio::async_read(server.socket, asio::dynamic_buffer(answer),
                     [&whole](asio::error_code error, std::size_t) {
                         whole = error == asio::error::eof || error == asio::error::broken_pipe;
                     });
    context.run_for(kAnswerPatience);
    if (!whole || answer.empty()) {
        return Problem{fmt::format("The server on port {} did not answer. Check that it is not suspended.",
                                   server.port)};
    }
    const std::string text = answer.substr(answer.find('\n') + 1);
    return answer.starts_with(kDoneLine) ? HostReply(text) : Problem{text};
}

HostReply chooseAndAsk(const std::string& dataFolder, std::optional<int> port, std::string_view line) {
    asio::io_context context;
    Result<std::vector<RunningServer>> found = connectToServers(context, controlFolder(dataFolder));
    if (!found) {
        return Problem{found.problem().message + ". Only the user who started a server can control it."};
    }
    std::vector<RunningServer>& servers = *found;
    std::erase_if(servers,
                  [&](const RunningServer& server) { return port && server.port != std::to_string(*port); });
    if (servers.size() == 1) {
        return askServer(context, servers.front(), line);
    }
    if (servers.empty()) {
        return Problem{
            fmt::format("No server is running{} with the data folder {}. Give ctl the --data-dir "
                        "that the server has.",
                        port ? fmt::format(" on port {}", *port) : "", dataFolder)};
    }
    std::vector<std::string> flags;
    flags.reserve(servers.size());
    for (const RunningServer& server : servers) {
        flags.push_back("--port " + server.port);
    }
    return Problem{fmt::format("{} servers use {}. {}", servers.size(), dataFolder,
                               port ? "They have the same port, so give each a --data-dir of its own."
                                    : "Choose one with " + listOfChoices(flags) + ".")};
}

class ControlServer final : public ControlSocket {
public:
    ControlServer(std::unique_ptr<asio::io_context> context, std::unique_ptr<ControlAcceptor> acceptor,
                  Handler handler)
        : m_handler(std::move(handler)), m_context(std::move(context)), m_acceptor(std::move(acceptor)) {
        accept();
        m_thread = std::thread([this] { m_context->run(); });
    }

    ~ControlServer() override {
        m_context->stop();
        m_thread.join();
    }

private:
    struct Call {
        ControlStream socket;
        std::string text;
    };

    void accept() {
        m_acceptor->accept([this](asio::error_code error, ControlStream socket) {
            if (error) {
                // Out of file handles, most likely, and trying again at once would only spin.
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
            } else {
                serve(std::make_shared<Call>(Call{std::move(socket)}));
            }
            accept();
        });
    }

    /// An exception would leave through the context's `run`, and end the program.
    HostReply run(std::string_view line) try { return m_handler(line); } catch (const std::exception& error) {
        return Problem{fmt::format("The command failed: {}", error.what())};
    }

    void serve(const std::shared_ptr<Call>& call) {
        const auto answer = [this, call](asio::error_code error, std::size_t length) {
            if (error) {
                return;
            }
            const HostReply result = run(std::string_view(call->text).substr(0, length - 1));
            call->text = result ? std::string(kDoneLine) + *result
                                : std::string(kFailedLine) + result.problem().message;
            asio::async_write(call->socket, asio::buffer(call->text),
                              [call](asio::error_code, std::size_t) {});
        };
        asio::async_read_until(call->socket, asio::dynamic_buffer(call->text, kMaxCommandBytes + 1), '\n',
                               answer);
    }

    Handler m_handler;
    std::unique_ptr<asio::io_context> m_context;
    std::unique_ptr<ControlAcceptor> m_acceptor;
    std::thread m_thread;
};

}  // namespace

Result<std::unique_ptr<ControlSocket>> ControlSocket::open(const std::string& dataFolder, int port,
                                                           Handler handler) {
    try {
        auto context = std::make_unique<asio::io_context>();
        auto acceptor = ControlAcceptor::open(*context, controlFolder(dataFolder), port);
        if (!acceptor) {
            return acceptor.problem();
        }
        return {
            std::make_unique<ControlServer>(std::move(context), std::move(*acceptor), std::move(handler))};
    } catch (const std::system_error& error) {
        return Problem{
            fmt::format("cannot make a socket in {}: {}", controlFolder(dataFolder), error.code().message())};
    }
}

HostReply sendCommand(const std::string& dataFolder, std::optional<int> port, std::string_view line) {
    try {
        return chooseAndAsk(dataFolder, port, line);
    } catch (const std::system_error& error) {
        return Problem{fmt::format("Cannot reach a server through {}: {}.", controlFolder(dataFolder),
                                   error.code().message())};
    }
}

}  // namespace snakeway
