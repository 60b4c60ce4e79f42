#include "client/ui/widgets.hpp"

namespace snakeway {
namespace {

constexpr float kCorner = 12;
constexpr float kOutline = 3;
constexpr float kShadow = 4;
constexpr Color kWellColor = mix(palette::kPanel, palette::kInk, 0.7F);
constexpr int kSliderStep = 10;
constexpr float kPagePadding = 26;
constexpr float kCompactPadding = 12;
/// Beside a button's label, at the least.
constexpr float kLabelPadding = 8;

void outlinedShape(Painter& painter, const Rect& area, float radius, Color color) {
    painter.rounded({area.x, area.y, area.width, area.height + kShadow}, radius + kOutline, palette::kInk);
    painter.rounded(area.grown(-kOutline), radius, color);
}

/// A row's face and label, with the place and the colour for its value.
struct RowValue {
    Rect area;
    Color ink;
    bool focused;
};

RowValue labelledRow(Ui& ui, Control control, std::string_view label, float valueWidth) {
    const Rect area = control.area;

    const ControlState state = ui.add(std::move(control));
    const Color ink = rowFace(ui, area, state);
    Rect inside = inset(area, 14, 0);
    const Rect value = cutRight(inside, valueWidth, 6);
    ui.text(label, inside,
            ui.fitted(label, inside.width, area.height < kRowHeight ? type::kSmall : type::kLabel).in(ink));
    return {value, ink, state.focused};
}

Type valueType(const RowValue& row) {
    return (row.area.height < kRowHeight ? type::kSmall : type::kLabel)
        .in(row.focused ? row.ink : palette::kGold);
}

float narrowestOf(const Painter& painter, const Button& button) {
    return std::max(kFingertip, painter.widthOf(button.label, type::kLabel) + 3 * kLabelPadding);
}

void scrollBar(Ui& ui, const Rect& area, const List& list, int first, int shown) {
    const auto jump = [&ui, area, id = list.id, rows = list.rows, shown](Point point) {
        ui.scrollTo(id, static_cast<int>(std::lround((point.y - area.y) / area.height * rows - shown / 2.F)));
    };
    const ControlState state =
        ui.add({.id = list.id, .area = area, .drag = jump, .pointerOnly = list.interactive});
    const Rect track{area.right() - 10, area.y, 10, area.height};
    const float length = std::max(28.F, track.height * shown / list.rows);
    ui.rounded(track, 5, palette::kInk);
    ui.rounded(
        {track.x, track.y + (track.height - length) * first / (list.rows - shown), track.width, length}, 5,
        state.focused ? palette::kGold : palette::kMuted);
}

}  // namespace

Rect card(Painter& painter, const Rect& area, float padding) {
    outlinedShape(painter, area, kCorner, palette::kPanel);
    return area.grown(-padding);
}

Rect page(Painter& painter, std::string_view title, Point size, bool typedIn) {
    if (!painter.compact()) {
        Rect inside = card(painter, centredIn(painter.screen().grown(-kMargin), size), kPagePadding);
        painter.text(title, cutTop(inside, 36, 16), type::kTitle);
        return inside;
    }
    constexpr float kSaved = 2 * (kPagePadding - kCompactPadding);
    const Rect whole = compactArea(painter);
    Rect outside = centredIn(whole, {size.x - kSaved, size.y - kSaved - 16});
    outside.y = typedIn ? whole.y : outside.y;
    Rect inside = card(painter, outside, kCompactPadding);
    painter.text(title, cutTop(inside, 28, 8), painter.fitted(title, inside.width, type::kHeading));
    return inside;
}

float pageWidth(const Painter& painter, float width) {
    const float inside = width - 2 * kPagePadding;
    return painter.compact() ? std::min(inside, compactArea(painter).width - 2 * kCompactPadding) : inside;
}

Rect compactArea(const Painter& painter) {
    return painter.screen().grown(-8);
}

void well(Painter& painter, const Rect& area) {
    painter.rounded(area, 10, kWellColor);
}

Rect textField(Painter& painter, const Rect& area, bool focused) {
    painter.rounded(area, kCorner, focused ? palette::kGold : palette::kPanelLight);
    well(painter, area.grown(-2));
    return inset(area, 14, 0);
}

void plate(Painter& painter, const Rect& area, float opacity) {
    painter.rounded(area, kCorner, palette::kInk.faded(0.84F * opacity));
}

void caption(Painter& painter, std::string_view text, Rect& area) {
    painter.text(text, cutTop(area, 20, 8), type::kCaption);
}

void hints(Painter& painter, const Rect& area, std::vector<Hint> row) {
    constexpr float kCapPadding = 16;
    constexpr float kBetween = 20;
    const auto capWidth = [&](const Hint& hint) {
        return painter.widthOf(hint.key, type::kCaption) + kCapPadding;
    };
    float total = -kBetween;
    std::erase_if(row, [&](const Hint& hint) {
        const float width = capWidth(hint) + 7 + painter.widthOf(hint.meaning, type::kSmall) + kBetween;
        const bool fits = total + width <= area.width;
        total += fits ? width : 0;
        return !fits;
    });
    Rect rest = Rect::around(area.centre(), {total, 24});
    plate(painter, inset(rest, -12, -6));
    for (const Hint& hint : row) {
        const Rect cap = cutLeft(rest, capWidth(hint), 7);
        painter.rounded(cap, 6, palette::kPaper);
        painter.text(hint.key, cap, type::kCaption.in(palette::kInk).centred());
        painter.text(hint.meaning, cutLeft(rest, painter.widthOf(hint.meaning, type::kSmall), kBetween),
                     type::kSmall);
    }
}

Color buttonFace(Painter& painter, const Rect& area, ControlState state, bool chosen) {
    Color color = chosen ? palette::kBoost : palette::kPanelLight;
    color = state.focused ? palette::kGold : color;
    color = state.pressed ? mix(color, palette::kInk, 0.2F)
                          : mix(color, palette::kPaper, state.hovered ? 0.18F : 0);
    outlinedShape(painter, area, std::min(area.height / 2, kButtonHeight / 2) - kOutline, color);
    return state.focused || chosen ? palette::kInk : palette::kPaper;
}

void button(Ui& ui, const Rect& area, Button button) {
    const ControlState state = ui.add({.id = std::move(button.id),
                                       .area = area,
                                       .activate = std::move(button.action),
                                       .pointerOnly = button.pointerOnly});
    const Color ink = buttonFace(ui, area, state, button.chosen);
    if (button.symbol) {
        drawSymbol(ui, *button.symbol, area.centre(), ink);
    } else {
        const Type& size = area.height > kButtonHeight ? type::kHeading
                           : area.height < kRowHeight  ? type::kSmall
                                                       : type::kLabel;
        const Rect inside = inset(area, kLabelPadding, 0);
        ui.text(button.label, inside, ui.fitted(button.label, inside.width, size).in(ink).centred());
    }
}

void buttonBar(Ui& ui, const Rect& area, std::vector<Button> buttons) {
    const float gap = area.height < kRowHeight || ui.compact() ? 6 : 10;
    const auto shareOf = [&](const Button& entry) {
        return ui.compact()   ? narrowestOf(ui, entry)
               : entry.symbol ? 60
                              : ui.widthOf(entry.label, type::kLabel) + 50;
    };
    float total = 0;
    for (const Button& entry : buttons) {
        total += shareOf(entry);
    }
    const float stretch = (area.width - gap * (static_cast<float>(buttons.size()) - 1)) / total;
    Rect rest = area;
    for (Button& entry : buttons) {
        const Rect place = cutLeft(rest, shareOf(entry) * stretch, gap);
        button(ui, place, std::move(entry));
    }
}

void buttonBars(Ui& ui, Rect& area, float height, std::vector<Button> buttons) {
    constexpr float kBetween = 6;
    std::vector<std::vector<Button>> bars;
    float free = 0;
    for (Button& entry : buttons) {
        const float width = narrowestOf(ui, entry);
        if (width > free) {
            bars.emplace_back();
            free = area.width;
        }
        free -= width + kBetween;
        bars.back().push_back(std::move(entry));
    }
    Rect rest = cutBottom(area, bars.size() * (height + kBetween) - kBetween, kBetween);
    for (std::vector<Button>& bar : bars) {
        buttonBar(ui, cutTop(rest, height, kBetween), std::move(bar));
    }
}

void tabs(Ui& ui, Rect area, const std::vector<Tab>& all) {
    const auto named = std::ranges::find(all, ui.openTab(), &Tab::id);
    const Tab& open = named != all.end() ? *named : all.front();
    std::vector<Button> buttons;
    buttons.reserve(all.size());
    for (const Tab& tab : all) {
        buttons.push_back({.id = "tab-" + tab.id,
                           .label = tab.label,
                           .action = [&ui, id = tab.id] { ui.openTab() = id; },
                           .chosen = &tab == &open});
    }
    buttonBar(ui, cutTop(area, kFingertip, 8), std::move(buttons));
    open.layout(card(ui, area, kCompactPadding));
}

Color rowFace(Painter& painter, const Rect& area, ControlState state) {
    const Color rest = mix(palette::kPanel, palette::kPanelLight, state.hovered ? 1.F : 0.55F);
    painter.rounded(area, 10, state.focused ? palette::kGold : rest);
    return state.focused ? palette::kInk : palette::kPaper;
}

void choiceRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label,
               std::string_view value, const std::function<void(int)>& change) {
    const float width = std::min(area.width * (ui.form() == Form::Portrait ? 0.36F : 0.52F), 240.F);
    RowValue row = labelledRow(ui, {id, area, [change] { change(1); }, change}, label, width);
    const Rect less = cutLeft(row.area, 14, 2);
    drawSymbol(ui, Symbol::Previous, less.centre(), row.ink);
    drawSymbol(ui, Symbol::Next, cutRight(row.area, 14, 2).centre(), row.ink);
    ui.text(value, row.area, valueType(row).centred());
    ui.add({.id = id + "-less",
            .area = inset(less, -18, 0),
            .activate = [change] { change(-1); },
            .pointerOnly = true});
}

void switchRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label, bool on,
               const std::function<void(bool)>& set) {
    const RowValue row = labelledRow(ui, {id, area, [=] { set(!on); }}, label, 52);
    const Rect track = centredIn(row.area, {52, 28});
    const Point knob{on ? track.right() - 14 : track.x + 14, track.centre().y};
    ui.rounded(track, 14, palette::kInk);
    ui.disc(knob, 11, on ? palette::kGo : palette::kMuted);
    if (on) {
        drawSymbol(ui, Symbol::Check, {track.x + 15, knob.y}, palette::kGo);
    }
}

void sliderRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label, int& percent) {
    const float width = std::min(area.width * 0.52F, 240.F);
    const Rect track{area.right() - width - 6, area.centre().y - 5, width - 62, 10};
    const auto set = [&percent](long value) { percent = static_cast<int>(std::clamp(value, 0L, 100L)); };
    const auto drag = [=](Point point) { set(std::lround((point.x - track.x) / track.width * 20) * 5); };
    const RowValue row = labelledRow(
        ui,
        {.id = id, .area = area, .adjust = [set, percent](int step) { set(percent + step * kSliderStep); }},
        label, width);
    ui.add({.id = id + "-track",
            .area = Rect::around(track.centre(), {track.width + 24, ui.target(42)}),
            .drag = drag,
            .pointerOnly = true});
    const Point knob{track.x + track.width * percent / 100, track.centre().y};
    ui.rounded(track, 5, palette::kInk);
    ui.line({track.x + 5, knob.y}, knob, 5, row.focused ? palette::kPaper : palette::kGold);
    ui.disc(knob, 12, palette::kInk);
    ui.disc(knob, 9, palette::kPaper);
    ui.text(std::to_string(percent), row.area, valueType(row).right());
}

void linkRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label, std::string_view value,
             std::function<void()> open) {
    const float width = std::min(area.width * 0.6F, ui.widthOf(value, type::kLabel) + 24);
    RowValue row = labelledRow(ui, {id, area, std::move(open)}, label, width);
    drawSymbol(ui, Symbol::Next, cutRight(row.area, 14, 8).centre(), row.ink);
    ui.text(value, row.area, valueType(row).right());
}

void list(Ui& ui, Rect area, const List& list, const std::function<void(int, const Rect&)>& drawRow) {
    const int shown = std::max(1, static_cast<int>((area.height + list.gap) / (list.rowHeight + list.gap)));
    const int first = ui.scroll(list.id, area, list.rows, shown, list.fromEnd);
    const Rect bar = list.rows > shown ? cutRight(area, kScrollBarWidth, 0) : Rect{};
    for (int row = first; row < std::min(list.rows, first + shown); ++row) {
        drawRow(row, cutTop(area, list.rowHeight, list.gap));
    }
    if (list.rows > shown) {
        scrollBar(ui, bar, list, first, shown);
    }
}

}  // namespace snakeway
