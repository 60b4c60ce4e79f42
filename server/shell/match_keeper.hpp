#pragma once

#include "server/core/server.hpp"
#include "server/shell/log.hpp"
#include "server/shell/storage/archive.hpp"
#include "system/replays/recorder.hpp"

namespace snakeway {

/// What a server's cups are stored under, and found by when it starts again.
struct CupVenue {
    std::string server;
    /// 0 where the system chooses, as it differs in each run.
    int port = 0;
};

/// Keeps what happens in the core: in the log, the archive and the recordings.
class MatchKeeper final : public ServerHost {
public:
    /// `recorder` may be null. `owner` hosts from the game, and no ban keeps them out of it.
    MatchKeeper(CupVenue venue, const std::optional<PlayerKey>& owner, Log& log, Archive& archive,
                Recorder* recorder);

    /// Has the server go on with the evening that its last run left. Call it before the first tick.
    void restore(Server& server);

    void ticked(const World& world, std::span<const Event> events) override;
    void matchEnded(const World& world, const Board& board, std::span<const EarnedScore> scores) override;
    std::int64_t storeCup(const Cup& cup) override;
    void moderated(const Moderation& moderation) override;
    void joined(const ClientStatus& client) override;
    void left(const ClientStatus& client, CloseReason reason) override;
    void chatted(const ChatLine& line) override;
    [[nodiscard]] bool isBanned(const PlayerKey& key, const IpAddress& ip) override;
    [[nodiscard]] std::optional<ScoreTable> scores(const Board& board, const PersonId& person) override;

private:
    void logResult(const World& world);

    CupVenue m_venue;
    std::optional<PlayerKey> m_owner;
    Log& m_log;
    Archive& m_archive;
    Recorder* m_recorder;
    std::int32_t m_loggedMatch = 0;
};

}  // namespace snakeway
