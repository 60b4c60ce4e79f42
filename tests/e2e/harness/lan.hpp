#pragma once

#include <optional>
#include <string>

namespace snakeway::e2e {

/// Moves this thread, for good, into a new network namespace that has only loopback, so that nothing it
/// starts can reach beyond the machine. Returns the reason if it cannot.
[[nodiscard]] std::optional<std::string> leaveTheNetwork();

/// A network namespace, as a machine of its own with no default route.
class Host {
public:
    explicit Host(int number);
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Programs that `action` starts, and sockets that it opens, are on this host.
    template <typename Action>
    auto inside(const Action& action) const {
        const Visit visit(m_namespace);
        return action();
    }

    /// Runs a shell script on this host, and throws if it fails.
    void configure(const std::string& script) const;

    /// Adds the interface "ethNETWORK", on that network's bridge, with "10.NETWORK.0.HOST/24" and
    /// "fd00:NETWORK::HOST/64".
    void plugInto(int network) const;

    /// Loses this share of what arrives and of what leaves, without telling the sender.
    void losePercent(int percent) const;

private:
    class Visit {
    public:
        explicit Visit(int destination);
        ~Visit();

    private:
        int m_home;
    };

    int m_number;
    int m_namespace = -1;
};

}  // namespace snakeway::e2e
