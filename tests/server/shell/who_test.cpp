#include "server/shell/console/who.hpp"

#include "server/shell/console/console.hpp"
#include "tests/e2e/harness/expect.hpp"

namespace snakeway {
namespace {

/// "CLIENT/LOCAL/REST", or the problem.
std::string whoIs(std::string_view arguments, bool needsRest = false) {
    const std::vector<ClientStatus> clients{{.id = 1, .name = "Ada", .seats = {11, 12}},
                                            {.id = 2, .name = "Ada 2", .seats = {13}},
                                            {.id = 3, .name = "#1"},
                                            {.id = 4, .name = "2"}};
    const World world{
        .players = {{.id = 11, .name = "Ada"}, {.id = 12, .name = "小明"}, {.id = 13, .name = "Ada 2"}}};
    const Result<Who> who = findWho(clients, world, arguments, needsRest);
    return who ? std::to_string(who->client.id) + "/" + std::to_string(who->local) + "/" +
                     std::string(who->rest)
               : who.problem().message;
}

TEST(Who, IsANumberOrAnyOfAClientsNames) {
    EXPECT_EQ(whoIs("1"), "1/0/");
    EXPECT_EQ(whoIs("#2 go home"), "2/0/go home");
    EXPECT_EQ(whoIs("ADA"), "1/0/");
    EXPECT_EQ(whoIs("小明 Ming"), "1/1/Ming");
}

TEST(Who, IsTheLongestNameUnlessQuoted) {
    EXPECT_EQ(whoIs("Ada 2"), "2/0/");
    EXPECT_EQ(whoIs("Ada 22"), "1/0/22");
    EXPECT_EQ(whoIs("\"Ada\" 2 warnings"), "1/0/2 warnings");
    EXPECT_EQ(whoIs("Ada 2", true), "1/0/2");
}

TEST(Who, CannotBeRedirectedByANameThatLooksLikeANumber) {
    EXPECT_EQ(whoIs("#1"), "1/0/");
    EXPECT_EQ(whoIs("\"#1\""), "3/0/");
    EXPECT_TRUE(e2e::mentions(whoIs("2"), {"#2 (Ada 2)", "#4 (2)"}));
}

TEST(Who, IsNeverGuessedFromPartOfAName) {
    EXPECT_TRUE(e2e::mentions(whoIs("Ad"), {"Nobody", "status"}));
    EXPECT_TRUE(e2e::mentions(whoIs("Adam"), {"Nobody"}));
}

TEST(CommandLine, IsReadAsPeopleTypeIt) {
    const Result<CommandLine> line = parseCommand("\xEF\xBB\xBF  Say\t hello  there \r");
    EXPECT_EQ(line->command->name, "say");
    EXPECT_EQ(line->arguments, "hello  there");
}

TEST(CommandLine, AMistakeGetsTheNearestCommandOrItsUsage) {
    EXPECT_TRUE(e2e::mentions(parseCommand("stauts").problem().message, {"nearest is status"}));
    EXPECT_EQ(parseCommand("kick").problem().message, "Usage: kick WHO [WHY]");
    EXPECT_EQ(parseCommand("pause off").problem().message, "Usage: pause");
    EXPECT_FALSE(parseCommand("say " + std::string(kMaxCommandBytes, 'a')));
}

}  // namespace
}  // namespace snakeway
