#include <ctime>
#include <numeric>

#include <fmt/format.h>

#include "client/app/app.hpp"
#include "client/desktop/platform/platform.hpp"
#include "client/desktop/storage/preference_file.hpp"
#include "client/desktop/storage/replay_folder.hpp"
#include "client/desktop/system_clocks.hpp"
#include "client/screens/match/start.hpp"
#include "client/text/typesetter.hpp"
#include "system/os/clock.hpp"
#include "tests/bench/frames/measures.hpp"
#include "tests/client/screens/rig/fakes.hpp"
#include "tests/client/screens/rig/virtual_services.hpp"
#include "tests/e2e/harness/files.hpp"

namespace snakeway::bench {
namespace {

constexpr int kWarmUpFrames = 20 * 60;
constexpr int kMeasuredFrames = 10 * 60;

/// Does all that the window's canvas does, up to the point where it would call OpenGL.
class DriverlessCanvas final : public Canvas {
public:
    explicit DriverlessCanvas(Canvas& real)
        : m_real(&real), m_typesetter(std::move(*Fonts::open(assetFolder() + "/fonts")), [](auto&&...) {}) {}

    Point size() const override { return m_real->size(); }
    std::optional<Image> loadImage(const std::string& path) override { return m_real->loadImage(path); }
    TextureId createTexture(const Image& /*image*/) override { return 0; }
    void setClip(std::optional<Rect> /*area*/) override {}
    void drawTriangles(std::span<const Vertex> /*vertices*/, Paint /*paint*/,
                       TextureId /*texture*/) override {
        ++calls;
    }
    void drawLabels(std::span<const Label> labels) override {
        drawTriangles(m_typesetter.set(labels), Paint::Textured, 0);
    }
    float textWidth(std::string_view text, const TextStyle& style) override {
        return m_typesetter.widthOf(text, style);
    }
    void present() override {}

    int calls = 0;

private:
    Canvas* m_real;
    Typesetter m_typesetter;
};

/// The game in a match of bots, in virtual time, so that the server's work can be left out.
class Table {
public:
    Table(Canvas& canvas, const ServerOptions& options, int localPlayers) : window(canvas) {
        services.startServer(options);
        const auto start = [localPlayers](Context& context) {
            for (int guest = 1; guest < localPlayers; ++guest) {
                context.party.join({false, guest});
            }
            joinMatch(context, {.address = "192.168.1.20:47800", .spectate = localPlayers == 0});
        };
        m_app.emplace(Ports{window, m_speakers, services, m_preferences, m_replays, kSystemClocks},
                      AppOptions{.assetFolder = assetFolder(), .start = start});
    }

    /// The game's part of one frame, in milliseconds on `clock`.
    double frame(double (*clock)()) {
        services.tick(m_now += Time(16'667));
        window.events.emplace_back(RedrawEvent{});
        const double before = clock();
        m_app->step(m_now);
        return clock() - before;
    }

    std::vector<double> frames(int count, double (*clock)()) {
        std::vector<double> times(count);
        std::ranges::generate(times, [&] { return frame(clock); });
        return times;
    }

    rig::ScriptedWindow window;
    rig::VirtualServices services;

private:
    e2e::TempFolder m_folder;
    rig::MuteSpeakers m_speakers;
    PreferenceFile m_preferences{m_folder.path(), {}};
    ReplayFolder m_replays{m_folder.path()};
    Time m_now{};
    std::optional<App> m_app;
};

double processorMilliseconds() {
    return 1000. * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double wallMilliseconds() {
    return std::chrono::duration<double, std::milli>(steadyNow()).count();
}

double meanOf(const std::vector<double>& times) {
    return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
}

ServerOptions matchOf(Mode mode, int players) {
    return {.mode = mode, .seed = 1, .bots = players, .autoStart = true, .game = {.seconds = 0}};
}

void printCost(const std::string& scene, Table& table, DriverlessCanvas& canvas,
               int count = kMeasuredFrames) {
    std::vector<double> times;
    int calls = 0;
    for (int frame = 0; frame < count; ++frame) {
        canvas.calls = 0;
        times.push_back(table.frame(processorMilliseconds));
        calls = std::max(calls, canvas.calls);
    }
    std::ranges::sort(times);
    fmt::print("  {:<40} {:>6.2f} {:>6.2f} {:>6}\n", scene, meanOf(times), times[times.size() * 99 / 100],
               calls);
}

void printMenuCosts(DriverlessCanvas& canvas) {
    ServerOptions options = matchOf(Mode::Snake, kMaxPlayers);
    options.autoStart = false;
    options.game.seconds = 5;
    Table table(canvas, options, 1);
    table.frames(120, processorMilliseconds);
    for (int line = 0; line < 300; ++line) {
        table.services.server().say(
            fmt::format("Line {} of a long chat, with 小明, Cường and Даша in it", line));
        table.frame(processorMilliseconds);
    }
    printCost("lobby, 256 names and 300 chat lines", table, canvas);
    table.services.server().restart();
    while (table.services.server().world().match.phase != Phase::Results) {
        table.frame(processorMilliseconds);
    }
    printCost("results, 256 names", table, canvas, 300);
}

}  // namespace

void measureFrameCost(Window& window) {
    fmt::print("{:<42} {:>6} {:>6} {:>6}\n", "A frame before the driver, in ms", "mean", "p99", "draws");
    DriverlessCanvas canvas(window.canvas());
    for (const ModeInfo& info : allModes()) {
        for (const int locals : {1, kMaxLocalPlayers, 0}) {
            Table table(canvas, matchOf(info.mode, info.maxPlayers), locals);
            table.frames(kWarmUpFrames, processorMilliseconds);
            if (locals == 0) {
                table.window.events.emplace_back(KeyEvent{Key::Digit3});
            }
            const std::string_view seen = locals == 0   ? "the whole arena"
                                          : locals == 1 ? "playing"
                                                        : "four local players";
            printCost(fmt::format("{}, {} players, {}", info.name, info.maxPlayers, seen), table, canvas);
        }
    }
    printMenuCosts(canvas);
}

void measureFrameRate(Window& window) {
    fmt::print("{:<42} {:>6} {:>13}\n", "Drawn with no limit, 16 players", "fps", "CPU ms/frame");
    for (const ModeInfo& info : allModes()) {
        Table table(window.canvas(), matchOf(info.mode, 16), 1);
        table.window.minimised = true;
        table.frames(kWarmUpFrames, wallMilliseconds);
        table.window.minimised = false;
        const std::vector<double> wall = table.frames(kMeasuredFrames / 3, wallMilliseconds);
        const std::vector<double> processor = table.frames(kMeasuredFrames / 3, processorMilliseconds);
        fmt::print("  {:<40} {:>6.0f} {:>13.1f}\n", info.name, 1000 / meanOf(wall), meanOf(processor));
    }
}

}  // namespace snakeway::bench
