#include "tests/support/evenings.hpp"

#include <array>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "common/match/standings.hpp"
#include "common/rules/random.hpp"
#include "common/world/motion.hpp"
#include "server/core/roster.hpp"

namespace snakeway::testing {
namespace {

constexpr std::array kNames{"Ada", "Ada", "\u0410da", "Bo", "Adder", ""};

/// What one person ought to have.
struct Account {
    int points = 0;
    int lastAward = 0;
    int score = 0;
    bool played = false;
    bool muted = false;
    bool renamed = false;
};

struct Program {
    JoinRequest request;
    bool crashed = false;
};

struct Core {
    Core(const ServerOptions& options, ServerHost& host) : flow(options, host) {}
    MatchFlow flow;
    Roster roster{flow};
};

class Trial final : private ServerHost {
public:
    explicit Trial(std::uint64_t seed) : m_random(seed), m_bots(seed) {
        for (std::uint8_t number = 0; number < 6; ++number) {
            // Pairs of programs share a data folder, and so a key.
            m_programs.push_back({{.key = {static_cast<std::uint8_t>(1 + number / 2)},
                                   .copy = number % 2U,
                                   .party = {{"Ada"}},
                                   .alwaysReady = true}});
        }
        startServer({.cup = true, .seed = seed, .breakSeconds = 1, .game = {.seconds = 2}});
    }

    EveningReport play() {
        for (int step = 0; step < 60; ++step) {
            if (m_random.chance(70)) {
                actAsGuest(m_programs[m_random.below(6)]);
            } else {
                actAsHost();
            }
            run(m_random.below(m_random.chance(50) ? 20 : 240));
        }
        // Left alone, the cup must end.
        ServerOptions options = flow().options();
        options.cup = true;
        options.holdLobby = false;
        flow().configure(options);
        flow().setPaused(false);
        m_programs[0].request.party.spectate = false;
        for (Program& program : m_programs) {
            join(program);
        }
        // A single match may have no clock, and then the host must end it.
        run(1);
        if (world().match.cupRounds == 0 && world().match.playEndsAt == Tick{}) {
            flow().restart();
        }
        const int cups = m_report.cups;
        for (int second = 0; second < 700 && m_report.cups == cups; ++second) {
            run(60);
        }
        expect(m_report.cups > cups, "the cup did not end");
        return m_report;
    }

private:
    MatchFlow& flow() { return m_core->flow; }
    Roster& roster() { return m_core->roster; }
    const World& world() { return flow().world(); }

    void expect(bool holds, const char* fault) {
        if (!holds && m_report.fault.empty()) {
            m_report.fault = fault;
        }
    }

    void startServer(const ServerOptions& options) {
        m_core = std::make_unique<Core>(options, static_cast<ServerHost&>(*this));
        flow().restore(m_stored.cup.underWay() ? m_stored : Evening{.moderations = m_stored.moderations});
        if (m_roundsPlayed == kModeCount) {
            clearCup();
        }
        m_match = -1;
    }

    void clearCup() {
        m_roundsPlayed = 0;
        for (auto& [id, account] : m_accounts) {
            account.points = 0;
        }
    }

    void join(Program& program) {
        program.crashed = false;
        roster().enter(program.request);
    }

    void actAsGuest(Program& program) {
        Member* member = roster().find(program.request);
        if (m_random.chance(50)) {
            Party& party = program.request.party;
            party.names.resize(1 + m_random.below(2));
            for (std::string& name : party.names) {
                name = kNames.at(m_random.below(kNames.size()));
            }
            party.spectate = m_random.chance(20);
        }
        const int choice = m_random.below(4);
        if (member == nullptr || program.crashed) {
            join(program);
        } else if (choice == 0) {
            roster().dismiss(*member);
        } else if (choice == 1) {
            program.crashed = true;
            roster().hold(*member, {});
        } else {
            roster().change(*member, program.request.party);
        }
    }

    void actAsHost() {
        ServerOptions options = flow().options();
        const MatchState& match = world().match;
        switch (m_random.below(12)) {
        case 0:
            if (match.phase == Phase::Results && match.cupRound > 0 && options.cup) {
                --m_roundsPlayed;
                for (auto& [id, account] : m_accounts) {
                    account.points -= account.lastAward;
                }
            }
            flow().restart();
            break;
        case 1: flow().returnToLobby(); break;
        case 2:
            if (options.cup && m_random.chance(30)) {
                clearCup();
                flow().newCup();
            }
            break;
        case 3: flow().setPaused(!match.paused && m_random.chance(50)); break;
        case 4: startServer(options); break;
        case 5:
        case 6: moderate(m_programs[m_random.below(6)]); break;
        default:
            options.cup = m_random.chance(85);
            options.mode = static_cast<Mode>(m_random.below(kModeCount));
            options.bots = m_random.below(6);
            options.maxPlayers = m_random.chance(30) ? 1 + m_random.below(4) : 0;
            options.holdLobby = m_random.chance(5);
            options.game.seconds = m_random.chance(2) && options.cup ? 0 : 1 + m_random.below(3);
            options.game.lives = m_random.below(2);
            flow().configure(options);
        }
    }

    void moderate(const Program& program) {
        if (const Member* member = roster().find(program.request)) {
            Person& person = *member->people.front();
            Account& account = m_accounts[person.id];
            person.muted = account.muted = m_random.chance(50);
            account.renamed = true;
            flow().people().imposeName(person, "Zed");
            m_stored.moderations.push_back(person.moderation());
        }
    }

    /// Calls `visit` for each seat that a person has, by who asked for it and not by the server's record.
    void forEachSeat(const auto& visit) {
        for (const Program& program : m_programs) {
            const Member* member = roster().find(program.request);
            for (int local = 0; member != nullptr && local < std::ssize(member->seats); ++local) {
                visit(m_accounts[{program.request.key, program.request.copy, local}],
                      getById(world().players, member->seats[local]), *member->people[local]);
            }
        }
    }

    void run(int ticks) {
        for (int tick = 0; tick <= ticks; ++tick) {
            roster().update();
            flow().updatePhase(roster().crowd());
            roster().update();
            noteNewRound();
            forEachSeat([&](const Account& account, const Player& player, Person& person) {
                expect(player.score == account.score, "a match score changed between ticks");
                person.heard = !player.away;
            });
            for (const Player& player : world().players) {
                applyInput(flow().world(), player.id, m_bots.drive(world(), player.id, BotLevel::Easy));
            }
            m_events.clear();
            const bool ended = flow().step(m_events);
            forEachSeat([&](Account& account, const Player& player, const Person& /*person*/) {
                account.score = player.score;
                account.played = account.played || (world().clock > Tick{} && !player.away && !player.out);
            });
            if (ended) {
                award();
            }
            compare(tick == 0);
        }
    }

    void noteNewRound() {
        const MatchState& match = world().match;
        if (std::exchange(m_match, match.number) == match.number && match.phase != Phase::Lobby) {
            return;
        }
        for (auto& [id, account] : m_accounts) {
            account.score = 0;
            account.played = false;
        }
        if (match.phase != Phase::Lobby && match.cupRound > 0 && m_roundsPlayed == kModeCount) {
            clearCup();
        }
    }

    void award() {
        ++m_report.rounds;
        for (const EarnedScore& earned : m_earned) {
            const Account& account = m_accounts[earned.person];
            expect(account.played && earned.score <= account.score, "a high score was not earned");
        }
        expect(std::ssize(m_earned) ==
                   std::ranges::count_if(m_accounts, [](const auto& entry) { return entry.second.played; }),
               "a high score is missing");
        if (world().match.cupRound == 0) {
            return;
        }
        expect(world().match.cupRound == ++m_roundsPlayed, "a round was skipped or repeated");
        m_report.cups += m_roundsPlayed == kModeCount ? 1 : 0;
        for (auto& [id, account] : m_accounts) {
            account.lastAward = 0;
        }
        forEachSeat([&](Account& account, const Player& player, const Person& /*person*/) {
            account.lastAward =
                account.played ? cupPointsFor(player.place, static_cast<int>(world().players.size())) : 0;
            account.points += account.lastAward;
        });
    }

    void compare(bool afterAChange) {
        const bool inCup = world().match.cupRounds > 0;
        int shown = 0;
        forEachSeat([&](const Account& account, const Player& player, const Person& person) {
            expect(player.cupPoints == (inCup ? account.points : 0), "a player has the wrong cup points");
            expect(person.muted == account.muted && player.name.starts_with("Zed") == account.renamed,
                   "a mute or a rename was lost or moved");
            shown += player.cupPoints;
        });
        for (const Player& absentee : world().absentees) {
            shown += absentee.cupPoints;
        }
        for (const auto& [id, account] : m_accounts) {
            shown -= inCup ? account.points : 0;
        }
        expect(shown == 0, "the cup's table does not add up");
        if (afterAChange) {
            std::set<std::string> names;
            for (const Standing& standing : cupStandings(world())) {
                expect(names.insert(entrantOf(world(), standing.player).name).second, "two have one name");
            }
        }
    }

    void matchEnded(const World& /*world*/, const Board& /*board*/,
                    std::span<const EarnedScore> scores) override {
        m_earned.assign(scores.begin(), scores.end());
    }

    std::int64_t storeCup(const Cup& cup) override {
        m_stored.cup = cup;
        return 1;
    }

    Random m_random;
    Bots m_bots;
    std::vector<Program> m_programs;
    std::unique_ptr<Core> m_core;
    Evening m_stored;
    std::vector<Event> m_events;
    std::vector<EarnedScore> m_earned;
    std::map<PersonId, Account> m_accounts;
    int m_roundsPlayed = 0;
    int m_match = -1;
    EveningReport m_report;
};

}  // namespace

EveningReport playEvening(std::uint64_t seed) {
    return Trial(seed).play();
}

}  // namespace snakeway::testing
