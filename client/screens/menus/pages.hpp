#pragma once

#include "client/screens/screen.hpp"

// The menus that need nothing but the context.

namespace snakeway {

void openSolo(Context& context, std::function<void(Mode)> play);
void openScores(Context& context);

void openSettings(Context& context);
void openKeys(Context& context);
/// Who plays at this machine, and with what.
void openParty(Context& context);
void openHowToPlay(Context& context, Mode mode);

}  // namespace snakeway
