#pragma once

#include <memory>

#include "client/scene/art.hpp"

namespace snakeway {

/// What lies behind the menus: a dimmed match between bots.
class Backdrop {
public:
    explicit Backdrop(const Art& art);
    ~Backdrop();

    /// Paints the whole canvas. With reduced motion it stands still.
    void draw(Canvas& canvas, float seconds, bool reducedMotion);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

}  // namespace snakeway
