#include "client/screens/home/home.hpp"

#include <fmt/format.h>

#include "client/screens/match/start.hpp"
#include "client/screens/menus/pages.hpp"
#include "client/screens/mode_cards.hpp"
#include "client/screens/prompt.hpp"
#include "client/ui/widgets.hpp"
#include "client/ui/wording.hpp"
#include "protocol/text/mode_text.hpp"

namespace snakeway {
namespace {

std::string summaryOf(const ServerCard& card) {
    if (!card.compatible()) {
        return tr("Version {0}; you have {1}", card.version, programVersion());
    }
    const std::optional<Mode> mode = modeNamed(card.mode);
    return dotted({mode ? titleOf(*mode) : tr("Cup"), fmt::format("{}/{}", card.players, card.maxPlayers),
                   card.phase == Phase::Lobby ? tr("in the lobby") : tr("playing")});
}

}  // namespace

void HomeScreen::update(float /*seconds*/) {
    if (onTop()) {
        m_games = context().services.lanGames(context().now);
    }
}

void HomeScreen::layout(Ui& ui) {
    Rect area = centredIn(ui.screen().grown(-kMargin), {1000, 660});
    ui.logo(centredIn(cutTop(area, 150, 0), {600, 150}));
    ui.text(tr("Snakes against cars, with friends on your network"), cutTop(area, 30, 22),
            type::kLabel.centred().outlined());
    ui.text(tr("Version {0}", programVersion()), cutBottom(area, 20), type::kCaption.centred().outlined());
    layoutMenu(ui, cutLeft(area, 320, 24));
    layoutGames(ui, card(ui, area));
}

bool HomeScreen::handleCommand(MenuCommand command) {
    if (command == MenuCommand::Back) {
        memory().focus = "quit";
    }
    return command == MenuCommand::Back;
}

void HomeScreen::layoutMenu(Ui& ui, Rect area) {
    Context& shared = context();
    button(ui, cutTop(area, 72, 14), {"host-a-game", tr("Host a game"), [&shared] { hostMatch(shared); }});
    const auto entry = [&](Button next) { button(ui, cutTop(area, kButtonHeight, 8.5F), std::move(next)); };
    entry({"join-by-address", tr("Join by address"), [this] { askAddress(); }});
    entry({"solo", tr("Solo"),
           [&shared] { openSolo(shared, [&shared](Mode mode) { hostMatch(shared, mode); }); }});
    entry({"replays", tr("Replays"), [&shared] { openReplays(shared); }});
    entry({"high-scores", tr("High scores"), [&shared] { openScores(shared); }});
    entry({"settings", tr("Settings"), [&shared] { openSettings(shared); }});
    entry({"quit", tr("Quit"), [&shared] { shared.exitStatus = kExitDone; }});
}

void HomeScreen::layoutGames(Ui& ui, Rect area) {
    ui.text(tr("Games on your network"), cutTop(area, 30), type::kHeading);
    const Rect nameRow = cutBottom(area, kRowHeight);
    if (m_games && !m_games->empty()) {
        list(ui, area,
             {.id = "games", .rows = static_cast<int>(m_games->size()), .rowHeight = 66, .interactive = true},
             [&](int row, const Rect& place) { layoutGame(ui, place, (*m_games)[row]); });
    } else {
        well(ui, area);
        Rect note = centredIn(area, {400, 170});
        ui.look(Look::Snake, centredIn(cutTop(note, 64), {150, 64}));
        ui.text(m_games ? tr("Looking for games…") : tr("Not looking for games"), cutTop(note, 26, 6),
                type::kLabel.centred());
        ui.paragraph(m_games ? tr("They show up here by themselves. If nobody is hosting yet, be the first.")
                             : m_games.problem().message,
                     note, type::kNote.centred());
    }
    linkRow(ui, nameRow, "playing-as", tr("Playing as"), context().nameOf(0),
            [this] { askName(context(), 0); });
}

void HomeScreen::layoutGame(Ui& ui, Rect area, const FoundServer& game) {
    well(ui, area);
    area = inset(area, 10, 0);
    drawModeIcon(ui, modeNamed(game.card.mode), centredIn(cutLeft(area, 46), {46, 46}));
    if (game.card.compatible()) {
        const Rect actions = centredIn(cutRight(area, 170), {170, 40}).moved({0, -2});
        for (const bool spectate : {false, true}) {
            const auto join = [this, address = game.address, spectate] {
                joinMatch(context(), {.address = address, .spectate = spectate});
            };
            button(ui, columnOf(actions, spectate ? 1 : 0, 2, 6),
                   {(spectate ? "watch-" : "join-") + std::to_string(game.id),
                    spectate ? tr("Watch") : tr("Join"), join});
        }
    }
    area = inset(area, 0, 9);
    Rect title = cutTop(area, 26, 0);
    if (game.card.needsPassword) {
        drawSymbol(ui, Symbol::Lock, cutLeft(title, 16, 6).centre(), palette::kGold);
    }
    ui.text(game.card.name, title, type::kLabel);
    ui.text(summaryOf(game.card), area,
            game.card.compatible() ? type::kNote : type::kNote.in(palette::kDanger));
}

void HomeScreen::askAddress() {
    const auto answer = [&shared = context()](bool spectate) {
        return [&shared, spectate](const std::string& address) {
            joinMatch(shared, {.address = address, .spectate = spectate});
        };
    };
    context().open<PromptScreen>(
        Prompt{.title = tr("Join by address"),
               .note = tr("The host's lobby shows it. A host name works too."),
               .placeholder = "192.168.1.20:47800",
               .recent = context().preferences.recentServers,
               .answers = {{"join", tr("Join"), answer(false)}, {"watch", tr("Watch"), answer(true)}}});
}

}  // namespace snakeway
