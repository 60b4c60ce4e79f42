#include "client/screens/menus/pages.hpp"
#include "client/screens/prompt.hpp"
#include "client/ui/widgets.hpp"

namespace snakeway {
namespace {

constexpr std::array kFrameRates{30, 60, 75, 120, 144, 165, 240};

/// The file may hold a rate that is not among them.
int frameRateBeside(int rate, int step) {
    const auto next = step > 0 ? std::ranges::upper_bound(kFrameRates, rate) - kFrameRates.begin()
                               : std::ranges::lower_bound(kFrameRates, rate) - kFrameRates.begin() - 1;
    return kFrameRates[(next + kFrameRates.size()) % kFrameRates.size()];
}

class SettingsPage final : public Screen {
public:
    using Screen::Screen;

    void layout(Ui& ui) override {
        Context& shared = context();
        Preferences& values = shared.preferences;
        Rect area = page(ui, tr("Settings"), {620, 590});
        const auto row = [&area] { return cutTop(area, kRowHeight, 8); };
        linkRow(ui, row(), "name", tr("Name"), shared.nameOf(0), [&shared] { askName(shared, 0); });
        linkRow(ui, row(), "keys", tr("Keys"), steeringKeysOf(values.keys[0], shared.window),
                [&shared] { openKeys(shared); });
        linkRow(ui, row(), "players-on-this-computer", tr("Players on this computer"),
                std::to_string(shared.party.size()), [&shared] { openParty(shared); });
        sliderRow(ui, row(), "sound-effects", tr("Sound effects"), values.effectsVolume);
        sliderRow(ui, row(), "music", tr("Music"), values.musicVolume);
        switchRow(ui, row(), "full-screen", tr("Full screen"), shared.window.fullscreen(),
                  [&shared](bool on) { shared.setFullscreen(on); });
        switchRow(ui, row(), "reduced-motion", tr("Reduced motion"), values.reducedMotion,
                  [&values](bool on) { values.reducedMotion = on; });
        choiceRow(ui, row(), "frames-a-second", tr("Frames a second"), std::to_string(values.frameRate),
                  [&values](int step) { values.frameRate = frameRateBeside(values.frameRate, step); });
        Rect footer = cutBottom(area, kButtonHeight);
        backButton(ui, footer);
        if (shared.preferenceStore.damage()) {
            ui.paragraph(tr("settings.toml is damaged, so changes last only until you quit."), footer,
                         type::kNote.in(palette::kDanger));
        }
    }
};

}  // namespace

void openSettings(Context& context) {
    context.open<SettingsPage>();
}

}  // namespace snakeway
