#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/animation/batch.hpp"

namespace snakeway {

class Sprite;

/// Changes a sprite over `seconds` of time, and says whether it has more to do.
using Motion = std::function<bool(Sprite& sprite, float seconds)>;

/// A picture, or a line of text, that moves by itself.
class Sprite {
public:
    /// The centre.
    Point position;
    Point size;
    /// Per second.
    Point velocity;
    /// Multiplies the size, and the caption's.
    float scale = 1;
    float rotation = 0;
    float opacity = 1;
    bool flipX = false;
    bool flipY = false;
    Color tint;
    bool glow = false;
    /// Higher layers are drawn later.
    int layer = 0;
    /// Drawn over the picture; its position is an offset from the sprite's.
    std::optional<Label> caption;
    /// Its stage removes it after the update in which this is set.
    bool expired = false;

    void show(Frame frame) { play({frame}, 0); }
    /// Shows the frames in turn. A sequence that does not loop stays on its last.
    void play(std::vector<Frame> frames, float framesPerSecond, bool loop = true);
    [[nodiscard]] std::optional<Frame> frame() const;

    /// Replaces any motion of that name. Motions may add and remove motions, themselves included.
    void addMotion(std::string name, Motion motion);
    void removeMotion(std::string_view name);
    [[nodiscard]] bool hasMotion(std::string_view name) const;

    void update(float seconds);
    void draw(Batch& batch) const;

private:
    struct NamedMotion {
        std::string name;
        Motion motion;
        bool removed = false;
    };

    std::vector<Frame> m_frames;
    float m_framesPerSecond = 0;
    bool m_loop = true;
    float m_playedFor = 0;
    std::vector<NamedMotion> m_motions;
};

}  // namespace snakeway
