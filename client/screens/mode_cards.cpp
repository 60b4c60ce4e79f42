#include "client/screens/mode_cards.hpp"

#include <charconv>
#include <utility>

#include "client/ui/widgets.hpp"
#include "client/ui/wording.hpp"
#include "protocol/text/mode_text.hpp"
#include "protocol/text/words.hpp"

namespace snakeway {

namespace {

void listHowToPlay(Ui& ui, const Rect& area, const ModeText& info) {
    constexpr float kIndent = 38;
    constexpr Type kTipType{.size = 16, .bold = false};
    struct Line {
        std::string text;
        Type type;
        float indent = 0;
        std::optional<Look> icon;
    };
    std::vector<Line> lines{{titleOf(info.mode), type::kLabel.in(palette::kGold)}};
    const auto add = [&](const std::string& text, const Type& type, std::optional<Look> icon) {
        const float indent = icon ? kIndent : 0;
        // A little narrow, as words measured apart may come to less than their line.
        for (std::string& row : ui.wrap(text, area.width - kScrollBarWidth - indent - 4, type)) {
            lines.push_back({std::move(row), type, indent, std::exchange(icon, std::nullopt)});
        }
    };
    add(tr(info.summary), kTipType.in(palette::kMuted), std::nullopt);
    for (const Tip& tip : info.tips) {
        add(tr(tip.text), kTipType, tip.look);
    }
    list(ui, area, {.id = "tips", .rows = static_cast<int>(lines.size()), .rowHeight = 24, .gap = 0},
         [&](int row, Rect place) {
             const Line& line = lines[row];
             const Rect margin = cutLeft(place, line.indent, 0);
             if (line.icon) {
                 ui.look(*line.icon, {margin.x, margin.y, kIndent - 8, margin.height});
             }
             ui.text(line.text, place, line.type);
         });
}

}  // namespace

void drawModeIcon(Painter& painter, std::optional<Mode> mode, const Rect& box) {
    if (mode) {
        painter.look(infoOf(*mode).emblem, box, 1 + static_cast<PlayerId>(*mode));
    } else {
        painter.crown(box);
    }
}

void drawModeFace(Painter& painter, const Rect& area, const ModeInfo& info, Color ink) {
    Rect inside = inset(area, 3, 10);
    const Type& title = area.width > 130 ? type::kLabel : type::kCaption;
    painter.text(titleOf(info.mode), cutBottom(inside, title.size, 4), title.in(ink).centred());
    drawModeIcon(painter, info.mode, inset(inside, 12, 0));
}

void drawHowToPlay(Ui& ui, Rect area, Mode mode) {
    if (ui.compact()) {
        listHowToPlay(ui, area, textOf(mode));
        return;
    }
    constexpr float kIcon = 42;
    const ModeText& info = textOf(mode);
    const Type tipType{.size = area.width < 400 ? type::kSmall.size : type::kBody.size, .bold = false};
    ui.text(titleOf(info.mode), cutTop(area, 36, 4), type::kTitle.in(palette::kGold));
    ui.paragraph(tr(info.summary), area, tipType.in(palette::kMuted), 8);

    const auto heightOf = [&](const Tip& tip) {
        return ui.wrap(tr(tip.text), area.width - kIcon - kGap, tipType).size() * tipType.lineHeight();
    };
    float spare = area.height;
    for (const Tip& tip : info.tips) {
        spare -= std::max(heightOf(tip), kIcon);
    }
    const float gap = std::clamp(spare / info.tips.size(), 0.F, 16.F);
    for (const Tip& tip : info.tips) {
        const float height = heightOf(tip);
        if (std::max(height, kIcon) > area.height + 1) {
            return;
        }
        Rect row = cutTop(area, std::max(height, kIcon), gap);
        ui.look(tip.look, centredIn(cutLeft(row, kIcon), {kIcon, kIcon - 4}));
        row = centredIn(row, {row.width, height});
        ui.paragraph(tr(tip.text), row, tipType);
    }
}

void drawSteeringHints(Painter& painter, const Rect& area, const Context& context, int player, bool boost) {
    // A guest who has just left keeps a seat until the server hears of it.
    if (player >= context.party.size()) {
        return;
    }
    if (player == 0 && context.usingTouch) {
        std::vector<Hint> row{{tr("Drag"), boost ? tr("steer") : tr("anywhere to steer")}};
        if (boost) {
            row.push_back({tr("Other thumb"), tr("boost")});
        }
        hints(painter, area, std::move(row));
        return;
    }
    const Controller controller = context.party.controllerOf(player);
    const bool pad = controller.pad || (context.usingPad && context.party.size() == 1);
    const KeySet& keys = context.preferences.keys[pad ? 0 : controller.index];
    std::vector<Hint> row{{pad ? tr("Stick") : steeringKeysOf(keys, context.window), tr("steer")}};
    if (boost) {
        row.push_back({pad ? "A" : labelOf(keys.back(), context.window), tr("boost")});
    }
    hints(painter, area, std::move(row));
}

void modeButtons(Ui& ui, const Rect& area, const ModeButtons& buttons) {
    for (const ModeInfo& info : allModes()) {
        const Rect place = columnOf(area, static_cast<std::size_t>(info.mode), kModeCount, 6);
        if (!buttons.offered || buttons.offered(info.mode)) {
            const ControlState state =
                ui.add({.id = std::string(info.name),
                        .area = place,
                        .activate = [choose = buttons.choose, mode = info.mode] { choose(mode); }});
            drawModeFace(ui, place, info, buttonFace(ui, place, state, buttons.chosen == info.mode));
        } else {
            well(ui, place);
            drawModeFace(ui, place, info, palette::kMuted);
        }
        if (const std::string tag = buttons.tag ? buttons.tag(info.mode) : ""; !tag.empty()) {
            const float width = std::max(24.F, ui.widthOf(tag, type::kCaption) + 14);
            const Rect pin{place.right() - width, place.y - 4, width, 24};
            ui.rounded(pin.grown(2), 14, palette::kInk);
            ui.rounded(pin, 12, palette::kPaper);
            ui.text(tag, pin, type::kCaption.in(palette::kInk).centred());
        }
    }
}

std::string describeRules(std::string_view rules) {
    std::vector<std::string> facts;
    for (std::string_view word = takeWord(rules); !word.empty(); word = takeWord(rules)) {
        const std::string_view key = word.substr(0, word.find('='));
        const std::string_view value = word.substr(word.find('=') + 1);
        int number = 0;
        std::from_chars(value.data(), value.data() + value.size(), number);
        const auto option = std::ranges::find(modeSwitches(), key, &ModeSwitch::key);
        facts.push_back(key == "party"                   ? tr("scores|Party")
                        : key == "solo"                  ? tr("Solo")
                        : key == "seconds"               ? clockText(number)
                        : key == "lives"                 ? trn("{n} life", "{n} lives", number)
                        : key == "arena"                 ? tr("Arena: {0}", value)
                        : option != modeSwitches().end() ? tr(textOf(*option).label)
                                                         : tr("From version {0}", word));
    }
    return dotted(facts);
}

void drawScoreTable(Ui& ui, Rect area, const ScoreTable& table,
                    const std::function<void(const HighScore&)>& choose) {
    constexpr float kScoreRow = 28;
    const auto scoreRow = [&](Rect row, std::string_view name, int score, const Type& style) {
        ui.text(std::to_string(score), cutRight(row, 70), style.right());
        ui.text(name, row, style);
    };
    if (table.personalBest > 0) {
        const Rect own = cutBottom(area, 38, 4);
        well(ui, own);
        scoreRow(inset(own, 12, 0), tr("Your best"), table.personalBest, type::kLabel.in(palette::kGo));
    }
    if (table.best.empty()) {
        ui.text(tr("No scores yet"), area, type::kNote.centred());
    }
    for (std::size_t index = 0; index < table.best.size() && area.height >= kScoreRow; ++index) {
        const Rect whole = cutTop(area, kScoreRow, 0);
        if (choose) {
            const ControlState state = ui.add({"score-" + std::to_string(index + 1), whole,
                                               [choose, entry = table.best[index]] { choose(entry); }});
            if (state.focused || state.hovered) {
                ui.rounded(whole, 8, palette::kPanelLight);
            }
        }
        Rect row = inset(whole, 12, 0);
        ui.text(std::to_string(index + 1), cutLeft(row, 24), type::kCaption.right());
        scoreRow(row, table.best[index].name, table.best[index].score,
                 index == 0 ? type::kLabel.in(palette::kGold) : type::kBody);
    }
}

}  // namespace snakeway
