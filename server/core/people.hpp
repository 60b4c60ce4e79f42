#pragma once

#include <map>
#include <optional>

#include "server/core/evening.hpp"
#include "server/core/names.hpp"

namespace snakeway {

/// Everything that belongs to one person, or one bot. Seats and connections come and go beneath it.
struct Person {
    /// Their part in the present match.
    struct Round {
        /// Their seat as it was when they last left it.
        std::optional<Player> vacated;
        /// They were in the running and at the controls, at some time.
        bool played = false;
        /// The seat's score so far, the part of it that they earned, and what has come since they were last
        /// heard.
        int score = 0;
        int earned = 0;
        int unconfirmed = 0;
    };

    PersonId id;
    /// The name that they ask for, the host's in place of it, and the unique one that everybody sees.
    std::string wanted;
    std::string imposed;
    std::string name;
    bool muted = false;
    /// A program that plays by itself, and so sets no high score.
    bool automated = false;
    bool here = false;
    /// Their inputs have arrived since the last tick.
    bool heard = false;
    PlayerId seat = kNobody;
    Round round;
    int cupPoints = 0;
    Feats cupFeats;
    /// The cup as it was for them before its latest round.
    int pointsBefore = 0;
    Feats featsBefore;

    [[nodiscard]] Moderation moderation() const { return {id, muted, imposed}; }
};

/// The record of everyone who has come, for as long as the server runs. It keeps the names and cup points
/// of the world in step with itself.
class People {
public:
    explicit People(World& world) : m_world(world) {}

    /// The reference is good until `leave`.
    Person& arrive(const PersonId& id, const std::string& name);
    /// The bot for a seat: the one with the most cup points that is not playing, or else a new one.
    Person& arriveBot(PlayerId seat);
    void leave(Person& person);
    void askForName(Person& person, const std::string& name);
    /// Their own name ends it.
    void imposeName(Person& person, const std::string& name);

    /// For a player who has just entered the world, and the match: gives back what they had in it.
    void seat(Person& person, Player& player);
    /// For a player who is about to leave the world.
    Person& unseat(const Player& player);

    /// Forgets the last match. In a cup, the world shows cup points, and feats add up over the rounds.
    void beginRound(bool inCup);
    /// After each tick: credits people with what they scored, but not with what a bot scored for them.
    void followScores();
    [[nodiscard]] std::vector<EarnedScore> earnedScores() const;

    /// For a round that has just ended.
    void awardCupPoints();
    /// Takes back the last award, for a round that is to be played again.
    void revokeCupPoints();
    void clearCup();
    /// Everyone with points, but for bots that gave up their seats.
    [[nodiscard]] std::vector<CupLine> cupLines() const;

    /// In place of all that it knows. No seat may be taken.
    void restore(const Evening& evening);

private:
    void updateName(Person& person);
    /// Lets go of the name and the record of somebody who has left, unless they are still needed.
    void forgetIfDone(Person& person);
    void forgetAllDone();
    void showCup();

    World& m_world;
    std::map<PersonId, Person> m_people;
    /// By seat.
    std::vector<Person*> m_seated = std::vector<Person*>(kFirstAbsenteeId);
    Names m_names;
    bool m_inCup = false;
};

}  // namespace snakeway
