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
        Rect area = page(ui, tr("Players on this computer"), {860, 460});
        Rect footer = cutBottom(area, kButtonHeight);
        if (party.size() < kMaxLocalPlayers) {
            button(ui, cutLeft(footer, 220),
                   {"add-a-player", tr("Add a player"), [&party] { party.join(party.spare().front()); }});
        }
        ui.paragraph(tr("Up to four can play here. To join with a gamepad, press Y on it."), area,
                     type::kNote);
        for (int player = 0; player < kMaxLocalPlayers; ++player) {
            const Rect row = cutTop(area, kRowHeight + 4, 10);
            if (player < party.size()) {
                layoutPlayer(ui, row, player);
            } else {
                well(ui, row);
                ui.text(tr("Free seat"), row, type::kNote.centred());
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
        linkRow(ui, cutLeft(row, 340), "player-" + std::to_string(player + 1), tr("Player {0}", player + 1),
                shared.nameOf(player), [&shared, player] { askName(shared, player); });
        if (player == 0) {
            ui.text(tr("{0}, the mouse, and whatever is spare",
                       steeringKeysOf(shared.preferences.keys[0], shared.window)),
                    inset(row, 14, 0), type::kNote);
            return;
        }
        const Rect remove = cutRight(row, row.height);
        const Controller controller = shared.party.controllerOf(player);
        const std::string name =
            controller.pad ? tr("Gamepad {0}", controller.index + 1)
                           : steeringKeysOf(shared.preferences.keys[controller.index], shared.window);
        // Not a choiceRow, which takes left and right, so the focus could not reach its neighbours.
        button(ui, row,
               {"controller-" + std::to_string(player + 1), tr("Steers with {0}", name),
                [&shared, player] { shared.party.cycleController(player); }});
        // Names and seats go by position, so a gap would give the next guest another's name and score.
        if (player == shared.party.size() - 1) {
            button(ui, remove,
                   {"remove", "", [&shared, player] { shared.party.leave(player); }, Symbol::Cross});
        }
    }
};

}  // namespace

void openParty(Context& context) {
    context.open<PartyPage>();
}

}  // namespace snakeway
