#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "client/text/fonts.hpp"

namespace snakeway {

/// Turns labels into triangles over one sheet of glyphs, so that all text is one draw call.
class Typesetter {
public:
    static constexpr int kSheetSize = 2048;

    /// Copies a picture into the sheet, with its top left at (x, y).
    using Upload = std::function<void(const Image& image, int x, int y)>;

    Typesetter(std::unique_ptr<Fonts> fonts, Upload upload);

    /// Good until the next call.
    [[nodiscard]] std::span<const Vertex> set(std::span<const Label> labels);
    [[nodiscard]] float widthOf(std::string_view text, const TextStyle& style);

private:
    struct Slot {
        Rect texels;
        Point corner;
    };

    [[nodiscard]] const ShapedLine& lineOf(std::string_view text, int size, bool bold);
    [[nodiscard]] std::optional<Slot> slotOf(GlyphId glyph, int size, float outline);
    /// False if the sheet filled up.
    bool append(const Label& label, float outline, Color color);
    bool appendAll(std::span<const Label> labels);

    std::unique_ptr<Fonts> m_fonts;
    Upload m_upload;
    std::unordered_map<std::string, ShapedLine> m_lines;
    std::string m_lineKey;
    std::unordered_map<std::uint64_t, Slot> m_slots;
    /// The sheet fills in rows: this is the free end of the last.
    Rect m_shelf;
    std::vector<Vertex> m_vertices;
};

}  // namespace snakeway
