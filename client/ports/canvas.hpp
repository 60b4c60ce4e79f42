#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/ports/geometry.hpp"

namespace snakeway {

/// Rows of RGBA bytes, from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// Both points are in pixels: of the window, and of the texture.
struct Vertex {
    Point position;
    /// Premultiplied by its alpha, so an alpha of 0 adds light.
    Color color;
    Point texel;
};

using TextureId = int;

/// How triangles are filled. The first two are far cheaper for large areas without a graphics card.
enum class Paint : std::uint8_t {
    /// No texture and no blending.
    Opaque,
    /// No texture; premultiplied blending (one, one minus source alpha).
    Translucent,
    /// The texture times the colour; premultiplied blending.
    Textured,
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    /// The font's size in pixels.
    int size = 16;
    bool bold = false;
    Color color;
    /// In pixels; 0 for none.
    float outline = 0;
    /// It fades with `color`.
    Color outlineColor{0, 0, 0};
    Align align = Align::Left;
    /// Stretches the glyphs about the label's position, for animation without new sizes.
    float scale = 1;
};

/// One line of UTF-8 text. `position` is halfway up its capitals, at the side that `align` names.
struct Label {
    std::string text;
    Point position;
    TextStyle style;
};

/// Something to draw on, in pixels from the top left. The window is one; tests use another.
class Canvas {
public:
    virtual ~Canvas() = default;

    [[nodiscard]] virtual Point size() const = 0;
    /// Pixels to the CSS pixel, of which a fingertip covers about 44.
    [[nodiscard]] virtual float density() const { return 1; }
    /// Whether it gets a phone's layout when it is small. Only the screens that a guest meets have one.
    [[nodiscard]] virtual bool responsive() const { return false; }

    /// Decodes a PNG file, with straight alpha. Nothing if it is missing or damaged.
    [[nodiscard]] virtual std::optional<Image> loadImage(const std::string& path) = 0;
    /// A smooth, mipmapped texture from premultiplied pixels. It lasts as long as the canvas.
    [[nodiscard]] virtual TextureId createTexture(const Image& image) = 0;

    /// Clips what follows to `area`, without moving it. std::nullopt ends the clipping.
    virtual void setClip(std::optional<Rect> area) = 0;

    /// One draw call. `texture` matters only to Paint::Textured.
    virtual void drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId texture) = 0;
    /// One draw call, however many they are.
    virtual void drawLabels(std::span<const Label> labels) = 0;
    [[nodiscard]] virtual float textWidth(std::string_view text, const TextStyle& style) = 0;

    /// Shows the finished frame. Until then, drawing goes to a buffer that is not on screen.
    virtual void present() = 0;
};

}  // namespace snakeway
