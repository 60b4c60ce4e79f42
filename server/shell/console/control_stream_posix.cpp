#include <cstdio>
#include <filesystem>

#include <fmt/format.h>
#include <unistd.h>

#include "server/shell/console/control_stream.hpp"
#include "server/shell/console/private_folder.hpp"

namespace snakeway {
namespace {

using LocalStream = asio::local::stream_protocol;

constexpr std::string_view kSocketSuffix = ".sock";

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

class SocketAcceptor final : public ControlAcceptor {
public:
    SocketAcceptor(asio::io_context& context, std::unique_ptr<PrivateFolder> folder, int port)
        : m_folder(std::move(folder)),
          m_path(m_folder->shortPath(fmt::format("{}-{}{}", port, getpid(), kSocketSuffix))),
          m_acceptor(context) {
        // It gets its real name only once it listens, or another server could take it for a leftover.
        const std::string draft = m_folder->shortPath(fmt::format("{}-{}.new", port, getpid()));
        std::filesystem::remove(draft);
        m_acceptor = LocalStream::acceptor(context, draft);
        std::filesystem::permissions(
            draft, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
        std::filesystem::rename(draft, m_path);
    }

    ~SocketAcceptor() override { std::remove(m_path.c_str()); }

    void accept(Handler handler) override { m_acceptor.async_accept(std::move(handler)); }

private:
    std::unique_ptr<PrivateFolder> m_folder;
    std::string m_path;
    LocalStream::acceptor m_acceptor;
};

}  // namespace

Result<std::vector<RunningServer>> connectToServers(asio::io_context& context, const std::string& folder) {
    const auto visited = PrivateFolder::visit(folder);
    if (!visited) {
        return visited.problem();
    }
    return *visited ? connectToAll(context, **visited) : std::vector<RunningServer>();
}

Result<std::unique_ptr<ControlAcceptor>> ControlAcceptor::open(asio::io_context& context,
                                                               const std::string& folder, int port) {
    auto claimed = PrivateFolder::claim(folder);
    if (!claimed) {
        return claimed.problem();
    }
    connectToAll(context, **claimed);
    return {std::make_unique<SocketAcceptor>(context, std::move(*claimed), port)};
}

}  // namespace snakeway
