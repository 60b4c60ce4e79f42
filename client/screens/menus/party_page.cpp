#include <fmt/format.h>

#include "client/screens/menus/pages.hpp"
#include "client/screens/prompt.hpp"
#include "client/ui/widgets.hpp"

namespace snakeway {
namespace {

class PartyPage final : public Screen {
public:
    using Screen::Screen;

    void layout(Ui& ui) override {
        LocalParty& party = context().party;
        Rect area = page(ui, "Players on this computer", {860, 460});
        Rect footer = cutBottom(area, kButtonHeight);
        if (party.size() < kMaxLocalPlayers) {
            button(ui, cutLeft(footer, 220),
                   {"Add a player", [&party] { party.join(party.spare().front()); }});
        }
        ui.paragraph("Up to four can play here. To join with a gamepad, press Y on it.", area, type::kNote);
        for (int player = 0; player < kMaxLocalPlayers; ++player) {
            const Rect row = cutTop(area, kRowHeight + 4, 10);
            if (player < party.size()) {
                layoutPlayer(ui, row, player);
            } else {
                well(ui, row);
                ui.text("Free seat", row, type::kNote.centred());
            }
        }
        backButton(ui, footer);
    }

    bool handle(const InputEvent& event) override {
        return pressed(event, PadButton::Y) &&
               context().party.join({true, std::get<PadButtonEvent>(event).pad});
    }

private:
    void layoutPlayer(Ui& ui, Rect row, int player) {
        Context& shared = context();
        linkRow(ui, cutLeft(row, 340), fmt::format("Player {}", player + 1), shared.nameOf(player),
                [&shared, player] { askName(shared, player); });
        if (player == 0) {
            ui.text(steeringKeysOf(shared.preferences.keys[0], shared.window) +
                        ", the mouse, and whatever is spare",
                    inset(row, 14, 0), type::kNote);
            return;
        }
        const Rect remove = cutRight(row, row.height);
        const Controller controller = shared.party.controllerOf(player);
        const std::string name =
            controller.pad ? fmt::format("Gamepad {}", controller.index + 1)
                           : steeringKeysOf(shared.preferences.keys[controller.index], shared.window);
        // A button, because a row that took left and right would wall off its neighbours.
        button(ui, row,
               {.label = "Steers with " + name,
                .action = [&shared, player] { shared.party.cycleController(player); },
                .id = fmt::format("Controller {}", player + 1)});
        // Names and seats go by position, so a gap would give the next guest another's name and score.
        if (player == shared.party.size() - 1) {
            button(ui, remove,
                   {.action = [&shared, player] { shared.party.leave(player); },
                    .symbol = Symbol::Cross,
                    .id = "Remove"});
        }
    }
};

}  // namespace

void openParty(Context& context) {
    context.open<PartyPage>();
}

}  // namespace snakeway
