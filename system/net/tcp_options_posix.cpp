#include <fcntl.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

#include "system/net/tcp_options.hpp"

namespace snakeway {
namespace {

void setOption(int handle, int level, int name, int value) {
    setsockopt(handle, level, name, &value, sizeof value);
}

}  // namespace

void prepareListener(int handle) {
    setOption(handle, SOL_SOCKET, SO_REUSEADDR, 1);
}

int prepareStream(int handle) {
    // Or each peer that does not read a large file would hold megabytes of the kernel's.
    constexpr int kMostUnsentBytes = 16 << 10;
    setOption(handle, IPPROTO_TCP, TCP_NOTSENT_LOWAT, kMostUnsentBytes);
    setOption(handle, IPPROTO_TCP, TCP_THIN_LINEAR_TIMEOUTS, 1);

    // The control socket waits with select, which takes only low numbers, so a crowd must leave those free.
    const int high = fcntl(handle, F_DUPFD_CLOEXEC, FD_SETSIZE);
    if (high < 0) {
        return handle;
    }
    ::close(handle);
    return high;
}

bool isBackedUp(int handle) {
    int unsent = 0;
    return ioctl(handle, SIOCOUTQNSD, &unsent) == 0 && unsent > 0;
}

}  // namespace snakeway
