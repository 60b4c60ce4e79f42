#include "client/cli/json_text.hpp"
#include "protocol/discovery/messages.hpp"
#include "protocol/text/text.hpp"
#include "tests/fuzz/targets/script.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace snakeway::fuzz {
namespace {

void runDiscovery(ByteView input) {
    const Bytes datagram(input.begin(), input.end());
    const std::string text(input.begin(), input.end());
    static_cast<void>(isDiscoveryQuery(datagram));
    promise(encodeDiscoveryAnswer({.card = {.name = text, .mode = "highway"}}).size() <=
                encodeDiscoveryQuery().size(),
            "a real query is long enough to be answered, whatever the server's name");
    if (const auto answer = decodeDiscoveryAnswer(datagram)) {
        promise(isPlainText(answer->card.name) && isPlainText(answer->card.mode), "a card is plain text");
    }
}

std::vector<Bytes> discoverySeeds() {
    return {encodeDiscoveryQuery(),
            encodeDiscoveryAnswer({.serverId = 1, .port = 47800, .card = {.name = "Даша", .mode = "cup"}})};
}

void runPipeLine(ByteView input) {
    const std::string line(input.begin(), input.end());
    if (const auto command = cli::parseBotCommand(line); !command) {
        promise(isPlainText(command.problem().message), "an error is plain text");
    } else if (command->move) {
        promise(std::max(std::abs(command->move->first), std::abs(command->move->second)) <= kFullSteer,
                "steering");
    }
    const std::string name = cleanText(line, kMaxNameCharacters);
    promise(isPlainText(name) && name.size() <= 64, "a name is plain and fits its field");
    promise(cli::parseBotCommand("{\"chat\":" + cli::jsonString(name) + "}")->chat == name,
            "text survives JSON");
}

std::vector<Bytes> pipeSeeds() {
    std::vector<Bytes> seeds;
    for (const std::string_view line :
         {R"({"turn":"up"})", R"({"move":[0.5,-1],"boost":true})", R"({"chat":"Cường \u202e"})"}) {
        seeds.emplace_back(line.begin(), line.end());
    }
    return seeds;
}

}  // namespace

Target discoveryTarget() {
    return {"discovery", runDiscovery, discoverySeeds};
}

Target pipeTarget() {
    return {"pipe", runPipeLine, pipeSeeds};
}

}  // namespace snakeway::fuzz
