#pragma once

#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "client/app/app.hpp"
#include "client/desktop/storage/preference_file.hpp"
#include "client/desktop/storage/replay_folder.hpp"
#include "client/desktop/system_clocks.hpp"
#include "client/screens/match/start.hpp"
#include "tests/client/screens/rig/fakes.hpp"
#include "tests/client/screens/rig/virtual_services.hpp"
#include "tests/e2e/harness/files.hpp"

namespace snakeway::rig {

using namespace std::chrono_literals;

/// Keeps the words of the last frame that was shown, and counts frames and draw calls.
class TextCanvas final : public Canvas {
public:
    [[nodiscard]] Point size() const override { return extent; }
    [[nodiscard]] float density() const override { return phone ? 2 : 1; }
    [[nodiscard]] bool responsive() const override { return phone; }
    std::optional<Image> loadImage(const std::string& /*path*/) override {
        return Image{2, 2, Bytes(16, 255)};
    }
    TextureId createTexture(const Image& /*image*/) override { return 0; }
    void setClip(std::optional<Rect> area) override { m_clipped = area.has_value(); }
    void drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId texture) override;
    void drawLabels(std::span<const Label> drawn) override;
    float textWidth(std::string_view text, const TextStyle& style) override;
    void present() override;

    struct Fill {
        Rect area;
        Color color;
    };

    Point extent{1280, 720};
    bool phone = false;
    /// What was drawn outside any clip, which is to say not by the arena's scene.
    std::vector<Label> labels;
    std::vector<Fill> fills;
    /// Draw calls inside one.
    int sceneCalls = 0;
    /// A label to a line.
    std::string words;
    int frames = 0;
    int drawCalls = 0;

private:
    std::string m_words;
    int m_calls = 0;
    bool m_clipped = false;
    std::vector<Label> m_labels;
    std::vector<Fill> m_fills;
    int m_sceneCalls = 0;
};

enum class Device : std::uint8_t { Keyboard, Pointer, Gamepad };

void PrintTo(Device device, std::ostream* out);

/// The whole game in virtual time, and a person in front of it. What they cannot do throws.
class Desk : public ::testing::Test {
protected:
    void launch(std::function<void(Context&)> start = {});
    /// Joins a server of someone else's, as from the command line.
    void launchInto(const ServerOptions& options, bool spectate = false);

    void frame();
    void run(Time span);
    void runUntil(const std::function<bool()>& done, Time limit = 30s);
    void runUntilShown(std::string_view text, Time limit = 30s);
    void runUntilPlaying();

    void send(InputEvent event);
    void tap(Key key, bool control = false);
    void tap(PadButton button, int pad = 0);
    void click(Point pixel);
    void typeKeys(std::string_view text);

    /// Each with nothing but the present `device`.
    void push(Direction direction);
    void reach(const std::string& id);
    void use(const std::string& id);
    void increase(const std::string& id);
    /// Types into an open prompt.
    void write(std::string_view text);
    void openMenu();

    /// Every control is inside the window, clear of the others, and can be reached.
    void expectUsable();

    [[nodiscard]] ::testing::AssertionResult shows(std::string_view text) const;
    [[nodiscard]] const Control* control(const std::string& id) const;
    [[nodiscard]] Rect pixelsOf(const std::string& id) const;
    [[nodiscard]] const World& world() const { return services.server().world(); }
    [[nodiscard]] const Player* player(std::string_view name = "Player") const;

    Device device = Device::Keyboard;
    e2e::TempFolder folder;
    TextCanvas canvas;
    ScriptedWindow window{canvas};
    MuteSpeakers speakers;
    VirtualServices services;
    std::optional<PreferenceFile> preferences;
    ReplayFolder replays{folder.path()};
    Time now = 1h;
    std::unique_ptr<App> app;
};

/// Its tests run once with each device.
class AnyDevice : public Desk, public ::testing::WithParamInterface<Device> {
protected:
    AnyDevice() { device = GetParam(); }
};

}  // namespace snakeway::rig
