#include "tests/support/simulation.hpp"

#include <cstring>
#include <utility>

namespace snakeway::testing {

Secret secretFrom(std::uint64_t number) {
    Secret secret{};
    std::memcpy(secret.data(), &number, sizeof number);
    return secret;
}

Guest::Guest(Simulation& simulation, ClientOptions clientOptions, const LinkQuality& quality,
             std::uint64_t seed)
    : options(std::move(clientOptions)),
      link(quality),
      address{.ip = {2}, .port = 5000},
      m_simulation(simulation),
      m_seed(seed),
      m_up(seed * 2),
      m_down(seed * 2 + 1),
      m_nextFrameAt(simulation.now() + Time{seed * 7919 % 16'667}),
      m_clockOrigin(std::chrono::seconds{seed % 100'000}) {
    std::memcpy(&address.ip[8], &seed, sizeof seed);
    if (options.identity.seed == Secret{}) {
        options.identity.seed = secretFrom(~seed);
    }
    relaunch();
}

void Guest::relaunch() {
    ++address.port;
    Secret entropy = secretFrom(m_seed);
    std::memcpy(&entropy[8], &address.port, sizeof address.port);
    m_client = std::make_unique<Client>(options, std::vector{kSimulatedServer}, entropy,
                                        static_cast<Outbox&>(*this));
    m_client->onSnapshot([this](const World& world, std::span<const Event> events) { check(world, events); });
    m_lastDecoded.reset();
}

void Guest::autoplay(BotLevel level) {
    m_client->setDriver([bots = std::make_shared<Bots>(m_seed), level](const World& world, PlayerId seat) {
        return bots->drive(world, seat, level);
    });
}

void Guest::send(const Endpoint& /*to*/, ByteView datagram) {
    if (tap) {
        tap(datagram, true);
    }
    if (!unplugged) {
        m_up.send(m_simulation.now(), link, {address, {datagram.begin(), datagram.end()}});
    }
}

void Guest::frame() {
    const Time now = m_simulation.now();
    const Time local = m_clockOrigin + now + std::chrono::duration_cast<Time>(now * link.drift);
    for (const Datagram& datagram : m_down.arrivals(now)) {
        if (tap) {
            tap(datagram.bytes, false);
        }
        m_client->receive(local, kSimulatedServer, datagram.bytes);
    }
    if (beforeFrame) {
        beforeFrame();
    }
    m_client->update(local);
    if (draws) {
        view = m_client->view(local);
    }
    eventsSeen += m_client->takeEvents().size();
    std::ranges::move(m_client->takeChat(), std::back_inserter(chat));
    if (afterFrame) {
        afterFrame();
    }
}

void Guest::check(const World& world, std::span<const Event> events) {
    if (const std::uint64_t reconnects = m_client->stats().reconnects;
        std::exchange(m_reconnects, reconnects) != reconnects) {
        m_lastDecoded.reset();
    }
    const Simulation::Record* record = m_simulation.recordOf(world.tick);
    // After a long freeze the socket holds snapshots that are older than any record.
    wrongWorlds += record != nullptr && record->world != world ? 1 : 0;
    if (m_lastDecoded && m_simulation.recordOf(*m_lastDecoded) != nullptr && record != nullptr) {
        std::vector<Event> due;
        for (Tick tick = *m_lastDecoded + Tick{1}; tick <= world.tick; ++tick) {
            std::ranges::copy(m_simulation.recordOf(tick)->events, std::back_inserter(due));
        }
        wrongEvents += std::ranges::equal(due, events) ? 0 : 1;
    }
    m_lastDecoded = world.tick;
}

Simulation::Simulation(const ServerOptions& options)
    : m_nextSeed(options.seed * 100'003 + 1),
      m_server(std::make_unique<Server>(options, secretFrom(m_nextSeed++), static_cast<Outbox&>(*this),
                                        static_cast<ServerHost&>(*this))) {}

void Simulation::restartServer() {
    m_server = std::make_unique<Server>(ServerOptions(m_server->options()), secretFrom(m_nextSeed++),
                                        static_cast<Outbox&>(*this), static_cast<ServerHost&>(*this));
    m_server->restore(evening.cup.underWay() ? evening : Evening{.moderations = evening.moderations});
    m_records.clear();
}

Guest& Simulation::add(ClientOptions options, const LinkQuality& link) {
    options.serverLabel = "den:47800";
    return m_guests.emplace_back(*this, std::move(options), link, m_nextSeed++);
}

Guest& Simulation::join(ClientOptions options, const LinkQuality& link) {
    Guest& guest = add(std::move(options), link);
    while (guest.client().state() == LinkState::Connecting) {
        step();
    }
    return guest;
}

void Simulation::step() {
    const Time tickAt = std::chrono::duration_cast<Time>(++m_ticksRun);
    // Guests meet only through the server, so their frames need no order among themselves.
    for (Guest& guest : m_guests) {
        for (; guest.m_nextFrameAt < tickAt; guest.m_nextFrameAt += guest.frameTime) {
            m_now = guest.m_nextFrameAt;
            if (!guest.frozen) {
                guest.frame();
            }
        }
    }
    m_now = tickAt;
    if (serverFrozen) {
        return;
    }
    for (Guest& guest : m_guests) {
        for (const Datagram& datagram : guest.m_up.arrivals(m_now)) {
            m_server->receive(m_now, datagram.client, datagram.bytes);
        }
    }
    if (!m_server->idle()) {
        m_server->tick(m_now);
    }
}

void Simulation::run(Time span) {
    static_cast<void>(runUntil([] { return false; }, span));
}

bool Simulation::runUntil(const std::function<bool()>& done, Time limit) {
    for (const Time end = m_now + limit; !done(); step()) {
        if (m_now >= end) {
            return false;
        }
    }
    return true;
}

bool Simulation::runUntilPhase(Phase phase, Time limit) {
    return runUntil([&] { return world().match.phase == phase; }, limit);
}

const Simulation::Record* Simulation::recordOf(Tick tick) const {
    const auto found =
        std::ranges::lower_bound(m_records, tick, {}, [](const Record& record) { return record.world.tick; });
    return found != m_records.end() && found->world.tick == tick ? &*found : nullptr;
}

void Simulation::send(const Endpoint& to, ByteView datagram) {
    const auto guest = std::ranges::find(m_guests, to, &Guest::address);
    const Datagram copy{to, {datagram.begin(), datagram.end()}};
    if (guest == m_guests.end()) {
        strayDatagrams.push_back(copy);
    } else if (!guest->unplugged) {
        guest->m_down.send(m_now, guest->link, copy);
    }
}

void Simulation::ticked(const World& world, std::span<const Event> events) {
    constexpr std::size_t kRecordsKept = 600;
    m_records.push_back({world, {events.begin(), events.end()}, m_now});
    if (m_records.size() > kRecordsKept) {
        m_records.pop_front();
    }
}

void Simulation::matchEnded(const World& world, const Board& /*board*/, std::span<const EarnedScore> scores) {
    finishedMatches.push_back(world);
    earnedScores.assign(scores.begin(), scores.end());
}

std::int64_t Simulation::storeCup(const Cup& cup) {
    evening.cup = cup;
    return 1;
}

void Simulation::moderated(const Moderation& moderation) {
    evening.moderations.push_back(moderation);
}

bool Simulation::isBanned(const PlayerKey& key, const IpAddress& /*ip*/) {
    return banned.contains(key);
}

std::optional<ScoreTable> Simulation::scores(const Board& board, const PersonId& /*person*/) {
    return ScoreTable{
        .mode = board.mode, .best = {{"Ada", 99}}, .personalBest = static_cast<int>(finishedMatches.size())};
}

}  // namespace snakeway::testing
