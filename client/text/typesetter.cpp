#include "client/text/typesetter.hpp"

namespace snakeway {
namespace {

/// Larger text is stretched from this size, so that a few glyphs cannot fill the sheet.
constexpr int kLargestGlyph = 240;
constexpr std::size_t kMostCachedLines = 8192;
/// Of Noto Sans, as a share of its size.
constexpr float kCapitalHeight = 0.714F;

int glyphSizeOf(const TextStyle& style) {
    return std::clamp(style.size, 1, kLargestGlyph);
}

float stretchOf(const TextStyle& style) {
    return style.scale * static_cast<float>(std::max(style.size, 1)) / static_cast<float>(glyphSizeOf(style));
}

void appendQuad(std::vector<Vertex>& vertices, const Rect& area, const Rect& texels, Color color) {
    const std::array places = area.corners();
    const std::array sources = texels.corners();
    const auto at = [&](std::size_t corner) { return Vertex{places[corner], color, sources[corner]}; };
    vertices.insert(vertices.end(), {at(0), at(1), at(2), at(0), at(2), at(3)});
}

}  // namespace

Typesetter::Typesetter(std::unique_ptr<Fonts> fonts, Upload upload)
    : m_fonts(std::move(fonts)), m_upload(std::move(upload)) {}

std::span<const Vertex> Typesetter::set(std::span<const Label> labels) {
    if (!appendAll(labels)) {
        m_slots.clear();
        m_shelf = {};
        appendAll(labels);
    }
    return m_vertices;
}

float Typesetter::widthOf(std::string_view text, const TextStyle& style) {
    return lineOf(text, glyphSizeOf(style), style.bold).width * stretchOf(style);
}

const ShapedLine& Typesetter::lineOf(std::string_view text, int size, bool bold) {
    m_lineKey.assign({static_cast<char>(size), static_cast<char>(bold)}).append(text);
    if (const auto found = m_lines.find(m_lineKey); found != m_lines.end()) {
        return found->second;
    }
    if (m_lines.size() >= kMostCachedLines) {
        m_lines.clear();
    }
    return m_lines[m_lineKey] = m_fonts->shape(text, size, bold);
}

std::optional<Typesetter::Slot> Typesetter::slotOf(GlyphId glyph, int size, float outline) {
    const auto halfPixels = static_cast<std::uint8_t>(std::lround(outline * 2));
    const std::uint64_t key = std::uint64_t{glyph.index} << 32U |
                              static_cast<std::uint64_t>(glyph.face) << 16U |
                              static_cast<std::uint64_t>(size) << 8U | halfPixels;
    if (const auto found = m_slots.find(key); found != m_slots.end()) {
        return found->second;
    }
    const auto [image, corner] = m_fonts->rasterise(glyph, size, halfPixels / 2.F);
    if (m_shelf.x + image.width > kSheetSize) {
        m_shelf = {0, m_shelf.bottom(), 0, 0};
    }
    const Rect texels{m_shelf.x, m_shelf.y, static_cast<float>(image.width),
                      static_cast<float>(image.height)};
    if (texels.right() > kSheetSize || texels.bottom() > kSheetSize) {
        return std::nullopt;
    }
    if (!image.pixels.empty()) {
        m_upload(image, static_cast<int>(texels.x), static_cast<int>(texels.y));
    }
    m_shelf.x = texels.right();
    m_shelf.height = std::max(m_shelf.height, texels.height);
    return m_slots[key] = {texels, corner};
}

bool Typesetter::append(const Label& label, float outline, Color color) {
    const TextStyle& style = label.style;
    const int size = glyphSizeOf(style);
    const float stretch = stretchOf(style);
    const ShapedLine& line = lineOf(label.text, size, style.bold);
    const float before = line.width * static_cast<float>(style.align) / 2;
    const Point start = label.position + Point{-before, size * kCapitalHeight / 2} * stretch;
    // Whole pixels keep text sharp; rounding the parts apart keeps moving text from shimmering.
    const auto snapped = [&](Point point) {
        return stretch == 1 ? Point{std::round(point.x), std::round(point.y)} : point;
    };
    for (const ShapedGlyph& glyph : line.glyphs) {
        const auto slot = slotOf(glyph.id, size, outline * size / std::max(style.size, 1));
        if (!slot) {
            return false;
        }
        const Point corner = snapped(start) + (snapped(glyph.origin) + slot->corner) * stretch;
        const Point extent = slot->texels.size() * stretch;
        appendQuad(m_vertices, {corner.x, corner.y, extent.x, extent.y}, slot->texels, color.premultiplied());
    }
    return true;
}

bool Typesetter::appendAll(std::span<const Label> labels) {
    m_vertices.clear();
    return std::ranges::all_of(labels, [this](const Label& label) {
        const TextStyle& style = label.style;
        // An outline fades with its text.
        const float opacity = style.color.a / 255.F;
        return (style.outline <= 0 || append(label, style.outline, style.outlineColor.faded(opacity))) &&
               append(label, 0, style.color);
    });
}

}  // namespace snakeway
