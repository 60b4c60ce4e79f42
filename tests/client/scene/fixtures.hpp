#pragma once

#include <array>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/view.hpp"
#include "client/ports/canvas.hpp"
#include "client/scene/art.hpp"

namespace snakeway {

inline constexpr float kFrameSeconds = 1.F / 60;

/// Remembers what is drawn on it. Of a PNG file it reads only the size, and calls the pixels white.
class RecordingCanvas : public Canvas {
public:
    struct Call {
        std::vector<Vertex> vertices;
        Paint paint;
        std::optional<Rect> clip;
    };

    [[nodiscard]] Point size() const override { return {1280, 720}; }

    std::optional<Image> loadImage(const std::string& path) override {
        loaded.push_back(path);
        std::array<char, 24> header{};
        if (!std::ifstream(path, std::ios::binary).read(header.data(), header.size())) {
            return std::nullopt;
        }
        const auto number = [&header](std::size_t at) {
            return static_cast<std::uint8_t>(header[at]) * 256 + static_cast<std::uint8_t>(header[at + 1]);
        };
        return Image{number(18), number(22),
                     std::vector<std::uint8_t>(std::size_t{4} * number(18) * number(22), 255)};
    }

    TextureId createTexture(const Image& image) override {
        texture = image;
        return 0;
    }

    void setClip(std::optional<Rect> area) override { m_clip = area; }

    void drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId /*texture*/) override {
        calls.push_back({{vertices.begin(), vertices.end()}, paint, m_clip});
    }

    void drawLabels(std::span<const Label> drawn) override {
        calls.push_back({{}, Paint::Textured, m_clip});
        labels.insert(labels.end(), drawn.begin(), drawn.end());
    }

    float textWidth(std::string_view text, const TextStyle& style) override {
        return static_cast<float>(text.size()) * style.size / 2;
    }

    void present() override { callsWhenPresented = calls.size(); }

    /// The middle of each quad that shows some of `frame`, in the order of drawing.
    [[nodiscard]] std::vector<Point> placesOf(const Rect& frame) const {
        std::vector<Point> places;
        for (const Call& call : calls) {
            for (std::size_t index = 0; call.paint == Paint::Textured && index < call.vertices.size();
                 index += 6) {
                const Vertex& first = call.vertices[index];
                const Vertex& opposite = call.vertices[index + 2];
                if (frame.contains(mix(first.texel, opposite.texel, 0.5F))) {
                    places.push_back(mix(first.position, opposite.position, 0.5F));
                }
            }
        }
        return places;
    }

    [[nodiscard]] bool shows(std::string_view text) const {
        return std::ranges::find(labels, text, &Label::text) != labels.end();
    }

    std::vector<std::string> loaded;
    Image texture;
    std::vector<Call> calls;
    std::vector<Label> labels;
    std::size_t callsWhenPresented = 0;

private:
    std::optional<Rect> m_clip;
};

inline const Art& loadedArt() {
    static const auto art = [] {
        auto loading = std::make_unique<Art>();
        RecordingCanvas canvas;
        Preloader preloader;
        loading->preload(preloader, canvas, SNAKEWAY_ASSETS);
        while (!preloader.done()) {
            preloader.step();
        }
        return preloader.error().empty() ? std::move(loading) : throw std::runtime_error(preloader.error());
    }();
    return *art;
}

inline Vec inUnits(int x, int y) {
    return {x * kUnit, y * kUnit};
}

/// A match in play, with players named P1, P2 and so on, and nothing on the field. Sizes are in units.
inline World emptyMatch(Ground ground, Vec size, Vec view, int players) {
    World world;
    world.match = {.number = 1, .phase = Phase::Playing};
    world.arena = {.ground = ground, .size = size * kUnit, .view = view * kUnit};
    for (PlayerId id = 1; id <= players; ++id) {
        world.players.push_back({.id = id, .name = std::string("P").append(std::to_string(id))});
    }
    return world;
}

inline View viewOf(const World& world) {
    const auto shared = std::make_shared<const World>(world);
    return blend(shared, shared, static_cast<double>(world.tick.count()));
}

inline Mover carAt(PlayerId id, int x, int y) {
    return {.id = id, .size = inUnits(64, 96), .position = inUnits(x, y)};
}

}  // namespace snakeway
