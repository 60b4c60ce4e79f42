#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/joining.hpp"
#include "client/cli/json_lines.hpp"
#include "client/cli/json_text.hpp"
#include "client/cli/output_stream.hpp"
#include "protocol/text/words.hpp"
#include "system/net/waiter.hpp"
#include "system/os/clock.hpp"
#include "system/os/input_lines.hpp"
#include "system/os/standard_streams.hpp"
#include "system/os/system.hpp"
#include "system/program/stored_identity.hpp"

namespace snakeway::cli {
namespace {

/// A reader that is further behind than this misses worlds, and at twice this events and chat, so that our
/// memory stays bounded.
constexpr std::size_t kLongestOutputBacklog = std::size_t{32} << 20U;

/// Turns what a client learns into lines.
class LinePrinter {
public:
    explicit LinePrinter(OutputStream& output) : m_output(output) {}

    void snapshot(const Client& client, const World& world, std::span<const Event> events) {
        const PlayerId you = client.seats().empty() ? kNobody : client.seats().front();
        m_lines.clear();
        if (m_output.backlog() < kLongestOutputBacklog) {
            appendWorldLine(m_lines, world, you);
        } else if (!std::exchange(m_warned, true)) {
            report("The output is not being read fast enough, so worlds are left out until it catches up.");
        }
        if (hasRoomForNews()) {
            appendEventLines(m_lines, events, world, you);
        }
        m_output.write(m_lines);
    }

    void news(Client& client) {
        // They were printed with their snapshots.
        std::ignore = client.takeEvents();
        for (const ChatLine& chat : client.takeChat()) {
            if (hasRoomForNews()) {
                m_output.write(chatLine(chat));
            }
        }
        const std::string_view state = stateOf(client);
        if (std::exchange(m_state, state) != state) {
            const bool linked = client.state() == LinkState::Connected;
            m_output.write(statusLine(
                state, !linked && client.failure() ? client.failure()->message : client.serverName()));
        }
    }

private:
    [[nodiscard]] bool hasRoomForNews() const { return m_output.backlog() < 2 * kLongestOutputBacklog; }

    static std::string_view stateOf(const Client& client) {
        switch (client.state()) {
        case LinkState::Connected: return client.waitingForSeat() ? "waiting" : "connected";
        case LinkState::Ended: return "ended";
        default: return "reconnecting";
        }
    }

    OutputStream& m_output;
    std::string m_lines;
    std::string_view m_state;
    bool m_warned = false;
};

/// Turns lines into what a client does.
class Controls {
public:
    void obey(std::string_view line, Client& client) {
        ++m_lineNumber;
        if (withoutBlanks(withoutByteOrderMark(line)).empty()) {
            return;
        }
        const Result<BotCommand> command = parseBotCommand(line);
        if (!command) {
            report(fmt::format("Input line {} is skipped: {}.", m_lineNumber, command.problem().message));
            return;
        }
        if (command->move) {
            std::tie(m_held.x, m_held.y) = *command->move;
        }
        m_held.boost = command->boost.value_or(m_held.boost);
        client.steer(0, m_held);
        if (command->turn) {
            client.turn(0, *command->turn);
        }
        if (command->chat) {
            client.chat(*command->chat);
        }
    }

private:
    Steering m_held;
    std::uint64_t m_lineNumber = 0;
};

int relay(Session& session, LinePrinter& printer, const OutputStream& output, std::optional<Time> duration) {
    Client& client = *session.client();
    const Time end = duration ? steadyNow() + *duration : Time::max();
    const auto waiter = std::make_shared<Waiter>();
    InputLines input(kLongestBotLine, [waiter] { waiter->wake(); });
    Controls controls;
    // While the link is down nothing is written, so no write would find the output closed.
    const auto unread = [&] {
        return output.closed() || (client.state() != LinkState::Connected && standardOutputGone());
    };
    while (steadyNow() < end && !stopRequested() && !unread()) {
        waiter->wait(kPollInterval, {session.socket()});
        session.receive(steadyNow());
        for (const std::string& line : input.take()) {
            controls.obey(line, client);
        }
        session.update(steadyNow());
        printer.news(client);
        if (client.state() == LinkState::Ended) {
            report(client.failure()->message);
            return kExitFailed;
        }
    }
    return kExitDone;
}

}  // namespace

int runPipe(const PipeOptions& options, const std::string& dataFolder) {
    const StoredIdentity stored =
        loadIdentity(dataFolder, {.bot = true, .watches = options.target.spectate, .name = options.name});
    if (stored.problem) {
        report(stored.problem->message);
    }
    OutputStream output;
    LinePrinter printer(output);
    Joined joined = join(
        options.target, {.identity = stored.identity, .names = {options.name}}, [&printer](Client& client) {
            client.onSnapshot([&printer, &client](const World& world, std::span<const Event> events) {
                printer.snapshot(client, world, events);
            });
        });
    const int status =
        joined.session ? relay(*joined.session, printer, output, options.duration) : joined.status;
    // The seat is given up first, however long the reader takes.
    joined.session.reset();
    return output.finish() ? status : kExitFailed;
}

}  // namespace snakeway::cli
