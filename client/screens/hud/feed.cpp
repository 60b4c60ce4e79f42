#include "client/screens/hud/feed.hpp"

#include <ranges>

#include "client/ui/widgets.hpp"
#include "protocol/text/event_text.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kFeedLines = 5;
constexpr float kFeedSeconds = 4;
constexpr float kFeedFade = 0.4F;
/// With more players than this, everyone's news would scroll by unread.
constexpr std::size_t kCrowd = 12;

bool isNews(const Event& event) {
    switch (event.kind) {
    case EventKind::Death:
    case EventKind::Bite:
    case EventKind::Bank:
    case EventKind::Spill:
    case EventKind::Overtake: return true;
    case EventKind::Cut: return event.player != kNobody;
    default: return false;
    }
}

/// With a no-break space before a number at its end, which would look lost on a row of its own.
std::string keptTogether(std::string text) {
    const std::size_t last = text.find_last_not_of("0123456789");
    if (last != std::string::npos && text[last] == ' ') {
        text.replace(last, 1, "\u00a0");
    }
    return text;
}

Color colorFor(const Event& event, PlayerId reader) {
    if (reader == kNobody) {
        return palette::kPaper;
    }
    const bool mishap = event.kind == EventKind::Death || event.kind == EventKind::Spill;
    return (event.player == reader) == mishap ? mix(palette::kDanger, palette::kPaper, 0.3F) : palette::kGo;
}

}  // namespace

void Feed::update(const World& world, std::span<const Event> events, std::span<const PlayerId> locals,
                  PlayerId watched, float seconds) {
    m_sinceHeat += seconds;
    for (Line& line : m_lines) {
        line.age += seconds;
    }
    for (const Event& event : events) {
        const auto involves = [&](PlayerId id) {
            return id != kNobody && (id == event.player || id == event.other);
        };
        const bool ours = std::ranges::any_of(locals, involves);
        if (event.kind == EventKind::Heat && event.amount > 1) {
            m_sinceHeat = 0;
        }
        if (event.kind == EventKind::Death && std::ranges::count(locals, event.player) > 0) {
            m_deaths[event.player] = describe(event, world, event.player);
        }
        if (isNews(event) && (ours || involves(watched) || world.players.size() <= kCrowd)) {
            // "You" would be ambiguous on a shared screen.
            const PlayerId reader = ours && locals.size() == 1 ? locals.front() : kNobody;
            m_lines.push_back(
                {keptTogether(describe(event, world, reader)), event.player, colorFor(event, reader)});
        }
    }
    while (m_lines.size() > kFeedLines || (!m_lines.empty() && m_lines.front().age > kFeedSeconds)) {
        m_lines.pop_front();
    }
}

void Feed::draw(Painter& painter, Rect area) const {
    constexpr Type kFeedType{.size = 15};
    for (const Line& line : std::views::reverse(m_lines)) {
        const float opacity = std::min((kFeedSeconds - line.age) / kFeedFade, 1.F);
        const float height =
            painter.wrap(line.text, area.width - 38, kFeedType).size() * kFeedType.lineHeight() + 8;
        if (height > area.height) {
            return;
        }
        Rect row = cutTop(area, height, 4);
        plate(painter, row, opacity);
        row = inset(row, 9, 4);
        painter.disc(cutLeft(row, 12, 8).centre(), 6, liveryOf(line.player).body.faded(opacity));
        painter.paragraph(line.text, row, kFeedType.in(line.color.faded(opacity)));
    }
}

std::string Feed::lastDeathOf(PlayerId local) const {
    const auto found = m_deaths.find(local);
    return found == m_deaths.end() ? "" : found->second;
}

}  // namespace snakeway
