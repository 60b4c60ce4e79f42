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

MatchKeeper::MatchKeeper(const ServerSettings& settings, int port, Log& log, Archive& archive,
                         Recorder* recorder)
    : m_settings(settings), m_port(port), m_log(log), m_archive(archive), m_recorder(recorder) {}

void MatchKeeper::resumeCup(Server& server) {
    const ServerOptions& options = m_settings.options;
    const std::optional<CupRecord> cup = m_archive.read(
        [&](const Records& records) { return records.unfinishedCup(options.name, m_port, today()); });
    if (!cup || !options.cup) {
        return;
    }
    m_cupId = cup->id;
    m_cupRoundsPlayed = cup->roundsPlayed;
    CupProgress progress{.roundsPlayed = cup->roundsPlayed};
    for (const CupLine& line : cup->lines) {
        progress.entries.push_back({line.key, line.name, line.points});
    }
    server.resumeCup(progress);
    m_log.info(fmt::format("the cup goes on after round {} of {}; `restart` begins a new one",
                           cup->roundsPlayed, cup->rounds));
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

void MatchKeeper::matchEnded(const World& world, std::span<const Finisher> people) {
    const Date date = today();
    const std::string mode(infoOf(world.match.mode).name);
    std::vector<RecordChange> changes;
    for (const Finisher& person : people) {
        if (const Player* player = findById(world.players, person.player)) {
            changes.emplace_back(ScoreRecord{mode, person.key, player->name, player->score, date});
        }
    }
    if (world.match.cupRound > 0) {
        changes.emplace_back(cupAfter(world, people));
    }
    m_archive.add(changes);
    logResult(world);
}

CupRecord MatchKeeper::cupAfter(const World& world, std::span<const Finisher> people) {
    if (m_cupId == 0 || world.match.cupRound <= m_cupRoundsPlayed) {
        m_cupId = static_cast<std::int64_t>(freshNumber());
    }
    m_cupRoundsPlayed = world.match.cupRound;
    CupRecord cup{m_cupId, m_settings.options.name, m_port, world.match.cupRound, world.match.cupRounds,
                  today()};
    for (const Standing& standing : cupStandings(world)) {
        const Player& player = *findById(world.players, standing.player);
        const auto person = std::ranges::find(people, player.id, &Finisher::player);
        cup.lines.push_back({standing.place, person != people.end() ? person->key : PlayerKey{}, player.name,
                             player.cupPoints});
    }
    return cup;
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
    return m_archive.read([&](const Records& records) { return records.isBanned(key, ip); });
}

std::optional<ScoreTable> MatchKeeper::scores(Mode mode, const PlayerKey& key) {
    return m_archive.tableFor(mode, key);
}

}  // namespace snakeway
