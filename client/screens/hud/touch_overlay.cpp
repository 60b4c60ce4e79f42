#include "client/screens/hud/touch_overlay.hpp"

#include "protocol/text/translate.hpp"

namespace snakeway {

void layoutThumbs(Painter& painter, Thumbs& thumbs, std::optional<Rect> boostButton) {
    constexpr float kReach = 42;
    // A thumb aims by feel, so a near miss counts.
    constexpr float kMissAllowed = 14;
    thumbs.place(
        {kReach * painter.scale(),
         boostButton ? std::optional(painter.toPixels(boostButton->grown(kMissAllowed))) : std::nullopt});
    if (boostButton) {
        const float radius = boostButton->width / 2;
        painter.disc(boostButton->centre(), radius, palette::kInk.faded(0.84F));
        painter.disc(boostButton->centre(), radius - 4,
                     thumbs.boosting() ? palette::kPaper : palette::kBoost.faded(0.84F));
        const std::string label = tr("Boost");
        painter.text(
            label, *boostButton,
            painter.fitted(label, boostButton->width - 12, type::kLabel).in(palette::kInk).centred());
    }
    if (const auto& stick = thumbs.stick()) {
        painter.disc(stick->centre * (1 / painter.scale()), kReach + 10, palette::kInk.faded(0.3F));
        painter.disc(stick->knob * (1 / painter.scale()), 24, palette::kPaper.faded(0.6F));
    }
}

}  // namespace snakeway
