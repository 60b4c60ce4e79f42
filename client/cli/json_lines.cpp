#include "client/cli/json_lines.hpp"

#include <array>
#include <cmath>
#include <cstdlib>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "client/cli/json_text.hpp"
#include "common/match/phases.hpp"
#include "common/modes/modes.hpp"
#include "common/world/bodies.hpp"
#include "common/world/fields.hpp"
#include "common/world/motion.hpp"
#include "protocol/text/event_text.hpp"

// A full world is 50 KB, sixty times a second, so it is formatted straight into a buffer, with no JSON tree.

namespace snakeway::cli {
namespace {

constexpr std::array<std::string_view, 6> kCauseNames{"none", "wall",    "own_body",
                                                      "body", "head_on", "traffic"};
constexpr std::array<std::string_view, 12> kLookNames{"snake",        "car",          "hero",       "monster",
                                                      "sedan",        "truck",        "slow_truck", "speeder",
                                                      "gate_barrier", "gate_opening", "food",       "cargo"};
static_assert(kCauseNames.size() == rangeOf<DeathCause>(kFormat).max + 1);
static_assert(kLookNames.size() == rangeOf<Look>(kFormat).max + 1);

constexpr std::int64_t kTicksPerSecond = Tick::period::den;

class WorldPrinter {
public:
    explicit WorldPrinter(const World& world) : m_world(world) {}

    void world(PlayerId you) {
        const MatchState& match = m_world.match;
        put(FMT_COMPILE(R"({{"type":"world","tick":{},"mode":"{}","phase":"{}")"), m_world.tick.count(),
            infoOf(match.mode).name, phaseName(match.phase));
        playerOrNull("you", you);
        put(FMT_COMPILE(R"(,"match":{},"paused":{},"arena":{{"wrap":{})"), match.number, match.paused,
            m_world.arena.wrap);
        size(m_world.arena.size);
        put("}");
        list("players", m_world.players, [this](const Player& each) { player(each); });
        put(R"(,"items":[)");
        items();
        put("]");
        list("traffic", m_world.scheduled, [this](const Scheduled& each) { scheduled(each, false); });
        list("gates", m_world.scheduled, [this](const Scheduled& each) { scheduled(each, true); });
        list("walls", m_world.walls, [this](const Wall& each) { wall(each); });
        put("}\n");
    }

    void event(const Event& event, PlayerId you) {
        put(FMT_COMPILE(R"({{"type":"event","tick":{},"kind":"{}")"), event.tick.count(),
            snakeway::nameOf(event.kind));
        playerOrNull("player", event.player);
        playerOrNull("other", event.other);
        if (event.kind == EventKind::Death) {
            put(FMT_COMPILE(R"(,"cause":"{}")"), kCauseNames[static_cast<std::size_t>(event.cause)]);
        }
        position(event.position);
        put(FMT_COMPILE(R"(,"amount":{},"text":{}}})"), event.amount,
            jsonString(describe(event, m_world, you)));
        put("\n");
    }

    void appendTo(std::string& lines) const { lines.append(m_text.data(), m_text.size()); }

private:
    void put(std::string_view text) { m_text.append(text); }

    void put(const auto& format, const auto& first, const auto&... rest) {
        fmt::format_to(fmt::appender(m_text), format, first, rest...);
    }

    /// Before each entry of an array.
    void separate() {
        if (m_text[m_text.size() - 1] != '[') {
            m_text.push_back(',');
        }
    }

    void list(std::string_view key, const auto& entries, const auto& print) {
        put(FMT_COMPILE(R"(,"{}":[)"), key);
        for (const auto& entry : entries) {
            print(entry);
        }
        put("]");
    }

    void beginEntity(EntityId id, Look look) {
        separate();
        put(FMT_COMPILE(R"({{"id":{},"kind":"{}")"), id, kLookNames[static_cast<std::size_t>(look)]);
    }

    void playerOrNull(std::string_view key, PlayerId id) {
        if (id == kNobody) {
            put(FMT_COMPILE(R"(,"{}":null)"), key);
        } else {
            put(FMT_COMPILE(R"(,"{}":{})"), key, id);
        }
    }

    /// In the arena's units, to two places, and as an integer where it is whole.
    void length(std::string_view key, std::int64_t fixed) {
        const long long hundredths = std::llround(100.0 * static_cast<double>(fixed) / m_world.arena.unit);
        if (hundredths % 100 == 0) {
            put(FMT_COMPILE(R"(,"{}":{})"), key, hundredths / 100);
        } else {
            put(FMT_COMPILE(R"(,"{}":{}{}.{}{})"), key, std::string_view(hundredths < 0 ? "-" : ""),
                std::abs(hundredths) / 100, std::abs(hundredths) / 10 % 10, std::abs(hundredths) % 10);
        }
    }

    /// Where the units are cells, a whole number is a cell's centre, as in a snake's body.
    void position(Vec centre) {
        const std::int64_t origin = m_world.arena.unit == kCellSize ? kCellSize / 2 : 0;
        length("x", centre.x - origin);
        length("y", centre.y - origin);
    }

    void velocity(Vec perTick) {
        length("vx", perTick.x * kTicksPerSecond);
        length("vy", perTick.y * kTicksPerSecond);
    }

    void size(Vec extent) {
        length("width", extent.x);
        length("height", extent.y);
    }

    void body(const Trail* trail) {
        if (trail == nullptr) {
            put(R"(,"body":[])");
            return;
        }
        put(FMT_COMPILE(R"(,"heading":"{}")"), nameOf(trail->heading));
        list("body", cellsOf(m_world.arena, *trail), [this](Cell cell) {
            separate();
            put(FMT_COMPILE("[{},{}]"), cell.x, cell.y);
        });
    }

    void motion(const Mover& mover) {
        position(mover.position);
        velocity(mover.velocity);
        size(mover.size);
    }

    void player(const Player& player) {
        const Trail* trail = findById(m_world.trails, player.id);
        const Mover* mover = findById(m_world.movers, player.id);
        beginEntity(player.id, lookOf(player.species));
        put(FMT_COMPILE(R"(,"name":{},"bot":{},"away":{},"alive":{},"ghost":{},"score":{})"),
            jsonString(player.name), player.bot, player.away, trail != nullptr || mover != nullptr,
            (trail != nullptr && trail->ghost) || (mover != nullptr && mover->ghost), player.score);
        if (player.place > 0) {
            put(FMT_COMPILE(R"(,"place":{})"), player.place);
        }
        if (player.species == Species::Snake) {
            body(trail);
        } else if (mover != nullptr) {
            motion(*mover);
            put(FMT_COMPILE(R"(,"cargo":{},"boost":{})"), mover->cargo,
                100 * mover->boost.value / kFullBoost);
        } else {
            put(R"(,"x":0,"y":0)");
        }
        put("}");
    }

    /// All that is there to be taken, which includes monsters.
    void items() {
        for (const Item& item : m_world.items) {
            beginEntity(item.id, item.look);
            position(item.course.positionAt(m_world.clock));
            put("}");
        }
        for (const Mover& mover : m_world.movers) {
            if (isMonster(mover)) {
                beginEntity(mover.id, mover.look);
                motion(mover);
                put("}");
            }
        }
    }

    void scheduled(const Scheduled& entity, bool gates) {
        if ((entity.effect == Effect::Toll) != gates) {
            return;
        }
        beginEntity(entity.id, entity.look);
        position(entity.course.positionAt(m_world.clock));
        velocity(entity.course.velocity);
        size(entity.size);
        put("}");
    }

    void wall(const Wall& wall) {
        separate();
        put(FMT_COMPILE(R"({{"x":{},"y":{},"width":{},"height":{}}})"), wall.corner.x, wall.corner.y,
            wall.extent.x, wall.extent.y);
    }

    const World& m_world;
    fmt::basic_memory_buffer<char, 8192> m_text;
};

}  // namespace

void appendWorldLine(std::string& lines, const World& world, PlayerId you) {
    WorldPrinter printer(world);
    printer.world(you);
    printer.appendTo(lines);
}

void appendEventLines(std::string& lines, std::span<const Event> events, const World& world, PlayerId you) {
    WorldPrinter printer(world);
    for (const Event& event : events) {
        printer.event(event, you);
    }
    printer.appendTo(lines);
}

std::string chatLine(const ChatLine& chat) {
    return fmt::format("{{\"type\":\"chat\",\"from\":{},\"text\":{}}}\n",
                       chat.sender.empty() ? "null" : jsonString(chat.sender), jsonString(chat.text));
}

std::string statusLine(std::string_view state, std::string_view message) {
    return fmt::format("{{\"type\":\"status\",\"state\":\"{}\",\"text\":{}}}\n", state, jsonString(message));
}

}  // namespace snakeway::cli
