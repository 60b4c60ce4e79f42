#include <utility>

#include <fmt/format.h>

#include "client/screens/menus/pages.hpp"
#include "client/ui/widgets.hpp"

namespace snakeway {
namespace {

constexpr std::array<Phrase, kActionCount> kActionTitles{Phrase("Up"), Phrase("Right"), Phrase("Down"),
                                                         Phrase("Left"), Phrase("Boost")};

class KeysPage final : public Screen {
public:
    using Screen::Screen;

    void layout(Ui& ui) override {
        constexpr float kLabelWidth = 80;
        Rect area = page(ui, tr("Keys"), {860, 540});
        Rect footer = cutBottom(area, kButtonHeight);
        Rect heads = cutTop(area, 22, 8);
        cutLeft(heads, kLabelWidth);
        for (std::size_t set = 0; set < kMaxLocalPlayers; ++set) {
            ui.text(tr("SET {0}", set + 1), columnOf(heads, set, kMaxLocalPlayers), type::kCaption.centred());
        }
        for (const Action action : {Action::Up, Action::Down, Action::Left, Action::Right, Action::Boost}) {
            Rect row = cutTop(area, kRowHeight, 10);
            ui.text(tr(kActionTitles[static_cast<std::size_t>(action)]), cutLeft(row, kLabelWidth),
                    type::kLabel);
            for (std::size_t set = 0; set < kMaxLocalPlayers; ++set) {
                layoutKey(ui, columnOf(row, set, kMaxLocalPlayers), {set, action});
            }
        }
        ui.paragraph(
            m_waiting ? tr("Press the new key, or Escape to keep the old one.")
                      : tr("Playing alone, every set steers you. Friends on this computer each take a set."),
            area, m_waiting ? type::kNote.in(palette::kGold) : type::kNote);
        button(ui, cutLeft(footer, 220), {"reset-all-keys", tr("Reset all keys"), [this] {
                                              context().preferences.keys = kDefaultKeys;
                                          }});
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
            context().toasts.warn(
                tr("{0} has a job of its own. Press another key.", labelOf(key->key, context().window)));
        }
        return true;
    }

    bool handleCommand(MenuCommand command) override {
        return std::exchange(m_waiting, std::nullopt).has_value() || Screen::handleCommand(command);
    }

private:
    struct Slot {
        std::size_t set = 0;
        Action action = Action::Up;

        bool operator==(const Slot&) const = default;
    };

    void layoutKey(Ui& ui, const Rect& area, Slot slot) {
        const auto action = static_cast<std::size_t>(slot.action);
        const Key key = context().preferences.keys[slot.set][action];
        button(ui, area,
               {fmt::format("{}-{}", kActionNames[action], slot.set + 1),
                m_waiting == slot ? tr("Press a key…") : labelOf(key, context().window),
                [this, slot] { m_waiting = slot; }});
    }

    std::optional<Slot> m_waiting;
};

}  // namespace

void openKeys(Context& context) {
    context.open<KeysPage>();
}

}  // namespace snakeway
