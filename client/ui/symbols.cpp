#include "client/ui/symbols.hpp"

namespace snakeway {

void drawSymbol(Painter& painter, Symbol symbol, Point centre, Color color) {
    const float flip = symbol == Symbol::Previous || symbol == Symbol::StepBack ? -1 : 1;
    const auto stroke = [&](std::initializer_list<Point> points, float width = 3.5F) {
        const auto placed = [&](Point point) { return centre + Point{point.x * flip, point.y}; };
        for (const Point* point = points.begin(); point + 1 != points.end(); ++point) {
            painter.line(placed(point[0]), placed(point[1]), width, color);
        }
    };
    switch (symbol) {
    case Symbol::Previous:
    case Symbol::Next: stroke({{-3, -6}, {3, 0}, {-3, 6}}); break;
    case Symbol::Check: stroke({{-6, 0}, {-2, 5}, {7, -5}}); break;
    case Symbol::Cross:
        stroke({{-5, -5}, {5, 5}});
        stroke({{5, -5}, {-5, 5}});
        break;
    case Symbol::Plus: stroke({{0, -6}, {0, 6}}); [[fallthrough]];
    case Symbol::Minus: stroke({{-6, 0}, {6, 0}}); break;
    case Symbol::Menu:
        for (const float y : {-6.F, 0.F, 6.F}) {
            stroke({{-7, y}, {7, y}}, 3);
        }
        break;
    case Symbol::Play: stroke({{-1, 0}, {-3, -6}, {7, 0}, {-3, 6}, {-3, -6}, {2, 0}, {-2, 3}}, 4.5F); break;
    case Symbol::Pause:
        stroke({{-4.5F, -6}, {-4.5F, 6}}, 5);
        stroke({{4.5F, -6}, {4.5F, 6}}, 5);
        break;
    case Symbol::StepBack:
    case Symbol::StepOn:
        stroke({{-6, -6}, {0, 0}, {-6, 6}});
        stroke({{6, -6}, {6, 6}});
        break;
    case Symbol::Lock:
        stroke({{-4, -1}, {-4, -5}, {-2, -7}, {2, -7}, {4, -5}, {4, -1}}, 2.5F);
        painter.rounded({centre.x - 7, centre.y - 2, 14, 11}, 3, color);
        break;
    case Symbol::Heart: stroke({{-4, -2.5F}, {0, 2.5F}, {4, -2.5F}}, 9); break;
    }
}

}  // namespace snakeway
