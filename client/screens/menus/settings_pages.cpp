#include <utility>

#include <fmt/core.h>

#include "screens/menus/pages.hpp"
#include "screens/menus/prompt.hpp"
#include "screens/ui/widgets.hpp"
#include "screens/ui/wording.hpp"

namespace snakeway {
namespace {

constexpr std::array kFrameRates{30, 60, 75, 120, 144, 165, 240};

class SettingsPage final : public Screen {
public:
    using Screen::Screen;

    void layout(Ui& ui) override {
        Context& shared = context();
        Preferences& values = shared.preferences;
        Rect area = page(ui, "Settings", {620, 590});
        const auto row = [&area] { return cutTop(area, kRowHeight, 8); };
        linkRow(ui, row(), "Name", shared.nameOf(0), [&shared] { askName(shared, 0); });
        linkRow(ui, row(), "Keys", steeringKeysOf(values.keys[0]), [&shared] { openKeys(shared); });
        linkRow(ui, row(), "Players on this computer", std::to_string(shared.party.size()),
                [&shared] { openParty(shared); });
        sliderRow(ui, row(), "Sound effects", values.effectsVolume);
        sliderRow(ui, row(), "Music", values.musicVolume);
        switchRow(ui, row(), "Full screen", shared.window.fullscreen(),
                  [&shared](bool on) { shared.setFullscreen(on); });
        switchRow(ui, row(), "Reduced motion", values.reducedMotion,
                  [&values](bool on) { values.reducedMotion = on; });
        choiceRow(ui, row(), "Frames a second", std::to_string(values.frameRate), [&values](int step) {
            const auto place = std::ranges::lower_bound(kFrameRates, values.frameRate) - kFrameRates.begin();
            values.frameRate = kFrameRates[(place + step + kFrameRates.size()) % kFrameRates.size()];
        });
        Rect footer = cutBottom(area, kButtonHeight);
        backButton(ui, footer);
        if (shared.preferenceFile.damage()) {
            ui.paragraph("settings.toml is damaged, so changes last only until you quit.", footer,
                         type::kNote.in(palette::kDanger));
        }
    }
};

class KeysPage final : public Screen {
public:
    using Screen::Screen;

    void layout(Ui& ui) override {
        constexpr float kLabelWidth = 80;
        Rect area = page(ui, "Keys", {860, 540});
        Rect footer = cutBottom(area, kButtonHeight);
        Rect heads = cutTop(area, 22, 8);
        cutLeft(heads, kLabelWidth);
        for (std::size_t set = 0; set < kMaxLocalPlayers; ++set) {
            ui.text(fmt::format("SET {}", set + 1), columnOf(heads, set, kMaxLocalPlayers),
                    type::kCaption.centred());
        }
        for (const Action action : {Action::Up, Action::Down, Action::Left, Action::Right, Action::Boost}) {
            Rect row = cutTop(area, kRowHeight, 10);
            ui.text(labelOf(action), cutLeft(row, kLabelWidth), type::kLabel);
            for (std::size_t set = 0; set < kMaxLocalPlayers; ++set) {
                layoutKey(ui, columnOf(row, set, kMaxLocalPlayers), {set, action});
            }
        }
        ui.paragraph(m_waiting
                         ? "Press the new key, or Escape to keep the old one."
                         : "Playing alone, every set steers you. Friends on this computer each take a set.",
                     area, m_waiting ? type::kNote.in(palette::kGold) : type::kNote);
        button(ui, cutLeft(footer, 220),
               {"Reset all keys", [this] { context().preferences.keys = kDefaultKeys; }});
        backButton(ui, footer);
    }

    bool handle(const InputEvent& event) override {
        const auto* key = std::get_if<KeyEvent>(&event);
        if (!m_waiting || key == nullptr || !key->down || key->key == Key::Escape) {
            return false;
        }
        if (key->repeat) {
            return true;
        }
        if (canBind(key->key)) {
            rebind(context().preferences.keys, m_waiting->set, m_waiting->action, key->key);
            context().audio.play(Sound::MenuSelect);
            m_waiting.reset();
        } else {
            context().toasts.warn(nameOf(key->key) + " has a job of its own. Press another key.");
        }
        return true;
    }

    bool obey(MenuCommand command) override {
        return std::exchange(m_waiting, std::nullopt).has_value() || Screen::obey(command);
    }

private:
    struct Slot {
        std::size_t set = 0;
        Action action = Action::Up;

        bool operator==(const Slot&) const = default;
    };

    static std::string labelOf(Action action) {
        return capitalised(kActionNames[static_cast<std::size_t>(action)]);
    }

    void layoutKey(Ui& ui, const Rect& area, Slot slot) {
        const Key key = context().preferences.keys[slot.set][static_cast<std::size_t>(slot.action)];
        button(ui, area,
               {.label = m_waiting == slot ? "Press a key…" : nameOf(key),
                .action = [this, slot] { m_waiting = slot; },
                .id = fmt::format("{} {}", labelOf(slot.action), slot.set + 1)});
    }

    std::optional<Slot> m_waiting;
};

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
            ui.text(steeringKeysOf(shared.preferences.keys[0]) + ", the mouse, and whatever is spare",
                    inset(row, 14, 0), type::kNote);
            return;
        }
        const Rect remove = cutRight(row, row.height);
        const Controller controller = shared.party.controllerOf(player);
        const std::string name = controller.pad ? fmt::format("Gamepad {}", controller.index + 1)
                                                : steeringKeysOf(shared.preferences.keys[controller.index]);
        // A button, because a row that took left and right would wall off its neighbours.
        button(ui, row,
               {.label = "Steers with " + name,
                .action = [&shared, player] { shared.party.cycleController(player); },
                .id = fmt::format("Controller {}", player + 1)});
        button(ui, remove,
               {.action = [&shared, player] { shared.party.leave(player); },
                .symbol = Symbol::Cross,
                .id = fmt::format("Remove {}", player + 1)});
    }
};

}  // namespace

void openSettings(Context& context) {
    context.open<SettingsPage>();
}

void openKeys(Context& context) {
    context.open<KeysPage>();
}

void openParty(Context& context) {
    context.open<PartyPage>();
}

}  // namespace snakeway
