#pragma once

#include <bitset>
#include <vector>

#include "client/input/bindings.hpp"

namespace snakeway {

/// One of the key sets, or a gamepad.
struct Controller {
    bool pad = false;
    int index = 0;

    bool operator==(const Controller&) const = default;
};

/// The people at this machine. The first has the pointer, and every controller that no guest has taken.
class LocalParty {
public:
    [[nodiscard]] int size() const { return 1 + static_cast<int>(m_guests.size()); }

    /// Who `controller` steers, from 0.
    [[nodiscard]] int ownerOf(Controller controller) const;
    /// The first player's is the first key set.
    [[nodiscard]] Controller controllerOf(int player) const;

    /// What a guest could take, likeliest first.
    [[nodiscard]] std::vector<Controller> spare() const;

    /// False if the party is full or the controller is taken.
    bool join(Controller controller);
    void leave(int guest);
    /// Gives a guest the next spare controller.
    void cycleController(int guest);

    void setPlugged(int pad, bool plugged) { m_plugged.set(pad, plugged); }

private:
    std::vector<Controller> m_guests;
    std::bitset<kMaxPads> m_plugged;
};

}  // namespace snakeway
