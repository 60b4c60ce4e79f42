#pragma once

#include "client/screens/hud/arena_view.hpp"
#include "client/screens/hud/feed.hpp"
#include "client/screens/watch/spectator_controls.hpp"
#include "protocol/replay/replay.hpp"

namespace snakeway {

/// Plays a recording, with a timeline and every spectator camera.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& context, Replay replay);

    void update(float seconds) override;
    void layout(Ui& ui) override;
    bool handle(const InputEvent& event) override;
    bool handleCommand(MenuCommand command) override;

    [[nodiscard]] Scenery scenery() const override;
    void drawScenery(Canvas& canvas) override { m_arena.draw(canvas, m_view); }

private:
    [[nodiscard]] bool atEnd() const;
    [[nodiscard]] double clamped(double tick) const;
    void show(double tick);
    void seek(double tick);
    void step(int ticks);
    void seekMark(int direction);
    void togglePause();
    void changeSpeed(int step);

    void layoutTimeline(Ui& ui, const Rect& area);
    void layoutTransport(Ui& ui, Rect area);

    Replay m_replay;
    ArenaView m_arena;
    SpectatorControls m_spectator;
    Feed m_feed;
    View m_view;
    /// On World::tick, with its fraction.
    double m_tick = 0;
    /// The speed is two to this power.
    int m_speedLevel = 0;
    bool m_paused = false;
    bool m_damageTold = false;
};

}  // namespace snakeway
