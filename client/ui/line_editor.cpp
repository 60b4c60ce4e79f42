#include "client/ui/line_editor.hpp"

namespace snakeway {
namespace {

std::string dotsFor(std::string_view text) {
    std::string dots;
    for (const char byte : text) {
        dots += startsCharacter(byte) ? "•" : "";
    }
    return dots;
}

}  // namespace

LineEditor::LineEditor(std::string text, int maxCharacters)
    : m_text(std::move(text)),
      m_maxCharacters(maxCharacters),
      m_caret(m_text.size()),
      m_selected(m_caret > 0) {}

bool LineEditor::handle(const InputEvent& event, Window& window) {
    if (const auto* typed = std::get_if<TextEvent>(&event)) {
        insert(typed->text);
        return true;
    }
    if (const auto* box = std::get_if<TextBoxEvent>(&event)) {
        clear();
        insert(box->text);
        return true;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    return key != nullptr && key->down && handleKey(*key, window);
}

void LineEditor::insert(std::string_view text) {
    erase(m_caret, m_caret);
    auto room = m_maxCharacters - std::ranges::count_if(m_text, startsCharacter);
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) < ' ') {
            continue;
        }
        if (startsCharacter(byte) && room-- <= 0) {
            return;
        }
        m_text.insert(m_caret++, 1, byte);
    }
}

void LineEditor::eraseBack() {
    erase(beside(m_caret, -1), m_caret);
}

void LineEditor::draw(Painter& painter, const Rect& area, std::string_view placeholder, bool secret) const {
    painter.textBox = {painter.toPixels(inset(area, -6, 4)), m_text, std::string(placeholder),
                       m_maxCharacters, secret};
    const Type style{.size = area.height > 44 ? type::kHeading.size : type::kBody.size, .bold = false};
    const auto shown = [&](std::size_t from, std::size_t to) {
        return secret ? dotsFor(m_text.substr(from, to - from)) : m_text.substr(from, to - from);
    };
    // Room for the ellipsis that follows the caret when more text does.
    const float reach = area.width - 2 * style.size;
    std::size_t first = m_caret;
    while (first > 0 && painter.widthOf(shown(beside(first, -1), m_caret), style) < reach) {
        first = beside(first, -1);
    }
    const float caret = area.x + painter.widthOf(shown(first, m_caret), style) + 1;
    const Rect line = centredIn(area, {area.width, style.size * 1.3F});
    if (m_selected) {
        painter.rounded({area.x - 3, line.y, caret - area.x + 5, line.height}, 4,
                        palette::kBoost.faded(0.4F));
    } else {
        painter.line({caret, line.y + 2}, {caret, line.bottom() - 2}, 2, palette::kGold);
    }
    if (m_text.empty()) {
        painter.text(placeholder, inset(area, 6, 0), style.in(palette::kMuted.faded(0.7F)));
    } else {
        painter.text(shown(first, m_text.size()), area, style);
    }
}

bool LineEditor::handleKey(const KeyEvent& event, Window& window) {
    if ((event.control && event.printed == Key::V) || (event.shift && event.key == Key::Insert)) {
        insert(window.clipboard());
        return true;
    }
    if (event.control && event.printed == Key::A) {
        *this = {m_text, m_maxCharacters};
        return true;
    }
    switch (event.key) {
    case Key::Backspace: erase(event.control ? 0 : beside(m_caret, -1), m_caret); return true;
    case Key::Delete: erase(m_caret, beside(m_caret, 1)); return true;
    case Key::Left: moveTo(m_selected ? 0 : beside(m_caret, -1)); return true;
    case Key::Right: moveTo(beside(m_caret, 1)); return true;
    case Key::Home: moveTo(0); return true;
    case Key::End: moveTo(m_text.size()); return true;
    default: return false;
    }
}

std::size_t LineEditor::beside(std::size_t place, int step) const {
    const std::size_t end = step < 0 ? 0 : m_text.size();
    while (place != end) {
        place += step;
        if (startsCharacter(m_text[place])) {
            break;
        }
    }
    return place;
}

void LineEditor::erase(std::size_t from, std::size_t to) {
    if (m_selected) {
        clear();
        return;
    }
    m_text.erase(from, to - from);
    m_caret = from;
}

void LineEditor::moveTo(std::size_t place) {
    m_caret = place;
    m_selected = false;
}

}  // namespace snakeway
