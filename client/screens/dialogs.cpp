#include "client/screens/dialogs.hpp"

namespace snakeway {

void messageCard(Ui& ui, std::string_view title, std::string_view text, std::vector<Button> buttons) {
    constexpr float kWidth = 612;
    const float height = ui.heightOf(text, pageWidth(ui, kWidth), type::kBody);
    Rect area = page(ui, title, {kWidth, height + (buttons.empty() ? 108 : 182)});
    ui.paragraph(text, area, type::kBody);
    Rect bar = cutBottom(area, kButtonHeight);
    const float width = std::min(bar.width, 190.F * buttons.size());
    buttonBar(ui, cutRight(bar, width), std::move(buttons));
}

Dialog::Dialog(Context& context, std::string title, std::string text, std::vector<Button> buttons)
    : Screen(context), m_title(std::move(title)), m_text(std::move(text)), m_buttons(std::move(buttons)) {
    for (Button& entry : m_buttons) {
        entry.action = [this, action = entry.action] {
            close();
            if (action) {
                action();
            }
        };
    }
}

void Dialog::layout(Ui& ui) {
    messageCard(ui, m_title, m_text, m_buttons);
}

void showProblem(Context& context, std::string title, const Problem& problem) {
    context.services.report(problem);
    context.audio.play(Sound::Error);
    context.open<Dialog>(std::move(title), problem.message);
}

}  // namespace snakeway
