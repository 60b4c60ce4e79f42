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
        Rect area = page(ui, tr("Settings"), {620, 590});
        Rect footer = cutBottom(area, kButtonHeight);
        const std::vector<Row> all = rows(ui);
        list(ui, area,
             {.id = "settings", .rows = static_cast<int>(all.size()), .gap = 8, .interactive = true},
             [&](int row, const Rect& place) { all[row](place); });
        backButton(ui, footer);
        if (shared.preferenceStore.damage()) {
            ui.paragraph(tr("settings.toml is damaged, so changes last only until you quit."), footer,
                         type::kNote.in(palette::kDanger));
        }
    }

private:
    using Row = std::function<void(const Rect&)>;

    [[nodiscard]] std::vector<Row> rows(Ui& ui) const {
        Context& shared = context();
        Preferences& values = shared.preferences;
        std::vector<Row> rows;
        rows.emplace_back([&](const Rect& row) {
            linkRow(ui, row, "name", tr("Name"), shared.nameOf(0), [&shared] { askName(shared, 0); });
        });
        if (!ui.compact()) {
            rows.emplace_back([&](const Rect& row) {
                linkRow(ui, row, "keys", tr("Keys"), steeringKeysOf(values.keys[0], shared.window),
                        [&shared] { openKeys(shared); });
            });
            rows.emplace_back([&](const Rect& row) {
                linkRow(ui, row, "players-on-this-computer", tr("Players on this computer"),
                        std::to_string(shared.party.size()), [&shared] { openParty(shared); });
            });
        }
        rows.emplace_back([&](const Rect& row) {
            sliderRow(ui, row, "sound-effects", tr("Sound effects"), values.effectsVolume);
        });
        rows.emplace_back(
            [&](const Rect& row) { sliderRow(ui, row, "music", tr("Music"), values.musicVolume); });
        rows.emplace_back([&](const Rect& row) {
            switchRow(ui, row, "full-screen", tr("Full screen"), shared.window.fullscreen(),
                      [&shared](bool on) { shared.setFullscreen(on); });
        });
        rows.emplace_back([&](const Rect& row) {
            switchRow(ui, row, "reduced-motion", tr("Reduced motion"), values.reducedMotion,
                      [&values](bool on) { values.reducedMotion = on; });
        });
        rows.emplace_back([&](const Rect& row) {
            choiceRow(ui, row, "frames-a-second", tr("Frames a second"), std::to_string(values.frameRate),
                      [&values](int step) { values.frameRate = frameRateBeside(values.frameRate, step); });
        });
        return rows;
    }
};

}  // namespace

void openSettings(Context& context) {
    context.open<SettingsPage>();
}

}  // namespace snakeway
