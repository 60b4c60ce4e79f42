#include <map>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/screens/dialogs.hpp"
#include "client/screens/home/home.hpp"
#include "client/screens/match/start.hpp"
#include "client/screens/mode_cards.hpp"
#include "client/ui/wording.hpp"
#include "protocol/replay/replay.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

struct ReplaySummary {
    std::optional<Mode> mode;
    std::string title;
    std::string detail;
    std::string length;
};

ReplaySummary summarise(const Context& context, const std::string& name) {
    const auto replay = context.replays.open(name);
    if (!replay) {
        return {.title = name, .detail = tr("Cannot be played")};
    }
    const ReplayInfo& info = replay->info();
    const std::tm date = context.clocks.localTime(info.startedAt);
    return {info.mode, dotted({titleOf(info.mode), info.serverName}),
            dotted({fmt::format("{:%Y-%m-%d  %H:%M}", date), replay->damage() ? tr("ends early") : ""}),
            clockText(secondsUntil(replay->lastTick(), replay->firstTick()))};
}

class ReplaysPage final : public Screen {
public:
    explicit ReplaysPage(Context& context) : Screen(context), m_names(context.replays.list()) {}

    void layout(Ui& ui) override {
        Rect area = page(ui, tr("Replays"), {760, 640});
        Rect footer = cutBottom(area, kButtonHeight);
        if (m_names.empty()) {
            well(ui, area);
            Rect note = centredIn(area, {440, 100});
            ui.text(tr("Nothing here yet"), cutTop(note, 26, 6), type::kLabel.centred());
            ui.paragraph(
                tr("Every match that you host is recorded. After anyone else's, choose Save replay."), note,
                type::kNote.centred());
        }
        list(ui, area,
             {.id = "files", .rows = static_cast<int>(m_names.size()), .rowHeight = 62, .interactive = true},
             [&](int row, const Rect& place) { layoutRow(ui, place, row); });
        backButton(ui, footer);
        ui.text(context().replays.location(), footer, type::kNote);
    }

private:
    void layoutRow(Ui& ui, Rect area, int row) {
        // Files are opened only as they scroll into view.
        auto [entry, isNew] = m_summaries.try_emplace(row);
        if (isNew) {
            entry->second = summarise(context(), m_names[row]);
        }
        const ReplaySummary& summary = entry->second;
        const Color ink =
            rowFace(ui, area, ui.add({fmt::format("replay-{}", row + 1), area, [this, row] { play(row); }}));
        area = inset(area, 12, 7);
        if (const Rect icon = cutLeft(area, 46); summary.mode) {
            drawModeIcon(ui, summary.mode, icon);
        }
        ui.text(summary.length, cutRight(area, 80), type::kLabel.in(ink).right());
        ui.text(summary.title, cutTop(area, 26, 0), type::kLabel.in(ink));
        ui.text(summary.detail, area, type::kNote.in(ink.faded(0.75F)));
    }

    void play(int row) {
        if (auto replay = context().replays.open(m_names[row])) {
            watchReplay(context(), std::move(*replay));
        } else {
            showProblem(context(), tr("Cannot play this replay"), replay.problem());
        }
    }

    std::vector<std::string> m_names;
    std::map<int, ReplaySummary> m_summaries;
};

}  // namespace

void openReplays(Context& context) {
    context.open<ReplaysPage>();
}

}  // namespace snakeway
