#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/animation/batch.hpp"
#include "client/core/view.hpp"
#include "client/ports/window.hpp"
#include "client/scene/art.hpp"
#include "client/scene/palette.hpp"
#include "client/ui/layout.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {

/// How a piece of text is set.
struct Type {
    float size = 19;
    bool bold = true;
    Color color = palette::kPaper;
    Align align = Align::Left;
    /// For text with no panel behind it.
    bool outline = false;
    /// For animation, which new sizes would make costly.
    float zoom = 1;

    [[nodiscard]] constexpr Type in(Color ink) const { return {size, bold, ink, align, outline, zoom}; }
    [[nodiscard]] constexpr Type centred() const { return {size, bold, color, Align::Centre, outline, zoom}; }
    [[nodiscard]] constexpr Type right() const { return {size, bold, color, Align::Right, outline, zoom}; }
    [[nodiscard]] constexpr Type outlined() const { return {size, bold, color, align, true, zoom}; }
    [[nodiscard]] constexpr Type zoomed(float factor) const {
        return {size, bold, color, align, outline, factor};
    }
    [[nodiscard]] constexpr float lineHeight() const { return size * 1.36F; }
};

namespace type {

inline constexpr Type kHuge{.size = 132};
inline constexpr Type kBanner{.size = 46};
inline constexpr Type kTitle{.size = 32};
inline constexpr Type kHeading{.size = 23};
inline constexpr Type kLabel{.size = 19};
inline constexpr Type kBody{.size = 18, .bold = false};
inline constexpr Type kSmall{.size = 16};
inline constexpr Type kNote{.size = 16, .bold = false, .color = palette::kMuted};
inline constexpr Type kCaption{.size = 15, .color = palette::kMuted};

}  // namespace type

/// Draws in layout units: see layoutScaleOf.
/// A pass may be a dry run, which draws nothing and only tells whether the picture has changed.
class Painter {
public:
    Painter(Canvas& canvas, const Art& art) : m_canvas(&canvas), m_art(&art), m_batch(art.atlas()) {}

    void begin(bool isDryRun);
    /// What follows covers the text so far.
    void flush();
    /// Equal for two passes that would look the same.
    [[nodiscard]] std::size_t fingerprint() const { return m_fingerprint; }

    [[nodiscard]] Rect screen() const;
    [[nodiscard]] Form form() const { return formOf(*m_canvas); }
    [[nodiscard]] bool compact() const { return form() != Form::Desktop; }
    /// A control's width or height, raised to a fingertip's in a compact layout.
    [[nodiscard]] float target(float size) const { return compact() ? std::max(size, kFingertip) : size; }
    /// Pixels to the unit.
    [[nodiscard]] float scale() const;
    [[nodiscard]] Rect toPixels(const Rect& area) const;
    [[nodiscard]] Rect toUnits(const Rect& pixels) const;

    /// Usable before the art is loaded, as text is.
    void fill(const Rect& area, Color color);
    void rounded(const Rect& area, float radius, Color color);
    void disc(Point centre, float radius, Color color) { line(centre, centre, 2 * radius, color); }
    void line(Point from, Point to, float width, Color color);

    void look(Look look, const Rect& box, PlayerId player = 1);
    void badge(PlayerId player, const Rect& box);
    void logo(const Rect& box);
    void crown(const Rect& box);
    void minimap(const View& view, const Rect& box, const Rect& visible, std::span<const PlayerId> locals);

    /// One line, halfway down `area`, cut short with an ellipsis if it is too wide. Returns its width.
    float text(std::string_view text, const Rect& area, const Type& type);
    /// Wrapped to the top of `area`, which loses that much.
    void paragraph(std::string_view text, Rect& area, const Type& type, float gap = kGap);
    [[nodiscard]] float widthOf(std::string_view text, const Type& type) const;
    /// Of a paragraph.
    [[nodiscard]] float heightOf(std::string_view text, float width, const Type& type) const;
    /// `type`, or a smaller size of it in which `text` fits `width`, down to the smallest that is readable.
    [[nodiscard]] Type fitted(std::string_view text, float width, Type type) const;
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, float width, const Type& type) const;

    /// The text being typed in this pass, for Window::showTextBox.
    std::optional<TextBox> textBox;

private:
    /// Hashes these values into the fingerprint, and says whether to draw.
    template <typename... Values>
    bool note(const Values&... values);

    [[nodiscard]] TextStyle styleOf(const Type& type) const;
    /// The bytes of the longest start of `text` that fits, and of one character at least.
    [[nodiscard]] std::size_t fitting(std::string_view text, float width, const Type& type) const;

    Canvas* m_canvas;
    const Art* m_art;
    Batch m_batch;
    bool m_dryRun = false;
    std::size_t m_fingerprint = 0;
};

/// Whether a byte of UTF-8 begins a character.
[[nodiscard]] inline bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

}  // namespace snakeway
