#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/cli/commands.hpp"
#include "client/cli/json_lines.hpp"
#include "client/cli/output_stream.hpp"
#include "common/match/standings.hpp"
#include "common/modes/modes.hpp"
#include "protocol/replay/replay.hpp"
#include "protocol/text/text.hpp"
#include "system/os/clock.hpp"
#include "system/os/system.hpp"
#include "system/replays/folder.hpp"

namespace snakeway::cli {
namespace {

/// Opens the file for `use`, which says if it went well, and then reports any damage that was met.
int withReplay(const std::string& path, const std::function<bool(Replay&)>& use) {
    Result<Replay> replay = openReplay(path);
    if (!replay) {
        report(replay.problem().message);
        return kExitFailed;
    }
    const bool used = use(*replay);
    if (replay->damage()) {
        report(path + ": " + *replay->damage());
    }
    return used && (!replay->damage() || replay->merelyUnfinished()) ? kExitDone : kExitFailed;
}

std::string lengthOf(const Replay& replay) {
    return fmt::format("{:.1f} s (ticks {} to {})",
                       std::chrono::duration<double>(replay.lastTick() - replay.firstTick()).count(),
                       replay.firstTick().count(), replay.lastTick().count());
}

std::string_view conditionOf(const Replay& replay) {
    if (!replay.damage()) {
        return "complete";
    }
    return replay.merelyUnfinished() ? "unfinished" : "damaged";
}

}  // namespace

int describeReplay(const std::string& path) {
    return withReplay(path, [](Replay& replay) {
        const std::shared_ptr<const World> last = replay.around(replay.lastTick()).from;
        const ReplayInfo& info = replay.info();
        fmt::print("server:   {}\nmode:     {}\nstarted:  {:%Y-%m-%d %H:%M:%S}\nlength:   {}\n",
                   info.serverName, infoOf(info.mode).name, localTime(info.startedAt), lengthOf(replay));
        fmt::print("version:  {} (replay format {})\nstate:    {}\nmarks:    {}\nplayers:  {}\n",
                   info.programVersion, info.format, conditionOf(replay), replay.marks().size(),
                   last->players.size());
        for (const Standing& standing : standings(*last)) {
            const Player& player = *findById(last->players, standing.player);
            fmt::print("{:5}. {:7}  {}{}\n", standing.place, player.score,
                       cleanText(player.name, kMaxNameCharacters), player.bot ? " (bot)" : "");
        }
        return true;
    });
}

int verifyReplay(const std::string& path) {
    return withReplay(path, [](Replay& replay) {
        std::uint64_t worlds = 0;
        replay.playThrough([&worlds](const World&, std::span<const Event>) {
            ++worlds;
            return !stopRequested();
        });
        if (!stopRequested()) {
            fmt::print("{}: {} worlds match their checksums, {}\n", conditionOf(replay), worlds,
                       lengthOf(replay));
        }
        return true;
    });
}

int dumpReplay(const std::string& path) {
    return withReplay(path, [](Replay& replay) {
        constexpr std::size_t kBatch = std::size_t{256} << 10U;
        OutputStream output;
        std::string lines;
        replay.playThrough([&](const World& world, std::span<const Event> events) {
            appendWorldLine(lines, world, kNobody);
            appendEventLines(lines, events, world, kNobody);
            if (lines.size() >= kBatch) {
                output.write(lines);
                lines.clear();
                output.waitForBacklog(2 * kBatch);
            }
            return !stopRequested() && !output.closed();
        });
        output.write(lines);
        return output.finish();
    });
}

}  // namespace snakeway::cli
