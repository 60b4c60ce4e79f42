#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/screens/screen.hpp"
#include "protocol/replay/tape.hpp"

namespace snakeway {

struct MatchRequest {
    std::string address;
    bool spectate = false;
    std::string password;
    /// The user knows that the server is open, and joins all the same.
    bool withoutPassword = false;
    /// This screen is only a controller, and the arena is on a shared one.
    bool controller = false;
    /// A failure to get in ends the program, and a host does not wait in the lobby.
    bool fromCommandLine = false;
    /// Only the first player at this machine takes a seat.
    bool solo = false;
    /// The server, if it is ours. It stops when we leave.
    std::unique_ptr<Hosting> hosting;
};

/// A match as this machine takes part in it: the connection, what it shows now, and the server if that
/// is ours. The screens of a match all look at one of these.
class LiveMatch {
public:
    LiveMatch(Context& context, MatchRequest request);

    /// Each frame: `receive`, hand the client its input, then `advance`.
    void receive();
    void advance();

    [[nodiscard]] const MatchRequest& request() const { return m_request; }
    [[nodiscard]] ServerLine& connection() const { return *m_connection; }
    /// Null unless the server is ours.
    [[nodiscard]] Hosting* hosting() const { return m_request.hosting.get(); }

    /// The server is ours, and somebody else is on it or has a seat held.
    [[nodiscard]] bool hasGuests() const;

    /// Whether there has been a view. All that follows needs one.
    [[nodiscard]] bool joined() const { return m_view.has_value(); }
    [[nodiscard]] Client& client() const { return *m_connection->client(); }
    [[nodiscard]] const View& view() const { return *m_view; }
    [[nodiscard]] const World& world() const { return *m_view->world; }
    /// Those that are new in this frame.
    [[nodiscard]] std::span<const Event> events() const { return m_events; }
    /// Our players who are in `world`.
    [[nodiscard]] std::span<const PlayerId> locals() const { return m_locals; }
    /// The first of them, or null.
    [[nodiscard]] const Player* self() const;
    /// What others type to join, likeliest first. Never empty.
    [[nodiscard]] const std::vector<std::string>& publicAddresses() const { return m_publicAddresses; }

    [[nodiscard]] bool spectating() const { return m_request.spectate; }
    void setSpectating(bool spectate);
    [[nodiscard]] bool isController() const { return m_request.controller && !spectating(); }
    [[nodiscard]] const Invitation& invitation() const { return client().invitation(); }

    /// Connects afresh, for a host whose own password has changed.
    void rejoin();

    /// Tells our server, and shows why if it refuses.
    void perform(const HostCommand& command) const;

    [[nodiscard]] const ReplayTape& tape() const { return m_tape; }
    void saveReplay() const;

private:
    [[nodiscard]] std::vector<std::string> names() const;
    void connect();
    void arrive();

    Context* m_context;
    /// Before the connection, so that we have left by the time our server stops.
    MatchRequest m_request;
    ReplayTape m_tape;
    std::unique_ptr<ServerLine> m_connection;
    std::vector<std::string> m_names;
    bool m_listening = false;
    std::optional<View> m_view;
    std::vector<Event> m_events;
    std::vector<PlayerId> m_locals;
    std::vector<std::string> m_publicAddresses;
};

}  // namespace snakeway
