#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/screens/screen.hpp"
#include "client/ui/line_editor.hpp"

namespace snakeway {

struct Prompt {
    struct Answer {
        std::string id;
        std::string label;
        std::function<void(const std::string& text)> accept;
    };

    std::string title;
    std::string note;
    std::string text;
    std::string placeholder;
    int maxCharacters = 200;
    bool secret = false;
    bool mayBeEmpty = false;
    /// Earlier answers, each of which is taken at a touch.
    std::vector<std::string> recent;
    /// Enter takes the first.
    std::vector<Answer> answers;
};

/// Asks for a line of text, with keys on the screen for a gamepad or a finger.
class PromptScreen final : public Screen {
public:
    PromptScreen(Context& context, Prompt prompt);

    void layout(Ui& ui) override;
    bool handle(const InputEvent& event) override;
    [[nodiscard]] bool typing() const override { return true; }

private:
    void answer(std::size_t index, const std::string& text);
    [[nodiscard]] std::vector<Button> buttons();
    void layoutCompact(Ui& ui);
    void layoutField(Ui& ui, Rect area);
    void layoutKeys(Ui& ui, Rect area);

    Prompt m_prompt;
    LineEditor m_editor;
    bool m_showKeys;
    bool m_capitals = false;
};

/// Asks what a player at this machine is called.
void askName(Context& context, int player);

}  // namespace snakeway
