#include <winsock2.h>

#include "system/net/tcp_options.hpp"

namespace snakeway {
namespace {

void setOption(int handle, int name, int value) {
    setsockopt(static_cast<SOCKET>(handle), SOL_SOCKET, name, reinterpret_cast<const char*>(&value),
               sizeof value);
}

}  // namespace

void prepareListener(int handle) {
    setOption(handle, SO_EXCLUSIVEADDRUSE, 1);
}

int prepareStream(int handle) {
    // Windows does not tell what is unsent, so only a small buffer keeps old snapshots from piling up.
    constexpr int kBufferBytes = 8 << 10;
    setOption(handle, SO_SNDBUF, kBufferBytes);
    return handle;
}

bool isBackedUp(int /*handle*/) {
    return false;
}

}  // namespace snakeway
