#include "client/core/client.hpp"

#include <utility>

#include "client/core/live_game.hpp"
#include "client/core/server_link.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

/// A caller that never takes events or chat must not make them pile up.
constexpr std::size_t kMostUntaken = 16384;

template <typename Entry>
void keepBounded(std::vector<Entry>& entries) {
    if (entries.size() > kMostUntaken) {
        entries.erase(entries.begin(), entries.end() - kMostUntaken / 2);
    }
}

ClientOptions withCleanNames(ClientOptions options) {
    options.names.resize(std::clamp<std::size_t>(options.names.size(), 1, kMaxLocalPlayers));
    for (std::string& name : options.names) {
        name = cleanText(name, kMaxNameCharacters);
    }
    return options;
}

}  // namespace

class Client::Impl {
public:
    Impl(ClientOptions clientOptions, std::vector<Endpoint> addresses, const Secret& entropy, Outbox& outbox)
        : options(withCleanNames(std::move(clientOptions))),
          link(options, std::move(addresses), entropy, outbox, stats) {}

    void receiveMessage(const Message& message) {
        if (const auto* news = std::get_if<Seating>(&message)) {
            seating = *news;
            if (!std::exchange(seated, true)) {
                nextGame = std::make_unique<LiveGame>(options.light, link.handshakeRoundTrip(), stats);
            }
            (nextGame ? nextGame : game)->setSeats(seating.seats);
        } else if (const auto* table = std::get_if<ScoreTable>(&message)) {
            scores = *table;
        } else if (const auto* where = std::get_if<Invitation>(&message)) {
            invitation = *where;
        } else if (const auto* line = std::get_if<ChatLine>(&message)) {
            chat.push_back(*line);
            keepBounded(chat);
        }
    }

    void receiveSnapshot(Time now, ByteView body) {
        const auto packet = readSnapshotPacket(body);
        stats.decodeErrors += packet ? 0 : 1;
        // Snapshots wait for the seating, so that the first world comes with our place in it.
        std::vector<Event> fresh;
        if (!packet || !seated || !(nextGame ? nextGame : game)->receive(now, *packet, fresh)) {
            return;
        }
        if (nextGame) {
            game = std::move(nextGame);
            events.clear();
            shownTick.reset();
        }
        events.insert(events.end(), fresh.begin(), fresh.end());
        keepBounded(events);
        if (const WorldPtr world = game->world(); world && listener) {
            listener(*world, fresh);
        }
    }

    void beginConnection() {
        invitation = {};
        seated = false;
        if (const Party party{options.names, options.spectate}; party != link.joinedAs()) {
            link.connection()->post(writeMessage(party));
        }
        for (const Message& message : std::exchange(unsent, {})) {
            post(message);
        }
    }

    void post(const Message& message) {
        // More than anyone types while a link is down.
        constexpr std::size_t kMostUnsent = 32;
        if (link.connection() != nullptr) {
            link.connection()->offer(writeMessage(message));
        } else if (unsent.size() < kMostUnsent) {
            unsent.push_back(message);
        }
    }

    /// The game of the current connection has begun.
    [[nodiscard]] bool live() const { return game && seated && !nextGame; }

    ClientOptions options;
    NetStats stats;
    ServerLink link;
    Controls controls;
    InputDriver driver;
    std::function<void(const World&, std::span<const Event>)> listener;
    /// The last connection's game stays on show until the next has a world.
    std::unique_ptr<LiveGame> game;
    std::unique_ptr<LiveGame> nextGame;
    bool seated = false;
    Seating seating;
    ScoreTable scores;
    Invitation invitation;
    std::vector<Event> events;
    /// The tick on screen; a spectator's later events are held back. Empty while nothing is drawn.
    std::optional<Tick> shownTick;
    std::vector<ChatLine> chat;
    std::vector<Message> unsent;
};

Client::Client(ClientOptions options, std::vector<Endpoint> addresses, const Secret& entropy, Outbox& outbox)
    : m_impl(std::make_unique<Impl>(std::move(options), std::move(addresses), entropy, outbox)) {}

Client::~Client() = default;

void Client::receive(Time now, const Endpoint& from, ByteView datagram) {
    Impl& self = *m_impl;
    PacketBuffer buffer;
    const auto arrival = self.link.receive(now, from, datagram, buffer);
    if (!arrival) {
        return;
    }
    if (arrival->isFirst) {
        self.beginConnection();
    }
    if (arrival->packet.kind == PacketKind::Snapshot) {
        self.receiveSnapshot(now, arrival->packet.body);
    } else if (arrival->packet.kind == PacketKind::Reliable) {
        for (const Message& message : self.link.connection()->receiveSegment(arrival->packet.body)) {
            self.receiveMessage(message);
        }
    }
}

void Client::update(Time now) {
    Impl& self = *m_impl;
    self.link.update(now, self.game != nullptr);
    if (self.link.connection() == nullptr || !self.live()) {
        return;
    }
    if (auto batch = self.game->update(now, self.controls, self.driver)) {
        batch->lossPercent = static_cast<int>(self.stats.loss * 100);
        self.link.connection()->send(PacketKind::Inputs, writeInputs(*batch));
    }
}

void Client::leave() {
    m_impl->link.leave();
}

LinkState Client::state() const {
    if (m_impl->link.ended()) {
        return LinkState::Ended;
    }
    if (!m_impl->game) {
        return LinkState::Connecting;
    }
    return m_impl->live() && !m_impl->link.dialing() ? LinkState::Connected : LinkState::Reconnecting;
}

const std::optional<Failure>& Client::failure() const {
    return m_impl->link.failure();
}

const std::string& Client::serverName() const {
    return m_impl->seating.serverName;
}

NetStats Client::stats() const {
    return m_impl->stats;
}

std::shared_ptr<const World> Client::world() const {
    return m_impl->game ? m_impl->game->world() : nullptr;
}

const World* Client::predicted() {
    return m_impl->game ? m_impl->game->predicted() : nullptr;
}

std::optional<View> Client::view(Time now) {
    if (!world()) {
        return std::nullopt;
    }
    View view = m_impl->game->view(now, m_impl->controls);
    m_impl->shownTick = view.world->tick;
    return view;
}

std::span<const PlayerId> Client::seats() const {
    return m_impl->game ? m_impl->game->seats() : std::span<const PlayerId>{};
}

bool Client::waitingForSeat() const {
    return m_impl->seating.waiting;
}

const Invitation& Client::invitation() const {
    return m_impl->invitation;
}

const ScoreTable& Client::scores() const {
    return m_impl->scores;
}

std::vector<Event> Client::takeEvents() {
    std::vector<Event>& events = m_impl->events;
    const bool waits = m_impl->shownTick && seats().empty();
    const auto end = std::ranges::find_if(
        events, [&](const Event& event) { return waits && event.tick > *m_impl->shownTick; });
    std::vector<Event> taken(events.begin(), end);
    events.erase(events.begin(), end);
    return taken;
}

std::vector<ChatLine> Client::takeChat() {
    return std::exchange(m_impl->chat, {});
}

void Client::onSnapshot(std::function<void(const World&, std::span<const Event>)> listener) {
    m_impl->listener = std::move(listener);
}

void Client::setDriver(std::function<Input(const World&, PlayerId)> driver) {
    m_impl->driver = std::move(driver);
}

void Client::steer(int local, Steering steering) {
    m_impl->controls.steer(static_cast<std::size_t>(local), steering);
}

void Client::turn(int local, Direction direction) {
    m_impl->controls.turn(static_cast<std::size_t>(local), direction);
}

void Client::setPlayers(std::vector<std::string> names, bool spectate) {
    ClientOptions& options = m_impl->options;
    options.names = std::move(names);
    options.spectate = spectate;
    options = withCleanNames(options);
    m_impl->post(Party{options.names, spectate});
}

void Client::setReady(bool ready) {
    m_impl->post(Ready{ready});
}

void Client::vote(Mode mode) {
    m_impl->post(Vote{mode});
}

void Client::chat(std::string_view text) {
    m_impl->post(ChatLine{.text = cleanText(text, kMaxChatCharacters)});
}

}  // namespace snakeway
