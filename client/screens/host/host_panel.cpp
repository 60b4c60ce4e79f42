#include "client/screens/host/host_panel.hpp"

#include "client/screens/prompt.hpp"
#include "client/ui/widgets.hpp"
#include "client/ui/wording.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

/// The words that the panel's settings take, besides the modes' names.
// clang-format off
const std::map<std::string, Phrase> kValueWords{
    {"auto", Phrase("Usual")},
    {"cup", Phrase("Cup")}, {"none", Phrase("None")}, {"no clock", Phrase("No clock")},
    {"unlimited", Phrase("Unlimited")}, {"easy", Phrase("Easy")}, {"normal", Phrase("Normal")},
    {"hard", Phrase("Hard")}, {"pillars", Phrase("Pillars")}, {"cross", Phrase("Cross")},
    {"rooms", Phrase("Rooms")}, {"lanes", Phrase("Lanes")}, {"ring", Phrase("Ring")},
    {"corners", Phrase("Corners")}};
// clang-format on

std::string shownValueOf(const SettingView& setting) {
    const std::string& word =
        setting.value == "0" && !setting.zeroMeans.empty() ? setting.zeroMeans : setting.value;
    if (const auto known = kValueWords.find(word); known != kValueWords.end()) {
        return tr(known->second);
    }
    const std::optional<Mode> mode = modeNamed(word);
    return mode                                                         ? titleOf(*mode)
           : setting.type == SettingType::Seconds && setting.number > 0 ? clockText(setting.number)
                                                                        : word;
}

/// From a value that is not among the choices, the first or the last.
std::string choiceBeside(const SettingView& setting, int step) {
    const auto count = std::ssize(setting.choices);
    const auto place = std::ranges::find(setting.choices, setting.value) - setting.choices.begin();
    return setting.choices.at(place == count && step > 0 ? 0 : (place + step + count) % count);
}

}  // namespace

HostPanel::HostPanel(Context& context, Hosting& hosting) : m_context(&context), m_hosting(&hosting) {
    refresh();
}

void HostPanel::refresh() {
    m_settings = m_hosting->settings();
    m_locked = !m_hosting->password().empty();
}

void HostPanel::layout(Ui& ui, Rect area, std::optional<Mode> mode) {
    std::vector<const SettingView*> shown;
    for (const SettingView& setting : m_settings) {
        if (setting.onPanel && (!mode || !setting.mode || setting.mode == mode)) {
            shown.push_back(&setting);
        }
    }
    Rect help = cutBottom(area, 3 * type::kNote.lineHeight(), 6);
    const int count = static_cast<int>(shown.size());
    list(ui, area, {.id = "rules", .rows = count + 1, .rowHeight = 38, .gap = 5, .interactive = true},
         [&](int row, const Rect& place) {
             if (row < count) {
                 layoutSetting(ui, place, *shown[row], mode);
             } else {
                 linkRow(ui, place, "password", tr("Password"),
                         m_locked ? tr("a password|Set") : tr("a password|None"), [this] { askPassword(); });
             }
         });
    const Control* focused = ui.focused();
    const auto explained =
        std::ranges::find(m_settings, focused != nullptr ? focused->id : "", &SettingView::key);
    if (explained != m_settings.end()) {
        ui.paragraph(explained->help, help, type::kNote);
    }
}

void HostPanel::layoutSetting(Ui& ui, const Rect& area, const SettingView& setting,
                              std::optional<Mode> next) {
    if (setting.type == SettingType::Switch) {
        switchRow(ui, area, setting.key, setting.label, setting.value == "true",
                  [this, key = setting.key](bool on) { change(key, on ? "true" : "false"); });
    } else {
        const std::optional<Mode> own = modeNamed(setting.value);
        const bool outvoted = own && next && own != next;
        choiceRow(ui, area, setting.key, outvoted ? tr("Voted") : setting.label,
                  outvoted ? titleOf(*next) : shownValueOf(setting),
                  [this, setting](int step) { change(setting.key, choiceBeside(setting, step)); });
    }
}

void HostPanel::change(const std::string& key, const std::string& value) {
    if (const auto answer = m_hosting->perform(host::Set{key, value}); !answer) {
        m_context->toasts.warn(answer.problem().message);
    }
    m_settings = m_hosting->settings();
}

void HostPanel::askPassword() {
    const auto set = [this](const std::string& password) {
        if (const HostReply answer = m_hosting->perform(host::SetPassword{password}); !answer) {
            m_context->toasts.warn(answer.problem().message);
        }
        m_locked = !m_hosting->password().empty();
    };
    m_context->open<PromptScreen>(
        Prompt{.title = tr("Password"),
               .note = tr("Newcomers must type it. Leave it empty to let anyone in."),
               .secret = true,
               .mayBeEmpty = true,
               .answers = {{"set", tr("Set"), set}}});
}

}  // namespace snakeway
