#include "client/screens/live_match.hpp"

namespace snakeway {

LiveMatch::LiveMatch(Context& context, MatchRequest request)
    : m_context(&context), m_request(std::move(request)) {
    connect();
}

void LiveMatch::receive() {
    if (!m_listening && m_connection->client() != nullptr) {
        m_listening = true;
        client().onSnapshot([this](const World& world, std::span<const Event> events) {
            m_tape.record(world, events, m_context->clocks.today());
        });
    }
    m_connection->receive(m_context->now);
}

void LiveMatch::advance() {
    if (joined() && names() != m_names) {
        m_names = names();
        client().setPlayers(m_names, spectating());
    }
    m_connection->update(m_context->now);
    m_events.clear();
    auto view = m_connection->client() != nullptr ? client().view(m_context->now) : std::nullopt;
    if (!view) {
        return;
    }
    const bool first = !joined();
    m_view = std::move(view);
    m_events = client().takeEvents();
    m_locals.clear();
    std::ranges::copy_if(client().seats(), std::back_inserter(m_locals),
                         [this](PlayerId seat) { return findById(world().players, seat) != nullptr; });
    if (first) {
        arrive();
    }
}

const Player* LiveMatch::self() const {
    return m_locals.empty() ? nullptr : findById(world().players, m_locals.front());
}

bool LiveMatch::hasGuests() const {
    const auto isHeldForAnother = [this](const Player& player) {
        return player.away && std::ranges::count(m_locals, player.id) == 0;
    };
    return hosting() != nullptr && (hosting()->clients().size() > 1 ||
                                    (joined() && std::ranges::any_of(world().players, isHeldForAnother)));
}

void LiveMatch::setSpectating(bool spectate) {
    m_request.spectate = spectate;
    client().setPlayers(m_names, spectate);
}

void LiveMatch::rejoin() {
    m_request.password = hosting()->password();
    connect();
}

void LiveMatch::perform(const HostCommand& command) const {
    if (const auto answer = hosting()->perform(command); !answer) {
        m_context->toasts.warn(answer.problem().message);
    }
}

void LiveMatch::saveReplay() const {
    if (const auto path = m_context->replays.save(m_tape, client().serverName())) {
        m_context->toasts.tell(tr("Saved as {0}", *path));
    } else {
        m_context->reportProblem(path.problem());
    }
}

std::vector<std::string> LiveMatch::names() const {
    std::vector<std::string> names(m_request.solo ? 1 : m_context->party.size());
    for (int player = 0; player < std::ssize(names); ++player) {
        names[player] = m_context->nameOf(player);
    }
    return names;
}

void LiveMatch::connect() {
    m_names = names();
    m_listening = false;
    m_connection = m_context->services.connect(
        m_request.address, {.password = m_request.password,
                            .noDefaultPassword = m_request.withoutPassword || hosting() != nullptr,
                            .names = m_names,
                            .spectate = spectating(),
                            .sharedScreen = m_request.controller});
}

void LiveMatch::arrive() {
    if (hosting() == nullptr) {
        m_publicAddresses = {m_context->services.publicAddressOf(m_request.address)};
        m_context->preferences.rememberServer(m_request.address);
        return;
    }
    m_publicAddresses = hosting()->publicAddresses();
    if (m_request.fromCommandLine && world().match.phase == Phase::Lobby) {
        perform(host::Restart{});
    }
}

}  // namespace snakeway
