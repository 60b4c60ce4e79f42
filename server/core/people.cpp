#include "server/core/people.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "common/match/standings.hpp"

namespace snakeway {
namespace {

/// Keys are free, so past this many records a match score is not kept for someone who has left.
constexpr std::size_t kMostRecords = 16384;

}  // namespace

Person& People::arrive(const PersonId& id, const std::string& name) {
    for (auto old = m_people.lower_bound({id.key}); old != m_people.end() && old->first.key == id.key;
         ++old) {
        if (old->first.local == PersonId::kKnownByName && old->second.name == name &&
            !m_people.contains(id)) {
            auto record = m_people.extract(old);
            record.key() = id;
            m_people.insert(std::move(record));
            break;
        }
    }
    Person& person = m_people[id];
    assert(!person.here);
    person.id = id;
    person.here = true;
    askForName(person, name);
    return person;
}

Person& People::arriveBot(PlayerId seat) {
    Person* best = nullptr;
    for (auto bot = m_people.begin(); bot != m_people.end() && bot->first.isBot(); ++bot) {
        if (!bot->second.here && bot->second.cupPoints > (best != nullptr ? best->cupPoints : 0)) {
            best = &bot->second;
        }
    }
    if (best != nullptr) {
        return arrive(best->id, best->wanted);
    }
    PersonId id{.copy = static_cast<std::uint64_t>(seat)};
    while (m_people.contains(id)) {
        ++id.copy;
    }
    return arrive(id, std::string(botName(static_cast<int>(id.copy))));
}

void People::leave(Person& person) {
    assert(person.here && person.seat == kNobody);
    person.here = false;
    if (person.id.isBot() || m_people.size() > kMostRecords) {
        person.round = {};
    }
    forgetIfDone(person);
}

void People::forgetIfDone(Person& person) {
    // A name on the cup's table stays taken, so that nobody else can pass for its owner.
    if (person.here || person.cupPoints > 0) {
        return;
    }
    m_names.release(std::exchange(person.name, {}));
    if (!person.round.vacated && !person.muted && person.imposed.empty()) {
        m_people.erase(PersonId(person.id));
    }
}

void People::forgetAllDone() {
    for (auto next = m_people.begin(); next != m_people.end();) {
        forgetIfDone((next++)->second);
    }
}

void People::askForName(Person& person, const std::string& name) {
    if (std::exchange(person.wanted, name) != name || person.name.empty()) {
        updateName(person);
    }
}

void People::imposeName(Person& person, const std::string& name) {
    person.imposed = name == person.wanted ? "" : name;
    updateName(person);
}

void People::updateName(Person& person) {
    m_names.release(person.name);
    person.name = m_names.claim(person.imposed.empty() ? person.wanted : person.imposed);
    if (person.seat != kNobody) {
        getById(m_world.players, person.seat).name = person.name;
    } else if (person.cupPoints > 0) {
        showCup();
    }
}

void People::seat(Person& person, Player& player) {
    assert(person.here && person.seat == kNobody && m_seated.at(player.id) == nullptr);
    person.seat = player.id;
    m_seated[player.id] = &person;
    player.feats = m_inCup ? person.cupFeats : Feats{};
    if (const std::optional<Player> before = std::exchange(person.round.vacated, std::nullopt)) {
        player.score = before->score;
        player.distance.value = before->distance.value;
        player.feats = before->feats;
        if (before->place > 0) {
            player.place = before->place;
            player.out = before->out;
            player.lives = before->lives;
            player.respawnAt = before->respawnAt;
        }
    }
    if (person.cupPoints > 0) {
        showCup();
    }
}

Person& People::unseat(const Player& player) {
    Person& person = *std::exchange(m_seated.at(player.id), nullptr);
    person.seat = kNobody;
    if (person.round.played || player.score > 0) {
        person.round.vacated = player;
    }
    if (person.cupPoints > 0) {
        showCup();
    }
    return person;
}

void People::beginRound(bool inCup) {
    m_inCup = inCup;
    for (auto& [id, person] : m_people) {
        person.round = {};
    }
    for (Player& player : m_world.players) {
        player.score = 0;
        player.feats = inCup ? m_seated[player.id]->cupFeats : Feats{};
    }
    forgetAllDone();
    showCup();
}

void People::followScores() {
    const bool begun = m_world.clock > Tick{};
    for (const Player& player : m_world.players) {
        Person& person = *m_seated[player.id];
        Person::Round& round = person.round;
        round.unconfirmed += player.score - std::exchange(round.score, player.score);
        if (player.away) {
            round.unconfirmed = 0;
        } else if (std::exchange(person.heard, false) || player.bot) {
            round.played = round.played || (begun && !player.out);
            round.earned = std::max(0, round.earned + std::exchange(round.unconfirmed, 0));
        }
    }
}

std::vector<EarnedScore> People::earnedScores() const {
    std::vector<EarnedScore> scores;
    for (const auto& [id, person] : m_people) {
        const Person::Round& round = person.round;
        if (round.played && !id.isBot() && !person.automated) {
            scores.push_back({id, round.vacated ? round.vacated->name : person.name,
                              std::clamp(round.earned + round.unconfirmed, 0, round.score)});
        }
    }
    return scores;
}

void People::awardCupPoints() {
    for (auto& [id, person] : m_people) {
        person.pointsBefore = person.cupPoints;
        person.featsBefore = person.cupFeats;
        const Player* player = findById(m_world.players, person.seat);
        if (player != nullptr && person.round.played) {
            person.cupPoints += cupPointsFor(player->place, static_cast<int>(m_world.players.size()));
            person.cupFeats = player->feats;
        }
    }
    showCup();
}

void People::revokeCupPoints() {
    for (auto& [id, person] : m_people) {
        person.cupPoints = person.pointsBefore;
        person.cupFeats = person.featsBefore;
    }
    showCup();
}

void People::clearCup() {
    for (auto& [id, person] : m_people) {
        person.pointsBefore = 0;
        person.featsBefore = {};
    }
    revokeCupPoints();
}

std::vector<CupLine> People::cupLines() const {
    std::vector<CupLine> lines;
    for (const auto& [id, person] : m_people) {
        if (person.cupPoints > 0 && (person.seat != kNobody || !id.isBot())) {
            lines.push_back({.person = id, .name = person.name, .points = person.cupPoints});
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &CupLine::points);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const bool tied = index > 0 && lines[index].points == lines[index - 1].points;
        lines[index].place = tied ? lines[index - 1].place : static_cast<int>(index) + 1;
    }
    return lines;
}

void People::showCup() {
    for (Player& player : m_world.players) {
        const Person* person = m_seated[player.id];
        player.cupPoints = m_inCup && person != nullptr ? person->cupPoints : 0;
    }
    m_world.absentees.clear();
    for (const CupLine& line : m_inCup ? cupLines() : std::vector<CupLine>()) {
        const auto count = static_cast<int>(m_world.absentees.size());
        if (const Person& person = m_people.at(line.person); person.seat == kNobody && count < kMaxPlayers) {
            m_world.absentees.push_back({.id = kFirstAbsenteeId + count,
                                         .name = line.name,
                                         .cupPoints = line.points,
                                         .feats = person.cupFeats});
        }
    }
}

void People::restore(const Evening& evening) {
    assert(m_world.players.empty());
    m_people.clear();
    m_names = {};
    for (const Moderation& moderation : evening.moderations) {
        m_people[moderation.person] = {
            .id = moderation.person, .imposed = moderation.name, .muted = moderation.muted};
    }
    for (const CupLine& line : evening.cup.lines) {
        Person& person = m_people[line.person];
        person.id = line.person;
        askForName(person, line.name);
        person.cupPoints = person.pointsBefore = line.points;
    }
}

}  // namespace snakeway
