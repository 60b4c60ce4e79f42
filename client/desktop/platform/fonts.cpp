#include "client/text/fonts.hpp"

#include <array>
#include <cmath>
#include <map>

#include <SFML/System/Utf.hpp>
#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <raqm.h>
#include FT_GLYPH_H
#include FT_STROKER_H

#include "client/desktop/platform/desktop.hpp"

namespace snakeway {
namespace {

template <typename Value, auto release>
using Owned = std::unique_ptr<Value, std::integral_constant<decltype(release), release>>;

/// FreeType counts in 64ths of a pixel.
constexpr float kSubpixels = 64;
constexpr int kLoadFlags = FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP;

using FontList = Owned<FcFontSet, FcFontSetDestroy>;

/// Every font that adds characters to those before it, likeliest first.
FontList fontsLike(const char* description) {
    const Owned<FcPattern, FcPatternDestroy> pattern(
        FcNameParse(reinterpret_cast<const FcChar8*>(description)));
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result = FcResultMatch;
    return FontList(FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result));
}

bool drawsCharacter(const FcPattern* font, FcChar32 character) {
    FcCharSet* characters = nullptr;
    FcBool outline = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    return outline == FcTrue && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) == FcTrue;
}

GlyphPicture pictureOf(const FT_BitmapGlyphRec& glyph) {
    const FT_Bitmap& bitmap = glyph.bitmap;
    GlyphPicture picture{.corner = {glyph.left - 1.F, -glyph.top - 1.F}};
    Image& image = picture.image;
    image.width = static_cast<int>(bitmap.width) + 2;
    image.height = static_cast<int>(bitmap.rows) + 2;
    image.pixels.resize(std::size_t{4} * image.width * image.height);
    for (std::size_t y = 0; y < bitmap.rows; ++y) {
        for (std::size_t x = 0; x < bitmap.width; ++x) {
            std::fill_n(&image.pixels[4 * ((y + 1) * image.width + x + 1)], 4,
                        bitmap.buffer[y * bitmap.pitch + x]);
        }
    }
    return picture;
}

}  // namespace

struct Fonts::State {
    /// Owns the faces too.
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    /// Regular, then bold.
    std::array<FontList, 2> candidates;
    std::vector<FT_Face> faces;
    std::map<const FcPattern*, FT_Face> opened;

    /// Null if the file cannot be read.
    FT_Face faceOf(const FcPattern* font) {
        const auto [entry, isNew] = opened.try_emplace(font, nullptr);
        FcChar8* path = nullptr;
        int index = 0;
        if (isNew && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            if (FT_New_Face(library.get(), reinterpret_cast<const char*>(path), index, &entry->second) == 0) {
                faces.push_back(entry->second);
            }
        }
        return entry->second;
    }

    /// Null if no font has it.
    FT_Face faceFor(FcChar32 character, bool bold) {
        const FontList& list = candidates[bold ? 1 : 0];
        for (int i = 0; list && i < list->nfont; ++i) {
            FT_Face face = drawsCharacter(list->fonts[i], character) ? faceOf(list->fonts[i]) : nullptr;
            if (face != nullptr) {
                return face;
            }
        }
        return nullptr;
    }

    static FT_Face sized(FT_Face face, int size) {
        if (face->size->metrics.y_ppem != size) {
            FT_Set_Pixel_Sizes(face, 0, size);
        }
        return face;
    }
};

Result<std::unique_ptr<Fonts>> Fonts::open(const std::string& carried) {
    findSystemFonts();
    FcConfigAppFontAddDir(nullptr, reinterpret_cast<const FcChar8*>(carried.c_str()));
    auto state = std::make_unique<State>();
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    state->library.reset(library);
    state->candidates = {fontsLike("Noto Sans,sans-serif"), fontsLike("Noto Sans,sans-serif:bold")};
    if (state->faceFor('a', false) == nullptr || state->faceFor('a', true) == nullptr) {
        return Problem{"No font is installed. Install Noto Sans (fonts-noto-core on Debian and Ubuntu)."};
    }
    return std::make_unique<Fonts>(std::move(state));
}

Fonts::Fonts(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Fonts::~Fonts() = default;

ShapedLine Fonts::shape(std::string_view text, int size, bool bold) {
    std::vector<std::uint32_t> characters;
    sf::Utf8::toUtf32(text.begin(), text.end(), std::back_inserter(characters));
    const Owned<raqm_t, raqm_destroy> layout(raqm_create());
    if (characters.empty() || !raqm_set_text(layout.get(), characters.data(), characters.size())) {
        return {};
    }
    // A name in Arabic must not turn the English sentence around it backwards.
    raqm_set_par_direction(layout.get(), RAQM_DIRECTION_LTR);
    for (std::size_t i = 0; i < characters.size(); ++i) {
        FT_Face face = m_state->faceFor(characters[i], bold);
        face = face != nullptr ? face : m_state->faceFor('a', bold);
        raqm_set_freetype_face_range(layout.get(), State::sized(face, size), i, 1);
    }
    raqm_set_freetype_load_flags(layout.get(), kLoadFlags);
    std::size_t count = 0;
    const raqm_glyph_t* first = raqm_layout(layout.get()) ? raqm_get_glyphs(layout.get(), &count) : nullptr;

    ShapedLine line;
    for (const raqm_glyph_t& glyph : std::span(first, count)) {
        const auto face = std::ranges::find(m_state->faces, glyph.ftface) - m_state->faces.begin();
        line.glyphs.push_back({{static_cast<int>(face), glyph.index},
                               {line.width + glyph.x_offset / kSubpixels, -glyph.y_offset / kSubpixels}});
        line.width += glyph.x_advance / kSubpixels;
    }
    return line;
}

GlyphPicture Fonts::rasterise(GlyphId glyph, int size, float outline) {
    FT_Face face = State::sized(m_state->faces.at(glyph.face), size);
    FT_Glyph shape = nullptr;
    if (FT_Load_Glyph(face, glyph.index, kLoadFlags) != 0 || FT_Get_Glyph(face->glyph, &shape) != 0) {
        return {};
    }
    FT_Stroker stroker = nullptr;
    if (outline > 0 && FT_Stroker_New(m_state->library.get(), &stroker) == 0) {
        FT_Stroker_Set(stroker, std::lround(outline * kSubpixels), FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&shape, stroker, 0, 1);
        FT_Stroker_Done(stroker);
    }
    const bool drawn = FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
    const Owned<FT_GlyphRec_, FT_Done_Glyph> owner(shape);
    return drawn ? pictureOf(*reinterpret_cast<FT_BitmapGlyph>(shape)) : GlyphPicture{};
}

}  // namespace snakeway
