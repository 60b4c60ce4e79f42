#include "client/screens/watch/spectator_controls.hpp"

#include <utility>

#include "common/match/standings.hpp"

namespace snakeway {
namespace {

constexpr Time kButtonsShownFor = std::chrono::seconds(4);
constexpr float kZoomStep = 1.25F;
/// A pad has one button for zoom, which goes in by this many steps and then all the way out.
constexpr int kPadZoomLevels = 4;
/// In window heights a second.
constexpr float kPanSpeed = 1.1F;
constexpr float kPanDeadZone = 0.25F;
/// In CSS pixels: a press that moves less is a click.
constexpr float kClickSlack = 6;
/// In the arena's units.
constexpr float kClickReach = 90;
/// By Direction.
constexpr KeySet kPanArrows = kDefaultKeys[0];
constexpr KeySet kPanLetters = kDefaultKeys[1];

}  // namespace

SpectatorControls::SpectatorControls(Context& context, Camera& camera, bool arrowsPan)
    : m_context(&context), m_camera(&camera), m_arrowsPan(arrowsPan), m_lastTouched(context.now) {}

bool SpectatorControls::handle(const InputEvent& event, const World& world) {
    wake();
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return handleKey(*key, world);
    }
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        return button->down && handlePad(button->button, world);
    }
    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        return handlePointer(*pointer, world);
    }
    if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        m_camera->zoom(std::pow(kZoomStep, wheel->steps));
        return true;
    }
    if (const auto* moved = std::get_if<PadStickEvent>(&event)) {
        const bool pans = m_arrowsPan || m_camera->mode() == CameraMode::Roam;
        m_stick = pans && lengthOf(moved->stick) > kPanDeadZone ? moved->stick : Point{};
        return pans;
    }
    if (!std::holds_alternative<TextEvent>(event)) {
        release();
    }
    return false;
}

void SpectatorControls::release() {
    m_panKeys = {};
    m_stick = {};
    m_dragFrom.reset();
}

void SpectatorControls::update(float seconds) {
    Point way = m_stick;
    for (std::size_t direction = 0; direction < m_panKeys.size(); ++direction) {
        way = way + unitOf(static_cast<Direction>(direction)) * (m_panKeys[direction] ? 1.F : 0.F);
    }
    if (way != Point{}) {
        wake();
        m_camera->pan(way * (kPanSpeed * m_camera->viewport().height * seconds));
    }
}

bool SpectatorControls::recentlyUsed() const {
    return m_context->now - m_lastTouched < kButtonsShownFor;
}

std::vector<Button> SpectatorControls::buttons(const std::shared_ptr<const World>& world) {
    const auto entry = [](std::string id, std::string label, bool chosen, std::function<void()> action,
                          std::optional<Symbol> symbol = {}) {
        return Button{std::move(id), std::move(label), std::move(action), symbol, chosen, true};
    };
    const CameraMode mode = m_camera->mode();
    return {
        entry("director", tr("Director"), mode == CameraMode::Director, [this] { m_camera->direct(); }),
        entry("follow", tr("Follow"), mode == CameraMode::Follow, [this, world] { followNext(*world, 1); }),
        entry("whole", tr("Whole"), mode == CameraMode::Whole, [this] { m_camera->showWhole(); }),
        entry(
            "zoom-out", "", false, [this] { m_camera->zoom(1 / kZoomStep); }, Symbol::Minus),
        entry(
            "zoom-in", "", false, [this] { m_camera->zoom(kZoomStep); }, Symbol::Plus),
        entry("hud", tr("HUD"), m_hudShown, [this] { m_hudShown = !m_hudShown; })};
}

std::vector<Hint> SpectatorControls::hints() const {
    if (m_context->usingTouch) {
        return {{tr("Tap"), tr("follow")}, {tr("Drag"), tr("roam")}};
    }
    if (m_context->usingPad) {
        return {{"X", tr("camera")},
                {tr("LB RB"), tr("follow")},
                {tr("gamepad button|Select"), tr("zoom")},
                {"Y", tr("HUD")}};
    }
    const Window& window = m_context->window;
    const std::string zoomIn = window.legendOf(Key::Equal);
    return {{labelOf(Key::H, window), tr("HUD")},
            {labelOf(Key::Q, window) + " " + labelOf(Key::E, window), tr("follow")},
            {m_arrowsPan ? tr("Arrows") : steeringKeysOf(kPanLetters, window), tr("roam")},
            {"1", tr("director")},
            {"3", tr("whole")},
            {zoomIn.empty() ? "+ –" : zoomIn + " " + labelOf(Key::Minus, window), tr("zoom")}};
}

bool SpectatorControls::handleKey(const KeyEvent& event, const World& world) {
    for (std::size_t direction = 0; direction < m_panKeys.size(); ++direction) {
        if (event.key == kPanLetters[direction] || (m_arrowsPan && event.key == kPanArrows[direction])) {
            m_panKeys[direction] = event.down;
            return true;
        }
    }
    switch (event.down ? event.key : Key::None) {
    case Key::Digit1: m_camera->direct(); return true;
    case Key::Digit2:
    case Key::E: followNext(world, 1); return true;
    case Key::Q: followNext(world, -1); return true;
    case Key::Digit3: m_camera->showWhole(); return true;
    case Key::Equal:
    case Key::NumpadPlus: m_camera->zoom(kZoomStep); return true;
    case Key::Minus:
    case Key::NumpadMinus: m_camera->zoom(1 / kZoomStep); return true;
    case Key::H:
        if (!event.repeat) {
            m_hudShown = !m_hudShown;
        }
        return true;
    default: return false;
    }
}

bool SpectatorControls::handlePad(PadButton button, const World& world) {
    switch (button) {
    case PadButton::LeftShoulder: followNext(world, -1); return true;
    case PadButton::RightShoulder: followNext(world, 1); return true;
    case PadButton::Y: m_hudShown = !m_hudShown; return true;
    case PadButton::Select:
        m_padZooms = (m_padZooms + 1) % kPadZoomLevels;
        m_camera->zoom(m_padZooms > 0 ? kZoomStep : std::pow(kZoomStep, 1.F - kPadZoomLevels));
        return true;
    case PadButton::X:
        if (m_camera->mode() == CameraMode::Director) {
            m_camera->showWhole();
        } else if (m_camera->mode() == CameraMode::Whole) {
            m_camera->pan({});
        } else {
            m_camera->direct();
        }
        return true;
    default: return false;
    }
}

bool SpectatorControls::handlePointer(const PointerEvent& event, const World& world) {
    if (event.action != PointerAction::Press && event.finger != m_dragFinger) {
        return true;
    }
    if (event.action == PointerAction::Press) {
        m_dragFinger = event.finger;
        m_dragFrom = event.position;
        m_dragged = 0;
    } else if (m_dragFrom) {
        const Point moved = event.position - *std::exchange(m_dragFrom, event.position);
        m_dragged += lengthOf(moved);
        if (m_dragged > kClickSlack * m_context->window.canvas().density()) {
            m_camera->pan(moved * -1);
        } else if (event.action == PointerAction::Release) {
            followAt(world, event.position);
        }
    }
    if (event.action == PointerAction::Release) {
        m_dragFrom.reset();
    }
    return true;
}

void SpectatorControls::followNext(const World& world, int step) {
    // By id and not by place, which changes under the viewer's fingers and would skip people.
    const auto count = std::ssize(world.players);
    const Player* subject = findById(world.players, m_camera->subject());
    if (subject != nullptr) {
        const int skip = m_camera->mode() == CameraMode::Follow ? step : 0;
        m_camera->follow(world.players[(subject - world.players.data() + skip + count) % count].id);
    } else if (count > 0) {
        m_camera->follow(standings(world).front().player);
    }
}

void SpectatorControls::followAt(const World& world, Point pixel) {
    const Point target = toPoint(m_camera->toArena(pixel));
    float nearest = kClickReach;
    const auto consider = [&](EntityId id, Vec position) {
        if (const float distance = lengthOf(toPoint(position) - target);
            id < kFirstMonsterId && distance < nearest) {
            nearest = distance;
            m_camera->follow(id);
        }
    };
    for (const Trail& trail : world.trails) {
        consider(trail.id, centreOf(trail.head));
    }
    for (const Mover& mover : world.movers) {
        consider(mover.id, mover.position);
    }
}

}  // namespace snakeway
