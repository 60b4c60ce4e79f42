#include <array>
#include <cstdio>

#include <asio/windows/overlapped_ptr.hpp>
#include <fmt/format.h>
#include <sddl.h>

#include "server/shell/console/control_stream.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/os/random.hpp"
#include "system/os/windows.hpp"

// Pipes are not files, so an empty file in the folder, PORT-RANDOM.pipe, gives the name of each.

namespace snakeway {
namespace {

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

constexpr std::string_view kPipeSuffix = ".pipe";

std::string pipeNamedBy(const std::filesystem::path& entry) {
    return R"(\\.\pipe\snakeway-)" + entry.stem().string();
}

asio::error_code lastError() {
    return {static_cast<int>(GetLastError()), asio::error::get_system_category()};
}

void require(BOOL succeeded) {
    if (succeeded == FALSE) {
        throw std::system_error(lastError());
    }
}

/// A security descriptor that lets in this process's user and nobody else.
LocalMemory thisUserOnly() {
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    require(GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), user.size(), &size));
    char* name = nullptr;
    require(ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &name));
    const LocalMemory nameOwner(name, LocalFree);
    void* descriptor = nullptr;
    require(ConvertStringSecurityDescriptorToSecurityDescriptorA(fmt::format("D:P(A;;GA;;;{})", name).c_str(),
                                                                 SDDL_REVISION_1, &descriptor, nullptr));
    return {descriptor, LocalFree};
}

/// INVALID_HANDLE_VALUE on failure, with the cause in GetLastError.
HANDLE callPipe(const std::string& name) {
    constexpr DWORD kPatienceMilliseconds = 2000;
    while (true) {
        // A server may learn who calls, but not act as them.
        HANDLE pipe =
            CreateFileA(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                        FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION, nullptr);
        if (pipe != INVALID_HANDLE_VALUE || GetLastError() != ERROR_PIPE_BUSY ||
            WaitNamedPipeA(name.c_str(), kPatienceMilliseconds) == FALSE) {
            return pipe;
        }
    }
}

class PipeAcceptor final : public ControlAcceptor {
public:
    PipeAcceptor(asio::io_context& context, std::string entry)
        : m_context(&context), m_entry(std::move(entry)), m_next(context) {
        require(!prepareNext(FILE_FLAG_FIRST_PIPE_INSTANCE));
    }

    ~PipeAcceptor() override { std::remove(m_entry.c_str()); }

    void accept(Handler handler) override {
        asio::windows::overlapped_ptr waiting(*m_context,
                                              [this, handler](asio::error_code error, std::size_t) {
                                                  // The next instance is made while this one is open, or the
                                                  // name would vanish for a moment.
                                                  ControlStream caller = std::move(m_next);
                                                  prepareNext(0);
                                                  handler(error, std::move(caller));
                                              });
        ConnectNamedPipe(m_next.native_handle(), waiting.get());
        const asio::error_code outcome = lastError();
        if (outcome.value() == ERROR_IO_PENDING) {
            waiting.release();
        } else {
            waiting.complete(outcome.value() == ERROR_PIPE_CONNECTED ? asio::error_code() : outcome, 0);
        }
    }

private:
    asio::error_code prepareNext(DWORD flags) {
        constexpr DWORD kBufferBytes = 4096;
        SECURITY_ATTRIBUTES security{sizeof security, m_access.get(), FALSE};
        HANDLE pipe = CreateNamedPipeA(
            pipeNamedBy(pathOf(m_entry)).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags,
            PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES, kBufferBytes, kBufferBytes, 0, &security);
        if (pipe == INVALID_HANDLE_VALUE) {
            return lastError();
        }
        m_next = ControlStream(*m_context, pipe);
        return {};
    }

    asio::io_context* m_context;
    std::string m_entry;
    LocalMemory m_access = thisUserOnly();
    ControlStream m_next;
};

}  // namespace

Result<std::vector<RunningServer>> connectToServers(asio::io_context& context, const std::string& folder) {
    std::vector<RunningServer> servers;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(pathOf(folder), missing)) {
        if (entry.path().extension() != kPipeSuffix) {
            continue;
        }
        const std::string name = entry.path().filename().string();
        if (HANDLE pipe = callPipe(pipeNamedBy(entry.path())); pipe != INVALID_HANDLE_VALUE) {
            servers.push_back({name.substr(0, name.find('-')), ControlStream(context, pipe)});
        } else if (GetLastError() == ERROR_FILE_NOT_FOUND) {
            std::remove(entry.path().string().c_str());
        } else if (GetLastError() == ERROR_ACCESS_DENIED) {
            return windowsProblem("reach the server of", entry.path().string());
        }
    }
    return servers;
}

Result<std::unique_ptr<ControlAcceptor>> ControlAcceptor::open(asio::io_context& context,
                                                               const std::string& folder, int port) {
    if (const std::optional<Problem> problem = makeFolder(folder)) {
        return *problem;
    }
    // Clears away what crashes left.
    std::ignore = connectToServers(context, folder);
    const std::string entry = fmt::format("{}/{}-{:016x}{}", folder, port, freshNumber(), kPipeSuffix);
    auto acceptor = std::make_unique<PipeAcceptor>(context, entry);
    if (const std::optional<Problem> problem = writeBytes(entry, {})) {
        return *problem;
    }
    return {std::move(acceptor)};
}

}  // namespace snakeway
