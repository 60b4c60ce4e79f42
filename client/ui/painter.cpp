#include "client/ui/painter.hpp"

#include "client/scene/icons.hpp"

namespace snakeway {
namespace {

constexpr std::string_view kEllipsis = "…";
/// In square units: a larger area is cheaper to fill untextured, despite the extra draw calls.
constexpr float kLargeArea = 190 * 190;

template <typename Value>
std::size_t hashOf(const Value& value) {
    if constexpr (std::is_same_v<Value, std::string_view>) {
        return std::hash<std::string_view>()(value);
    } else {
        return hashOf(std::string_view(reinterpret_cast<const char*>(&value), sizeof value));
    }
}

}  // namespace

template <typename... Values>
bool Painter::note(const Values&... values) {
    ((m_fingerprint = m_fingerprint * 31 + hashOf(values)), ...);
    return !m_dryRun;
}

void Painter::begin(bool isDryRun) {
    m_dryRun = isDryRun;
    m_fingerprint = 0;
    textBox.reset();
    if (note(m_canvas->size())) {
        m_canvas->setClip(std::nullopt);
    }
}

void Painter::flush() {
    m_batch.flush(*m_canvas);
}

Rect Painter::screen() const {
    const Point size = m_canvas->size() * (1 / scale());
    return {0, 0, size.x, size.y};
}

float Painter::scale() const {
    return layoutScaleOf(*m_canvas);
}

Rect Painter::toPixels(const Rect& area) const {
    const auto snap = [factor = scale()](float units) { return std::round(units * factor); };
    return {snap(area.x), snap(area.y), snap(area.right()) - snap(area.x),
            snap(area.bottom()) - snap(area.y)};
}

Rect Painter::toUnits(const Rect& pixels) const {
    return {pixels.x / scale(), pixels.y / scale(), pixels.width / scale(), pixels.height / scale()};
}

void Painter::fill(const Rect& area, Color color) {
    if (note(area, color)) {
        m_batch.fill(toPixels(area), color);
    }
}

void Painter::rounded(const Rect& area, float radius, Color color) {
    if (note(area, radius, color) && area.width > 0 && area.height > 0) {
        m_batch.roundedRect(toPixels(area), std::round(radius * scale()), color,
                            area.width * area.height > kLargeArea);
    }
}

void Painter::line(Point from, Point to, float width, Color color) {
    if (note(from, to, width, color)) {
        m_batch.line(from * scale(), to * scale(), width * scale(), color);
    }
}

void Painter::look(Look look, const Rect& box, PlayerId player) {
    if (note(look, box, player)) {
        drawLook(m_batch, *m_art, look, toPixels(box), player);
    }
}

void Painter::badge(PlayerId player, const Rect& box) {
    if (note(player, box)) {
        drawBadge(m_batch, *m_art, player, toPixels(box));
    }
}

void Painter::logo(const Rect& box) {
    if (note(box)) {
        drawLogo(m_batch, *m_art, toPixels(box));
    }
}

void Painter::crown(const Rect& box) {
    if (note(box)) {
        drawCrown(m_batch, *m_art, toPixels(box));
    }
}

void Painter::minimap(const View& view, const Rect& box, const Rect& visible,
                      std::span<const PlayerId> locals) {
    if (note(view.clock, box, visible)) {
        drawMinimap(m_batch, view, toPixels(box), visible, locals);
    }
}

float Painter::text(std::string_view text, const Rect& area, const Type& type) {
    std::string shown(text);
    float width = widthOf(shown, type);
    // Half a unit of slack, so that rounding never cuts text whose box was made from its own width.
    if (width > area.width + 0.5F) {
        shown.resize(fitting(text, area.width - widthOf(kEllipsis, type), type));
        width = widthOf(shown += kEllipsis, type);
    }
    if (note(text, area, type.size, type.color, type.zoom) && !shown.empty()) {
        const Point anchor{area.x + area.width * static_cast<float>(type.align) / 2, area.centre().y};
        TextStyle style = styleOf(type);
        style.scale = type.zoom;
        m_batch.text({std::move(shown), anchor * scale(), style});
    }
    return width;
}

void Painter::paragraph(std::string_view text, Rect& area, const Type& type, float gap) {
    for (const std::string& row : wrap(text, area.width, type)) {
        this->text(row, cutTop(area, type.lineHeight(), 0), type);
    }
    cutTop(area, 0, gap);
}

float Painter::widthOf(std::string_view text, const Type& type) const {
    return m_canvas->textWidth(text, styleOf(type)) / scale();
}

float Painter::heightOf(std::string_view text, float width, const Type& type) const {
    return wrap(text, width, type).size() * type.lineHeight();
}

Type Painter::fitted(std::string_view text, float width, Type type) const {
    if (const float wanted = widthOf(text, type); wanted > width) {
        // A size under, since glyphs do not scale exactly.
        type.size = std::max(std::floor(type.size * width / wanted) - 1, type::kCaption.size);
    }
    return type;
}

std::vector<std::string> Painter::wrap(std::string_view text, float width, const Type& type) const {
    // Word by word, since words recur and so are measured once.
    const float space = widthOf(" ", type);
    std::vector<std::string> rows(1);
    float used = 0;
    while (!text.empty()) {
        std::string_view word = text.substr(0, text.find_first_of(" \n"));
        float wide = widthOf(word, type);
        if (wide > width) {
            word = word.substr(0, fitting(word, rows.back().empty() ? width : width - used, type));
            wide = widthOf(word, type);
        }
        if (!rows.back().empty() && used + wide > width) {
            rows.emplace_back();
            used = 0;
        }
        rows.back().append(rows.back().empty() ? "" : " ").append(word);
        used += wide + space;
        text.remove_prefix(word.size());
        if (!text.empty() && text.front() != ' ') {
            rows.emplace_back();
            used = 0;
        }
        text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return rows;
}

TextStyle Painter::styleOf(const Type& type) const {
    const float size = type.size * scale();
    return {.size = static_cast<int>(std::lround(size)),
            .bold = type.bold,
            .color = type.color,
            .outline = type.outline ? scale() + size / 15 : 0,
            .outlineColor = palette::kInk,
            .align = type.align};
}

std::size_t Painter::fitting(std::string_view text, float width, const Type& type) const {
    std::vector<std::size_t> ends;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end == text.size() || startsCharacter(text[end])) {
            ends.push_back(end);
        }
    }
    if (ends.empty()) {
        return 0;
    }
    return *(
        std::partition_point(ends.begin() + 1, ends.end(),
                             [&](std::size_t end) { return widthOf(text.substr(0, end), type) <= width; }) -
        1);
}

}  // namespace snakeway
