#pragma once

#include <map>
#include <random>
#include <string>

#include "client/animation/stage.hpp"
#include "client/scene/draw_context.hpp"

namespace snakeway {

/// The layers of the effects' stage.
enum EffectLayer : std::uint8_t { UnderPlayers, OverPlayers, Captions };

/// A handful of like pieces, thrown out from one place.
struct Burst {
    Picture picture = Picture::Spark;
    Color tint;
    int count = 8;
    float size = 16;
    float speed = 200;
    /// Above 0, the pieces are thrown upward and fall back.
    float gravity = 0;
};

/// The short-lived sprites that effects are made of. Places and sizes are in the arena's units.
class Particles {
public:
    explicit Particles(const Art& art) : m_art(&art) {}

    struct Conditions {
        /// How fast the ground runs down the screen; smoke goes with it.
        float wind = 0;
        /// Reduced motion: things appear and fade, and nothing flies.
        bool still = false;
        /// In pixels.
        float popUpSize = kPopUpSize;
    };
    void setConditions(const Conditions& conditions) { m_conditions = conditions; }

    void burst(Point place, const Burst& burst);
    void explosion(Point place, float size);
    void ripple(Point place, float size, Color tint);
    void exhaust(Point place, Color tint);
    void slash(Point place);
    void chomp(Point place);
    /// Rising text. It replaces the last one on the same `topic`, and makes way for others.
    void popUp(const std::string& topic, Point place, std::string text, Color color, float scale = 1);
    [[nodiscard]] bool hasPopUpNear(Point place);

    [[nodiscard]] Stage& stage() { return m_stage; }
    [[nodiscard]] const Stage& stage() const { return m_stage; }

private:
    /// A sprite that fades out at the end of its `lifetime`.
    Sprite& emit(Picture picture, Point place, float width, Color tint, float lifetime);
    void grow(Sprite& sprite, float from, float duration) const;
    [[nodiscard]] Point clearOfPopUps(Point place) const;
    /// Whether the sprite limit allows more decoration, or another explosion.
    [[nodiscard]] bool hasRoom() const;
    [[nodiscard]] bool hasRoomForBlast() const;
    [[nodiscard]] float between(float low, float high);

    const Art* m_art;
    Conditions m_conditions;
    Stage m_stage;
    /// Where each topic that is on show began.
    std::map<std::string, Point> m_popUps;
    std::minstd_rand m_random;
};

}  // namespace snakeway
