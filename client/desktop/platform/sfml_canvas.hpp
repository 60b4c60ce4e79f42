#pragma once

#include <deque>
#include <memory>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "client/ports/canvas.hpp"
#include "client/text/typesetter.hpp"

namespace snakeway {

class SfmlCanvas final : public Canvas {
public:
    SfmlCanvas(sf::RenderWindow& window, std::unique_ptr<Fonts> fonts);

    [[nodiscard]] Point size() const override;
    [[nodiscard]] std::optional<Image> loadImage(const std::string& path) override;
    [[nodiscard]] TextureId createTexture(const Image& image) override;
    void setClip(std::optional<Rect> area) override;
    void drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId texture) override;
    void drawLabels(std::span<const Label> labels) override;
    [[nodiscard]] float textWidth(std::string_view text, const TextStyle& style) override;
    void present() override;

private:
    void draw(std::span<const Vertex> vertices, const sf::RenderStates& states);

    sf::RenderWindow* m_window;
    std::deque<sf::Texture> m_textures;
    sf::Texture m_glyphs;
    Typesetter m_typesetter;
};

}  // namespace snakeway
