#pragma once

#include "client/screens/home/guest.hpp"
#include "tests/client/screens/cases/desk.hpp"

namespace snakeway::rig {

/// In CSS pixels.
struct PhoneSize {
    int width = 0;
    int height = 0;
};
void PrintTo(PhoneSize size, std::ostream* out);

/// A guest with a phone, of two pixels to the CSS pixel. Its tests run once for each size.
class Phone : public Desk, public ::testing::WithParamInterface<PhoneSize> {
protected:
    Phone();

    /// Starts a server that invites browsers, and follows a link to it.
    void visit(const ServerOptions& options, GuestRole role = GuestRole::Player, bool askName = false);
    /// In CSS pixels.
    void finger(PointerAction action, Point place, int id = 0);
    void touch(const std::string& id);
    /// Down by `distance` CSS pixels, or up if that is negative.
    void dragList(const std::string& id, float distance);

    /// Every control is on the screen, clear of the others and large enough for a finger, and every line of
    /// text is on the screen and large enough to read.
    void expectFitForFingers();

    [[nodiscard]] Point size() const { return canvas.extent * 0.5F; }
    [[nodiscard]] const Mover& mover() const { return *findById(world().movers, player()->id); }
};

/// An address, with a pattern that no turn or mirror leaves the same in place of its code.
[[nodiscard]] std::shared_ptr<const Invitation> sampleInvitation();

}  // namespace snakeway::rig
