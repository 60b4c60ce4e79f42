#include "client/screens/host/host_panel.hpp"
#include "client/screens/invitation.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/menus/pages.hpp"

namespace snakeway {
namespace {

class MatchMenu final : public Screen {
public:
    MatchMenu(Context& context, LiveMatch& match, MatchActions actions)
        : Screen(context), m_match(&match), m_actions(std::move(actions)) {}

    ~MatchMenu() override {
        if (m_paused) {
            // Refused after a restart, which has already ended the pause.
            static_cast<void>(m_match->hosting()->perform(host::Pause{false}));
        }
    }

    void update(float /*seconds*/) override {
        if (!m_paused && m_match->request().solo && m_match->world().match.phase != Phase::Results) {
            m_paused = static_cast<bool>(m_match->hosting()->perform(host::Pause{}));
        }
    }

    void layout(Ui& ui) override {
        std::vector<Button> buttons = entries();
        const bool solo = m_match->request().solo;
        const std::size_t columns = ui.compact() ? 2 : 1;
        const std::size_t rows = (buttons.size() + columns - 1) / columns;
        const float height = ui.form() == Form::Landscape ? kFingertip : kButtonHeight;
        Rect area = page(ui, solo ? tr("Paused") : tr("Menu"),
                         {ui.compact() ? 480.F : 400.F, rows * (height + 8) + (solo ? 100 : 130)});
        if (!solo) {
            ui.text(tr("Others join at {0}", m_match->publicAddresses().front()),
                    cutTop(area, 22, 8).moved({0, ui.compact() ? -4.F : -10.F}), type::kNote);
        }
        Rect row;
        for (std::size_t index = 0; index < buttons.size(); ++index) {
            row = index % columns == 0 ? cutTop(area, height, 8) : row;
            button(ui, columnOf(row, index % columns, columns, 8), std::move(buttons[index]));
        }
    }

    bool handle(const InputEvent& event) override {
        if (pressed(event, Key::P)) {
            close();
        }
        return pressed(event, Key::P);
    }

private:
    std::function<void()> closingThen(std::function<void()> action) {
        return [this, action = std::move(action)] {
            close();
            action();
        };
    }

    std::vector<Button> entries() {
        Context& shared = context();
        std::vector<Button> buttons{{"resume", tr("Resume"), [this] { close(); }}};
        if (m_match->request().solo) {
            buttons.push_back(
                {"restart", tr("Restart"), closingThen([this] { m_match->perform(host::Restart{}); })});
        } else {
            buttons.push_back(seatButton(*m_match));
            buttons.back().action = closingThen(buttons.back().action);
            buttons.push_back({"chat", tr("Chat"), closingThen(m_actions.chat)});
            if (!m_match->invitation().url.empty()) {
                buttons.push_back({"invite", tr("Invite"), [this] { openInvitation(context(), *m_match); }});
            }
            if (m_match->hosting() != nullptr) {
                buttons.push_back({"host-controls", tr("Host controls"),
                                   [this] { openHostControls(context(), *m_match); }});
            }
        }
        buttons.push_back({"how-to-play", tr("How to play"),
                           [this] { openHowToPlay(context(), m_match->world().match.mode); }});
        if (m_match->tape().info()) {
            buttons.push_back({"save-replay", tr("Save replay"), [this] { m_match->saveReplay(); }});
        }
        buttons.push_back({"settings", tr("Settings"), [&shared] { openSettings(shared); }});
        buttons.push_back({"leave", tr("Leave"), m_actions.leave});
        return buttons;
    }

    LiveMatch* m_match;
    MatchActions m_actions;
    bool m_paused = false;
};

}  // namespace

void openMatchMenu(Context& context, LiveMatch& match, const MatchActions& actions) {
    context.open<MatchMenu>(match, actions);
}

}  // namespace snakeway
