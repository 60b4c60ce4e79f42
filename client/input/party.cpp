#include "client/input/party.hpp"

#include <algorithm>
#include <cassert>

namespace snakeway {

int LocalParty::ownerOf(Controller controller) const {
    const auto guest = std::ranges::find(m_guests, controller);
    return guest == m_guests.end() ? 0 : 1 + static_cast<int>(guest - m_guests.begin());
}

Controller LocalParty::controllerOf(int player) const {
    assert(player >= 0 && player < size());
    return player == 0 ? Controller{} : m_guests[player - 1];
}

std::vector<Controller> LocalParty::spare() const {
    std::vector<Controller> spare;
    // The last pad first: the first player is likeliest to be holding the first.
    for (int pad = kMaxPads - 1; pad >= 0; --pad) {
        if (m_plugged[pad]) {
            spare.push_back({true, pad});
        }
    }
    for (int keys = 1; keys < kMaxLocalPlayers; ++keys) {
        spare.push_back({false, keys});
    }
    std::erase_if(spare, [this](Controller controller) { return ownerOf(controller) != 0; });
    return spare;
}

bool LocalParty::join(Controller controller) {
    if (size() == kMaxLocalPlayers || ownerOf(controller) != 0) {
        return false;
    }
    m_guests.push_back(controller);
    return true;
}

void LocalParty::leave(int guest) {
    assert(guest > 0 && guest < size());
    m_guests.erase(m_guests.begin() + guest - 1);
}

void LocalParty::cycleController(int guest) {
    const Controller current = controllerOf(guest);
    leave(guest);
    const std::vector<Controller> choices = spare();
    const auto place = std::ranges::find(choices, current) - choices.begin();
    const auto count = std::ssize(choices);
    m_guests.insert(m_guests.begin() + guest - 1, choices[(place + 1) % count]);
}

}  // namespace snakeway
