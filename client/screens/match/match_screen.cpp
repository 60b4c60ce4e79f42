#include "screens/match/match_screen.hpp"

#include <utility>

#include "screens/menus/dialogs.hpp"
#include "screens/menus/mode_cards.hpp"
#include "screens/menus/prompt.hpp"
#include "world/motion.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// Most joins take less, and then there is no flash of "Connecting".
constexpr Time kQuickJoin = 400ms;
constexpr Time kEffectsSettle = 2500ms;
/// How long a match's last moment stays in view. Keys that were meant for it do not work the results.
constexpr Time kLastMoment = 700ms;
/// How long a spectator sees the results before the best moments.
constexpr Time kResultsBeforeHighlights = 3s;
/// In layout units.
constexpr float kSwipeLength = 26;

const LocalParty kPartyOfOne;

}  // namespace

MatchScreen::MatchScreen(Context& context, MatchRequest request)
    : Screen(context),
      m_match(context, std::move(request)),
      m_actions{[this] { openMatchMenu(this->context(), m_match, m_actions); }, [this] { m_chat.open(); },
                [this] { leave(); }},
      m_arena(context),
      m_controls(context.preferences.keys, m_match.request().solo ? kPartyOfOne : context.party),
      m_spectator(context, m_arena.spectatorCamera(), true),
      m_chat(context, [this](const std::string& text) { m_match.client().chat(text); }),
      m_phaseBegan(context.now) {}

void MatchScreen::update(float seconds) {
    m_match.receive();
    if (m_match.joined()) {
        steer();
    }
    m_match.advance();
    if (m_match.hosting() != nullptr && !m_match.hosting()->running()) {
        close();
    } else if (m_match.connection().state() == LinkState::Ended) {
        end(m_match.connection().failure());
    } else if (m_match.joined()) {
        notePhase();
        m_chat.hear(m_match.client().takeChat());
        m_graphs.update(m_match.client().stats(), seconds);
        m_feed.update(m_match.world(), m_match.events(), m_match.locals(),
                      m_arena.cameras().front().subject(), m_match.world().match.paused ? 0 : seconds);
        updateScene(seconds);
    }
}

bool MatchScreen::handle(const InputEvent& event) {
    if (!m_match.joined()) {
        return false;
    }
    if (m_chat.handle(event)) {
        return true;
    }
    const Showing shown = showing();
    const float swipe = kSwipeLength * layoutScaleOf(context().window.canvas().size());
    if (shown == Showing::Playing && m_controls.handle(event, swipe)) {
        return true;
    }
    if (shown == Showing::Watching && m_spectator.handle(event, m_match.world())) {
        m_lastStirred = context().now;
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

bool MatchScreen::obey(MenuCommand command) {
    if (command != MenuCommand::Back && command != MenuCommand::Menu) {
        return false;
    }
    if (showing() == Showing::Connecting) {
        return Screen::obey(command);
    }
    m_actions.openMenu();
    return true;
}

bool MatchScreen::settling() const {
    return !m_match.joined() && context().now < m_phaseBegan + kQuickJoin;
}

Screen::Scenery MatchScreen::scenery() const {
    if (!m_phase || (m_phase->second == Phase::Lobby && !m_highlight)) {
        return Scenery::None;
    }
    return context().now < m_lastStirred + kEffectsSettle ? Scenery::Moving : Scenery::Still;
}

void MatchScreen::drawScenery(Canvas& canvas) {
    m_arena.draw(canvas, m_highlight ? m_highlight->view : m_match.view());
}

MatchScreen::Showing MatchScreen::showing() const {
    if (!m_phase) {
        return Showing::Connecting;
    }
    if (m_match.connection().state() != LinkState::Connected) {
        return Showing::Reconnecting;
    }
    const Phase phase = m_match.world().match.phase;
    if (!m_highlight && phase == Phase::Lobby) {
        return Showing::Lobby;
    }
    if (!m_highlight && phase == Phase::Results) {
        return context().now < m_phaseBegan + kLastMoment ? Showing::LastMoment : Showing::Results;
    }
    return m_arena.watching() ? Showing::Watching : Showing::Playing;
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
        if (player != nullptr && player->species == Look::Snake) {
            for (const Direction turn : intent.turns) {
                client.turn(local, turn);
            }
        }
    }
}

void MatchScreen::notePhase() {
    const MatchState& match = m_match.world().match;
    if (match.phase == Phase::Countdown || (match.phase == Phase::Playing && !m_phase)) {
        m_bestBefore = m_match.client().scores().personalBest;
    }
    // The host's other controls may have changed what the panel shows.
    if (std::exchange(m_covered, !onTop()) && onTop() && m_panel) {
        m_panel->refresh();
    }
    if (m_phase == std::pair(match.number, match.phase)) {
        return;
    }
    if (match.phase == Phase::Countdown) {
        m_feed.clear();
        m_chat.markRead();
        if (m_match.self() != nullptr && m_phase) {
            context().screens.closeAbove(*this);
        }
    }
    if (match.phase == Phase::Lobby && m_match.hosting() != nullptr && !m_match.request().solo) {
        m_panel.emplace(context(), *m_match.hosting());
    }
    m_phase = {match.number, match.phase};
    m_phaseBegan = m_lastStirred = context().now;
    memory() = {};
}

void MatchScreen::updateScene(float seconds) {
    const MatchState& match = m_match.world().match;
    const bool running = match.phase == Phase::Countdown || match.phase == Phase::Playing;
    const bool spectator = m_match.locals().empty();
    if (spectator) {
        m_highlights.record(m_match.view().world, m_match.events());
    }
    Camera& camera = m_arena.spectatorCamera();
    const bool wasShowingOne = m_highlight.has_value();
    const bool due =
        spectator && !running &&
        ((wasShowingOne && camera.mode() == CameraMode::Follow) || camera.mode() == CameraMode::Director) &&
        (match.phase == Phase::Lobby || context().now >= m_phaseBegan + kResultsBeforeHighlights);
    m_highlight = due ? m_highlights.play(seconds) : std::nullopt;
    if (m_highlight && (m_highlight->first || !wasShowingOne)) {
        camera.closeUp(m_highlight->subject);
        m_arena.cut();
    } else if (wasShowingOne && !m_highlight) {
        if (camera.mode() == CameraMode::Follow) {
            camera.direct();
        }
        m_arena.cut();
    }
    if (m_highlight || (running && !match.paused && showing() != Showing::Reconnecting)) {
        m_lastStirred = context().now;
    }

    m_spectator.update(seconds);
    const bool hud = m_spectator.hudShown() || !m_arena.watching();
    // A replay above has the speakers.
    const bool heard = onTop() || context().screens.top().scenery() == Scenery::None;
    if (m_highlight) {
        m_arena.update(
            {m_highlight->view, m_highlight->events, {}, seconds, m_highlight->seconds, hud, heard});
    } else {
        m_arena.update({m_match.view(), m_match.events(), m_match.locals(), seconds,
                        match.paused ? 0 : seconds, hud, heard});
    }
}

void MatchScreen::end(const std::optional<Failure>& failure) {
    const MatchRequest& request = m_match.request();
    const bool wrongPassword = failure && failure->reason == CloseReason::WrongPassword;
    if (wrongPassword && m_match.hosting() != nullptr && m_match.hosting()->password() != request.password) {
        m_match.rejoin();
        return;
    }
    close();
    if (!failure) {
        return;
    }
    if (request.fromCommandLine && !m_match.joined()) {
        context().services.report({failure->message});
        context().open<LastWordsScreen>("Cannot join", failure->message);
    } else if (wrongPassword) {
        askPassword();
    } else {
        showProblem(context(), m_match.joined() ? "Disconnected" : "Cannot join", {failure->message});
    }
}

void MatchScreen::askPassword() {
    const MatchRequest& request = m_match.request();
    const auto retry = [&shared = context(), address = request.address,
                        spectate = request.spectate](const std::string& password) {
        joinMatch(shared, {.address = address, .spectate = spectate, .password = password});
    };
    context().open<PromptScreen>(
        Prompt{.title = request.password.empty() ? "Password needed" : "Wrong password",
               .note = "Ask the host of " + request.address + " for it.",
               .secret = true,
               .answers = {{"Join", retry}}});
}

void MatchScreen::leave() {
    if (m_match.hosting() == nullptr || m_match.hosting()->guests().size() <= 1) {
        close();
        return;
    }
    context().open<Dialog>("End the game for everyone?",
                           "You are the host, so the server stops when you leave.",
                           std::vector<Button>{{"Stay"}, {"End the game", [this] { close(); }}});
}

}  // namespace snakeway
