#include "client/screens/dialogs.hpp"
#include "client/screens/menus/pages.hpp"
#include "client/screens/mode_cards.hpp"

namespace snakeway {
namespace {

/// The modes as tabs: moving the focus along them changes what is shown below.
class ModePage : public Screen {
public:
    ModePage(Context& context, Mode mode) : Screen(context), m_shown(mode) {
        memory().focus = infoOf(mode).name;
    }

protected:
    Mode layoutTabs(Ui& ui, Rect& area, ModeButtons buttons) {
        for (const ModeInfo& info : allModes()) {
            m_shown = memory().focus == info.name ? info.mode : m_shown;
        }
        buttons.chosen = m_shown;
        modeButtons(ui, cutTop(area, 100, 20), buttons);
        return m_shown;
    }

private:
    Mode m_shown;
};

constexpr Point kModePageSize{760, 610};

/// How each mode is played; for Solo, with a way in and the best score so far.
class RulesPage final : public ModePage {
public:
    RulesPage(Context& context, Mode mode, std::function<void(Mode)> play)
        : ModePage(context, mode), m_play(std::move(play)) {
        // Scores that cannot be read are no reason not to play; the High scores page says why.
        if (auto tables = m_play ? context.services.storedScores() : m_scores) {
            m_scores = std::move(*tables);
        }
    }

    void layout(Ui& ui) override {
        Rect area = page(ui, m_play ? tr("Solo") : tr("How to play"), kModePageSize);
        const Mode mode = layoutTabs(ui, area,
                                     {.choose = [this](Mode chosen) { choose(chosen); },
                                      .tag = [this](Mode each) { return bestIn(each); }});
        Rect footer = cutBottom(area, kButtonHeight);
        drawHowToPlay(ui, area, mode);
        backButton(ui, footer);
        drawSteeringHints(ui, cutLeft(footer, 220), context(), 0, false);
    }

private:
    void choose(Mode mode) {
        if (m_play) {
            close();
            m_play(mode);
        }
    }

    [[nodiscard]] std::string bestIn(Mode mode) const {
        const auto table = std::ranges::find(m_scores, mode, &ScoreTable::mode);
        return table != m_scores.end() && table->personalBest > 0 ? tr("Best {0}", table->personalBest) : "";
    }

    /// Empty unless this is the Solo page.
    std::function<void(Mode)> m_play;
    std::vector<ScoreTable> m_scores;
};

class ScoresPage final : public ModePage {
public:
    ScoresPage(Context& context, std::vector<ScoreTable> tables)
        : ModePage(context, allModes().front().mode), m_tables(std::move(tables)) {}

    void layout(Ui& ui) override {
        Rect area = page(ui, tr("High scores"), {kModePageSize.x, 630});
        const Mode mode = layoutTabs(ui, area, {.choose = [](Mode /*shown already*/) {}});
        Rect footer = cutBottom(area, kButtonHeight);
        drawScoreTable(ui, centredIn(area, {460, area.height}), m_tables.at(static_cast<std::size_t>(mode)));
        backButton(ui, footer);
        ui.text(tr("From solo games, and matches hosted on this computer."), footer, type::kNote);
    }

private:
    std::vector<ScoreTable> m_tables;
};

}  // namespace

void openSolo(Context& context, std::function<void(Mode)> play) {
    context.open<RulesPage>(allModes().front().mode, std::move(play));
}

void openScores(Context& context) {
    if (auto tables = context.services.storedScores()) {
        context.open<ScoresPage>(std::move(*tables));
    } else {
        showProblem(context, tr("Cannot read the scores"), tables.problem());
    }
}

void openHowToPlay(Context& context, Mode mode) {
    context.open<RulesPage>(mode, nullptr);
}

}  // namespace snakeway
