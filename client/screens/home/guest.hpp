#pragma once

#include "client/screens/screen.hpp"

namespace snakeway {

enum class GuestRole : std::uint8_t { Player, Watcher, Controller };

/// What a link to a server asks for.
struct GuestRequest {
    std::string address;
    GuestRole role = GuestRole::Player;
    /// Asks for a name before it joins.
    bool askName = true;
};

/// The home screen of a browser, which knows one server only. It joins at once, and so is seen only
/// after leaving.
void openGuestHome(Context& context, const GuestRequest& request);

}  // namespace snakeway
