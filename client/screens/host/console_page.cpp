#include "client/screens/host/host_panel.hpp"
#include "client/screens/prompt.hpp"
#include "client/screens/transcript.hpp"
#include "client/ui/widgets.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

class ConsolePage final : public Screen {
public:
    ConsolePage(Context& context, Hosting& hosting) : Screen(context), m_hosting(&hosting) { run("help"); }

    void layout(Ui& ui) override {
        Rect area = page(ui, tr("Console"), {920, 680});
        Rect footer = cutBottom(area, kButtonHeight);
        const Rect field = cutBottom(area, 42);
        const ControlState state = ui.add({"command", field, [this] { submit(); }});
        m_editor.draw(ui, textField(ui, field, state.focused), tr("Type a command"));
        well(ui, area);
        m_answers.layout(ui, "answers", area.grown(-10));
        backButton(ui, footer);
    }

    bool handle(const InputEvent& event) override {
        const bool edited = m_editor.handle(event, context().window);
        if (edited) {
            memory().focus = "command";
        }
        return edited;
    }

    [[nodiscard]] bool typing() const override { return true; }

private:
    void submit() {
        if (!m_editor.text().empty()) {
            run(m_editor.text());
            m_editor.clear();
            return;
        }
        // With nothing typed there may be no keyboard, so offer the one on the screen.
        context().open<PromptScreen>(
            Prompt{.title = tr("Command"),
                   .note = tr("As at the server's console."),
                   .answers = {{"run", tr("Run"), [this](const std::string& line) { run(line); }}}});
    }

    void run(const std::string& line) {
        const auto answer = m_hosting->runLine(line);
        m_answers.add({tr("who typed a command|You"), line}, context().now);
        m_answers.add({"", answer ? *answer : answer.problem().message}, context().now);
        memory().scroll.clear();
    }

    Hosting* m_hosting;
    Transcript m_answers;
    LineEditor m_editor{"", kMaxChatCharacters};
};

}  // namespace

void openConsole(Context& context, Hosting& hosting) {
    context.open<ConsolePage>(hosting);
}

}  // namespace snakeway
