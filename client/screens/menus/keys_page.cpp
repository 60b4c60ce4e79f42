#include <utility>

#include <fmt/format.h>

#include "client/screens/menus/pages.hpp"
#include "client/ui/widgets.hpp"
#include "client/ui/wording.hpp"
#include "protocol/text/words.hpp"

namespace snakeway {
namespace {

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
            ui.text(titleOf(action), cutLeft(row, kLabelWidth), type::kLabel);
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
            context().toasts.warn(labelOf(key->key, context().window) +
                                  " has a job of its own. Press another key.");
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

    static std::string titleOf(Action action) {
        return capitalised(kActionNames[static_cast<std::size_t>(action)]);
    }

    void layoutKey(Ui& ui, const Rect& area, Slot slot) {
        const Key key = context().preferences.keys[slot.set][static_cast<std::size_t>(slot.action)];
        button(ui, area,
               {.label = m_waiting == slot ? "Press a key…" : labelOf(key, context().window),
                .action = [this, slot] { m_waiting = slot; },
                .id = fmt::format("{} {}", titleOf(slot.action), slot.set + 1)});
    }

    std::optional<Slot> m_waiting;
};

}  // namespace

void openKeys(Context& context) {
    context.open<KeysPage>();
}

}  // namespace snakeway
