#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/base/result.hpp"
#include "common/base/time.hpp"
#include "protocol/discovery/server_card.hpp"
#include "system/program/common_flags.hpp"

namespace snakeway {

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
