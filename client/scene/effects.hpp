#pragma once

#include <map>
#include <span>
#include <vector>

#include "client/scene/particles.hpp"

namespace snakeway {

/// Turns what happens in a match into things to see.
class Effects {
public:
    explicit Effects(const Art& art) : m_particles(art) {}

    void update(const View& view, std::span<const Event> events, float seconds, const SceneOptions& options);

    /// Says what a viewport shows. Updates make effects only where someone will see them.
    void watch(const DrawContext& context);
    void draw(const DrawContext& context, EffectLayer layer) const;

    /// How far behind its head each thing that a snake swallowed has got.
    [[nodiscard]] std::span<const float> bulgesOf(PlayerId player) const;
    /// How far a blow to this player has knocked the picture aside, in units.
    [[nodiscard]] Point shakeOf(PlayerId player) const;

private:
    struct Watched {
        Rect area;
        bool distant = false;
    };

    void age(float seconds);
    void show(const Event& event, const View& view, const SceneOptions& options);
    void showDeath(const Event& event, const World& world);
    void scatterLostSnakes(const View& view);
    void puffExhaust(const View& view);
    [[nodiscard]] bool isWatched(Point place, bool closely) const;

    Particles m_particles;
    std::vector<Watched> m_watched;
    /// The next viewport to be drawn starts the list afresh.
    bool m_watchedIsStale = false;
    float m_uiScale = 1;
    std::map<PlayerId, std::vector<float>> m_bulges;
    /// The seconds of shaking that each player has left.
    std::map<PlayerId, float> m_shakes;
    std::vector<TrailView> m_lastTrails;
    float m_sinceExhaust = 0;
};

}  // namespace snakeway
