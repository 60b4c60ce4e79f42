#include "tests/client/screens/cases/desk.hpp"

#include <random>
#include <stdexcept>
#include <utility>

namespace snakeway::rig {
namespace {

constexpr Time kDeskFrame{16'667};
constexpr std::array kArrowKeys{Key::Up, Key::Right, Key::Down, Key::Left};

}  // namespace

INSTANTIATE_TEST_SUITE_P(With, AnyDevice,
                         ::testing::Values(Device::Keyboard, Device::Pointer, Device::Gamepad));

void PrintTo(Device device, std::ostream* out) {
    *out << std::array{"keyboard", "pointer", "gamepad"}[static_cast<std::size_t>(device)];
}

void TextCanvas::drawTriangles(std::span<const Vertex> vertices, Paint paint, TextureId /*texture*/) {
    ++m_calls;
    m_sceneCalls += m_clipped ? 1 : 0;
    for (std::size_t quad = 0; paint == Paint::Opaque && !m_clipped && quad < vertices.size(); quad += 6) {
        const Point corner = vertices[quad].position;
        const Point size = vertices[quad + 2].position - corner;
        m_fills.push_back({{corner.x, corner.y, size.x, size.y}, vertices[quad].color});
    }
}

void TextCanvas::drawLabels(std::span<const Label> drawn) {
    ++m_calls;
    for (const Label& label : drawn) {
        m_words += label.text + "\n";
        if (!m_clipped) {
            m_labels.push_back(label);
        }
    }
}

float TextCanvas::textWidth(std::string_view text, const TextStyle& style) {
    return static_cast<float>(std::ranges::count_if(text, startsCharacter)) * style.size / 2;
}

void TextCanvas::present() {
    words = std::exchange(m_words, {});
    drawCalls = std::exchange(m_calls, 0);
    labels = std::exchange(m_labels, {});
    fills = std::exchange(m_fills, {});
    sceneCalls = std::exchange(m_sceneCalls, 0);
    ++frames;
}

void Desk::launch(std::function<void(Context&)> start) {
    app.reset();
    preferences.emplace(folder.path(), Preferences{});
    bool loaded = false;
    const auto begin = [&](Context& context) {
        loaded = true;
        if (start) {
            start(context);
        }
    };
    app = std::make_unique<App>(Ports{window, speakers, services, *preferences, replays, kSystemClocks},
                                AppOptions{.start = begin});
    runUntil([&] { return loaded || app->exitStatus(); });
    frame();
}

void Desk::launchInto(const ServerOptions& options, bool spectate) {
    services.startServer(options);
    launch([spectate](Context& context) {
        joinMatch(context, {.address = "den:47800", .spectate = spectate, .fromCommandLine = true});
    });
    run(300ms);
}

void Desk::frame() {
    now += kDeskFrame;
    services.tick(now);
    app->step(now);
}

void Desk::run(Time span) {
    for (const Time end = now + span; now < end;) {
        frame();
    }
}

void Desk::runUntil(const std::function<bool()>& done, Time limit) {
    for (const Time end = now + limit; !done(); frame()) {
        if (now >= end) {
            throw std::runtime_error("It never came about. The screen shows:\n" + canvas.words);
        }
    }
}

void Desk::runUntilShown(std::string_view text, Time limit) {
    runUntil([&] { return static_cast<bool>(shows(text)); }, limit);
}

void Desk::runUntilPlaying() {
    runUntil([this] { return services.serving() && world().match.phase == Phase::Playing; });
    run(100ms);
}

void Desk::send(InputEvent event) {
    window.events.push_back(std::move(event));
    app->step(now);
}

void Desk::tap(Key key, bool control) {
    window.events.emplace_back(KeyEvent{.key = key, .control = control});
    if (!control && (key <= Key::Z || key == Key::Space)) {
        window.events.emplace_back(TextEvent{key == Key::Space ? " " : nameOf(key)});
    }
    send(KeyEvent{key, false});
}

void Desk::tap(PadButton button, int pad) {
    window.events.emplace_back(PadButtonEvent{pad, button, true});
    send(PadButtonEvent{pad, button, false});
}

void Desk::click(Point pixel) {
    window.events.emplace_back(PointerEvent{PointerAction::Press, pixel});
    send(PointerEvent{PointerAction::Release, pixel});
}

void Desk::typeKeys(std::string_view text) {
    send(TextEvent{std::string(text)});
}

void Desk::push(Direction direction) {
    if (device != Device::Gamepad) {
        tap(kArrowKeys[static_cast<std::size_t>(direction)]);
        return;
    }
    window.events.emplace_back(PadStickEvent{0, unitOf(direction)});
    send(PadStickEvent{0, {}});
}

void Desk::reach(const std::string& id) {
    // A seeded wander, which knows nothing of the layout and so finds only what a person could.
    std::minstd_rand random(1);
    for (int step = 0; step < 20'000 && app->ui().focused() != nullptr; ++step) {
        const Control& focused = *app->ui().focused();
        if (focused.id == id) {
            return;
        }
        push(static_cast<Direction>(focused.adjust ? random() / 8 % 2 * 2 : random() / 8 % 4));
    }
    throw std::runtime_error("Cannot reach " + id + " on:\n" + canvas.words);
}

void Desk::use(const std::string& id) {
    if (device == Device::Pointer) {
        click(pixelsOf(id).corner() + Point{12, 12});
    } else {
        reach(id);
        device == Device::Keyboard ? tap(Key::Enter) : tap(PadButton::A);
    }
    run(150ms);
}

void Desk::increase(const std::string& id) {
    if (device == Device::Pointer) {
        const Rect area = pixelsOf(control(id + "-track") != nullptr ? id + "-track" : id);
        click({area.right() - 2, area.centre().y});
    } else {
        reach(id);
        push(Direction::Right);
    }
    run(150ms);
}

void Desk::write(std::string_view text) {
    if (device == Device::Keyboard) {
        typeKeys(text);
        return;
    }
    if (control("key-q") == nullptr) {
        use("keys");
    }
    for (const char letter : text) {
        use(std::string("key-") + letter);
    }
}

void Desk::openMenu() {
    switch (device) {
    case Device::Keyboard: tap(Key::Escape); break;
    case Device::Pointer:
        send(PointerEvent{});
        use("menu");
        break;
    case Device::Gamepad: tap(PadButton::Start); break;
    }
    run(150ms);
}

void Desk::expectUsable() {
    const std::vector<Control> controls = app->ui().controls();
    ASSERT_FALSE(controls.empty()) << canvas.words;
    for (const Control& one : controls) {
        const Rect screen = app->ui().screen();
        EXPECT_TRUE(screen.contains(one.area.corner()) &&
                    screen.contains({one.area.right(), one.area.bottom()}))
            << one.id;
        EXPECT_EQ(std::ranges::count(controls, one.id, &Control::id), 1) << one.id;
        for (const Control& other : controls) {
            EXPECT_FALSE(&one != &other && !one.pointerOnly && !other.pointerOnly &&
                         one.area.overlaps(other.area))
                << one.id << " is over " << other.id;
        }
        if (!one.pointerOnly && device != Device::Pointer) {
            reach(one.id);
        }
    }
}

::testing::AssertionResult Desk::shows(std::string_view text) const {
    return ::testing::AssertionResult(e2e::contains(canvas.words, text)) << "The screen shows:\n"
                                                                         << canvas.words;
}

const Control* Desk::control(const std::string& id) const {
    const auto found = std::ranges::find(app->ui().controls(), id, &Control::id);
    return found == app->ui().controls().end() ? nullptr : &*found;
}

Rect Desk::pixelsOf(const std::string& id) const {
    if (control(id) == nullptr) {
        throw std::runtime_error("There is no " + id + " on:\n" + canvas.words);
    }
    return app->ui().toPixels(control(id)->area);
}

const Player* Desk::player(std::string_view name) const {
    const auto found = std::ranges::find(world().players, name, &Player::name);
    return found == world().players.end() ? nullptr : &*found;
}

}  // namespace snakeway::rig
