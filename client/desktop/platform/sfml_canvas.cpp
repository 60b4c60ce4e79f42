#include "client/desktop/platform/sfml_canvas.hpp"

#include <cstddef>

#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Context.hpp>

#include "client/desktop/platform/sfml_versions.hpp"

namespace snakeway {
namespace {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords),
              "Vertices go to SFML without a copy");

sf::RenderStates premultiplied(const sf::Texture* texture) {
    sf::RenderStates states(
        sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha));
    states.texture = texture;
    return states;
}

sf::Vector2u wholePixels(int x, int y) {
    return sf::Vector2u(sf::Vector2i(x, y));
}

/// SFML blends two, which looks the same and costs a fifth of each frame without a graphics card.
void sampleOneMipmap(const sf::Texture& texture) {
    // OpenGL's own numbers, as its header would bring in all of windows.h.
    constexpr unsigned kTexture2d = 0x0DE1;
    constexpr unsigned kMinFilter = 0x2801;
    constexpr int kLinearMipmapNearest = 0x2701;
    sf::Texture::bind(&texture);
    if (const auto set = reinterpret_cast<void (*)(unsigned, unsigned, int)>(
            sf::Context::getFunction("glTexParameteri"))) {
        set(kTexture2d, kMinFilter, kLinearMipmapNearest);
    }
}

}  // namespace

SfmlCanvas::SfmlCanvas(sf::RenderWindow& window, std::unique_ptr<Fonts> fonts)
    : m_window(&window), m_typesetter(std::move(fonts), [this](const Image& image, int x, int y) {
          sfml::update(m_glyphs, image.pixels.data(), wholePixels(image.width, image.height),
                       wholePixels(x, y));
      }) {
    sfml::resize(m_glyphs, {Typesetter::kSheetSize, Typesetter::kSheetSize});
    m_glyphs.setSmooth(true);
}

Point SfmlCanvas::size() const {
    const sf::Vector2f pixels(m_window->getSize());
    return {std::max(pixels.x, 1.F), std::max(pixels.y, 1.F)};
}

std::optional<Image> SfmlCanvas::loadImage(const std::string& path) {
    sf::Image file;
    if (!file.loadFromFile(sfml::file(path))) {
        return std::nullopt;
    }
    const sf::Vector2i extent(file.getSize());
    const std::span pixels(file.getPixelsPtr(), std::size_t{4} * extent.x * extent.y);
    return Image{extent.x, extent.y, {pixels.begin(), pixels.end()}};
}

TextureId SfmlCanvas::createTexture(const Image& image) {
    sf::Texture& texture = m_textures.emplace_back();
    sfml::resize(texture, wholePixels(image.width, image.height));
    texture.update(image.pixels.data());
    texture.setSmooth(true);
    if (texture.generateMipmap()) {
        sampleOneMipmap(texture);
        m_window->resetGLStates();
    }
    return static_cast<TextureId>(m_textures.size()) - 1;
}

void SfmlCanvas::setClip(std::optional<Rect> area) {
    const Point whole = size();
    const Rect wanted = area.value_or(Rect{0, 0, whole.x, whole.y});
    // A viewport is whole pixels, and the view must match it or everything inside is stretched.
    const float left = std::round(wanted.x);
    const float top = std::round(wanted.y);
    const float width = std::max(1.F, std::round(wanted.right()) - left);
    const float height = std::max(1.F, std::round(wanted.bottom()) - top);
    sf::View view(sf::FloatRect({left, top}, {width, height}));
    view.setViewport(sf::FloatRect({left / whole.x, top / whole.y}, {width / whole.x, height / whole.y}));
    m_window->setView(view);
}

void SfmlCanvas::drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId texture) {
    if (paint == Paint::Opaque) {
        draw(vertices, sf::RenderStates(sf::BlendNone));
    } else {
        draw(vertices, premultiplied(paint == Paint::Textured ? &m_textures.at(texture) : nullptr));
    }
}

void SfmlCanvas::drawLabels(std::span<const Label> labels) {
    draw(m_typesetter.set(labels), premultiplied(&m_glyphs));
}

float SfmlCanvas::textWidth(std::string_view text, const TextStyle& style) {
    return m_typesetter.widthOf(text, style);
}

void SfmlCanvas::present() {
    m_window->display();
}

void SfmlCanvas::draw(std::span<const Vertex> vertices, const sf::RenderStates& states) {
    m_window->draw(reinterpret_cast<const sf::Vertex*>(vertices.data()), vertices.size(),
                   sf::PrimitiveType::Triangles, states);
}

}  // namespace snakeway
