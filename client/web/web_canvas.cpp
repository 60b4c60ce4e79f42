#include "client/web/web_canvas.hpp"

#include "client/web/page.hpp"

namespace snakeway {

static_assert(sizeof(Vertex) == 20 && offsetof(Vertex, color) == 8 && offsetof(Vertex, texel) == 12,
              "graphics.ts hands vertices to WebGL as they are");

WebCanvas::WebCanvas()
    : m_glyphs(pageCreateTexture(nullptr, Typesetter::kSheetSize, Typesetter::kSheetSize)),
      m_typesetter(std::move(*Fonts::open("")), [this](const Image& image, int x, int y) {
          pageUpdateTexture(m_glyphs, image.pixels.data(), x, y, image.width, image.height);
      }) {}

void WebCanvas::resize(Point size, float density) {
    m_size = size;
    m_density = density;
}

std::optional<Image> WebCanvas::loadImage(const std::string& path) {
    std::array<int, 4> box{};
    auto pixels = takeReply<Bytes>(pageImage(path.c_str(), box.data()));
    return pixels.empty() ? std::nullopt : std::optional(Image{box[2], box[3], std::move(pixels)});
}

TextureId WebCanvas::createTexture(const Image& image) {
    return pageCreateTexture(image.pixels.data(), image.width, image.height);
}

void WebCanvas::setClip(std::optional<Rect> area) {
    const Rect wanted = area.value_or(Rect{0, 0, m_size.x, m_size.y});
    const int left = std::lround(wanted.x);
    const int top = std::lround(wanted.y);
    pageClip(left, top, std::lround(wanted.right()) - left, std::lround(wanted.bottom()) - top);
}

void WebCanvas::drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId texture) {
    pageDraw(vertices.data(), vertices.size(), paint, texture);
}

void WebCanvas::drawLabels(std::span<const Label> labels) {
    drawTriangles(m_typesetter.set(labels), Paint::Textured, m_glyphs);
}

float WebCanvas::textWidth(std::string_view text, const TextStyle& style) {
    return m_typesetter.widthOf(text, style);
}

}  // namespace snakeway
