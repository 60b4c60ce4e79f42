#pragma once

#include <vector>

#include "client/screens/screen.hpp"

namespace snakeway {

/// The first screen: what there is to do, and the games on the network.
class HomeScreen final : public Screen {
public:
    using Screen::Screen;

    void update(float seconds) override;
    void layout(Ui& ui) override;
    bool handleCommand(MenuCommand command) override;

private:
    void layoutMenu(Ui& ui, Rect area);
    void layoutGames(Ui& ui, Rect area);
    void layoutGame(Ui& ui, Rect area, const FoundServer& game);
    void askAddress();

    Result<std::vector<FoundServer>> m_games{std::vector<FoundServer>()};
};

void openReplays(Context& context);

}  // namespace snakeway
