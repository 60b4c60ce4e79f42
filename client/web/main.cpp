#include <clocale>

#include "client/app/app.hpp"
#include "client/screens/home/guest.hpp"
#include "client/web/web_audio.hpp"
#include "client/web/web_services.hpp"
#include "client/web/web_storage.hpp"
#include "client/web/web_window.hpp"
#include "protocol/text/text.hpp"

// What the page calls; page/client.ts and wasm/CMakeLists.txt list the same. Text comes as a reply that the
// page has left.

namespace snakeway {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

Time timeOf(double milliseconds) {
    return std::chrono::duration_cast<Time>(Milliseconds(milliseconds));
}

constexpr Clocks kPageClocks{
    .steady = [] { return timeOf(pageMilliseconds()); },
    .today = [] { return static_cast<Date>(pageDate()); },
    .localTime =
        [](Date date) {
            const std::time_t local = date + pageZoneOffset(static_cast<double>(date));
            return *std::gmtime(&local);
        },
};

AppOptions optionsFor(GuestRole role) {
    const std::string name = cleanText(stored(Storage::Session, "name"), kMaxNameCharacters);
    const GuestRequest request{.address = takeReply(pageHost()), .role = role, .askName = name.empty()};
    return {.name = name.empty() ? std::nullopt : std::optional(name),
            .openHome = [request](Context& context) { openGuestHome(context, request); }};
}

struct Game {
    explicit Game(GuestRole role)
        : app({window, speakers, services, preferences, replays, kPageClocks}, optionsFor(role)) {}

    WebWindow window;
    WebAudio speakers;
    WebServices services;
    WebPreferences preferences;
    ReplayDownloads replays;
    App app;
};

/// Never destroyed: a page that closes does not leave, so that its seat waits for a reload.
Game* game = nullptr;

}  // namespace

extern "C" {

void start(GuestRole role) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    game = new Game(role);
}

/// Returns the milliseconds until the next step is due.
double step(double milliseconds) {
    return Milliseconds(game->app.step(timeOf(milliseconds))).count();
}

void onResize(float width, float height, float density) {
    game->window.canvas().resize({width, height}, density);
    game->window.push(RedrawEvent{});
}

/// Returns whether the game knows the key.
bool onKey(ReplySize code, bool down, bool repeat, bool shift) {
    const Key key = keyWithCode(takeReply(code));
    if (key != Key::None) {
        game->window.push(KeyEvent{.key = key, .down = down, .repeat = repeat, .shift = shift});
    }
    return key != Key::None;
}

void onTextBox(ReplySize text) {
    game->window.push(TextBoxEvent{takeReply(text)});
}

void onPointer(PointerAction action, float x, float y, bool secondary, bool touch, int finger) {
    game->window.push(PointerEvent{action, {x, y}, secondary, touch, finger});
}

void onWheel(float steps, float x, float y) {
    game->window.push(WheelEvent{steps, {x, y}});
}

void onPadPlug(int pad, bool connected) {
    game->window.push(PadPlugEvent{pad, connected});
}

void onPadButton(int pad, PadButton button, bool down) {
    game->window.push(PadButtonEvent{pad, button, down});
}

void onPadStick(int pad, float x, float y) {
    game->window.push(PadStickEvent{pad, {x, y}});
}

void onFocusLost() {
    game->window.push(FocusLostEvent{});
}

/// A line of "id x y width height", in pixels, for each control on the screen. Tests find buttons by it.
const char* listControls() {
    static std::string lines;
    lines.clear();
    const Ui& ui = game->app.ui();
    for (const Control& control : ui.controls()) {
        const Rect area = ui.toPixels(control.area);
        lines += control.id;
        for (const float number : {area.x, area.y, area.width, area.height}) {
            lines += " " + std::to_string(std::lround(number));
        }
        lines += "\n";
    }
    return lines.c_str();
}
}

}  // namespace snakeway
