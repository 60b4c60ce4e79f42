#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/symbols.hpp"
#include "client/ui/ui.hpp"

namespace snakeway {

inline constexpr float kButtonHeight = 50;
inline constexpr float kRowHeight = 44;
inline constexpr float kMargin = 20;

/// A panel with an outline and a shadow. Returns what is left inside its padding.
Rect card(Painter& painter, const Rect& area, float padding = 18);
/// A card in the middle of the screen, under a title. `size` is the whole card's on a desktop; a compact
/// layout gives as much of the same inside as it can. A page that is `typedIn` goes to the top of a phone's
/// screen, clear of its keyboard.
Rect page(Painter& painter, std::string_view title, Point size, bool typedIn = false);
/// The width inside a page.
[[nodiscard]] float pageWidth(const Painter& painter, float width);
/// The whole of a compact screen, but for a thin margin.
[[nodiscard]] Rect compactArea(const Painter& painter);
/// A darker field on a card.
void well(Painter& painter, const Rect& area);
/// A well to type in. Returns the place for its text.
Rect textField(Painter& painter, const Rect& area, bool focused);
/// A translucent background for the HUD's text.
void plate(Painter& painter, const Rect& area, float opacity = 1);
/// A small heading, cut from the top of `area`.
void caption(Painter& painter, std::string_view text, Rect& area);

struct Hint {
    std::string key;
    std::string meaning;
};

/// Key caps with what they do, in a row in the middle of `area`. Those that do not fit are left out.
void hints(Painter& painter, const Rect& area, std::vector<Hint> row);

struct Button {
    std::string id;
    std::string label;
    std::function<void()> action;
    /// Shown in place of the label.
    std::optional<Symbol> symbol;

    /// The present choice among its neighbours.
    bool chosen = false;
    bool pointerOnly = false;
};

/// The face of a button, with nothing on it. Returns the colour for what goes on it.
Color buttonFace(Painter& painter, const Rect& area, ControlState state, bool chosen = false);
void button(Ui& ui, const Rect& area, Button button);
/// Side by side, each as wide as its share of the labels.
void buttonBar(Ui& ui, const Rect& area, std::vector<Button> buttons);

/// Bars of buttons, as many as their labels need, cut from the bottom of `area`.
void buttonBars(Ui& ui, Rect& area, float height, std::vector<Button> buttons);

struct Tab {
    std::string id;
    std::string label;
    std::function<void(Rect)> layout;
};
/// What a desktop shows side by side, a phone shows one at a time: a row of tabs, and the open one's card.
void tabs(Ui& ui, Rect area, const std::vector<Tab>& all);

/// As `buttonFace`, for a row of a list.
Color rowFace(Painter& painter, const Rect& area, ControlState state);

/// A label on the left and a value on the right.
void choiceRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label,
               std::string_view value, const std::function<void(int step)>& change);
void switchRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label, bool on,
               const std::function<void(bool)>& set);
void sliderRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label, int& percent);
void linkRow(Ui& ui, const Rect& area, const std::string& id, std::string_view label, std::string_view value,
             std::function<void()> open);

struct List {
    std::string id;
    int rows = 0;
    float rowHeight = kRowHeight;
    float gap = 6;
    /// Its rows have controls, which keys scroll through; otherwise keys use its scroll bar.
    bool interactive = false;
    /// Shows the last rows, as a chat does.
    bool fromEnd = false;
};

/// The width that a list's scroll bar takes from its rows.
inline constexpr float kScrollBarWidth = 20;

/// Draws only the rows in view, so its length costs nothing.
void list(Ui& ui, Rect area, const List& list, const std::function<void(int row, const Rect& area)>& drawRow);

}  // namespace snakeway
