#include "client/screens/dialogs.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/watch/projector.hpp"

// What MatchScreen shows.

namespace snakeway {
namespace {

constexpr float kSpectatorBarHeight = 96;

/// The corner where chat shows over a match, above what `area` has lost to other things.
Rect chatCorner(Rect area) {
    area = cutLeft(area, 400);
    return cutBottom(area, 230);
}

}  // namespace

void MatchScreen::layout(Ui& ui) {
    const BetweenMatches between{context(), m_match,     m_actions, m_chat, m_panel ? &*m_panel : nullptr,
                                 m_feed,    m_bestBefore};
    switch (showing()) {
    case Showing::Connecting:
    case Showing::Reconnecting: layoutLinkCard(ui); break;
    case Showing::Lobby: layoutLobby(ui, between); break;
    case Showing::Results: layoutResults(ui, between); break;
    case Showing::LastMoment:
    case Showing::Playing:
    case Showing::Watching: layoutPlay(ui); break;
    }
    if (context().showNetGraphs) {
        m_graphs.draw(ui, {kHudMargin, 62});
    }
}

void MatchScreen::layoutLinkCard(Ui& ui) {
    const std::string dots(context().now / std::chrono::milliseconds(400) % 4, '.');
    const std::string& address = m_match.request().address;
    if (!m_phase) {
        messageCard(ui, tr("Connecting") + dots, tr("Asking {0} to let you in.", address),
                    {{"cancel", tr("Cancel"), [this] { close(); }}});
        return;
    }
    const std::optional<Failure> failure = m_match.connection().failure();
    const std::string text =
        failure ? tr("{0}\nThe game keeps trying by itself.", failure->message)
        : m_match.locals().empty()
            ? tr("The link to {0} is down. Check your Wi-Fi or cable; there is nothing to press.", address)
            : tr("The link to {0} is down. A bot plays for you, and your seat and score are kept for two "
                 "minutes. Check your Wi-Fi or cable; there is nothing to press.",
                 address);
    if (scenery() != Scenery::None) {
        ui.fill(ui.screen(), palette::kInk.faded(0.5F));
    }
    // Space is held for boost, and a brief outage must not turn that into leaving.
    messageCard(ui, (failure ? tr("Waiting for the server") : tr("Reconnecting")) + dots, text,
                {{.id = "menu",
                  .label = context().usingPad ? tr("Menu (Start)") : tr("Menu (Escape)"),
                  .action = m_actions.openMenu,

                  .pointerOnly = true},
                 {.id = "leave", .label = tr("Leave"), .action = m_actions.leave, .pointerOnly = true}});
}

void MatchScreen::layoutPlay(Ui& ui) {
    const bool watching = m_arena.watching();
    const bool recentlyUsed = watching && m_spectator.recentlyUsed();
    Rect area = ui.screen().grown(-kHudMargin);
    cutBottom(area, recentlyUsed ? kSpectatorBarHeight : m_arena.cameras().size() > 1 ? 42 : 0, 0);

    if (!watching || m_spectator.hudShown()) {
        Rect column = sideBarOf(ui);
        if (m_match.locals().empty()) {
            drawInvitation(ui, column, m_match);
        }
        if (m_highlight) {
            drawHighlightFrame(ui, column, m_match, m_highlight->caption);
        } else {
            drawHud(ui, column,
                    {context(), m_match.view(), m_arena, m_feed, m_match.locals(), m_bestBefore,
                     m_longStandings});
        }
    }
    if (!watching || m_spectator.hudShown() || m_chat.typing()) {
        m_chat.drawOverlay(ui, chatCorner(area));
    }
    if (recentlyUsed) {
        layoutSpectatorBar(ui);
    }
    if (recentlyUsed || !watching) {
        menuButton(ui, m_actions.openMenu);
    }
}

void MatchScreen::layoutSpectatorBar(Ui& ui) {
    Rect area = ui.screen().grown(-12);
    cutRight(area, kSideBarWidth, 0);
    std::vector<Button> buttons = m_spectator.buttons(m_match.view().world);
    if (m_match.spectating()) {
        buttons.push_back(seatButton(m_match));
        buttons.back().pointerOnly = true;
    }
    buttonBar(ui, centredIn(cutBottom(area, 40, 6), {620, 40}), std::move(buttons));
    hints(ui, cutBottom(area, 40), m_spectator.hints());
}

}  // namespace snakeway
