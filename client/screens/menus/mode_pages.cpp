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
        modeButtons(ui, ui.compact() ? cutTop(area, 68, 8) : cutTop(area, 100, 20), buttons);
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
        drawSteeringHints(ui, cutLeft(footer, std::min(footer.width, 220.F)), context(), 0, false);
    }

private:
    void choose(Mode mode) {
        if (m_play) {
            close();
            m_play(mode);
        }
    }

    [[nodiscard]] std::string bestIn(Mode mode) const {
        const auto table = std::ranges::find_if(m_scores, [mode](const ScoreTable& board) {
            return board.mode == mode && board.rules.starts_with("solo");
        });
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
        Rect area = page(ui, tr("High scores"), {kModePageSize.x, 690});
        const Mode mode = layoutTabs(ui, area, {.choose = [](Mode /*shown already*/) {}});
        Rect footer = cutBottom(area, kButtonHeight);
        std::vector<ScoreTable> boards = m_tables;
        std::erase_if(boards,
                      [mode](const ScoreTable& table) { return table.mode != mode || table.best.empty(); });
        const int count = std::max(1, static_cast<int>(boards.size()));
        int& shown = m_shownBoards[mode];
        shown %= count;
        if (!boards.empty()) {
            choiceRow(ui, cutTop(area, kRowHeight, 8), "board", describeRules(boards[shown].rules),
                      tr("{0} of {1}", shown + 1, count),
                      [&shown, count](int step) { shown = (shown + step + count) % count; });
        }
        drawScoreTable(ui, centredIn(area, {460, area.height}), boards.empty() ? ScoreTable{} : boards[shown],
                       [this](const HighScore& row) { askToRemove(row); });
        backButton(ui, footer);
        ui.text(tr("From games hosted on this computer. Choose a row to remove it."), footer, type::kNote);
    }

private:
    void askToRemove(const HighScore& row) {
        const auto remove = [this, id = row.id] {
            if (const std::optional<Problem> problem = context().services.removeScore(id)) {
                context().reportProblem(*problem);
            }
            if (auto tables = context().services.storedScores()) {
                m_tables = std::move(*tables);
            }
        };
        context().open<Dialog>(tr("Remove this score?"),
                               tr("{0} scored {1}. It cannot be put back.", row.name, row.score),
                               std::vector<Button>{{"keep", tr("Keep")}, {"remove", tr("Remove"), remove}});
    }

    std::vector<ScoreTable> m_tables;
    std::map<Mode, int> m_shownBoards;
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
