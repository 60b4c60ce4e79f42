#include "client/app/app.hpp"

#include <utility>

#include "client/screens/home/loading.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// How often a menu that nobody is using looks for input.
constexpr Time kIdlePace = 50ms;
constexpr Time kLivePace = Time(1s) / 60;
/// How long a menu stays quick to answer after input.
constexpr Time kResponsiveFor = 2s;
/// The match behind the menus coasts to a stop this long after a screen opens, so that they can idle.
constexpr Time kBackdropCoast = 1s;
/// Under the shortest wait of any screen saver.
constexpr Time kWakingInterval = 20s;
/// After a stall, effects skip ahead by no more than this.
constexpr float kLongestStep = 0.25F;

float secondsIn(Time time) {
    return std::chrono::duration<float>(time).count();
}

}  // namespace

App::App(const Ports& ports, AppOptions options)
    : m_audio(ports.speakers, options.assetFolder),
      m_ui(ports.window.canvas(), m_art, m_audio),
      m_openHome(std::move(options.openHome)),
      m_start(std::move(options.start)),
      m_context{ports, m_art, m_audio, ports.preferenceStore.values(), std::move(options.name)} {
    m_art.preload(m_preloader, ports.window.canvas(), options.assetFolder);
    m_audio.preload(m_preloader);
    m_context.open<LoadingScreen>(m_preloader);
}

App::~App() {
    // Top first, since a screen may refer to those below it.
    m_context.screens.close(*m_context.screens.open().front());
    m_context.screens.destroyClosed();
}

Time App::step(Time now) {
    const float seconds = std::min(secondsIn(now - m_lastStep.value_or(now)), kLongestStep);
    m_lastStep = m_context.now = now;
    takeInput();
    update(seconds);
    if (!m_backdrop && m_preloader.done() && m_preloader.error().empty()) {
        load();
    }
    // A frame waits for the display, which would slow a handshake that is about to finish.
    const bool joining = m_backdrop && m_context.screens.top().transitioning();
    if (m_context.window.visible() && !joining) {
        draw(seconds);
    }
    m_context.window.showTextBox(joining ? std::nullopt : m_ui.textBox);
    return pace();
}

void App::load() {
    m_backdrop = std::make_unique<Backdrop>(m_art);
    m_context.screens.close(m_context.screens.top());
    m_openHome(m_context);
    if (const auto& damage = m_context.preferenceStore.damage()) {
        m_context.reportProblem(*damage);
    }
    if (m_start) {
        std::exchange(m_start, {})(m_context);
    }
    applyScreenChanges();
}

void App::takeInput() {
    while (auto event = m_context.window.poll()) {
        if (!dispatchGlobal(*event)) {
            m_waiting.push_back(std::move(*event));
        }
    }
    for (; !m_waiting.empty() && !m_context.screens.top().transitioning(); m_waiting.pop_front()) {
        noteDevice(m_waiting.front());
        dispatch(m_waiting.front());
        applyScreenChanges();
    }
    if (const auto command = m_menuInput.repeat(m_context.now)) {
        m_lastInput = m_context.now;
        dryRun();
        handleCommand(*command);
        applyScreenChanges();
    }
}

bool App::dispatchGlobal(const InputEvent& event) {
    if (std::holds_alternative<CloseEvent>(event)) {
        requestQuit();
    } else if (std::holds_alternative<RedrawEvent>(event)) {
        m_drawn.reset();
    } else if (pressed(event, Key::F3)) {
        m_context.showNetGraphs = !m_context.showNetGraphs;
    } else if (pressed(event, Key::F11)) {
        m_context.setFullscreen(!m_context.window.fullscreen());
    } else {
        return false;
    }
    return true;
}

void App::requestQuit() {
    const auto quit = [this] {
        m_context.exitStatus = m_context.exitStatus.value_or(m_context.failsAt ? kExitFailed : kExitDone);
    };
    for (const auto& screen : m_context.screens.open()) {
        if (screen->asksBeforeQuitting(quit)) {
            applyScreenChanges();
            return;
        }
    }
    quit();
}

void App::noteDevice(const InputEvent& event) {
    m_lastInput = m_context.now;
    if (const auto* plug = std::get_if<PadPlugEvent>(&event)) {
        m_context.party.setPlugged(plug->pad, plug->connected);
        m_context.toasts.tell(plug->connected ? tr("Gamepad {0} connected", plug->pad + 1)
                                              : tr("Gamepad {0} disconnected", plug->pad + 1));
    } else if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        // One that was there at launch is never announced.
        m_context.party.setPlugged(button->pad, true);
        m_context.usingPad = true;
        m_context.usingTouch = false;
    } else if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
        m_context.usingPad = false;
        // A phone's own keyboard sends keys too.
        m_context.usingTouch = m_context.usingTouch && m_context.screens.top().typing();
    } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        if (pointer->action == PointerAction::Press) {
            m_context.usingTouch = pointer->touch;
        }
        m_lastPointing = m_context.now;
    } else if (std::holds_alternative<FocusLostEvent>(event)) {
        // It may be a new window, made for a change to or from full screen.
        m_drawn.reset();
    }
}

void App::dispatch(const InputEvent& event) {
    Screen& screen = m_context.screens.top();
    const auto command = m_menuInput.translate(event, m_context.now, screen.typing());
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        m_dropText = key->down && !screen.typing();
    } else if (std::holds_alternative<TextEvent>(event) && std::exchange(m_dropText, false)) {
        return;
    }

    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        if (pointer->action != PointerAction::Move) {
            dryRun();
        }
        if (m_ui.apply(*pointer)) {
            return;
        }
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        dryRun();
        if (m_ui.apply(*wheel)) {
            return;
        }
    }
    if (screen.handle(event)) {
        m_menuInput.stopRepeating();
    } else if (command) {
        dryRun();
        handleCommand(*command);
    }
}

void App::handleCommand(MenuCommand command) {
    if (!m_context.screens.top().handleCommand(command)) {
        m_ui.apply(command);
    }
}

void App::update(float seconds) {
    // By index, because an update may open and close screens.
    const auto& screens = m_context.screens.open();
    for (std::size_t index = 0; index < screens.size(); ++index) {  // NOLINT(modernize-loop-convert)
        screens[index]->update(seconds);
    }
    applyScreenChanges();
    if (m_context.failsAt && m_context.now >= *m_context.failsAt) {
        m_context.exitStatus = kExitFailed;
    }
    m_context.toasts.update(seconds);
    updatePointerAndScreenSaver();

    const Preferences& preferences = m_context.preferences;
    if (m_backdrop) {
        const Screen* shown = matchScreen();
        m_audio.setVolumes(preferences.effectsVolume / 100.F,
                           shown != nullptr && shown->muted() ? 0 : preferences.musicVolume / 100.F);
        if (shown == nullptr) {
            m_audio.playMusic(Music::Menu);
        }
        m_audio.update(seconds);
    }
    // Not during a drag, which would wait for the disk on every frame.
    if (m_ui.pressing()) {
        return;
    }
    if (const auto problem = m_context.preferenceStore.save()) {
        m_context.reportProblem(*problem);
    }
}

void App::updatePointerAndScreenSaver() {
    const bool inMatch =
        m_context.screens.top().scenery() == Screen::Scenery::Moving && m_context.window.visible();
    m_context.window.showPointer(!inMatch || m_ui.focused() != nullptr ||
                                 m_context.now - m_lastPointing < kResponsiveFor);
    if (inMatch && m_context.now - m_lastWaking >= kWakingInterval) {
        m_lastWaking = m_context.now;
        m_context.window.keepAwake();
    }
}

void App::applyScreenChanges() {
    if (m_context.screens.destroyClosed()) {
        m_ui.forget();
        m_menuInput.stopRepeating();
        m_drawn.reset();
        m_lastScreenChange = m_context.now;
    }
}

void App::dryRun() {
    layOut(true);
}

void App::layOut(bool isDryRun) {
    Screen& screen = m_context.screens.top();
    m_ui.beginPass(screen.memory(), isDryRun);
    if (const Screen* shown = matchScreen(); shown != nullptr && shown != &screen) {
        m_ui.fill(m_ui.screen(), palette::kInk.faded(0.6F));
    }
    screen.layout(m_ui);
    m_context.toasts.draw(m_ui);
    m_ui.endPass();
}

void App::draw(float seconds) {
    Screen* shown = matchScreen();
    const bool reducedMotion = m_context.preferences.reducedMotion;
    const float coast = 1 - secondsIn(m_context.now - m_lastScreenChange) / secondsIn(kBackdropCoast);
    const bool moving =
        shown != nullptr ? shown->scenery() == Screen::Scenery::Moving : coast > 0 && !reducedMotion;
    if (!moving || !m_drawn) {
        // The first pass finds the focus, which the second shows.
        dryRun();
        if (m_drawn == m_ui.fingerprint()) {
            return;
        }
    }
    Canvas& canvas = m_context.window.canvas();
    if (shown != nullptr) {
        shown->drawScenery(canvas);
    } else if (m_backdrop) {
        m_backdrop->draw(canvas, seconds * std::max(coast, 0.F), reducedMotion);
    }
    layOut(false);
    m_ui.flush();
    canvas.present();
    m_drawn = m_ui.fingerprint();
}

Screen* App::matchScreen() const {
    const auto& screens = m_context.screens.open();
    const auto found = std::find_if(screens.rbegin(), screens.rend(), [](const auto& screen) {
        return screen->scenery() != Screen::Scenery::None;
    });
    return found == screens.rend() ? nullptr : found->get();
}

Time App::pace() const {
    const bool live = std::ranges::any_of(m_context.screens.open(), &Screen::live);
    const bool watched =
        m_context.now - m_lastInput < kResponsiveFor || m_context.now - m_lastScreenChange < kBackdropCoast;
    const Screen* shown = matchScreen();
    if (m_context.screens.top().transitioning()) {
        return 1ms;
    }
    if (m_context.window.visible() &&
        (watched || (shown != nullptr && shown->scenery() == Screen::Scenery::Moving))) {
        return Time(1s) / m_context.preferences.frameRate;
    }
    return live ? kLivePace : kIdlePace;
}

}  // namespace snakeway
