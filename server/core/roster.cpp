#include "server/core/roster.hpp"

#include "common/match/phases.hpp"
#include "protocol/link/connection.hpp"

namespace snakeway {

Member* Roster::find(const JoinRequest& request) {
    const auto found = std::ranges::find_if(m_members, [&](const Member& member) {
        return member.copy == request.copy && member.key == request.key;
    });
    return found != m_members.end() ? &*found : nullptr;
}

Member* Roster::find(int client) {
    const auto found = std::ranges::find(m_members, client, &Member::client);
    return found != m_members.end() ? &*found : nullptr;
}

int Roster::people() const {
    return static_cast<int>(std::ranges::count(m_flow.world().players, false, &Player::bot));
}

int Roster::watchers() const {
    return static_cast<int>(
        std::ranges::count_if(m_members, [](const Member& member) { return member.seats.empty(); }));
}

bool Roster::hasRoomFor(const Party& party, const Member* member) const {
    if (member != nullptr && (!party.spectate || member->seats.empty())) {
        return true;
    }
    return (!party.spectate && people() < m_flow.seatLimit()) || watchers() < m_flow.options().maxSpectators;
}

Member& Roster::enter(const JoinRequest& request) {
    Member* member = find(request);
    if (member == nullptr) {
        member = &m_members.emplace_back(Member{.key = request.key, .copy = request.copy});
    }
    member->party = request.party;
    member->alwaysReady = request.alwaysReady;
    member->automated = request.automated;
    member->sharedScreen = request.sharedScreen;
    member->heldUntil.reset();
    member->seatingChanged = true;
    setAway(*member, false);
    m_fittedTo.reset();
    update();
    return *member;
}

bool Roster::change(Member& member, const Party& party) {
    if (!hasRoomFor(party, &member)) {
        return false;
    }
    if (member.party.spectate && !party.spectate) {
        sendToBack(member);
    }
    member.party = party;
    member.seatingChanged = true;
    m_fittedTo.reset();
    return true;
}

void Roster::sendToBack(Member& member) {
    m_members.splice(m_members.end(), m_members,
                     std::ranges::find_if(m_members, [&](const Member& other) { return &other == &member; }));
}

void Roster::setAway(Member& member, bool away) {
    member.away = away;
    for (const PlayerId id : member.seats) {
        getById(m_flow.world().players, id).away = away;
    }
}

void Roster::hold(Member& member, const ClientStatus& connection) {
    if (member.seats.empty()) {
        dismiss(member);
        return;
    }
    setAway(member, true);
    member.lost = connection;
    member.lost.held = true;
    member.heldUntil = m_flow.world().tick + kSeatHold;
    m_nextExpiry = std::min(m_nextExpiry, *member.heldUntil);
}

void Roster::dismiss(Member& member) {
    while (!member.seats.empty()) {
        unseatLast(member);
    }
    updatePeople(member, 0);
    m_members.remove_if([&](const Member& other) { return &other == &member; });
    m_fittedTo.reset();
}

std::vector<ClientStatus> Roster::held() const {
    std::vector<ClientStatus> clients;
    for (const Member& member : m_members) {
        if (member.heldUntil) {
            ClientStatus& client = clients.emplace_back(member.lost);
            client.seats = member.seats;
            client.name = member.people.front()->name;
            client.muted = member.people.front()->muted;
        }
    }
    return clients;
}

void Roster::update() {
    World& world = m_flow.world();
    const Conditions conditions{m_flow.seatLimit(), m_flow.botTarget(), world.match.phase};
    if (m_fittedTo == conditions && world.tick < m_nextExpiry) {
        return;
    }
    m_nextExpiry = Tick::max();
    for (auto next = m_members.begin(); next != m_members.end();) {
        Member& member = *next++;
        if (member.heldUntil && *member.heldUntil <= world.tick) {
            dismiss(member);
        } else if (member.heldUntil) {
            m_nextExpiry = std::min(m_nextExpiry, *member.heldUntil);
        }
    }
    fitPeople();
    fitBots();
    m_fittedTo = conditions;
}

void Roster::updatePeople(Member& member, std::size_t count) {
    People& everyone = m_flow.people();
    for (; member.people.size() > count; member.people.pop_back()) {
        everyone.leave(*member.people.back());
    }
    for (std::size_t local = 0; local < count; ++local) {
        const std::string& name = member.party.names[local];
        if (local == member.people.size()) {
            member.people.push_back(
                &everyone.arrive({member.key, member.copy, static_cast<int>(local)}, name));
        }
        everyone.askForName(*member.people[local], name);
        member.people[local]->automated = member.automated;
    }
}

bool Roster::isExpectedToAct(const Member& member) const {
    const World& world = m_flow.world();
    const Player& first = getById(world.players, member.seats.front());
    switch (world.match.phase) {
    case Phase::Lobby: return !first.ready && !world.match.held;
    case Phase::Playing: return !first.out;
    // Only for one who sat through the whole match.
    default: return member.idleFor + std::chrono::seconds{1} >= world.clock && !first.out;
    }
}

Member* Roster::replaceIdler() {
    Member* idlest = nullptr;
    bool awaited = false;
    for (Member& member : m_members) {
        if (member.seats.empty()) {
            awaited = awaited || (member.seatsWanted() > 0 && !member.gaveWay && !member.heldUntil);
        } else if (!member.away && !m_flow.world().match.paused && isExpectedToAct(member)) {
            ++member.idleFor;
            idlest = idlest == nullptr || member.idleFor > idlest->idleFor ? &member : idlest;
        }
    }
    if (!awaited || idlest == nullptr || idlest->idleFor < kIdleLimit) {
        return nullptr;
    }
    while (!idlest->seats.empty()) {
        unseatLast(*idlest);
    }
    sendToBack(*idlest);
    idlest->gaveWay = true;
    m_fittedTo.reset();
    return idlest;
}

void Roster::fitPeople() {
    World& world = m_flow.world();
    m_wanting = 0;
    for (Member& member : m_members) {
        m_wanting += static_cast<int>(member.seatsWanted());
        while (member.seats.size() > member.seatsWanted()) {
            unseatLast(member);
        }
        updatePeople(member, member.party.names.size());
    }
    int free = m_flow.seatLimit() - people();
    for (auto member = m_members.rbegin(); free < 0; ++member) {
        for (; free < 0 && !member->seats.empty(); ++free) {
            unseatLast(*member);
        }
    }
    const bool betweenMatches = world.match.phase == Phase::Lobby || world.match.phase == Phase::Results;
    for (Member& member : m_members) {
        for (; free > 0 && member.seats.size() < member.seatsWanted() && !member.heldUntil; --free) {
            seat(member);
        }
        for (const PlayerId id : member.seats) {
            Player& player = getById(world.players, id);
            player.ready = player.ready || (member.alwaysReady && betweenMatches);
            player.sharedScreen = member.sharedScreen;
        }
    }
}

void Roster::fitBots() {
    const World& world = m_flow.world();
    const auto size = [&] { return static_cast<int>(world.players.size()); };
    // Swapping bots would spoil results on show, or decide a last-one-standing match.
    const bool settled = world.match.phase == Phase::Results || (isMidMatch(world) && world.match.lives > 0);
    const int most = std::max(people(), settled ? m_flow.seatLimit() : m_flow.botTarget());
    while (size() > most) {
        removeBot();
    }
    while (!settled && size() < m_flow.botTarget()) {
        const PlayerId id = freeId();
        m_flow.add(m_flow.people().arriveBot(id), id, false);
    }
}

PlayerId Roster::freeId() const {
    PlayerId id = 1;
    for (const Player& player : m_flow.world().players) {
        id += player.id == id ? 1 : 0;
    }
    return id;
}

void Roster::seat(Member& member) {
    const World& world = m_flow.world();
    // Chosen first, so that a person does not take over the id of the bot that makes room.
    const PlayerId id = freeId();
    const bool replacesBot = world.match.phase != Phase::Results && world.match.lives == 0;
    const int most = replacesBot ? m_flow.botTarget() : m_flow.seatLimit();
    if (static_cast<int>(world.players.size()) >= most && people() < static_cast<int>(world.players.size())) {
        removeBot();
    }
    m_flow.add(*member.people[member.seats.size()], id, member.away);
    member.idleFor = {};
    member.seats.push_back(id);
    member.seatingChanged = true;
}

void Roster::unseatLast(Member& member) {
    m_flow.remove(member.seats.back());
    member.seats.pop_back();

    member.seatingChanged = true;
}

void Roster::removeBot() {
    // The one that will be missed least.
    const auto weakest = std::ranges::min_element(m_flow.world().players, {}, [](const Player& player) {
        return std::tuple{!player.bot, !player.out, player.cupPoints, player.score, -player.id};
    });
    m_flow.people().leave(m_flow.remove(weakest->id));
}

Crowd Roster::crowd() const {
    const World& world = m_flow.world();
    Crowd crowd{.anyone = !empty(), .wanting = m_wanting};
    for (const Player& player : world.players) {
        crowd.present += !player.bot && !player.away ? 1 : 0;
        crowd.ready += player.ready && !player.away ? 1 : 0;
    }
    if (crowd.ready == 0) {
        return crowd;
    }
    for (const Member& member : m_members) {
        for (const PlayerId id : member.seats) {
            crowd.eager += !member.alwaysReady && !member.away && findById(world.players, id)->ready ? 1 : 0;
        }
    }
    return crowd;
}

}  // namespace snakeway
