#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "client/animation/atlas.hpp"
#include "client/ports/canvas.hpp"

namespace snakeway {

/// Maps a drawing's own units to pixels.
struct Transform {
    float scale = 1;
    Point offset;

    [[nodiscard]] Point apply(Point point) const { return point * scale + offset; }
    [[nodiscard]] Rect applyTo(const Rect& area) const {
        return Rect::around(apply(area.centre()), area.size() * scale);
    }
    [[nodiscard]] Point undo(Point pixel) const { return (pixel - offset) * (1 / scale); }
};

/// How a picture is placed. A negative size flips it on that axis.
struct Stamp {
    Point centre;
    Point size;
    /// Clockwise, in radians.
    float rotation = 0;
    Color tint;
    /// Adds light instead of covering what is behind.
    bool glow = false;
};

/// Collects shapes, pictures and text, and draws them in as few calls as their order allows.
/// Colours are ordinary ones, with straight alpha. Keep one between frames to reuse its memory.
class Batch {
public:
    explicit Batch(const Atlas& atlas) : m_atlas(&atlas) {}

    /// Applies to all that is added from now on, except the size of text.
    void setTransform(const Transform& transform) { m_transform = transform; }
    [[nodiscard]] const Transform& transform() const { return m_transform; }

    /// While on, a translucent `fill` shares the pictures' draw call, and pays for their texture.
    void spareCalls(bool spare) { m_sparingCalls = spare; }

    /// For large areas, and usable before the atlas is loaded. A run of them is a draw call of its own.
    void fill(const Rect& area, Color color) { fill(area, color, color); }
    void fill(const Rect& area, Color top, Color bottom);

    /// These share one draw call, in any order.
    void rect(const Rect& area, Color color);
    /// A `large` one has its middle done by `fill`.
    void roundedRect(const Rect& area, float radius, Color color, bool large = false);
    void disc(Point centre, float radius, Color color);
    /// With round ends.
    void line(Point from, Point to, float width, Color color);
    void picture(const Frame& frame, const Stamp& stamp);
    /// `frame` stretched over four corners, clockwise from its top left.
    void quad(const Frame& frame, const std::array<Point, 4>& corners, Color tint);

    /// Text goes over every shape of the same flush.
    void text(Label label);

    /// Shapes beyond this many quads in one flush are dropped, which bounds the memory of a frame.
    static constexpr std::size_t kMostQuads = 200'000;
    [[nodiscard]] bool full() const { return m_used >= kQuadVertices * kMostQuads; }

    /// Draws what was collected, and starts again with no transform.
    void flush(Canvas& canvas);

private:
    static constexpr std::size_t kQuadVertices = 6;

    struct Run {
        Paint paint;
        std::size_t start;
    };

    [[nodiscard]] Frame whiteTexel() const { return Rect::around(m_atlas->disc().centre(), {}); }
    /// The colours are premultiplied.
    void add(Paint paint, const Frame& frame, const std::array<Point, 4>& corners, Color top, Color bottom);

    const Atlas* m_atlas;
    Transform m_transform;
    bool m_sparingCalls = false;
    /// The first `m_used` are this frame's; the vector never shrinks.
    std::vector<Vertex> m_vertices;
    std::size_t m_used = 0;
    std::vector<Run> m_runs;
    std::vector<Label> m_labels;
};

}  // namespace snakeway
