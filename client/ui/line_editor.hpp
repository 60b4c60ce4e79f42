#pragma once

#include <string>
#include <string_view>

#include "client/ports/window.hpp"
#include "client/ui/painter.hpp"

namespace snakeway {

/// One line of text being typed.
class LineEditor {
public:
    /// `text` starts selected, so that typing replaces it.
    LineEditor(std::string text, int maxCharacters);

    /// Whether the event was an edit.
    bool handle(const InputEvent& event, Window& window);

    /// Line breaks and other control characters are left out, as is what does not fit.
    void insert(std::string_view text);
    void eraseBack();
    void clear() { *this = {"", m_maxCharacters}; }

    [[nodiscard]] const std::string& text() const { return m_text; }

    /// Scrolled to keep the caret in view. A `secret` is shown as dots.
    void draw(Painter& painter, const Rect& area, std::string_view placeholder, bool secret = false) const;

private:
    bool handleKey(const KeyEvent& event, Window& window);
    [[nodiscard]] std::size_t beside(std::size_t place, int step) const;
    /// Erases the selection if there is one, and otherwise these bytes.
    void erase(std::size_t from, std::size_t to);
    void moveTo(std::size_t place);

    std::string m_text;
    int m_maxCharacters;
    std::size_t m_caret;
    bool m_selected;
};

}  // namespace snakeway
