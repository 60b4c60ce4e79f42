#include "server/shell/match_keeper.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/match/standings.hpp"
#include "system/net/address.hpp"
#include "system/os/clock.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kPlacesLogged = 3;

std::string_view departureText(CloseReason reason) {
    switch (reason) {
    case CloseReason::Silent: return "stopped answering";
    case CloseReason::Kicked: return "was kicked";
    case CloseReason::Banned: return "was banned";
    case CloseReason::Replaced: return "connected again";
    case CloseReason::Broken: return "was dropped for a broken connection";
    default: return "left";
    }
}

}  // namespace

MatchKeeper::MatchKeeper(CupVenue venue, const std::optional<PlayerKey>& owner, Log& log, Archive& archive,
                         Recorder* recorder)
    : m_venue(std::move(venue)), m_owner(owner), m_log(log), m_archive(archive), m_recorder(recorder) {}

void MatchKeeper::restore(Server& server) {
    // A game is named after its host, who may have changed their name.
    const auto name = m_owner ? std::nullopt : std::optional(m_venue.server);
    Evening evening{.moderations =
                        m_archive.read([](const Records& records) { return records.moderations(today()); })};
    if (const auto cup = m_archive.read(
            [&](const Records& records) { return records.unfinishedCup(name, m_venue.port, today()); })) {
        evening.cup = {cup->id, cup->modes, cup->roundsPlayed, cup->lines};
        m_log.info(fmt::format("the cup goes on after round {} of {}; `new-cup` begins a new one",
                               cup->roundsPlayed, cup->rounds));
    }
    server.restore(evening);
}

void MatchKeeper::ticked(const World& world, std::span<const Event> events) {
    if (m_recorder != nullptr) {
        m_recorder->record(world, events);
    }
    if (world.match.phase == Phase::Playing && world.match.number != m_loggedMatch) {
        m_loggedMatch = world.match.number;
        m_log.info(fmt::format("match {} began: {}, {} playing", world.match.number,
                               infoOf(world.match.mode).name, world.players.size()));
    }
}

void MatchKeeper::matchEnded(const World& world, const Board& board, std::span<const EarnedScore> scores) {
    std::vector<RecordChange> changes;
    for (const auto& [person, name, score] : scores) {
        changes.emplace_back(ScoreRecord{nameOf(board), scorerOf(person), name, score, today()});
    }
    m_archive.add(changes);
    logResult(world);
}

std::int64_t MatchKeeper::storeCup(const Cup& cup) {
    const std::int64_t id = cup.id != 0 ? cup.id : static_cast<std::int64_t>(freshNumber());
    m_archive.add({CupRecord{id, m_venue.server, m_venue.port, cup.roundsPlayed,
                             static_cast<int>(cup.rounds.size()), today(), cup.lines, cup.rounds}});
    return id;
}

void MatchKeeper::moderated(const Moderation& moderation) {
    m_archive.add({ModerationRecord{moderation, today()}});
}

void MatchKeeper::logResult(const World& world) {
    std::vector<Standing> order = standings(world);
    order.resize(std::min(order.size(), kPlacesLogged));
    std::string line = fmt::format("match {} ended:", world.match.number);
    for (const Standing& standing : order) {
        const Player& player = *findById(world.players, standing.player);
        line += fmt::format(" {}. {} ({})", standing.place, player.name, player.score);
    }
    m_log.info(line);
}

void MatchKeeper::joined(const ClientStatus& client) {
    m_log.info(fmt::format("#{} {} joined from {}{}", client.id, client.name, formatEndpoint(client.address),
                           client.seats.empty() ? " to watch" : ""));
}

void MatchKeeper::left(const ClientStatus& client, CloseReason reason) {
    m_log.info(fmt::format("#{} {} {}", client.id, client.name, departureText(reason)));
}

void MatchKeeper::chatted(const ChatLine& line) {
    // Every line starts with words of ours, so that no name can pass for a line of another kind.
    m_log.info(line.sender.empty() ? "notice: " + line.text
                                   : fmt::format("chat: <{}> {}", line.sender, line.text));
}

bool MatchKeeper::isBanned(const PlayerKey& key, const IpAddress& ip) {
    return key != m_owner &&
           m_archive.read([&](const Records& records) { return records.isBanned(key, ip); });
}

std::optional<ScoreTable> MatchKeeper::scores(const Board& board, const PersonId& person) {
    return m_archive.tableFor(board, scorerOf(person));
}

}  // namespace snakeway
