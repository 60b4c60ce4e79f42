#include <fmt/format.h>

#include "client/screens/dialogs.hpp"
#include "client/screens/host/host_pages.hpp"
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
        Rect area = page(ui, "Host controls", {1040, 680});
        Rect footer = cutBottom(area, kButtonHeight);
        layoutFlow(ui, cutTop(area, kRowHeight, 18));
        Rect rules = cutLeft(area, area.width * 0.34F, 16);
        caption(ui, "RULES, FROM THE NEXT MATCH", rules);
        m_panel.layout(ui, rules, std::nullopt);
        caption(ui, fmt::format("CONNECTED: {}", m_guests.size()), area);
        list(
            ui, area,
            {.id = "Guests", .rows = static_cast<int>(m_guests.size()), .rowHeight = 58, .interactive = true},
            [&](int row, const Rect& place) { layoutGuest(ui, place, m_guests[row]); });
        button(ui, cutLeft(footer, 170), {"Announce", [this] {
                                              ask("Announce", "Everyone sees it in the chat.", "",
                                                  [](const std::string& text) { return host::Say{text}; });
                                          }});
        button(ui, cutLeft(footer, 170),
               {"Console", [this] { openConsole(context(), *m_match->hosting()); }});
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
                                            .answers = {{"OK", run}}});
    }

    void layoutFlow(Ui& ui, const Rect& area) {
        const bool paused = m_match->world().match.paused;
        buttonBar(ui, area,
                  {{.label = paused ? "Resume" : "Pause",
                    .action = performing(host::Pause{!paused}),
                    .id = "Pause"},
                   {"Restart match", performing(host::Restart{})},
                   {"To the lobby", performing(host::ToLobby{})},
                   {"Chat off", performing(host::Set{"chat", "false"})},
                   {"Chat on", performing(host::Set{"chat", "true"})}});
    }

    void layoutGuest(Ui& ui, Rect area, const ClientStatus& guest) {
        well(ui, area);
        area = inset(area, 12, 6);
        const auto idOf = [&](std::string_view verb) { return fmt::format("{} #{}", verb, guest.id); };
        if (!guest.own) {
            const auto rename = [this, guest] {
                const PlayerId seat = guest.seats.empty() ? kNobody : guest.seats.front();
                ask("Rename", "For as long as they stay.", guest.name,
                    [seat](const std::string& name) { return host::Rename{seat, name}; });
            };
            const auto ban = [this, name = guest.name, action = performing(host::Ban{guest.id})] {
                context().open<Dialog>(
                    "Ban " + name + "?",
                    "They cannot come back until you type unban in the console. Others at their "
                    "address still can.",
                    std::vector<Button>{{"Ban", action}, {"Cancel"}});
            };
            buttonBar(ui, centredIn(cutRight(area, 280, 4), {280, 36}),
                      {{.label = "Rename", .action = rename, .id = idOf("Rename")},
                       {.label = "Mute",
                        .action = performing(host::Mute{guest.id, !guest.muted}),
                        .id = idOf("Mute"),
                        .chosen = guest.muted},
                       {.label = "Kick", .action = performing(host::Kick{guest.id}), .id = idOf("Kick")},
                       {.label = "Ban", .action = ban, .id = idOf("Ban")}});
        }
        ui.text(guest.name + (guest.own             ? " (you)"
                              : guest.seats.empty() ? " (watching)"
                                                    : ""),
                cutTop(area, 24, 0), type::kLabel);
        ui.text(fmt::format("{} ms, {}% lost, {}", guest.ping.count() / 1000, guest.lossPercent,
                            guest.addressText),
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
