#include "client/text/fonts.hpp"

#include <map>

#include "client/web/page.hpp"

// A page can draw text but cannot name glyphs. So a "glyph" here is a run: one Latin character, or a stretch
// of other scripts that the browser must join and order as a whole.

namespace snakeway {
namespace {

/// The first byte of U+0300, the first character whose look depends on its neighbours.
constexpr unsigned char kFirstShapedByte = 0xcc;

std::size_t firstRunSize(std::string_view text) {
    const auto byteAt = [&](std::size_t place) {
        return place < text.size() ? static_cast<unsigned char>(text[place]) : 0;
    };
    const bool shaped = byteAt(0) >= kFirstShapedByte;
    std::size_t size = 1;
    while ((byteAt(size) & 0xc0U) == 0x80U || byteAt(size) >= kFirstShapedByte ||
           (shaped && byteAt(size) == ' ' && byteAt(size + 1) >= kFirstShapedByte)) {
        ++size;
    }
    return size;
}

}  // namespace

struct Fonts::State {
    std::map<std::string, unsigned, std::less<>> indices;
    std::vector<const std::string*> runs;
    /// By index, size and boldness.
    std::map<std::tuple<unsigned, int, bool>, float> widths;
};

Result<std::unique_ptr<Fonts>> Fonts::open(const std::string& /*carried*/) {
    return std::make_unique<Fonts>(std::make_unique<State>());
}

Fonts::Fonts(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Fonts::~Fonts() = default;

ShapedLine Fonts::shape(std::string_view text, int size, bool bold) {
    ShapedLine line;
    while (!text.empty()) {
        const auto [run, isNew] =
            m_state->indices.emplace(text.substr(0, firstRunSize(text)), m_state->runs.size());
        if (isNew) {
            m_state->runs.push_back(&run->first);
        }
        const auto [width, unmeasured] = m_state->widths.try_emplace({run->second, size, bold});
        if (unmeasured) {
            width->second = pageTextWidth(run->first.c_str(), size, bold);
        }
        line.glyphs.push_back({{bold ? 1 : 0, run->second}, {line.width, 0}});
        line.width += width->second;
        text.remove_prefix(run->first.size());
    }
    return line;
}

GlyphPicture Fonts::rasterise(GlyphId glyph, int size, float outline) {
    std::array<int, 4> box{};
    auto pixels = takeReply<Bytes>(
        pageTextImage(m_state->runs[glyph.index]->c_str(), size, glyph.face == 1, outline, box.data()));
    for (std::size_t pixel = 0; pixel < pixels.size(); pixel += 4) {
        std::fill_n(&pixels[pixel], 3, pixels[pixel + 3]);
    }
    return {{box[2], box[3], std::move(pixels)}, {static_cast<float>(box[0]), static_cast<float>(box[1])}};
}

}  // namespace snakeway
