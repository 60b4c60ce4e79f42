#include "protocol/link/fragments.hpp"
#include "tests/fuzz/targets/script.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/puppets.hpp"

namespace snakeway::fuzz {
namespace {

using namespace std::chrono_literals;
using namespace testing;

/// A real handshake, into which the input's datagrams are slipped, or for whose own they are swapped.
/// With fixed secrets, the seeds hold valid cookies and keys for the fuzzer to work from.
void runHandshakeScript(ByteView input, Bytes* recording) {
    Tray toServer;
    Tray toClient;
    Acceptor acceptor(secretFrom(1), toClient);
    acceptor.setPassword("sesame");
    Dialer dialer({.addresses = {kSimulatedServer}, .password = "sesame", .party = {{"Ada"}}}, secretFrom(2),
                  toServer);
    Time now{};
    dialer.update(now);
    Script script(input);
    for (int step = 0; step < 16 && !script.done(); ++step) {
        const std::uint64_t action = script.number();
        Bytes datagram = script.chunk(kMaxDatagram + 1);
        const bool forServer = action % 2 == 0;
        if (const Tray& source = forServer ? toServer : toClient; datagram.empty() && !source.sent.empty()) {
            datagram = source.sent.back();
        }
        if (recording != nullptr) {
            appendStep(*recording, static_cast<int>(action), datagram);
        }
        now += 100ms * (action / 2);
        if (forServer) {
            const std::size_t replies = toClient.sent.size();
            static_cast<void>(acceptor.receive(now, {}, datagram));
            promise(toClient.sent.size() == replies ||
                        (toClient.sent.size() == replies + 1 &&
                         (readGreeting(toClient.sent.back())->step > GreetingStep::Challenge ||
                          toClient.sent.back().size() <= datagram.size())),
                    "an unproven address gets no more than it sent");
        } else {
            dialer.receive(now, kSimulatedServer, datagram);
            dialer.update(now);
        }
    }
}

std::vector<Bytes> handshakeSeeds() {
    Bytes volleys;
    for (const int action : {0, 1, 0, 1, 0}) {
        appendStep(volleys, action, {});
    }
    Bytes recording;
    runHandshakeScript(volleys, &recording);
    Bytes versions;
    appendStep(versions, 0, writeGreeting({.version = 9}));
    appendStep(versions, 1,
               writeGreeting({.step = GreetingStep::OtherVersion, .version = 9, .release = "9.0"}));
    return {volleys, recording, versions};
}

void runFragments(ByteView input) {
    Reassembler reassembler;
    ReliableChannel channel;
    Script script(input);
    for (Time now{}; !script.done(); now += 40ms) {
        const std::uint64_t action = script.number() % 4;
        const Bytes body = script.chunk(kMaxDatagram);
        if (const auto packet = action == 0 ? readSnapshotPacket(body) : std::nullopt) {
            const auto whole = reassembler.add(packet->part, Tick{now / 1ms});
            promise(!whole || whole->size() <= 256 * kMaxDatagram, "a snapshot's size is bounded");
        } else if (const auto segment = action == 1 ? readSegment(body) : std::nullopt) {
            if (!channel.receive(*segment)) {
                return;
            }
            while (const auto message = channel.next()) {
                static_cast<void>(readMessage(*message));
            }
        } else if (action == 2 && channel.send(body)) {
            promise(channel.due(now).value_or(Segment{}).data.size() <= kMaxPayload,
                    "a segment fits a packet");
        } else if (const auto join = action == 3 ? readJoin(body) : std::nullopt) {
            promise(join->party.names.size() <= kMaxLocalPlayers, "a party's size is bounded");
        }
    }
}

std::vector<Bytes> fragmentSeeds() {
    Bytes script;
    for (std::uint8_t index = 0; index < 3; ++index) {
        Bytes body = writeSnapshotPart({.bits = Bytes(9, index), .tick = 7, .index = index, .last = 2});
        body.resize(body.size() + sizeof(SnapshotTrailer));
        appendStep(script, 0, body);
    }
    appendStep(script, 2, Bytes(20));
    appendStep(script, 1, writeSegment({.received = 5, .data = Bytes{2, 0, 7, 7, 1}}));
    appendStep(script, 3, writeJoin({.party = {{"Ada", "小明"}}}));
    return {script};
}

}  // namespace

Target handshakeTarget() {
    return {"handshake", [](ByteView input) { runHandshakeScript(input, nullptr); }, handshakeSeeds};
}

Target fragmentsTarget() {
    return {"fragments", runFragments, fragmentSeeds};
}

}  // namespace snakeway::fuzz
