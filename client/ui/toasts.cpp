#include "client/ui/toasts.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kMostToasts = 3;
constexpr float kWidestToast = 680;
constexpr float kSecondsToNotice = 2.5F;
constexpr float kLettersPerSecond = 25;

}  // namespace

void Toasts::update(float seconds) {
    for (Toast& toast : m_toasts) {
        toast.secondsLeft -= seconds;
    }
    std::erase_if(m_toasts, [](const Toast& toast) { return toast.secondsLeft <= 0; });
}

void Toasts::draw(Painter& painter) const {
    if (!m_toasts.empty()) {
        painter.flush();
    }
    float top = 72;
    for (const Toast& toast : m_toasts) {
        const float width = std::min(
            {painter.widthOf(toast.text, type::kBody) + 12, kWidestToast, painter.screen().width - 60});
        const float height = painter.heightOf(toast.text, width, type::kBody);
        const Rect area{painter.screen().centre().x - width / 2 - 20, top, width + 40, height + 26};
        painter.rounded(area.grown(3), 16, toast.accent);
        painter.rounded(area, 13, palette::kInk);
        Rect inside = inset(area, 20, 13);
        painter.paragraph(toast.text, inside, type::kBody.centred());
        top = area.bottom() + kGap;
    }
}

void Toasts::add(std::string text, Color accent) {
    std::erase_if(m_toasts, [&](const Toast& toast) { return toast.text == text; });
    if (m_toasts.size() == kMostToasts) {
        m_toasts.pop_front();
    }
    const float seconds = kSecondsToNotice + text.size() / kLettersPerSecond;
    m_toasts.push_back({std::move(text), accent, seconds});
}

}  // namespace snakeway
