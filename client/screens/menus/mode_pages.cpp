#include "screens/match/start.hpp"
#include "screens/menus/dialogs.hpp"
#include "screens/menus/mode_cards.hpp"
#include "screens/menus/pages.hpp"

namespace snakeway {
namespace {

/// The modes as tabs: moving the focus along them changes what is shown below.
class ModePage : public Screen {
public:
    ModePage(Context& context, Mode mode) : Screen(context), m_shown(mode) {
        memory().focus = infoOf(mode).title;
    }

protected:
    Mode layoutTabs(Ui& ui, Rect& area, ModeButtons buttons) {
        for (const ModeInfo& info : allModes()) {
            m_shown = memory().focus == info.title ? info.mode : m_shown;
        }
        buttons.chosen = m_shown;
        if (!buttons.choose) {
            buttons.choose = [](Mode) {};
        }
        modeButtons(ui, cutTop(area, 100, 20), buttons);
        return m_shown;
    }

private:
    Mode m_shown;
};

constexpr Point kModePageSize{760, 610};

class SoloPage final : public ModePage {
public:
    explicit SoloPage(Context& context)
        : ModePage(context, allModes().front().mode), m_scores(context.services.storedScores()) {}

    void layout(Ui& ui) override {
        Rect area = page(ui, "Solo", kModePageSize);
        const auto play = [this](Mode mode) {
            close();
            hostMatch(context(), mode);
        };
        const Mode mode =
            layoutTabs(ui, area, {.choose = play, .tag = [this](Mode each) { return bestIn(each); }});
        Rect footer = cutBottom(area, kButtonHeight);
        drawHowToPlay(ui, area, mode);
        backButton(ui, footer);
        drawSteeringHints(ui, cutLeft(footer, 340), context(), 0);
    }

private:
    [[nodiscard]] std::string bestIn(Mode mode) const {
        const int best = m_scores ? m_scores->at(static_cast<std::size_t>(mode)).personalBest : 0;
        return best > 0 ? "Best " + std::to_string(best) : "";
    }

    Result<std::vector<ScoreTable>> m_scores;
};

class ScoresPage final : public ModePage {
public:
    ScoresPage(Context& context, std::vector<ScoreTable> tables)
        : ModePage(context, allModes().front().mode), m_tables(std::move(tables)) {}

    void layout(Ui& ui) override {
        Rect area = page(ui, "High scores", {kModePageSize.x, 630});
        const Mode mode = layoutTabs(ui, area, {});
        Rect footer = cutBottom(area, kButtonHeight);
        drawScoreTable(ui, centredIn(area, {460, area.height}), m_tables.at(static_cast<std::size_t>(mode)));
        backButton(ui, footer);
        ui.text("From solo games, and matches hosted on this computer.", footer, type::kNote);
    }

private:
    std::vector<ScoreTable> m_tables;
};

class HowToPlayPage final : public ModePage {
public:
    using ModePage::ModePage;

    void layout(Ui& ui) override {
        Rect area = page(ui, "How to play", kModePageSize);
        const Mode mode = layoutTabs(ui, area, {});
        Rect footer = cutBottom(area, kButtonHeight);
        drawHowToPlay(ui, area, mode);
        backButton(ui, footer);
        drawSteeringHints(ui, cutLeft(footer, 340), context(), 0);
    }
};

}  // namespace

void openSolo(Context& context) {
    context.open<SoloPage>();
}

void openScores(Context& context) {
    if (auto tables = context.services.storedScores()) {
        context.open<ScoresPage>(std::move(*tables));
    } else {
        showProblem(context, "Cannot read the scores", tables.problem());
    }
}

void openHowToPlay(Context& context, Mode mode) {
    context.open<HowToPlayPage>(mode);
}

}  // namespace snakeway
