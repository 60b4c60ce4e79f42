#pragma once

#include "client/text/typesetter.hpp"

namespace snakeway {

/// The page's WebGL canvas.
class WebCanvas final : public Canvas {
public:
    WebCanvas();

    void resize(Point size, float density);

    [[nodiscard]] Point size() const override { return m_size; }
    [[nodiscard]] float density() const override { return m_density; }
    [[nodiscard]] bool responsive() const override { return true; }
    [[nodiscard]] std::optional<Image> loadImage(const std::string& path) override;
    [[nodiscard]] TextureId createTexture(const Image& image) override;
    void setClip(std::optional<Rect> area) override;
    void drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId texture) override;
    void drawLabels(std::span<const Label> labels) override;
    [[nodiscard]] float textWidth(std::string_view text, const TextStyle& style) override;
    /// The browser shows the frame by itself.
    void present() override {}

private:
    Point m_size{1, 1};
    float m_density = 1;
    TextureId m_glyphs;
    Typesetter m_typesetter;
};

}  // namespace snakeway
