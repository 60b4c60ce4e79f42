#pragma once

#include <string>
#include <vector>

#include "client/screens/screen.hpp"
#include "client/ui/widgets.hpp"

namespace snakeway {

/// A card in the middle of the screen that is as tall as its text.
void messageCard(Ui& ui, std::string_view title, std::string_view text, std::vector<Button> buttons);

/// A message or a question. Any of its buttons closes it.
class Dialog : public Screen {
public:
    Dialog(Context& context, std::string title, std::string text,
           std::vector<Button> buttons = {{"ok", tr("OK")}});

    void layout(Ui& ui) override;

private:
    std::string m_title;
    std::string m_text;
    std::vector<Button> m_buttons;
};

/// Says why the command line's request failed. The program then exits by itself, with an error.
class FatalErrorScreen final : public Dialog {
public:
    FatalErrorScreen(Context& context, std::string title, std::string text)
        : Dialog(context, std::move(title), std::move(text), {}) {
        context.failAfterDelay();
    }

    bool handleCommand(MenuCommand /*command*/) override { return true; }
};

/// Reports a problem in a dialog and on standard error.
void showProblem(Context& context, std::string title, const Problem& problem);

}  // namespace snakeway
