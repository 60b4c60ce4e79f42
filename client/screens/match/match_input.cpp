#include "client/screens/match/match_screen.hpp"
#include "client/screens/mode_cards.hpp"
#include "common/world/motion.hpp"

// What MatchScreen does with keys, pads and the pointer.

namespace snakeway {
namespace {

/// In layout units.
constexpr float kSwipeLength = 26;

}  // namespace

bool MatchScreen::handle(const InputEvent& event) {
    if (!m_match.joined()) {
        return false;
    }
    if (m_chat.handle(event)) {
        return true;
    }
    const Showing shown = showing();
    const float swipe = kSwipeLength * layoutScaleOf(context().window.canvas());
    if (const auto* mouse = std::get_if<PointerEvent>(&event);
        mouse != nullptr && !mouse->touch && m_match.isController()) {
        // There is no arena to point at, so a held mouse works the stick.
        PointerEvent finger = *mouse;
        finger.touch = true;
        const bool held = mouse->action != PointerAction::Move || m_controls.thumbs().stick();
        return shown == Showing::Playing && held && m_controls.handle(finger, swipe);
    }
    if (shown == Showing::Playing && m_controls.handle(event, swipe)) {
        return true;
    }
    if (shown == Showing::Watching && m_spectator.handle(event, m_match.world())) {
        m_lastActivity = context().now;
        return true;
    }
    return handleShortcut(event);
}

bool MatchScreen::handleShortcut(const InputEvent& event) {
    const Showing shown = showing();
    const bool solo = m_match.request().solo;
    const auto* key = std::get_if<KeyEvent>(&event);
    const bool unfocused = std::holds_alternative<FocusLostEvent>(event);
    if (unfocused) {
        m_longStandings = false;
    }
    if (pressed(event, Key::T) && !solo && shown != Showing::Reconnecting) {
        m_chat.open();
    } else if (pressed(event, Key::P) || (unfocused && solo && shown == Showing::Playing)) {
        m_actions.openMenu();
    } else if (key != nullptr && key->key == Key::Tab && (shown >= Showing::Playing || m_longStandings)) {
        m_longStandings = key->down;
    } else if (pressed(event, PadButton::Select) && shown == Showing::Playing) {
        m_longStandings = !m_longStandings;
    } else if (pressed(event, PadButton::Y) && shown == Showing::Lobby) {
        context().party.join({true, std::get<PadButtonEvent>(event).pad});
    } else if (asksForRematch(event)) {
        m_match.client().setReady(true);
    } else {
        return false;
    }
    return true;
}

bool MatchScreen::asksForRematch(const InputEvent& event) const {
    const bool space = pressed(event, Key::Space) && m_match.request().solo;
    if (showing() == Showing::LastMoment) {
        return pressed(event, Key::Enter) || (space && !hasBoost(m_match.world()));
    }
    return space && showing() == Showing::Results;
}

bool MatchScreen::handleCommand(MenuCommand command) {
    if (command != MenuCommand::Back && command != MenuCommand::Menu) {
        return false;
    }
    if (showing() == Showing::Connecting) {
        return Screen::handleCommand(command);
    }
    m_actions.openMenu();
    return true;
}

void MatchScreen::steer() {
    const Showing shown = onTop() ? showing() : Showing::Lobby;
    if (shown != Showing::Playing) {
        m_controls.releaseAll();
    }
    if (shown != Showing::Watching) {
        m_spectator.release();
    }
    Client& client = m_match.client();
    for (int local = 0; local < std::ssize(client.seats()); ++local) {
        const PlayerId seat = client.seats()[local];
        Intent intent = m_controls.take(local, context().now);
        const World* ahead = intent.pointer ? client.predicted() : nullptr;
        if (const Mover* mover = ahead != nullptr ? findById(ahead->movers, seat) : nullptr) {
            const Steering toward =
                steerToward(*ahead, *mover, m_arena.cameras().front().toArena(*intent.pointer));
            intent.steering = {toward.x, toward.y, intent.steering.boost};
        }
        client.steer(local, intent.steering);
        const Player* player = findById(m_match.world().players, seat);
        if (player != nullptr && player->species == Species::Snake) {
            for (const Direction turn : intent.turns) {
                client.turn(local, turn);
            }
        }
    }
}

}  // namespace snakeway
