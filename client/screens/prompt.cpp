#include "client/screens/prompt.hpp"

#include <cassert>

#include "client/ui/widgets.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

constexpr std::string_view kFieldId = "text";
constexpr float kPromptWidth = 660;
constexpr float kKeyHeight = 36;
constexpr float kKeyGap = 7;
using KeyRows = std::array<std::string_view, 4>;
constexpr KeyRows kSmallKeys{"1234567890-=", "qwertyuiop[]", "asdfghjkl:;'", "zxcvbnm,./\\`"};
constexpr KeyRows kCapitalKeys{"!@#$%^&*()_+", "QWERTYUIOP{}", "ASDFGHJKL:;\"", "ZXCVBNM<>?|~"};
constexpr float kKeysHeight = (kSmallKeys.size() + 1) * (kKeyHeight + kKeyGap);

}  // namespace

PromptScreen::PromptScreen(Context& context, Prompt prompt)
    : Screen(context),
      m_prompt(std::move(prompt)),
      m_editor(m_prompt.text, m_prompt.maxCharacters),
      m_showKeys(context.usingPad) {
    assert(!m_prompt.answers.empty());
    memory().focus = kFieldId;
}

void PromptScreen::layout(Ui& ui) {
    if (ui.compact()) {
        layoutCompact(ui);
        return;
    }
    const float noteHeight = ui.heightOf(m_prompt.note, pageWidth(ui, kPromptWidth), type::kNote);
    const std::size_t recentRows = (m_prompt.recent.size() + 1) / 2;
    const float recentHeight = recentRows == 0 ? 0 : 28 + 44.F * recentRows;
    Rect area = page(ui, m_prompt.title,
                     {kPromptWidth, 250 + noteHeight + recentHeight + (m_showKeys ? kKeysHeight + kGap : 0)});
    ui.paragraph(m_prompt.note, area, type::kNote);
    layoutField(ui, cutTop(area, 54, 16));
    if (m_showKeys) {
        layoutKeys(ui, cutTop(area, kKeysHeight));
    }
    if (!m_prompt.recent.empty()) {
        caption(ui, tr("RECENT"), area);
    }
    for (std::size_t index = 0; index < m_prompt.recent.size(); ++index) {
        const std::string& text = m_prompt.recent[index];
        const Rect row{area.x, area.y + 44.F * static_cast<int>(index / 2), area.width, 38};
        linkRow(ui, columnOf(row, index % 2, 2), "recent-" + std::to_string(index + 1), text, "",
                [this, text] { answer(0, text); });
    }

    buttonBar(ui, cutBottom(area, kButtonHeight), buttons());
}

// The field and the buttons come first, since a phone's keyboard covers whatever is lower.
void PromptScreen::layoutCompact(Ui& ui) {
    const bool wide = ui.form() == Form::Landscape;
    const float width = wide ? ui.screen().width : kPromptWidth;
    const float below =
        m_showKeys ? kKeysHeight : ui.heightOf(m_prompt.note, pageWidth(ui, width), type::kNote);
    Rect area =
        page(ui, m_prompt.title, {width, 104 + (wide ? 1 : 2) * (kButtonHeight + kGap) + below}, true);
    Rect field = cutTop(area, kButtonHeight);
    std::vector<Button> bar = buttons();
    const Rect place = wide ? cutRight(field, 96.F * bar.size()) : cutTop(area, kButtonHeight);
    layoutField(ui, field);
    buttonBar(ui, place, std::move(bar));
    if (m_showKeys) {
        layoutKeys(ui, area);
    } else {
        ui.paragraph(m_prompt.note, area, type::kNote);
    }
}

std::vector<Button> PromptScreen::buttons() {
    std::vector<Button> buttons;
    buttons.reserve(m_prompt.answers.size() + 3);
    for (std::size_t index = 0; index < m_prompt.answers.size(); ++index) {
        buttons.push_back({m_prompt.answers[index].id, m_prompt.answers[index].label,
                           [this, index] { answer(index, m_editor.text()); }});
    }
    // The system's text box has its own clipboard, and its own keyboard for all but a gamepad.
    const bool systemBox = context().window.hasTextBox();
    if (!systemBox) {
        buttons.push_back({"paste", tr("Paste"), [this] {
                               m_editor.insert(context().window.clipboard());
                               memory().focus = kFieldId;
                           }});
    }
    if (!systemBox || context().usingPad) {
        buttons.push_back({.id = "keys",
                           .label = tr("Keys"),
                           .action = [this] { m_showKeys = !m_showKeys; },
                           .chosen = m_showKeys});
    }
    buttons.push_back({"cancel", tr("Cancel"), [this] { close(); }});
    return buttons;
}

bool PromptScreen::handle(const InputEvent& event) {
    if (pressed(event, PadButton::X)) {
        m_editor.eraseBack();
        return true;
    }
    if (pressed(event, PadButton::Start)) {
        answer(0, m_editor.text());
        return true;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    const bool sideways = key != nullptr && (key->key == Key::Left || key->key == Key::Right);
    if ((sideways && memory().focus != kFieldId) || !m_editor.handle(event, context().window)) {
        return false;
    }
    memory().focus = kFieldId;
    return true;
}

void PromptScreen::answer(std::size_t index, const std::string& text) {
    if (!m_prompt.mayBeEmpty && cleanText(text, m_prompt.maxCharacters).empty()) {
        memory().focus = kFieldId;
        return;
    }
    close();
    m_prompt.answers[index].accept(text);
}

void PromptScreen::layoutField(Ui& ui, Rect area) {
    const ControlState state = ui.add(
        {.id = std::string(kFieldId), .area = area, .activate = [this] { answer(0, m_editor.text()); }});
    // Covers the field, so that a click only focuses it and does not submit as Enter does.
    ui.add({.id = "caret",
            .area = area,
            .activate = [this] { memory().focus = kFieldId; },
            .pointerOnly = true});
    m_editor.draw(ui, textField(ui, area, state.focused), m_prompt.placeholder, m_prompt.secret);
}

void PromptScreen::layoutKeys(Ui& ui, Rect area) {
    const KeyRows& rows = m_capitals ? kCapitalKeys : kSmallKeys;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Rect line = cutTop(area, kKeyHeight, kKeyGap);
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const std::string letter(1, rows[row][column]);
            button(ui, columnOf(line, column, rows[row].size(), 4),
                   {.id = std::string("key-") + kSmallKeys[row][column],
                    .label = letter,
                    .action = [this, letter] { m_editor.insert(letter); }});
        }
    }
    buttonBar(ui, cutTop(area, kKeyHeight),
              {{.id = "shift",
                .label = tr("Shift"),
                .action = [this] { m_capitals = !m_capitals; },
                .chosen = m_capitals},
               {"space", tr("key|Space"), [this] { m_editor.insert(" "); }},
               {"erase", tr("Erase"), [this] { m_editor.eraseBack(); }}});
}

void askName(Context& context, int player) {
    context.open<PromptScreen>(
        Prompt{.title = player == 0 ? tr("Your name") : tr("Player {0}'s name", player + 1),
               .note = tr("Up to {0} characters, in any script.", kMaxNameCharacters),
               .text = context.nameOf(player),
               .maxCharacters = kMaxNameCharacters,
               .answers = {{"save", tr("Save"),
                            [&context, player](const std::string& name) { context.rename(player, name); }}}});
}

}  // namespace snakeway
