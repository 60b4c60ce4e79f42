#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "discovery/server_card.hpp"
#include "link/basics.hpp"
#include "program/common_flags.hpp"
#include "program/result.hpp"

namespace snakeway {

struct FoundServer {
    /// The same for as long as the server runs, so a menu can keep its selection on it.
    std::uint64_t id = 0;
    /// What to join: "192.168.1.20:47800".
    std::string address;
    /// Its texts are clean.
    ServerCard card;

    bool operator==(const FoundServer&) const = default;
};

/// A live list of the servers on every attached network.
class ServerBrowser {
public:
    explicit ServerBrowser(DiscoveryScope scope);
    ~ServerBrowser();

    /// Asks again when that is due, and takes in the answers. Call it ten times a second or more.
    void poll(Time now);

    /// Each once, by name. One that stops answering is gone in a few seconds.
    [[nodiscard]] std::vector<FoundServer> servers() const;

    /// Why it cannot look, if it cannot.
    [[nodiscard]] const std::optional<Problem>& problem() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
