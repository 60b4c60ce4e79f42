#pragma once

#include <cstddef>
#include <limits>
#include <list>
#include <string>
#include <string_view>

#include "client/animation/sprite.hpp"

namespace snakeway {

/// Frames a second, measured over the last half second or so.
class FrameRate {
public:
    void count(float seconds);
    [[nodiscard]] float perSecond() const { return m_perSecond; }

private:
    int m_frames = 0;
    float m_seconds = 0;
    float m_perSecond = 0;
};

/// Holds sprites, moves them and draws them.
class Stage {
public:
    /// Replaces any sprite of that name. The reference is good until the sprite is removed.
    Sprite& add(std::string name, Sprite sprite);
    /// For a sprite that nobody will ask for again, such as a spark.
    Sprite& add(Sprite sprite) { return add({}, std::move(sprite)); }
    [[nodiscard]] Sprite* find(std::string_view name);
    void remove(std::string_view name);
    [[nodiscard]] std::size_t size() const { return m_sprites.size() - m_removed; }

    /// Once a frame.
    void update(float seconds);
    [[nodiscard]] float framesPerSecond() const { return m_frameRate.perSecond(); }

    /// Adds the sprites of these layers that touch `visible`: by layer, and then oldest first.
    void draw(Batch& batch, const Rect& visible, int lowest = std::numeric_limits<int>::min(),
              int highest = std::numeric_limits<int>::max()) const;

    /// A whole frame, for a stage that has the canvas to itself: drawn off screen, then shown.
    void present(Canvas& canvas, Batch& batch, Color background) const;

private:
    struct Entry {
        std::string name;
        Sprite sprite;
    };

    std::list<Entry> m_sprites;
    /// Of `m_sprites`, those that were removed and wait for the end of an update.
    std::size_t m_removed = 0;
    FrameRate m_frameRate;
};

}  // namespace snakeway
