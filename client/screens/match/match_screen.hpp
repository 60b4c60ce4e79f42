#pragma once

#include <optional>

#include "client/input/player_controls.hpp"
#include "client/scene/highlights.hpp"
#include "client/screens/hud/arena_view.hpp"
#include "client/screens/hud/net_graphs.hpp"
#include "client/screens/lobby/between_matches.hpp"
#include "client/screens/watch/spectator_controls.hpp"

namespace snakeway {

/// A live match from the first handshake to leaving: it shows whichever phase the server is in.
class MatchScreen final : public Screen {
public:
    MatchScreen(Context& context, MatchRequest request);

    void update(float seconds) override;
    void layout(Ui& ui) override;
    bool handle(const InputEvent& event) override;
    bool handleCommand(MenuCommand command) override;

    bool asksBeforeQuitting(const std::function<void()>& quit) override;
    [[nodiscard]] bool typing() const override { return m_chat.typing(); }
    [[nodiscard]] bool transitioning() const override;
    [[nodiscard]] bool live() const override { return true; }
    [[nodiscard]] Scenery scenery() const override;
    void drawScenery(Canvas& canvas) override;
    [[nodiscard]] bool muted() const override { return m_match.isController(); }

private:
    enum class Showing : std::uint8_t {
        Connecting,
        Reconnecting,
        Lobby,
        LastMoment,
        Results,
        Playing,
        Watching
    };

    [[nodiscard]] Showing showing() const;

    void steer();
    void notePhase();
    void updateScene(float seconds);
    void end(const std::optional<Failure>& failure);
    void askToJoinOpenServer(const std::string& why);
    void askPassword();
    void watchAgain();
    void leave();
    void confirmEnd(const std::function<void()>& end);
    bool handleShortcut(const InputEvent& event);
    [[nodiscard]] bool asksForRematch(const InputEvent& event) const;

    void layoutLinkCard(Ui& ui);
    void layoutPlay(Ui& ui);
    /// Cut from the bottom of `area`.
    void layoutSpectatorBar(Ui& ui, Rect& area);
    void layoutTouch(Ui& ui);

    LiveMatch m_match;
    MatchActions m_actions;
    ArenaView m_arena;
    PlayerControls m_controls;
    SpectatorControls m_spectator;
    Feed m_feed;
    Chat m_chat;
    NetGraphs m_graphs;
    std::optional<HostPanel> m_panel;
    Highlights m_highlights;
    std::optional<HighlightFrame> m_highlight;

    /// The match and its phase as last noted, and since when.
    std::optional<std::pair<int, Phase>> m_phase;
    Time m_phaseBegan{};
    /// The sum of frame times, which are capped, so a stall adds little.
    float m_secondsOpen = 0;
    /// When the clock last ran or the view was touched. Effects die away after that, and drawing stops.
    Time m_lastActivity{};
    int m_bestBefore = 0;
    bool m_longStandings = false;
    bool m_covered = false;
    bool m_paused = false;
};

/// The menu over a match. A solo game stands still for as long as it is open.
void openMatchMenu(Context& context, LiveMatch& match, const MatchActions& actions);

}  // namespace snakeway
