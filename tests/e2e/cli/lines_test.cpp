#include "client/cli/json_lines.hpp"
#include "client/cli/json_text.hpp"
#include "common/modes/modes.hpp"
#include "tests/e2e/cli/cli.hpp"
#include "tests/protocol/io/bot_match.hpp"

namespace snakeway::e2e {
namespace {

json lineFor(const World& world, PlayerId you = kNobody) {
    std::string line;
    cli::appendWorldLine(line, world, you);
    EXPECT_EQ(line.find('\n'), line.size() - 1);
    return json::parse(line);
}

TEST(WorldLine, CountsCellsFromTheTopLeft) {
    World world{
        .tick = Tick(912),
        .match = {.number = 2, .mode = Mode::Snake, .phase = Phase::Playing},
        .arena = {.size = {40 * kCellSize, 30 * kCellSize}},
        .walls = {{.id = 1, .corner = {1, 2}, .extent = {3, 4}}},
        .players = {{.id = 3, .name = "A\"d\\a {}", .score = 2}, {.id = 4, .name = "Bo", .bot = true}},
        .trails = {{.id = 3, .head = {10, 10}, .length = 3}},
        .items = {{.id = 1, .course = {.origin = centreOf({4, 7})}}}};
    world.trails[0].steps.pushNewest(Direction::Right);
    world.trails[0].steps.pushNewest(Direction::Right);
    const json expected = json::parse(R"({"type":"world","tick":912,"mode":"snake","phase":"playing","you":3,
        "match":2,"paused":false,"arena":{"width":40,"height":30,"wrap":false},
        "players":[{"id":3,"name":"A\"d\\a {}","bot":false,"away":false,"kind":"snake","alive":true,"ghost":false,
                    "score":2,"heading":"right","body":[[10,10],[9,10],[8,10]]},
                   {"id":4,"name":"Bo","bot":true,"away":false,"kind":"snake","alive":false,"ghost":false,
                    "score":0,"body":[]}],
        "items":[{"id":1,"kind":"food","x":4,"y":7}],"traffic":[],"gates":[],
        "walls":[{"x":1,"y":2,"width":3,"height":4}]})");
    EXPECT_EQ(lineFor(world, 3).dump(), expected.dump());
    EXPECT_TRUE(lineFor(world).at("you").is_null());
}

TEST(WorldLine, PlacesMovingThingsAtTheWorldsClock) {
    const World world{
        .clock = Tick(30),
        .arena = {.unit = kUnit},
        .players = {{.id = 1, .species = Species::Car}},
        .movers = {{.id = 1, .size = {75 * kUnit, 149 * kUnit}, .velocity = {-120, 0}, .position = {-3, 615}},
                   {.id = kFirstMonsterId, .look = Look::Monster}},
        .scheduled = {{.id = 1, .look = Look::Truck, .course = {.velocity = {0, 120}}},
                      {.id = 2, .look = Look::GateOpening, .effect = Effect::Toll}}};
    const json line = lineFor(world);
    const json& car = line["players"][0];
    EXPECT_EQ(json({car["kind"], car["x"], car["y"], car["vx"], car["height"]}).dump(),
              R"(["car",-0.05,10.25,-120,149])");
    EXPECT_EQ(line["traffic"].size(), 1U);
    EXPECT_EQ(line["traffic"][0]["y"], 60);
    EXPECT_EQ(line["gates"][0]["kind"], "gate_opening");
    EXPECT_EQ(line["items"][0]["kind"], "monster");
}

TEST(WorldLine, EveryModesWorldsAndEventsAreJson) {
    for (const ModeInfo& mode : allModes()) {
        std::string lines;
        std::size_t happened = 0;
        testing::BotMatch{.mode = mode.mode, .seconds = 20}.play([&](const World& world, auto events) {
            happened += events.size();
            cli::appendEventLines(lines, events, world, 1);
            if (world.tick.count() % 60 == 0) {
                EXPECT_EQ(lineFor(world).at("mode"), mode.name);
            }
        });
        EXPECT_GT(happened, 0U);
        EXPECT_EQ(linesOfType(lines, "event").size(), happened);
    }
}

TEST(BotInput, ReadsSeveralKeysFromALineAsWindowsWritesIt) {
    const auto command = cli::parseBotCommand(
        "\xEF\xBB\xBF{\"turn\":\"left\",\"move\":[-1,0.5],\"boost\":false,\"chat\":\"hi\"} \r");
    ASSERT_TRUE(command);
    EXPECT_EQ(command->turn, Direction::Left);
    EXPECT_EQ(command->move->first, -kFullSteer);
    EXPECT_EQ(command->move->second, kFullSteer / 2);
    EXPECT_EQ(command->boost, false);
    EXPECT_EQ(command->chat, "hi");
}

TEST(BotInput, ABadLineNamesWhatIsWrong) {
    const std::map<std::string, std::string> causes{
        {"left", "JSON object"},
        {"[1]", "JSON object"},
        {std::string(60000, '['), "JSON object"},
        {"{\"chat\":\"\xFF\"}", "UTF-8"},
        {R"({"move":[1e999,0]})", "JSON object"},
        {R"({"turn":"north"})", "\"up\""},
        {R"({"turn":null})", "\"up\""},
        {R"({"move":[2,0]})", "-1 to 1"},
        {R"({"move":[1]})", "-1 to 1"},
        {R"({"move":["1",0]})", "-1 to 1"},
        {R"({"boost":1})", "true or false"},
        {R"({"chat":7})", "string"},
        {R"({"turn":"up","jump":true})", "\"jump\""},
    };
    for (const auto& [line, cause] : causes) {
        const auto command = cli::parseBotCommand(line);
        ASSERT_FALSE(command) << line;
        EXPECT_TRUE(contains(command.problem().message, cause)) << command.problem().message;
    }
}

}  // namespace
}  // namespace snakeway::e2e
