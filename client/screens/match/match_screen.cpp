#include "client/screens/match/match_screen.hpp"

#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/lobby/controller.hpp"
#include "client/screens/match/start.hpp"
#include "client/screens/prompt.hpp"

namespace snakeway {
namespace {

using namespace std::chrono_literals;

/// Most joins take less, and then there is no flash of "Connecting".
constexpr float kQuickJoinSeconds = 0.4F;
/// Longer for our own server, which will answer: an Enter meant for its lobby must not press Cancel.
constexpr float kOwnJoinSeconds = 3;
constexpr Time kEffectsFadeOut = 2500ms;
/// How long a match's last moment stays in view. Late steering keys must not press the results' buttons.
constexpr Time kLastMoment = 700ms;
/// How long a spectator sees the results before the best moments.
constexpr Time kResultsBeforeHighlights = 3s;

const LocalParty kPartyOfOne;

bool isUnderWay(const MatchState& match) {
    return match.phase == Phase::Countdown || match.phase == Phase::Playing;
}

}  // namespace

MatchScreen::MatchScreen(Context& context, MatchRequest request)
    : Screen(context),
      m_match(context, std::move(request)),
      m_actions{[this] { openMatchMenu(this->context(), m_match, m_actions); }, [this] { m_chat.prompt(); },
                [this] { leave(); }, [this] { watchAgain(); }},
      m_arena(context),
      m_controls(context.preferences.keys, m_match.request().solo ? kPartyOfOne : context.party),
      m_spectator(context, m_arena.spectatorCamera(), true),
      m_chat(context, [this](const std::string& text) { m_match.client().chat(text); }) {}

void MatchScreen::update(float seconds) {
    m_secondsOpen += seconds;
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

bool MatchScreen::transitioning() const {
    const bool arrived = m_match.joined() && (m_match.spectating() || m_match.self() != nullptr);
    return !arrived && m_secondsOpen < (m_match.hosting() != nullptr ? kOwnJoinSeconds : kQuickJoinSeconds);
}

Screen::Scenery MatchScreen::scenery() const {
    if (!m_phase || (m_phase->second == Phase::Lobby && !m_highlight && !m_match.isController())) {
        return Scenery::None;
    }
    return context().now < m_lastActivity + kEffectsFadeOut ? Scenery::Moving : Scenery::Still;
}

void MatchScreen::drawScenery(Canvas& canvas) {
    if (m_match.isController()) {
        Batch batch(context().art.atlas());
        canvas.setClip(std::nullopt);
        batch.fill({0, 0, canvas.size().x, canvas.size().y}, controllerColor(m_match));
        batch.flush(canvas);
        return;
    }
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
    return m_arena.watching() && !m_match.isController() ? Showing::Watching : Showing::Playing;
}

void MatchScreen::notePhase() {
    const MatchState& match = m_match.world().match;
    // A window that stalls may never see the countdown.
    const bool begins =
        isUnderWay(match) && (!m_phase || m_phase->first != match.number || m_phase->second == Phase::Lobby);
    if (match.phase == Phase::Countdown || begins) {
        m_bestBefore = m_match.client().scores().personalBest;
    }
    // The host's other controls may have changed what the panel shows.
    if (std::exchange(m_covered, !onTop()) && onTop() && m_panel) {
        m_panel->refresh();
    }
    // The host needs the countdown as much as anyone, however the pause was ended.
    if (std::exchange(m_paused, match.paused) && !match.paused && isUnderWay(match) && !match.solo &&
        m_match.hosting() != nullptr) {
        context().screens.closeAbove(*this);
    }
    if (m_phase == std::pair(match.number, match.phase)) {
        return;
    }
    if (begins && m_phase) {
        m_feed.clear();
        m_chat.clearForMatch();
        m_highlights = {};
        if (m_match.self() != nullptr) {
            context().screens.closeAbove(*this);
        }
    }
    if (match.phase == Phase::Lobby && m_match.hosting() != nullptr && !m_match.request().solo) {
        m_panel.emplace(context(), *m_match.hosting());
    }
    m_phase = {match.number, match.phase};
    m_phaseBegan = m_lastActivity = context().now;
    memory() = {};
}

void MatchScreen::updateScene(float seconds) {
    const MatchState& match = m_match.world().match;
    const bool running = isUnderWay(match);
    if (m_match.isController()) {
        m_highlight.reset();
        m_lastActivity = running ? context().now : m_lastActivity;
        return;
    }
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
        m_lastActivity = context().now;
    }

    m_spectator.update(seconds);
    const bool hud = m_spectator.hudShown() || !m_arena.watching();
    // Silent while a replay is open over this screen.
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
        context().open<FatalErrorScreen>(tr("Cannot join"), failure->message);
    } else if (wrongPassword) {
        askPassword();
    } else if (failure->reason == CloseReason::NotLocked) {
        askToJoinOpenServer(failure->message);
    } else {
        showProblem(context(), m_match.joined() ? tr("Disconnected") : tr("Cannot join"), {failure->message});
    }
}

void MatchScreen::askToJoinOpenServer(const std::string& why) {
    const auto retry = [&shared = context(), address = m_match.request().address,
                        spectate = m_match.spectating()] {
        joinMatch(shared, {.address = address, .spectate = spectate, .withoutPassword = true});
    };
    context().open<Dialog>(tr("Join without the password?"), why,
                           std::vector<Button>{{"cancel", tr("Cancel")}, {"join", tr("Join"), retry}});
}

void MatchScreen::askPassword() {
    const MatchRequest& request = m_match.request();
    const auto retry = [&shared = context(), address = request.address, spectate = request.spectate,
                        controller = request.controller](const std::string& password) {
        joinMatch(shared,
                  {.address = address, .spectate = spectate, .password = password, .controller = controller});
    };
    context().open<PromptScreen>(
        Prompt{.title = request.password.empty() ? tr("Password needed") : tr("Wrong password"),
               .note = tr("Ask the host of {0} for it.", request.address),
               .secret = true,
               .answers = {{"join", tr("Join"), retry}}});
}

void MatchScreen::watchAgain() {
    if (auto replay = m_match.tape().replay()) {
        watchReplay(context(), std::move(*replay));
    } else {
        context().reportProblem(replay.problem());
    }
}

void MatchScreen::leave() {
    if (m_match.hasGuests()) {
        confirmEnd([this] { close(); });
    } else {
        close();
    }
}

bool MatchScreen::asksBeforeQuitting(const std::function<void()>& quit) {
    if (!m_match.hasGuests()) {
        return false;
    }
    context().screens.closeAbove(*this);
    confirmEnd(quit);
    return true;
}

void MatchScreen::confirmEnd(const std::function<void()>& end) {
    context().open<Dialog>(
        tr("End the game for everyone?"), tr("You are the host, so the server stops when you leave."),
        std::vector<Button>{{"stay", tr("Stay")}, {"end-the-game", tr("End the game"), end}});
}

}  // namespace snakeway
