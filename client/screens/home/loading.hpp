#pragma once

#include "client/screens/screen.hpp"

namespace snakeway {

/// Loads the assets behind a progress bar. If any is missing it says which, and ends the program.
class LoadingScreen final : public Screen {
public:
    LoadingScreen(Context& context, Preloader& preloader) : Screen(context), m_preloader(&preloader) {}

    void update(float seconds) override;
    void layout(Ui& ui) override;
    bool handleCommand(MenuCommand /*command*/) override { return true; }
    [[nodiscard]] bool transitioning() const override { return !context().failsAt; }

private:
    Preloader* m_preloader;
};

}  // namespace snakeway
