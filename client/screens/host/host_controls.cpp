#include "client/screens/dialogs.hpp"
#include "client/screens/host/host_panel.hpp"
#include "client/screens/prompt.hpp"

namespace snakeway {
namespace {

constexpr Time kGuestRefresh = std::chrono::seconds(1);

class HostControlsPage final : public Screen {
public:
    HostControlsPage(Context& context, LiveMatch& match)
        : Screen(context), m_match(&match), m_panel(context, *match.hosting()) {}

    void update(float /*seconds*/) override {
        if (onTop() && context().now >= m_refreshAt) {
            m_refreshAt = context().now + kGuestRefresh;
            m_guests = m_match->hosting()->clients();
            m_panel.refresh();
        }
    }

    void layout(Ui& ui) override {
        Rect area = page(ui, tr("Host controls"), {1040, 680});
        Rect footer = cutBottom(area, kButtonHeight);
        layoutFlow(ui, cutTop(area, kRowHeight, 18));
        Rect rules = cutLeft(area, area.width * 0.34F, 16);
        caption(ui, tr("RULES, FROM THE NEXT MATCH"), rules);
        m_panel.layout(ui, rules, std::nullopt);
        caption(ui, tr("CONNECTED: {0}", m_guests.size()), area);
        list(
            ui, area,
            {.id = "guests", .rows = static_cast<int>(m_guests.size()), .rowHeight = 58, .interactive = true},
            [&](int row, const Rect& place) { layoutGuest(ui, place, m_guests[row]); });
        button(ui, cutLeft(footer, 170), {"announce", tr("Announce"), [this] {
                                              ask(tr("Announce"), tr("Everyone sees it in the chat."), "",
                                                  [](const std::string& text) { return host::Say{text}; });
                                          }});
        button(ui, cutLeft(footer, 170),
               {"console", tr("Console"), [this] { openConsole(context(), *m_match->hosting()); }});
        backButton(ui, footer);
    }

private:
    std::function<void()> performing(HostCommand command) {
        return [this, command = std::move(command)] {
            m_match->perform(command);
            m_refreshAt = {};
        };
    }

    void ask(std::string title, std::string note, std::string text,
             const std::function<HostCommand(const std::string&)>& commandFor) {
        const auto run = [this, commandFor](const std::string& answer) { performing(commandFor(answer))(); };
        context().open<PromptScreen>(Prompt{.title = std::move(title),
                                            .note = std::move(note),
                                            .text = std::move(text),
                                            .answers = {{"ok", tr("OK"), run}}});
    }

    /// For a command that throws away what has been played.
    std::function<void()> confirming(const HostCommand& command, const std::string& label,
                                     const std::string& loss) {
        return [=, this] {
            const MatchState& match = m_match->world().match;
            if (match.cupRound == 0 &&
                (match.phase == Phase::Lobby || match.phase == Phase::Results || !m_match->hasGuests())) {
                performing(command)();
                return;
            }
            context().open<Dialog>(
                tr("Are you sure?"), loss,
                std::vector<Button>{{"cancel", tr("Cancel")}, {"confirm", label, performing(command)}});
        };
    }

    void layoutFlow(Ui& ui, const Rect& area) {
        const MatchState& match = m_match->world().match;
        const bool underWay = match.phase == Phase::Countdown || match.phase == Phase::Playing;
        const std::string again = match.cupRound > 0 ? tr("Replay round") : tr("Restart match");
        const std::string voided = tr("What has been played of this match will not count.");
        std::vector<Button> buttons{
            {"pause", match.paused ? tr("Resume") : tr("Pause"), performing(host::Pause{!match.paused})}};
        if (match.phase != Phase::Lobby) {
            buttons.push_back(
                {"restart-match", again,
                 confirming(host::Restart{}, again,
                            underWay ? voided : tr("The points of this round will be taken back."))});
            buttons.push_back({"to-the-lobby", tr("To the lobby"),
                               underWay ? confirming(host::ToLobby{}, tr("To the lobby"), voided)
                                        : performing(host::ToLobby{})});
        }
        if (match.cupRounds > 0) {
            buttons.push_back(
                {"new-cup", tr("New cup"),
                 confirming(host::NewCup{}, tr("New cup"),
                            tr("This cup will end, and everyone will start again from no points."))});
        }
        buttons.push_back({"chat-off", tr("Chat off"), performing(host::Set{"chat", "false"})});
        buttons.push_back({"chat-on", tr("Chat on"), performing(host::Set{"chat", "true"})});
        buttonBar(ui, area, std::move(buttons));
    }

    void layoutGuest(Ui& ui, Rect area, const ClientStatus& guest) {
        well(ui, area);
        area = inset(area, 12, 6);
        const std::string number = std::to_string(guest.id);
        if (!guest.own) {
            const auto rename = [this, guest] {
                ask(tr("Rename"), tr("For the rest of the evening."), guest.name,
                    [id = guest.id](const std::string& name) { return host::Rename{id, 0, name}; });
            };
            const auto ban = [this, name = guest.name, action = performing(host::Ban{guest.id})] {
                context().open<Dialog>(
                    tr("Ban {0}?", name),
                    tr("They cannot come back until you type unban in the console. Others at their address "
                       "still can."),
                    std::vector<Button>{{"ban", tr("Ban"), action}, {"cancel", tr("Cancel")}});
            };
            buttonBar(ui, centredIn(cutRight(area, 280, 4), {280, 36}),
                      {{"rename-" + number, tr("Rename"), rename},
                       {"mute-" + number,
                        tr("Mute"),
                        performing(host::Mute{guest.id, !guest.muted}),
                        {},
                        guest.muted},
                       {"kick-" + number, tr("Kick"), performing(host::Kick{guest.id})},
                       {"ban-" + number, tr("Ban"), ban}});
        }
        ui.text(guest.own             ? tr("{0} (you)", guest.name)
                : guest.seats.empty() ? tr("{0} (watching)", guest.name)
                                      : guest.name,
                cutTop(area, 24, 0), type::kLabel);
        ui.text(tr("{0} ms, {1}% lost, {2}", guest.ping.count() / 1000, guest.lossPercent, guest.addressText),
                area, type::kNote);
    }

    LiveMatch* m_match;
    HostPanel m_panel;
    std::vector<ClientStatus> m_guests;
    Time m_refreshAt{};
};

}  // namespace

void openHostControls(Context& context, LiveMatch& match) {
    context.open<HostControlsPage>(match);
}

}  // namespace snakeway
