#include "client/screens/home/loading.hpp"

namespace snakeway {
namespace {

/// Drawing the bar costs time too, so it is not drawn after every asset.
constexpr Time kLoadingSlice = std::chrono::milliseconds(30);

}  // namespace

void LoadingScreen::update(float /*seconds*/) {
    const auto steadyNow = context().clocks.steady;
    for (const Time until = steadyNow() + kLoadingSlice; !m_preloader->done() && steadyNow() < until;) {
        m_preloader->step();
    }
    if (!context().failsAt && m_preloader->done() && !m_preloader->error().empty()) {
        context().services.report({m_preloader->error()});
        context().failAfterDelay();
    }
}

void LoadingScreen::layout(Ui& ui) {
    ui.fill(ui.screen(), palette::kInk);
    Rect area = centredIn(ui.screen(), {720, 220});
    ui.text("Snakeway", cutTop(area, 80), type::kBanner.centred());
    const Rect bar = centredIn(cutTop(area, 12, 24), {360, 12});
    ui.fill(bar, palette::kPanelLight);
    ui.fill({bar.x, bar.y, bar.width * m_preloader->progress(), bar.height},
            context().failsAt ? palette::kDanger : palette::kGold);
    if (context().failsAt) {
        ui.paragraph(m_preloader->error(), area, type::kBody.centred());
    }
}

}  // namespace snakeway
