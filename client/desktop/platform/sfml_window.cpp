#include <tuple>
#include <utility>

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/desktop/platform/desktop.hpp"
#include "client/desktop/platform/platform.hpp"
#include "client/desktop/platform/sfml_canvas.hpp"
#include "client/desktop/platform/sfml_events.hpp"
#include "client/desktop/platform/sfml_keys.hpp"
#include "system/os/path.hpp"
#include "system/os/system.hpp"

namespace snakeway {
namespace {

/// On an X server with no RandR, SFML knows no video modes, nor the desktop's size.
bool knowsDisplay() {
    return !sf::VideoMode::getFullscreenModes().empty();
}

/// 1280 x 720, less on a display too small for that, and more on one so fine that it would be tiny.
sf::Vector2u usualWindowSize() {
    const sf::Vector2u desktop = knowsDisplay() ? sfml::desktopSize() : sf::Vector2u(1280, 720);
    const unsigned height = std::max(720U, desktop.y * 2 / 3);
    return {std::min(height * 16 / 9, desktop.x), std::min(height, desktop.y)};
}

class SfmlWindow final : public Window {
public:
    SfmlWindow(const WindowOptions& options, std::unique_ptr<Desktop> desktop, std::unique_ptr<Fonts> fonts)
        : m_desktop(std::move(desktop)),
          m_windowedSize(options.size ? sf::Vector2u(options.size->x, options.size->y) : usualWindowSize()),
          m_fullscreen(options.fullscreen && knowsDisplay()),
          m_canvas(m_window, std::move(fonts)) {
        std::ignore = m_icon.loadFromFile(sfml::file(options.iconPath));
        create();
    }

    Canvas& canvas() override { return m_canvas; }

    std::optional<InputEvent> poll() override {
        while (const std::optional<sf::Event> event = sfml::nextEvent(m_window)) {
            if (sfml::isResize(*event)) {
                m_canvas.setClip(std::nullopt);
            }
            if (auto translated = sfml::translate(*event, m_filter)) {
                return translated;
            }
        }
        // A new window would take each repeat of the key that asked for it as a fresh press.
        if (m_fullscreen != m_madeFullscreen && !m_filter.newestKeyHeld()) {
            recreate();
            return FocusLostEvent{};
        }
        return m_desktop->pollExposure() ? std::optional<InputEvent>(RedrawEvent{}) : std::nullopt;
    }

    bool visible() const override { return !m_desktop->minimised(); }

    bool fullscreen() const override { return m_fullscreen; }

    void setFullscreen(bool fullscreen) override { m_fullscreen = fullscreen && knowsDisplay(); }

    void showPointer(bool shown) override {
        if (std::exchange(m_pointerShown, shown) != shown) {
            m_window.setMouseCursorVisible(shown);
        }
    }

    void keepAwake() override { m_desktop->keepAwake(); }

    std::string legendOf(Key key) const override { return snakeway::legendOf(key); }

    std::string clipboard() override {
        const auto text = sf::Clipboard::getString().toUtf8();
        return {text.begin(), text.end()};
    }

    void setClipboard(std::string_view text) override {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    }

private:
    void create() {
        sfml::create(m_window, m_windowedSize, "Snakeway", m_fullscreen);
        m_madeFullscreen = m_fullscreen;
        keepOnScreen();
        m_window.setVerticalSyncEnabled(true);
        if (m_icon.getSize().x > 0) {
            sfml::setIcon(m_window, m_icon);
        }
        m_desktop->watch(sfml::handleOf(m_window));
        m_canvas.setClip(std::nullopt);
    }

    void recreate() {
        if (m_fullscreen) {
            m_windowedSize = m_window.getSize();
        }
        create();
        // The old window took the releases of whatever was held with it.
        m_filter = {};
        m_pointerShown = true;
    }

    /// SFML 2.5 centres a window by the screen's width on both axes, which only a window manager mends.
    void keepOnScreen() {
        const sf::Vector2i spare = sf::Vector2i(sfml::desktopSize()) - sf::Vector2i(m_window.getSize());
        if (!m_fullscreen && m_window.getPosition().y > spare.y) {
            m_window.setPosition({std::max(spare.x / 2, 0), std::max(spare.y / 2, 0)});
        }
    }

    std::unique_ptr<Desktop> m_desktop;
    sf::Vector2u m_windowedSize;
    bool m_fullscreen;
    bool m_madeFullscreen = false;
    bool m_pointerShown = true;
    sf::Image m_icon;
    sf::RenderWindow m_window;
    SfmlCanvas m_canvas;
    InputFilter m_filter;
};

}  // namespace

Result<std::unique_ptr<Window>> openWindow(const WindowOptions& options) {
    auto desktop = Desktop::connect();
    if (!desktop) {
        return desktop.problem();
    }
    auto fonts = Fonts::open(assetFolder() + "/fonts");
    if (!fonts) {
        return fonts.problem();
    }
    // What matters among SFML's complaints comes back as a return value, and is reported in our words.
    sf::err().rdbuf(nullptr);
    if (sf::Texture::getMaximumSize() < unsigned{Typesetter::kSheetSize}) {
        return Problem{
            "The graphics driver cannot hold a large enough texture. Install your graphics card's driver."};
    }
    return {std::make_unique<SfmlWindow>(options, std::move(*desktop), std::move(*fonts))};
}

std::string assetFolder() {
    return (pathOf(programFolder()).parent_path() / "share" / "snakeway").string();
}

}  // namespace snakeway
