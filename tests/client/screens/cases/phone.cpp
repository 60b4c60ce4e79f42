#include "tests/client/screens/cases/phone.hpp"

#include "client/ui/widgets.hpp"

namespace snakeway::rig {

// The last two are what a browser's own bars leave of a small phone.
INSTANTIATE_TEST_SUITE_P(At, Phone,
                         ::testing::Values(PhoneSize{360, 640}, PhoneSize{844, 390}, PhoneSize{360, 560},
                                           PhoneSize{640, 360}));

void PrintTo(PhoneSize size, std::ostream* out) {
    *out << size.width << "x" << size.height;
}

std::shared_ptr<const Invitation> sampleInvitation() {
    Invitation invitation{.url = "http://192.168.1.20:47800", .code = {.size = 25}};
    for (int index = 0; index < 25 * 25; ++index) {
        invitation.code.modules.push_back(index * index % 7 < 2);
    }
    return std::make_shared<const Invitation>(std::move(invitation));
}

Phone::Phone() {
    canvas.phone = true;
    canvas.extent = {2.F * GetParam().width, 2.F * GetParam().height};
    window.phone = true;
    device = Device::Pointer;
}

void Phone::visit(const ServerOptions& options, GuestRole role, bool askName) {
    services.startServer(options);
    services.server().setInviter(
        [invitation = sampleInvitation()](Time, const Endpoint&) { return invitation; });
    launch([=](Context& context) {
        openGuestHome(context, {.address = "den:47800", .role = role, .askName = askName});
    });
    run(500ms);
}

void Phone::finger(PointerAction action, Point place, int id) {
    send(PointerEvent{.action = action, .position = place * 2, .touch = true, .finger = id});
}

void Phone::touch(const std::string& id) {
    const Point place = pixelsOf(id).centre() * 0.5F;
    finger(PointerAction::Press, place);
    finger(PointerAction::Release, place);
    run(150ms);
}

void Phone::dragList(const std::string& id, float distance) {
    // Beside its scroll bar, and so on a row.
    const Point from = pixelsOf(id).centre() * 0.5F - Point{90, 0};
    finger(PointerAction::Press, from);
    finger(PointerAction::Move, from + Point{0, distance});
    finger(PointerAction::Release, from + Point{0, distance});
    run(150ms);
}

void Phone::expectFitForFingers() {
    SCOPED_TRACE(canvas.words);
    expectUsable();
    const std::vector<Control>& controls = app->ui().controls();
    for (const Control& one : controls) {
        const Point extent = pixelsOf(one.id).size() * 0.5F;
        // A scroll bar only shows the place: a finger drags the list itself.
        const bool scrollBar = one.drag && one.area.width == kScrollBarWidth;
        EXPECT_TRUE(scrollBar || (extent.x >= 43.5F && extent.y >= 43.5F))
            << one.id << " is " << extent.x << " by " << extent.y;
        for (const Control& other : controls) {
            // A row's track or arrow, and a field's caret, are parts of it.
            const bool part = other.id.starts_with(one.id + "-") || other.id == "caret";
            EXPECT_FALSE(&one < &other && !part && one.area.overlaps(other.area))
                << one.id << " is under " << other.id;
        }
    }
    for (const Label& label : canvas.labels) {
        const float width = canvas.textWidth(label.text, label.style);
        const float left = label.position.x - width * static_cast<float>(label.style.align) / 2;
        EXPECT_TRUE(left >= 0 && left + width <= canvas.extent.x && label.position.y > 0 &&
                    label.position.y < canvas.extent.y)
            << label.text;
        EXPECT_GE(label.style.size, 2 * 12) << label.text;
    }
}

}  // namespace snakeway::rig
