#include "client/screens/dialogs.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/touch_overlay.hpp"
#include "client/screens/lobby/controller.hpp"
#include "client/screens/match/match_screen.hpp"
#include "client/screens/mode_cards.hpp"
#include "client/screens/watch/projector.hpp"

// What MatchScreen shows.

namespace snakeway {
namespace {

/// The corner where chat shows over a match, above what `area` has lost to other things.
Rect chatCorner(const Painter& painter, Rect area) {
    area = cutLeft(area, std::min(area.width, 400.F));
    return cutBottom(area, painter.compact() ? 96 : 230);
}

}  // namespace

void MatchScreen::layout(Ui& ui) {
    const BetweenMatches between{context(), m_match,     m_actions, m_chat, m_panel ? &*m_panel : nullptr,
                                 m_feed,    m_bestBefore};
    const Showing shown = showing();
    if (shown == Showing::Connecting || shown == Showing::Reconnecting) {
        layoutLinkCard(ui);
    } else if (m_match.isController()) {
        layoutController(ui, between, shown == Showing::Lobby || shown == Showing::Results);
    } else if (shown == Showing::Lobby) {
        layoutLobby(ui, between);
    } else if (shown == Showing::Results) {
        layoutResults(ui, between);
    } else {
        layoutPlay(ui);
    }
    if (shown == Showing::Playing) {
        layoutTouch(ui);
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
                  .label = context().usingTouch ? tr("Menu")
                           : context().usingPad ? tr("Menu (Start)")
                                                : tr("Menu (Escape)"),
                  .action = m_actions.openMenu,

                  .pointerOnly = true},
                 {.id = "leave", .label = tr("Leave"), .action = m_actions.leave, .pointerOnly = true}});
}

void MatchScreen::layoutPlay(Ui& ui) {
    const bool watching = m_arena.watching();
    const bool recentlyUsed = watching && m_spectator.recentlyUsed();
    const bool portrait = ui.form() == Form::Portrait;
    Rect area = ui.screen().grown(-kHudMargin);
    cutRight(area, sideBarWidth(ui.form()), 0);
    Rect column = sideBarOf(ui);
    if (recentlyUsed) {
        layoutSpectatorBar(ui, area);
        column.y = portrait ? area.bottom() - column.height : column.y;
    } else if (m_arena.cameras().size() > 1) {
        cutBottom(area, 42, 0);
    }
    cutBottom(area, portrait ? column.height + 6 : 0, 0);
    if (!watching && context().usingTouch && hasBoost(m_match.world())) {
        portrait ? cutRight(column, kBoostButtonSide) : cutBottom(column, kBoostButtonSide);
    }
    if (!watching || m_spectator.hudShown()) {
        if (m_match.locals().empty()) {
            drawJoinBox(ui, column, m_match);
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
        m_chat.drawOverlay(ui, chatCorner(ui, area));
    }

    if (recentlyUsed || !watching || context().usingTouch) {
        menuButton(ui, m_actions.openMenu);
    }
}

void MatchScreen::layoutTouch(Ui& ui) {
    std::optional<Rect> boost;
    if ((context().usingTouch || m_match.isController()) && hasBoost(m_match.world())) {
        const float side = kBoostButtonSide + (m_match.isController() ? 40 : 0);
        const Rect area = ui.screen().grown(-kHudMargin);
        boost = Rect{area.right() - side, area.bottom() - side, side, side};
    }
    layoutThumbs(ui, m_controls.thumbs(), boost);
}

void MatchScreen::layoutSpectatorBar(Ui& ui, Rect& area) {
    std::vector<Button> buttons = m_spectator.buttons(m_match.view().world);
    if (m_match.spectating()) {
        buttons.push_back(seatButton(m_match));
        buttons.back().pointerOnly = true;
    }
    Rect middle = centredIn(area, {620, area.height});
    buttonBars(ui, middle, ui.target(40), std::move(buttons));
    area.height = middle.height;
    hints(ui, cutBottom(area, 40, 8), m_spectator.hints());
}

}  // namespace snakeway
