#include "client/screens/invitation.hpp"

#include "client/ui/widgets.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

std::string shortAddressOf(const Invitation& invitation) {
    constexpr std::string_view kScheme = "http://";
    return invitation.url.substr(invitation.url.starts_with(kScheme) ? kScheme.size() : 0);
}

class InvitationPage final : public Screen {
public:
    InvitationPage(Context& context, const LiveMatch& match) : Screen(context), m_match(&match) {}

    void layout(Ui& ui) override {
        const Invitation& invitation = m_match->invitation();
        Rect area = page(ui, tr("Invite"), {ui.compact() ? 760.F : 620.F, 680});
        Rect footer = cutBottom(area, kButtonHeight);
        drawInvitation(ui, area, invitation);
        backButton(ui, footer);
        ui.paragraph(tr("Add /pad for a controller, or /watch for a TV."), footer, type::kNote);
    }

private:
    const LiveMatch* m_match;
};

}  // namespace

void drawQrCode(Painter& painter, const QrCode& code, const Rect& box) {
    const Rect pixels = painter.toPixels(box);
    const int modules = code.size + 2 * QrCode::kQuietZone;
    const float pitch = std::floor(std::min(pixels.width, pixels.height) / modules);
    const Rect whole = centredIn(pixels, {pitch * modules, pitch * modules});
    const Point corner{std::round(whole.x), std::round(whole.y)};
    const auto fill = [&](int x, int y, int width, int height, Color color) {
        painter.fill(
            painter.toUnits({corner.x + pitch * (x + QrCode::kQuietZone),
                             corner.y + pitch * (y + QrCode::kQuietZone), pitch * width, pitch * height}),
            color);
    };
    fill(-QrCode::kQuietZone, -QrCode::kQuietZone, modules, modules, rgb(0xffffff));
    for (int y = 0; y < code.size; ++y) {
        for (int x = 0; x < code.size; ++x) {
            if (code.dark(x, y)) {
                fill(x, y, 1, 1, rgb(0x000000));
            }
        }
    }
}

void drawInvitation(Painter& painter, Rect area, const Invitation& invitation) {
    const bool coded = invitation.code.size > 0;
    const bool beside = coded && area.width > 1.5F * area.height;
    const std::string address = shortAddressOf(invitation);
    const std::string advice = coded ? tr("Scan to play") : tr("Open in a browser");
    const float width = beside ? area.width - area.height - kGap : area.width;
    const Type gold = painter.fitted(address, width, type::kTitle.in(palette::kGold).centred());
    // One that is too long for a line breaks before its port.
    std::string lines = address;
    if (const std::size_t port = lines.rfind(':');
        port != std::string::npos && painter.widthOf(address, gold) > width) {
        lines.insert(port, "\n");
    }
    const float height = painter.heightOf(advice, width, type::kSmall) + painter.heightOf(lines, width, gold);
    if (beside) {
        drawQrCode(painter, invitation.code, cutLeft(area, area.height));
    } else if (coded) {
        const float side = std::min(area.width, area.height - height - 6);
        area = centredIn(area, {area.width, side + 6 + height});
        drawQrCode(painter, invitation.code, cutTop(area, side, 6));
    }
    area = centredIn(area, {width, height});
    painter.paragraph(advice, area, type::kSmall.centred(), 0);
    painter.paragraph(lines, area, gold);
}

void openInvitation(Context& context, const LiveMatch& match) {
    context.open<InvitationPage>(match);
}

}  // namespace snakeway
