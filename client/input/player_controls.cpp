#include "client/input/player_controls.hpp"

#include <utility>

namespace snakeway {
namespace {

constexpr Time kShortestTap = std::chrono::milliseconds(34);
constexpr float kDeadZone = 0.2F;
/// A round stick reaches only this far on each axis at a diagonal, which must be as fast as two keys.
constexpr float kFullLean = 0.7F;
/// The mouse's second button or a boosting thumb, which are the first player's, as a controller of its own.
constexpr Controller kPointerButton{true, kMaxPads};

float leanOf(float axis) {
    return std::copysign(std::clamp((std::abs(axis) - kDeadZone) / (kFullLean - kDeadZone), 0.F, 1.F), axis);
}

}  // namespace

bool PlayerControls::handle(const InputEvent& event, float swipeLength) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return handleKey(*key);
    }
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        return handlePadButton(*button);
    }
    if (const auto* moved = std::get_if<PadStickEvent>(&event)) {
        handleStick(moved->pad, moved->stick);
        return true;
    }
    if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
        handlePointer(*pointer, swipeLength);
        return true;
    }
    if (const auto* plug = std::get_if<PadPlugEvent>(&event)) {
        handleStick(plug->pad, {});
        press({true, plug->pad}, Action::Boost, false);
    } else if (std::holds_alternative<FocusLostEvent>(event)) {
        releaseAll();
    }
    return false;
}

Intent PlayerControls::take(int player, Time now) {
    HeldInput& heldInput = m_heldInput.at(player);
    const auto orderOf = [&](Action action) {
        Button& button = heldInput.buttons[static_cast<std::size_t>(action)];
        if (std::exchange(button.fresh, false)) {
            button.heldUntil = now + kShortestTap;
        }
        return button.holders != 0 || now < button.heldUntil ? button.order : 0;
    };
    const auto axisOf = [&](Action less, Action more, float stick) {
        const int keys = std::clamp(orderOf(more) - orderOf(less), -1, 1);
        return static_cast<std::int8_t>(std::lround(kFullSteer * (keys != 0 ? keys : leanOf(stick))));
    };
    const Point stick = sticksOf(player);
    return {{axisOf(Action::Left, Action::Right, stick.x), axisOf(Action::Up, Action::Down, stick.y),
             orderOf(Action::Boost) != 0},
            std::exchange(heldInput.turns, {}),
            player == 0 ? m_pointer : std::nullopt};
}

void PlayerControls::releaseAll() {
    for (HeldInput& heldInput : m_heldInput) {
        heldInput.buttons = {};
    }
    m_pads = {};
    m_thumbs.release();
    m_pointer.reset();
}

bool PlayerControls::handleKey(const KeyEvent& event) {
    for (int set = 0; set < kMaxLocalPlayers; ++set) {
        const KeySet& keys = (*m_keys)[set];
        if (const auto found = std::ranges::find(keys, event.key); found != keys.end()) {
            press({false, set}, static_cast<Action>(found - keys.begin()), event.down);
            return true;
        }
    }
    return false;
}

bool PlayerControls::handlePadButton(const PadButtonEvent& event) {
    // B too: a thumb that slips in a race must not open the menu.
    const bool boosts = event.button == PadButton::A || event.button == PadButton::B ||
                        event.button == PadButton::LeftShoulder || event.button == PadButton::RightShoulder;
    if (boosts) {
        press({true, event.pad}, Action::Boost, event.down);
    }
    return boosts;
}

void PlayerControls::handleStick(int pad, Point stick) {
    m_pads.at(pad).stick = stick;
    if (const auto turn = m_pads[pad].direction.update(stick)) {
        m_heldInput[m_party->ownerOf({true, pad})].turns.push_back(*turn);
    }
}

void PlayerControls::handlePointer(const PointerEvent& event, float swipeLength) {
    if (event.secondary) {
        if (event.action != PointerAction::Move) {
            press(kPointerButton, Action::Boost, event.action == PointerAction::Press);
        }
    } else if (event.touch) {
        if (const auto steering = m_thumbs.handle(event)) {
            followSwipe(*steering, swipeLength);
        }
        press(kPointerButton, Action::Boost, m_thumbs.boosting());
    } else if (m_pointer || event.action == PointerAction::Press) {
        followSwipe(event, swipeLength);
        m_pointer = event.action == PointerAction::Release ? std::nullopt : std::optional(event.position);
    }
}

void PlayerControls::followSwipe(const PointerEvent& event, float swipeLength) {
    if (event.action == PointerAction::Press) {
        m_swipeStart = event.position;
        m_lastSwipe.reset();
    }
    if (lengthOf(event.position - m_swipeStart) >= swipeLength) {
        const Direction swipe = directionOf(event.position - std::exchange(m_swipeStart, event.position));
        if (std::exchange(m_lastSwipe, swipe) != swipe) {
            m_heldInput[0].turns.push_back(swipe);
        }
    }
}

void PlayerControls::press(Controller controller, Action action, bool down) {
    HeldInput& heldInput = m_heldInput[m_party->ownerOf(controller)];
    Button& button = heldInput.buttons[static_cast<std::size_t>(action)];
    const unsigned holder =
        1U << static_cast<unsigned>(controller.index + (controller.pad ? kMaxLocalPlayers : 0));
    if (!down) {
        button.holders &= ~holder;
    } else if ((button.holders & holder) == 0) {
        button = {.holders = button.holders | holder, .order = ++m_presses, .fresh = true};
        if (action != Action::Boost) {
            heldInput.turns.push_back(static_cast<Direction>(action));
        }
    }
}

Point PlayerControls::sticksOf(int player) const {
    Point sum = player == 0 ? m_thumbs.lean() : Point{};
    for (int pad = 0; pad < kMaxPads; ++pad) {
        if (m_party->ownerOf({true, pad}) == player) {
            sum = sum + m_pads[pad].stick;
        }
    }
    return sum;
}

}  // namespace snakeway
