// What a peer can do once it has the keys: these inputs are what comes out of the decryption.

#include "common/world/checksum.hpp"
#include "protocol/link/fragments.hpp"
#include "protocol/text/text.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/fuzz/targets/worlds.hpp"
#include "tests/support/puppets.hpp"

namespace snakeway::fuzz {
namespace {

using namespace std::chrono_literals;
using namespace testing;

constexpr std::size_t kLargestBody = kMaxDatagram - kSealOverhead;
constexpr int kMostSteps = 40;

/// The messages as one Reliable packet, at `offset` in the stream.
Bytes segmentOf(std::uint64_t offset, std::initializer_list<Message> messages) {
    ReliableChannel channel;
    for (const Message& message : messages) {
        static_cast<void>(channel.send(writeMessage(message)));
    }
    return writeSegment({.offset = offset, .data = channel.due({})->data});
}

struct CheckingHost : ServerHost {
    void chatted(const ChatLine& line) override {
        promise(isPlainText(line.sender) && isPlainText(line.text), "chat is plain text");
    }
};

void runServer(ByteView input) {
    Script script(input);
    const std::uint64_t setUp = script.number();
    Tray sent;
    CheckingHost host;
    Server server({.mode = static_cast<Mode>(setUp % kModeCount),
                   .bots = 2,
                   .botLevel = BotLevel::Easy,
                   .maxPlayers = 3,
                   .autoStart = setUp >= 128},
                  secretFrom(1), sent, host);
    Time now{};
    PuppetClient puppet(server, [&] { return sent.take(); }, now, 1, {{"Eve"}});
    const auto run = [&](std::uint64_t ticks) {
        for (; ticks > 0; --ticks) {
            server.tick(now += 16'667us);
        }
    };
    run(setUp >= 128 ? 180 : 0);
    for (int step = 0; step < kMostSteps && !script.done(); ++step) {
        const std::uint64_t action = script.number();
        puppet.send(now, static_cast<PacketKind>(action % 8), script.chunk(kLargestBody));
        run(action / 32);
    }
    const World& world = server.world();
    promise(decodeSnapshot(nullptr, encodeSnapshot(nullptr, world, checksum(world), {})).has_value(),
            "no client can make the world undecodable for the others");
    promise(world.players.size() <= 3, "the seat limit holds");
}

std::vector<Bytes> serverSeeds() {
    constexpr int kThenTicks = 96;
    std::vector<Bytes> seeds;
    for (const int setUp : {0, 128, 129, 130, 131}) {
        Bytes& script = seeds.emplace_back(1, setUp);
        const Tick start{setUp == 0 ? 0 : 180};
        const SeatInputs inputs{Input{{8, -3, true}, Direction::Up}};
        appendStep(
            script, kThenTicks + 3,
            writeInputs(
                {.acknowledged = start, .newest = start + Tick{3}, .seats = 1, .ticks = {inputs, inputs}}));
        appendStep(script, kThenTicks + 4,
                   segmentOf(0, {ChatLine{"", "hé"}, Party{{"A", "B"}}, Vote{Mode::Hunt}, Ready{true}}));
        appendStep(script, kThenTicks + 5, writeFarewell({}));
    }
    return seeds;
}

/// A frame of a client that draws, plays by bot and prints.
void showFrame(PuppetServer& puppet) {
    Client& client = puppet.client();
    client.update(puppet.now += 16'667us);
    if (const auto view = client.view(puppet.now)) {
        narrate(*view->world, client.takeEvents());
    }
    for (const ChatLine& line : client.takeChat()) {
        promise(isPlainText(line.sender) && isPlainText(line.text), "chat is plain text");
    }
    promise(!client.failure() || isPlainText(client.failure()->message), "a reason is plain text");
}

void runClient(ByteView input) {
    Script script(input);
    PuppetServer puppet;
    for (int step = 0; step < kMostSteps && !script.done(); ++step) {
        const std::uint64_t action = script.number();
        puppet.send(static_cast<PacketKind>(action % 8), script.chunk(kLargestBody));
        puppet.now += 50ms * (action / 8);
        showFrame(puppet);
    }
}

std::vector<Bytes> clientSeeds() {
    std::vector<Bytes> seeds;
    for (std::uint64_t mode = 0; mode < kModeCount; ++mode) {
        Bytes& script = seeds.emplace_back();
        const World* baseline = nullptr;
        for (const auto& [world, events] : sampleMatch(mode)) {
            for (Bytes body :
                 splitSnapshot(world.tick, encodeSnapshot(baseline, world, checksum(world), events))) {
                std::ranges::copy(snapshotTrailer(world.tick), std::back_inserter(body));
                appendStep(script, 2, body);
            }
            baseline = &world;
        }
        appendStep(script, 4,
                   segmentOf(writeMessage(Seating{.seats = {1}}).size() + 2,
                             {ChatLine{"Ada", "hé"}, Seating{"Den", {2, 3}},
                              Invitation{"http://den", {1, {true}}}, ScoreTable{.best = {{"Ada", 3}}}}));
        appendStep(script, 5, writeFarewell({CloseReason::ServerStopped, "bye"}));
    }
    return seeds;
}

void runWorld(ByteView input) {
    Script script(input);
    Snapshot snapshot = sampleMatch(script.number()).front();
    PuppetServer puppet;
    Bots bots(1);
    puppet.client().setDriver(
        [&](const World& world, PlayerId seat) { return bots.drive(world, seat, BotLevel::Hard); });
    for (int step = 0; step < 6 && !script.done(); ++step) {
        for (std::uint64_t changes = script.number() % 16; changes > 0; --changes) {
            distort(snapshot, script);
        }
        snapshot.world.tick += Tick{1 + step % 3};
        puppet.sendWorld(snapshot.world, snapshot.events);
        showFrame(puppet);
        showFrame(puppet);
    }
}

}  // namespace

Target serverTarget() {
    return {"server", runServer, serverSeeds};
}

Target clientTarget() {
    return {"client", runClient, clientSeeds};
}

Target worldTarget() {
    return {"world", runWorld, distortionSeeds};
}

}  // namespace snakeway::fuzz
