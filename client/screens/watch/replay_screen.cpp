#include "client/screens/watch/replay_screen.hpp"

#include <fmt/format.h>

#include "client/screens/hud/hud.hpp"
#include "client/ui/wording.hpp"

namespace snakeway {
namespace {

constexpr int kSlowestLevel = -2;
constexpr int kFastestLevel = 3;
constexpr double kTicksPerSecond = Tick::period::den;
constexpr double kSkipTicks = 5 * kTicksPerSecond;
/// A jump to a mark lands this long before it, to show how it came about.
constexpr double kMarkLeadTicks = 2 * kTicksPerSecond;
constexpr float kTransportHeight = 92;
/// Marks closer than this on the timeline are drawn as one, so an hour costs no more than a minute.
constexpr float kMarkPitch = 4;

Tick wholeTick(double tick) {
    return Tick(static_cast<std::int64_t>(tick));
}

Color markColorOf(EventKind kind) {
    return kind == EventKind::Death  ? palette::kDanger
           : kind == EventKind::Bank ? palette::kGo
                                     : palette::kBoost;
}

}  // namespace

ReplayScreen::ReplayScreen(Context& context, Replay replay)
    : Screen(context),
      m_replay(std::move(replay)),
      m_arena(context),
      m_spectator(context, m_arena.spectatorCamera(), false) {
    show(0);
    m_arena.update({m_view});
}

void ReplayScreen::update(float seconds) {
    const double before = m_tick;
    if (!m_paused && onTop()) {
        show(m_tick + std::ldexp(seconds * kTicksPerSecond, m_speedLevel));
    }
    const std::vector<Event> events = m_replay.eventsBetween(wholeTick(before), wholeTick(m_tick));
    const auto played = static_cast<float>((m_tick - before) / kTicksPerSecond);
    m_spectator.update(seconds);
    m_feed.update(*m_view.world, events, {}, m_arena.spectatorCamera().subject(), played);
    m_arena.update({m_view, events, {}, seconds, played, m_spectator.hudShown()});
    if (m_replay.damage() && !m_damageTold) {
        m_damageTold = true;
        context().reportProblem({*m_replay.damage()});
    }
}

void ReplayScreen::layout(Ui& ui) {
    const bool barShown = m_spectator.recentlyUsed() || (m_spectator.hudShown() && (m_paused || atEnd()));
    if (m_spectator.hudShown()) {
        Rect column = sideBarOf(ui);
        cutBottom(column, barShown ? kTransportHeight + 48 : 0, 0);
        drawHud(ui, column, {context(), m_view, m_arena, m_feed});
    }
    if (!barShown) {
        return;
    }
    button(ui, {10, 10, 90, 40},
           {.id = "back",
            .label = tr("to the last screen|Back"),
            .action = [this] { close(); },
            .pointerOnly = true});
    Rect area = centredIn(ui.screen().grown(-10), {1100, ui.screen().height});
    Rect bar = cutBottom(area, kTransportHeight, 4);
    plate(ui, bar);
    bar = inset(bar, 14, 8);
    layoutTimeline(ui, cutTop(bar, 32, 4));
    layoutTransport(ui, cutTop(bar, 36));

    const bool pad = context().usingPad;
    std::vector<Hint> keys{{pad ? "A" : tr("key|Space"), tr("pause")},
                           {pad ? tr("Stick") : tr("Arrows"), tr("seek, speed")}};
    std::ranges::copy(m_spectator.hints(), std::back_inserter(keys));
    hints(ui, cutBottom(area, 40), std::move(keys));
}

bool ReplayScreen::handle(const InputEvent& event) {
    if (m_spectator.handle(event, *m_view.world)) {
        return true;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    switch (key != nullptr && key->down ? key->key : Key::None) {
    case Key::Comma: step(-1); return true;
    case Key::Period: step(1); return true;
    case Key::Home: seek(0); return true;
    case Key::End: seek(inTicks(m_replay.lastTick())); return true;
    default: return false;
    }
}

bool ReplayScreen::handleCommand(MenuCommand command) {
    m_spectator.wake();
    const int way = command == MenuCommand::Left ? -1 : 1;
    switch (command) {
    case MenuCommand::Accept: togglePause(); return true;
    case MenuCommand::Up: changeSpeed(1); return true;
    case MenuCommand::Down: changeSpeed(-1); return true;
    case MenuCommand::PageUp: seekMark(-1); return true;
    case MenuCommand::PageDown: seekMark(1); return true;
    case MenuCommand::Left:
    case MenuCommand::Right:
        // A gamepad has no spare buttons for stepping, so the stick steps while paused.
        if (m_paused && context().usingPad) {
            step(way);
        } else {
            seek(m_tick + way * kSkipTicks);
        }
        return true;
    default: return Screen::handleCommand(command);
    }
}

Screen::Scenery ReplayScreen::scenery() const {
    return (m_paused || atEnd()) && !m_spectator.recentlyUsed() ? Scenery::Still : Scenery::Moving;
}

bool ReplayScreen::atEnd() const {
    return wholeTick(m_tick) >= m_replay.lastTick();
}

double ReplayScreen::clamped(double tick) const {
    return std::clamp<double>(tick, m_replay.firstTick().count(), m_replay.lastTick().count());
}

void ReplayScreen::show(double tick) {
    const WorldPair worlds = m_replay.around(wholeTick(clamped(tick)));
    // Again, as reading may have found damage and moved the end.
    m_tick = clamped(tick);
    m_view = blend(worlds.from, worlds.to,
                   std::clamp<double>(m_tick, worlds.from->tick.count(), worlds.to->tick.count()));
}

void ReplayScreen::seek(double tick) {
    show(tick);
    m_arena.cut();
    m_feed.clear();
    m_spectator.wake();
}

void ReplayScreen::step(int ticks) {
    m_paused = true;
    show(std::round(m_tick) + ticks);
}

void ReplayScreen::seekMark(int direction) {
    // Going back skips the mark that was just watched, as a music player skips the start of its track.
    const Tick from = wholeTick(m_tick + kMarkLeadTicks + (direction < 0 ? -kTicksPerSecond : 1));
    const std::span<const Event> marks = m_replay.marks();
    const auto place =
        std::ranges::lower_bound(marks, from, {}, &Event::tick) - marks.begin() + std::min(direction, 0);
    if (place >= 0 && place < std::ssize(marks)) {
        seek(inTicks(marks[place].tick) - kMarkLeadTicks);
    }
}

void ReplayScreen::togglePause() {
    m_paused = !m_paused && !atEnd();
    if (atEnd()) {
        seek(0);
    }
}

void ReplayScreen::changeSpeed(int step) {
    m_speedLevel = std::clamp(m_speedLevel + step, kSlowestLevel, kFastestLevel);
}

void ReplayScreen::layoutTimeline(Ui& ui, const Rect& area) {
    const Rect track{area.x + 8, area.bottom() - 14, area.width - 16, 8};
    const double first = inTicks(m_replay.firstTick());
    const double length = std::max(1., inTicks(m_replay.lastTick()) - first);
    const auto xOf = [&](double tick) {
        return track.x + track.width * static_cast<float>((tick - first) / length);
    };
    const auto tickAt = [=](float x) { return first + length * (x - track.x) / track.width; };
    ui.add({.id = "timeline",
            .area = area,
            .drag = [this, tickAt](Point point) { seek(tickAt(point.x)); },
            .pointerOnly = true});

    const std::span<const Event> marks = m_replay.marks();
    for (auto mark = marks.begin(); mark != marks.end() && mark->tick <= m_replay.lastTick();) {
        const float x = xOf(inTicks(mark->tick));
        ui.rounded({x - 1, area.y + 4, 2, 11}, 0, markColorOf(mark->kind));
        mark = std::ranges::upper_bound(mark + 1, marks.end(), wholeTick(tickAt(x + kMarkPitch)), {},
                                        &Event::tick);
    }
    const Point knob{xOf(m_tick), track.centre().y};
    ui.rounded(track, 4, palette::kPanelLight);
    ui.line({track.x + 4, knob.y}, knob, 8, palette::kGold);
    ui.disc(knob, 9, palette::kPaper);
}

void ReplayScreen::layoutTransport(Ui& ui, Rect area) {
    const auto control = [&](std::string id, Symbol symbol, std::function<void()> action) {
        const auto act = [this, action = std::move(action)] {
            m_spectator.wake();
            action();
        };
        button(ui, cutLeft(area, 46, 4),
               {.id = std::move(id), .action = act, .symbol = symbol, .pointerOnly = true});
    };
    control("pause", m_paused || atEnd() ? Symbol::Play : Symbol::Pause, [this] { togglePause(); });
    control("step-back", Symbol::StepBack, [this] { step(-1); });
    control("step-on", Symbol::StepOn, [this] { step(1); });
    const auto secondsTo = [this](Tick tick) { return clockText(secondsUntil(tick, m_replay.firstTick())); };
    ui.text(secondsTo(wholeTick(m_tick)) + " / " + secondsTo(m_replay.lastTick()), cutLeft(area, 124, 0),
            type::kSmall.centred());
    control("slower", Symbol::Previous, [this] { changeSpeed(-1); });
    ui.text(fmt::format("{}×", std::ldexp(1., m_speedLevel)), cutLeft(area, 50, 4),
            type::kSmall.in(palette::kGold).centred());
    control("faster", Symbol::Next, [this] { changeSpeed(1); });
    buttonBar(ui, cutRight(area, std::min(area.width - kGap, 500.F)), m_spectator.buttons(m_view.world));
}

}  // namespace snakeway
