#include "tests/e2e/harness/lan.hpp"

#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include "tests/e2e/harness/process.hpp"

namespace snakeway::e2e {
namespace {

Finished tryScript(const std::string& script) {
    return run({"sh", "-ec", "PATH=$PATH:/usr/sbin:/sbin\n" + script});
}

void runScript(const std::string& script) {
    if (const Finished finished = tryScript(script); finished.status != 0) {
        throw std::runtime_error(script + "\n" + finished.errors);
    }
}

int currentNamespace() {
    return open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC);
}

/// How an ordinary user gets to make networks, where the system allows it.
bool becomeRootOfAUserNamespace() {
    const auto user = geteuid();
    const auto group = getegid();
    if (unshare(CLONE_NEWUSER) != 0) {
        return false;
    }
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << fmt::format("0 {} 1", user);
    std::ofstream("/proc/self/gid_map") << fmt::format("0 {} 1", group);
    return true;
}

}  // namespace

std::optional<std::string> leaveTheNetwork() {
    if (unshare(CLONE_NEWNET) != 0 && (!becomeRootOfAUserNamespace() || unshare(CLONE_NEWNET) != 0)) {
        return "network namespaces cannot be made here: " + std::generic_category().message(errno);
    }
    const Finished probe = tryScript(
        "ip link set lo up; ip link add probe type bridge; ip link add probe-a type veth peer name probe-b\n"
        "ip link del probe; ip link del probe-a; nft list ruleset; ip -6 addr show lo | grep -q ::1");
    if (probe.status != 0) {
        return "test networks need iproute2, nftables, bridges, veth and IPv6: " + probe.errors;
    }
    return std::nullopt;
}

Host::Visit::Visit(int destination) : m_home(currentNamespace()) {
    if ((destination < 0 ? unshare(CLONE_NEWNET) : setns(destination, CLONE_NEWNET)) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot enter a network namespace");
    }
}

Host::Visit::~Visit() {
    setns(m_home, CLONE_NEWNET);
    close(m_home);
}

Host::Host(int number) : m_number(number) {
    // With none yet, the visit makes one.
    m_namespace = inside(currentNamespace);
    configure("ip link set lo up");
}

Host::~Host() {
    close(m_namespace);
}

void Host::configure(const std::string& script) const {
    inside([&] { runScript(script); });
}

void Host::plugInto(int network) const {
    runScript(fmt::format(
        "ip link show net{0} || ip link add net{0} up type bridge mcast_snooping 0\n"
        "ip link add host{1}-{0} up master net{0} type veth peer name eth{0} netns /proc/{2}/fd/{3}",
        network, m_number, getpid(), m_namespace));
    // A link-local address by hand, because an automatic one is unusable for its first second or two.
    configure(fmt::format(
        "ip link set eth{0} addrgenmode none; ip link set eth{0} up\n"
        "ip addr add 10.{0}.0.{1}/24 dev eth{0}\n"
        "ip addr add fd00:{0}::{1}/64 dev eth{0} nodad; ip addr add fe80::{1}/64 dev eth{0} nodad",
        network, m_number));
    const auto isUp = [](const std::string& link) {
        return tryScript(fmt::format("ip link show {} | grep -q 'state UP'", link)).status == 0;
    };
    if (!eventually([&] {
            return isUp(fmt::format("host{}-{}", m_number, network)) &&
                   inside([&] { return isUp(fmt::format("eth{}", network)); });
        })) {
        throw std::runtime_error("the link did not come up");
    }
}

void Host::losePercent(int percent) const {
    // On the bridge, so that no send fails; and only UDP, so that neighbours are not forgotten.
    const std::string chance = percent < 100 ? fmt::format("numgen random mod 100 lt {}", percent) : "";
    runScript(
        fmt::format("nft 'add table bridge host{0}; flush table bridge host{0}\n"
                    "add chain bridge host{0} loss {{ type filter hook forward priority 0; }}\n"
                    "add rule bridge host{0} loss iifname \"host{0}-*\" meta l4proto udp {1} drop\n"
                    "add rule bridge host{0} loss oifname \"host{0}-*\" meta l4proto udp {1} drop'",
                    m_number, chance));
}

}  // namespace snakeway::e2e
