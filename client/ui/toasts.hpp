#pragma once

#include <deque>
#include <string>

#include "client/ui/painter.hpp"

namespace snakeway {

/// Notices that show over any screen, for as long as they take to read.
class Toasts {
public:
    void tell(std::string text) { add(std::move(text), palette::kGo); }
    void warn(std::string text) { add(std::move(text), palette::kDanger); }

    void update(float seconds);
    void draw(Painter& painter) const;

private:
    struct Toast {
        std::string text;
        Color accent;
        float secondsLeft = 0;
    };

    void add(std::string text, Color accent);

    std::deque<Toast> m_toasts;
};

}  // namespace snakeway
