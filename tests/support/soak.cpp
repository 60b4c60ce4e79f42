#include "tests/support/soak.hpp"

namespace snakeway::testing {
namespace {

constexpr int kMostSoakGuests = 6;

void addClientTo(SoakTotals& totals, Guest& guest) {
    const NetStats stats = guest.client().stats();
    totals.snapshots += stats.snapshots;
    totals.wrong += stats.decodeErrors + static_cast<std::uint64_t>(guest.wrongWorlds + guest.wrongEvents);
    totals.failures += guest.client().state() == LinkState::Ended ? 1 : 0;
}

}  // namespace

Soak::Soak(std::uint64_t seed)
    : m_random(seed), m_lan({.seed = seed, .autoStart = true}), m_regular(m_lan.join({}, kWeakWifi)) {
    m_regular.autoplay(BotLevel::Easy);
}

int Soak::below(int limit) {
    return static_cast<int>(m_random() % static_cast<std::uint64_t>(limit));
}

void Soak::run(Time span) {
    for (const Time end = m_lan.now() + span; m_lan.now() < end;) {
        comeOrGo();
        for (Guest& guest : m_lan.guests()) {
            if (guest.unplugged || guest.frozen) {
                guest.unplugged = guest.frozen = false;
            } else if (&guest != &m_regular && guest.connected() && below(4) == 0) {
                trouble(guest);
            }
            guest.chat.clear();
        }
        if (below(30) == 0) {
            changeGame();
        }
        m_lan.run(std::chrono::milliseconds{500 + below(below(4) == 0 ? 20000 : 4000)});
        m_past.matches += m_lan.finishedMatches.size();
        m_lan.finishedMatches.clear();
        m_lan.strayDatagrams.clear();
    }
}

void Soak::comeOrGo() {
    std::list<Guest>& guests = m_lan.guests();
    if (below(kMostSoakGuests) >= std::ssize(guests)) {
        ++m_past.joins;
        m_lan.add({.spectate = below(4) == 0}, std::array{kCable, kWeakWifi, kAwfulLink}.at(m_random() % 3))
            .autoplay(BotLevel::Easy);
    } else if (guests.size() > 1 && below(3) == 0) {
        const auto leaver = std::next(guests.begin(), 1 + below(static_cast<int>(guests.size()) - 1));
        addClientTo(m_past, *leaver);
        if (below(4) != 0) {
            leaver->client().leave();
            m_lan.run(std::chrono::milliseconds{200});
        }
        guests.erase(leaver);
    }
}

void Soak::trouble(Guest& guest) {
    ++m_past.faults;
    switch (below(7)) {
    case 0: guest.unplugged = true; break;
    case 1: guest.frozen = true; break;
    case 2: ++guest.address.ip[1]; break;
    case 3:
        addClientTo(m_past, guest);
        guest.wrongWorlds = guest.wrongEvents = 0;
        guest.relaunch();
        break;
    case 4:
        guest.client().setPlayers(std::vector<std::string>(1 + m_random() % 3, "Sam"), below(3) == 0);
        break;
    case 5: guest.client().vote(static_cast<Mode>(below(kModeCount))); break;
    default: guest.client().chat("still here");
    }
}

void Soak::changeGame() {
    ServerOptions options = m_lan.server().options();
    options.mode = static_cast<Mode>(below(kModeCount));
    options.cup = below(4) == 0;
    options.bots = below(8);
    options.game.seconds = 20 + below(100);
    options.game.lives = below(3) == 0 ? 1 + below(3) : 0;
    for (const ModeSwitch& setting : modeSwitches()) {
        options.game.*setting.value = below(2) == 0;
    }
    options.game.arena = builtInArena(builtInArenaNames()[m_random() % builtInArenaNames().size()]);
    m_lan.server().configure(options);
    if (below(3) == 0) {
        m_lan.server().restart();
    }
}

SoakTotals Soak::totals() {
    SoakTotals totals = m_past;
    for (Guest& guest : m_lan.guests()) {
        addClientTo(totals, guest);
    }
    return totals;
}

}  // namespace snakeway::testing
