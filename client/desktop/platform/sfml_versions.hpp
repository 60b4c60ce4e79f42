#pragma once

#include <cstdint>
#include <optional>

#include <SFML/Audio/Music.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

#include "system/os/path.hpp"

// The calls that SFML 2 and SFML 3 spell differently. Events differ more, and have a file for each.

namespace snakeway::sfml {

#if SFML_VERSION_MAJOR >= 3

using KeyEvent = sf::Event::KeyPressed;
inline constexpr auto kVerticalWheel = sf::Mouse::Wheel::Vertical;

inline std::filesystem::path file(const std::string& path) {
    return pathOf(path);
}

inline sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}

/// `size` is for a window that is not full screen.
inline void create(sf::Window& window, sf::Vector2u size, const char* title, bool fullscreen) {
    window.create(fullscreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size), title,
                  fullscreen ? sf::State::Fullscreen : sf::State::Windowed);
}

inline void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}

inline std::optional<sf::Event> nextEvent(sf::Window& window) {
    return window.pollEvent();
}

inline bool isResize(const sf::Event& event) {
    return event.is<sf::Event::Resized>();
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}

inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u corner) {
    texture.update(pixels, size, corner);
}

inline void loop(sf::Music& music) {
    music.setLooping(true);
}

#else

using KeyEvent = sf::Event::KeyEvent;
inline constexpr auto kVerticalWheel = sf::Mouse::VerticalWheel;

inline std::string file(const std::string& path) {
    return path;
}

inline sf::Vector2u desktopSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

/// `size` is for a window that is not full screen.
inline void create(sf::Window& window, sf::Vector2u size, const char* title, bool fullscreen) {
    window.create(fullscreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size.x, size.y), title,
                  fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
}

inline void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

inline sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}

inline std::optional<sf::Event> nextEvent(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event) : std::nullopt;
}

inline bool isResize(const sf::Event& event) {
    return event.type == sf::Event::Resized;
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

inline void update(sf::Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u corner) {
    texture.update(pixels, size.x, size.y, corner.x, corner.y);
}

inline void loop(sf::Music& music) {
    music.setLoop(true);
}

#endif

}  // namespace snakeway::sfml
