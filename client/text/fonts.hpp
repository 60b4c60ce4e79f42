#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/ports/canvas.hpp"
#include "common/base/result.hpp"

namespace snakeway {

struct GlyphId {
    int face = 0;
    unsigned index = 0;
};

struct ShapedGlyph {
    GlyphId id;
    /// From the start of the baseline, in pixels, y down.
    Point origin;
};

struct ShapedLine {
    std::vector<ShapedGlyph> glyphs;
    float width = 0;
};

struct GlyphPicture {
    /// White, premultiplied, with a clear pixel all round.
    Image image;
    /// Its top left, from the glyph's origin.
    Point corner;
};

/// The system's fonts. Each character comes from the first that has it, and a line is joined and
/// ordered as its script needs; SFML's own text does neither. Each platform has its own fonts.cpp.
class Fonts {
public:
    /// `carried` is a folder of more fonts, which only the portable packages have.
    [[nodiscard]] static Result<std::unique_ptr<Fonts>> open(const std::string& carried);

    struct State;
    explicit Fonts(std::unique_ptr<State> state);
    ~Fonts();

    [[nodiscard]] ShapedLine shape(std::string_view text, int size, bool bold);

    /// Thickened all round by `outline` pixels.
    [[nodiscard]] GlyphPicture rasterise(GlyphId glyph, int size, float outline);

private:
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
