#include <map>
#include <regex>

#include "tests/client/screens/cases/phone.hpp"

namespace snakeway {
namespace {

bool masked = false;

}  // namespace

// Linked in place of the product's. Its second language turns every letter into a tilde.
std::string_view lookUp(const Phrase& phrase, long long count) {
    std::string_view form = count == 1 || phrase.plural.empty() ? phrase.english : phrase.plural;
    form.remove_prefix(form.find('|') + 1);
    if (!masked) {
        return form;
    }
    static std::map<std::string_view, std::string> catalogue;
    const auto [entry, isNew] = catalogue.try_emplace(form);
    if (isNew) {
        entry->second = std::regex_replace(std::string(form), std::regex("[A-Za-z](?!\\})"), "~");
    }
    return entry->second;
}

namespace rig {
namespace {

/// The game is worked by the same ids as in English, and no English word may be left on the screen.
class Translated : public Desk {
protected:
    Translated() {
        masked = true;
        folder.write("settings.toml", "[player1]\nname = '小明'\n[player2]\nname = 'Даша'");
    }
    ~Translated() override { masked = false; }

    void expectNoEnglish() {
        // Names and paths are not the game's to translate, and a single letter is a key.
        std::string words = canvas.words;
        std::vector<std::string> names{replays.location(), "den:47800"};
        if (services.serving()) {
            names.push_back(services.server().options().name);
            std::ranges::transform(world().players, std::back_inserter(names), &Player::name);
        }
        for (const std::string& name : names) {
            for (std::size_t at = 0; !name.empty() && (at = words.find(name)) != std::string::npos;) {
                words.erase(at, name.size());
            }
        }
        EXPECT_TRUE(e2e::contains(words, "~")) << words;
        EXPECT_FALSE(std::regex_search(words, m_word)) << words;
    }

    void visit(std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            SCOPED_TRACE(id);
            use(id);
            expectNoEnglish();
        }
    }

    void watchFor(Time span) {
        for (const Time end = now + span; now < end && !HasFailure(); run(200ms)) {
            expectNoEnglish();
        }
    }

private:
    std::regex m_word{"[A-Za-z]{2}"};
};

TEST_F(Translated, TheMenus) {
    services.games = {{1, "10.0.0.1:47800", {.name = "桌", .mode = "snake"}}};
    launch();
    visit({"solo", "back", "high-scores", "hunt", "back", "replays", "back", "join-by-address", "keys",
           "cancel", "settings", "name", "cancel", "keys", "up-1"});
    tap(Key::Escape);
    visit({"back", "players-on-this-computer", "add-a-player"});
}

TEST_F(Translated, AHostsLobbyAndControls) {
    launch();
    visit({"host-a-game", "copy", "snake", "password", "cancel", "chat", "cancel"});
    services.addClient({.names = {"Даша"}});
    visit({"menu", "how-to-play", "back", "host-controls", "ban-2", "cancel", "announce", "cancel", "back",
           "leave"});
}

TEST_F(Translated, ACupFromItsLobbyToItsAwards) {
    launchInto({.cup = true, .bots = 6, .game = {.seconds = 12}});
    tap(Key::F3);
    for (int round = 1; round <= kModeCount; ++round) {
        visit({"ready"});
        watchFor(17s);
        runUntil([this] { return control("ready") != nullptr; });
    }
    EXPECT_EQ(world().match.cupRound, kModeCount);
    expectNoEnglish();
}

TEST_F(Translated, APhoneAsPlayerAndAsController) {
    canvas.phone = window.phone = true;
    canvas.extent = {720, 1280};
    for (const GuestRole role : {GuestRole::Player, GuestRole::Controller}) {
        app.reset();
        services.startServer({.bots = 4, .game = {.seconds = 4}});
        services.server().setInviter(
            [invitation = sampleInvitation()](Time, const Endpoint&) { return invitation; });
        launch([role](Context& context) {
            openGuestHome(context, {.address = "den:47800", .role = role, .askName = false});
        });
        run(500ms);
        tap(Key::Escape);
        visit({"invite", "back", "resume", "ready"});
        send(PointerEvent{.action = PointerAction::Press, .position = {300, 600}, .touch = true});
        watchFor(9s);
    }
}

TEST_F(Translated, SpectatingAndAnOutage) {
    launchInto({.mode = Mode::Snake, .bots = 8, .autoStart = true, .game = {.seconds = 10}}, true);
    watchFor(20s);
    services.linkDown = true;
    runUntil([this] { return control("leave") != nullptr; });

    expectNoEnglish();
}

}  // namespace
}  // namespace rig

}  // namespace snakeway
