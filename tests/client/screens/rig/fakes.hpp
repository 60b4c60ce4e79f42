#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "client/ports/audio_output.hpp"
#include "client/ports/window.hpp"

namespace snakeway::rig {

/// A window whose events are put in by hand.
class ScriptedWindow final : public Window {
public:
    explicit ScriptedWindow(Canvas& canvas) : m_canvas(&canvas) {}

    [[nodiscard]] Canvas& canvas() override { return *m_canvas; }

    [[nodiscard]] std::optional<InputEvent> poll() override {
        if (events.empty()) {
            return std::nullopt;
        }
        std::optional<InputEvent> event = std::move(events.front());
        events.pop_front();
        return event;
    }

    [[nodiscard]] bool visible() const override { return !minimised; }
    [[nodiscard]] bool fullscreen() const override { return m_fullscreen; }
    void setFullscreen(bool fullscreen) override { m_fullscreen = fullscreen; }
    void showPointer(bool shown) override { pointerShown = shown; }
    void keepAwake() override { ++wakings; }
    [[nodiscard]] std::string legendOf(Key key) const override {
        return legends.contains(key) ? legends.at(key) : "";
    }
    [[nodiscard]] bool touchScreen() const override { return phone; }
    [[nodiscard]] bool hasTextBox() const override { return phone; }
    [[nodiscard]] std::string clipboard() override { return copied; }
    void setClipboard(std::string_view text) override { copied = text; }

    std::deque<InputEvent> events;
    std::map<Key, std::string> legends;
    std::string copied;
    bool phone = false;
    bool minimised = false;
    bool pointerShown = true;
    int wakings = 0;

private:
    Canvas* m_canvas;
    bool m_fullscreen = false;
};

class MuteSpeakers final : public AudioOutput {
public:
    bool loadEffect(const std::string& path) override { return checkMusic(path); }
    bool checkMusic(const std::string& path) override { return missing.empty() || !path.ends_with(missing); }
    void playEffect(const std::string& /*path*/, float /*volume*/, float /*pitch*/, float /*pan*/) override {}
    void playMusic(const std::string& /*path*/) override {}
    void setMusicVolume(float /*volume*/) override {}

    /// A file that is not there.
    std::string missing;
};

}  // namespace snakeway::rig
