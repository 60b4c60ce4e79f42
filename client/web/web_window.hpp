#pragma once

#include <deque>

#include "client/ports/window.hpp"
#include "client/web/page.hpp"
#include "client/web/web_canvas.hpp"

namespace snakeway {

/// A browser's tab.
class WebWindow final : public Window {
public:
    void push(InputEvent event) { m_events.push_back(std::move(event)); }

    [[nodiscard]] WebCanvas& canvas() override { return m_canvas; }
    [[nodiscard]] std::optional<InputEvent> poll() override;
    [[nodiscard]] bool visible() const override { return pageVisible(); }
    [[nodiscard]] bool fullscreen() const override { return pageFullscreen(); }
    void setFullscreen(bool fullscreen) override { pageSetFullscreen(fullscreen); }
    void showPointer(bool shown) override;
    [[nodiscard]] bool touchScreen() const override { return m_touchScreen; }
    [[nodiscard]] bool hasTextBox() const override { return true; }
    void showTextBox(const std::optional<TextBox>& box) override;

    // A page on plain http has no wake lock, keyboard layout or clipboard. The text box can still paste.
    void keepAwake() override {}
    [[nodiscard]] std::string legendOf(Key /*key*/) const override { return {}; }
    [[nodiscard]] std::string clipboard() override { return {}; }
    void setClipboard(std::string_view /*text*/) override {}

private:
    WebCanvas m_canvas;
    std::deque<InputEvent> m_events;
    std::optional<TextBox> m_textBox;
    bool m_pointerShown = true;
    bool m_touchScreen = pageTouchScreen();
};

/// From a KeyboardEvent's `code`.
[[nodiscard]] Key keyWithCode(std::string_view code);

}  // namespace snakeway
