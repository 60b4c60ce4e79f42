#include "client/screens/home/guest.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/match/start.hpp"
#include "client/screens/prompt.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

void joinAsGuest(Context& context, const GuestRequest& request) {
    joinMatch(context, {.address = request.address,
                        .spectate = request.role == GuestRole::Watcher,
                        .controller = request.role == GuestRole::Controller});
}

void askNameAndJoin(Context& context, const GuestRequest& request) {
    const auto play = [&context, request](const std::string& name) {
        context.rename(0, name);
        joinAsGuest(context, request);
    };
    context.open<PromptScreen>(Prompt{.title = tr("Your name"),
                                      .note = tr("Everyone in this game sees it."),
                                      .text = context.nameOf(0),
                                      .maxCharacters = kMaxNameCharacters,
                                      .answers = {{"play", tr("Play"), play}}});
}

class GuestHome final : public Screen {
public:
    GuestHome(Context& context, GuestRequest request) : Screen(context), m_request(std::move(request)) {}

    void layout(Ui& ui) override {
        GuestRequest watching = m_request;
        watching.role = GuestRole::Watcher;
        GuestRequest playing = m_request;
        if (playing.role == GuestRole::Watcher) {
            playing.role = GuestRole::Player;
        }
        messageCard(ui, "Snakeway", tr("The game is at {0}.", m_request.address),
                    {{"join", tr("Join"), [this, playing] { askNameAndJoin(context(), playing); }},
                     {"watch", tr("Watch"), [this, watching] { joinAsGuest(context(), watching); }}});
    }

    bool handleCommand(MenuCommand /*command*/) override { return false; }

private:
    GuestRequest m_request;
};

}  // namespace

void openGuestHome(Context& context, const GuestRequest& request) {
    context.open<GuestHome>(request);
    if (request.askName && request.role != GuestRole::Watcher) {
        askNameAndJoin(context, request);
    } else {
        joinAsGuest(context, request);
    }
}

}  // namespace snakeway
