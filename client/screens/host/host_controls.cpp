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
            m_guests = m_match->hosting()->guests();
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
        button(ui, cutLeft(footer, 170),
               {"Announce", [this] { ask("Announce", "Everyone sees it in the chat.", "say", ""); }});
        button(ui, cutLeft(footer, 170),
               {"Console", [this] { openConsole(context(), *m_match->hosting()); }});
        backButton(ui, footer);
    }

private:
    std::function<void()> running(std::string line) {
        return [this, line = std::move(line)] {
            m_match->command(line);
            m_refreshAt = {};
        };
    }

    void ask(std::string title, std::string note, const std::string& command, std::string text) {
        const auto run = [this, command](const std::string& answer) { running(command + " " + answer)(); };
        context().open<PromptScreen>(Prompt{.title = std::move(title),
                                            .note = std::move(note),
                                            .text = std::move(text),
                                            .answers = {{"OK", run}}});
    }

    void layoutFlow(Ui& ui, const Rect& area) {
        const bool paused = m_match->world().match.paused;
        buttonBar(ui, area,
                  {{.label = paused ? "Resume" : "Pause",
                    .action = running(paused ? "resume" : "pause"),
                    .id = "Pause"},
                   {"Restart match", running("restart")},
                   {"To the lobby", running("lobby")},
                   {"Chat off", running("chat off")},
                   {"Chat on", running("chat on")}});
    }

    void layoutGuest(Ui& ui, Rect area, const Guest& guest) {
        well(ui, area);
        area = inset(area, 12, 6);
        const auto line = [&](std::string_view verb) { return fmt::format("{} #{}", verb, guest.id); };
        if (!guest.own) {
            const auto rename = [this, command = line("rename"), name = guest.name] {
                ask("Rename", "For as long as they stay.", command, name);
            };
            const auto ban = [this, name = guest.name, action = running(line("ban"))] {
                context().open<Dialog>(
                    "Ban " + name + "?",
                    "They cannot come back until you type unban in the console. Others at their "
                    "address still can.",
                    std::vector<Button>{{"Ban", action}, {"Cancel"}});
            };
            buttonBar(ui, centredIn(cutRight(area, 280, 4), {280, 36}),
                      {{.label = "Rename", .action = rename, .id = line("Rename")},
                       {.label = "Mute",
                        .action = running(line(guest.muted ? "unmute" : "mute")),
                        .id = line("Mute"),
                        .chosen = guest.muted},
                       {.label = "Kick", .action = running(line("kick")), .id = line("Kick")},
                       {.label = "Ban", .action = ban, .id = line("Ban")}});
        }
        ui.text(guest.name + (guest.own             ? " (you)"
                              : guest.seats.empty() ? " (watching)"
                                                    : ""),
                cutTop(area, 24, 0), type::kLabel);
        ui.text(
            fmt::format("{} ms, {}% lost, {}", guest.ping.count() / 1000, guest.lossPercent, guest.address),
            area, type::kNote);
    }

    LiveMatch* m_match;
    HostPanel m_panel;
    std::vector<Guest> m_guests;
    Time m_refreshAt{};
};

}  // namespace

void openHostControls(Context& context, LiveMatch& match) {
    context.open<HostControlsPage>(match);
}

}  // namespace snakeway
