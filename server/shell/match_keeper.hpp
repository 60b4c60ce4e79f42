#pragma once

#include "server/core/server.hpp"
#include "server/shell/log.hpp"
#include "server/shell/settings/server_settings.hpp"
#include "server/shell/storage/archive.hpp"
#include "system/replays/recorder.hpp"

namespace snakeway {

/// Keeps what happens in the core: in the log, the archive and the recordings.
class MatchKeeper final : public ServerHost {
public:
    /// `recorder` may be null.
    MatchKeeper(const ServerSettings& settings, int port, Log& log, Archive& archive, Recorder* recorder);

    /// Has the server go on with a cup that its last run did not finish. Call it before the first tick.
    void resumeCup(Server& server);

    void ticked(const World& world, std::span<const Event> events) override;
    void matchEnded(const World& world, std::span<const Finisher> people) override;
    void joined(const ClientStatus& client) override;
    void left(const ClientStatus& client, CloseReason reason) override;
    void chatted(const ChatLine& line) override;
    [[nodiscard]] bool isBanned(const PlayerKey& key, const IpAddress& ip) override;
    [[nodiscard]] std::optional<ScoreTable> scores(Mode mode, const PlayerKey& key) override;

private:
    [[nodiscard]] CupRecord cupAfter(const World& world, std::span<const Finisher> people);
    void logResult(const World& world);

    const ServerSettings& m_settings;
    int m_port;
    Log& m_log;
    Archive& m_archive;
    Recorder* m_recorder;
    std::int32_t m_loggedMatch = 0;
    std::int64_t m_cupId = 0;
    int m_cupRoundsPlayed = 0;
};

}  // namespace snakeway
