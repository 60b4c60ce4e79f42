#include "client/animation/atlas.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace snakeway {
namespace {

constexpr int kAtlasWidth = 2048;
/// Keeps a picture's neighbours out of its smaller mipmaps.
constexpr int kGutter = 16;
constexpr std::size_t kChannels = 4;

Image blankImage(int width, int height) {
    return {width, height, std::vector<std::uint8_t>(kChannels * width * height)};
}

std::size_t offsetOf(const Image& image, int x, int y) {
    return kChannels * (static_cast<std::size_t>(y) * image.width + x);
}

Image discImage() {
    constexpr float kRadius = 64;
    constexpr int kSide = static_cast<int>(2 * kRadius * Atlas::kDiscReach);
    Image image = blankImage(kSide, kSide);
    std::ranges::fill(image.pixels, 255);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const float distance = lengthOf({x + 0.5F - kSide / 2.F, y + 0.5F - kSide / 2.F});
            image.pixels[offsetOf(image, x, y) + 3] = Color{}.faded(kRadius + 0.5F - distance).a;
        }
    }
    return image;
}

/// Premultiplies as it copies: filtering straight alpha would put a dark fringe on every edge.
void paste(Image& sheet, const Image& image, int left, int top) {
    for (int y = 0; y < image.height; ++y) {
        const std::uint8_t* from = &image.pixels[offsetOf(image, 0, y)];
        std::uint8_t* to = &sheet.pixels[offsetOf(sheet, left, top + y)];
        for (int x = 0; x < image.width; ++x, from += kChannels, to += kChannels) {
            const Color color = Color{from[0], from[1], from[2], from[3]}.premultiplied();
            to[0] = color.r;
            to[1] = color.g;
            to[2] = color.b;
            to[3] = color.a;
        }
    }
}

int spaceFor(int length) {
    return (length + 2 * kGutter - 1) / kGutter * kGutter;
}

/// Skyline packing: each picture goes where the packed ones are lowest.
class Skyline {
public:
    Frame drop(const Image& image) {
        const std::size_t span = spaceFor(image.width) / kGutter;
        const auto topAt = [&](std::size_t column) {
            return std::ranges::max(std::span(m_tops).subspan(column, span));
        };
        std::size_t best = 0;
        for (std::size_t column = 1; column + span <= m_tops.size(); ++column) {
            best = topAt(column) < topAt(best) ? column : best;
        }
        const int top = topAt(best);
        std::ranges::fill(std::span(m_tops).subspan(best, span), top + spaceFor(image.height));
        return {static_cast<float>(kGutter * (best + 1)), static_cast<float>(kGutter + top),
                static_cast<float>(image.width), static_cast<float>(image.height)};
    }

    [[nodiscard]] int height() const { return kGutter + std::ranges::max(m_tops); }

private:
    /// For each column a gutter wide, after the first.
    std::array<int, kAtlasWidth / kGutter - 1> m_tops{};
};

}  // namespace

void Atlas::preload(Preloader& preloader, Canvas& canvas, const std::string& folder,
                    std::span<const std::string_view> names) {
    for (const std::string_view name : names) {
        const std::string path = folder + "/" + std::string(name) + ".png";
        preloader.add(path, [this, &canvas, path, key = std::string(name)] {
            std::optional<Image> image = canvas.loadImage(path);
            if (!image || image->width == 0 || spaceFor(image->width) > kAtlasWidth - kGutter) {
                return false;
            }
            m_waiting[key] = std::move(*image);
            return true;
        });
    }
    preloader.add(folder, [this, &canvas] {
        pack(canvas);
        return true;
    });
}

Frame Atlas::frame(std::string_view name) const {
    const auto found = m_frames.find(name);
    assert(found != m_frames.end());
    return found->second;
}

void Atlas::pack(Canvas& canvas) {
    const Image disc = discImage();
    std::vector<std::pair<const Image*, Frame*>> pieces{{&disc, &m_disc}};
    for (const auto& [name, image] : m_waiting) {
        pieces.emplace_back(&image, &m_frames[name]);
    }

    std::ranges::sort(pieces, std::greater{}, [](const auto& piece) { return piece.first->height; });
    Skyline skyline;
    for (const auto& [image, place] : pieces) {
        *place = skyline.drop(*image);
    }

    Image sheet = blankImage(kAtlasWidth, skyline.height());
    for (const auto& [image, place] : pieces) {
        paste(sheet, *image, static_cast<int>(place->x), static_cast<int>(place->y));
    }
    m_texture = canvas.createTexture(sheet);
    m_waiting.clear();
}

}  // namespace snakeway
