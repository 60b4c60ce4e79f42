#pragma once

#include <span>
#include <vector>

#include "client/scene/draw_context.hpp"
#include "client/scene/rounded_path.hpp"

namespace snakeway {

/// What a snake shows besides its own state.
struct SnakeExtras {
    /// How far behind the head each thing that it swallowed has got.
    std::span<const float> bulges;
    /// The cells after this many carry cargo; 0 for none.
    int cargoAfter = 0;
    /// Moves the drawing, for the copies of a snake in an arena that wraps.
    Point shift;
};

/// Draws snakes, and keeps its working memory from one to the next.
class SnakePainter {
public:
    void draw(const DrawContext& context, const TrailView& trail, const SnakeExtras& extras);

private:
    /// A cut across the body.
    struct Section {
        Point centre;
        /// From the centre to the edge of the body's picture.
        Point side;
        float distance = 0;
    };

    void placeSections(const DrawContext& context, const SnakeExtras& extras);
    /// Stretches `frame` along the body: once for each cell, or throughout if it has no height.
    void drawSkin(const DrawContext& context, const Frame& frame, Color tint, Point offset = {}) const;
    void drawTail(const DrawContext& context, Color tint, Point offset) const;
    void drawCargo(const DrawContext& context, const TrailView& trail, const SnakeExtras& extras) const;
    void drawHead(const DrawContext& context, const TrailView& trail, Color tint) const;

    RoundedPath m_path;
    std::vector<Section> m_sections;
};

}  // namespace snakeway
