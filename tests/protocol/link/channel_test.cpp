#include <gtest/gtest.h>

#include "protocol/link/input_queue.hpp"
#include "protocol/link/messages.hpp"
#include "protocol/link/reliable_channel.hpp"
#include "protocol/text/text.hpp"
#include "tests/support/lossy_path.hpp"

namespace snakeway::testing {
namespace {

using namespace std::chrono_literals;

void exchangeSegments(Time now, ReliableChannel& from, LossyPath& path, ReliableChannel& to) {
    if (const auto segment = from.due(now)) {
        path.send(now, kAwfulLink, {{}, writeSegment(*segment)});
    }
    for (const Datagram& datagram : path.arrivals(now)) {
        ASSERT_TRUE(to.receive(*readSegment(datagram.bytes)));
    }
}

TEST(ReliableChannel, DeliversOnceAndInOrderOverAnAwfulLink) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        ReliableChannel sender;
        ReliableChannel receiver;
        LossyPath there(seed);
        LossyPath back(~seed);
        std::vector<Bytes> sent;
        std::vector<Bytes> received;
        for (Time now{}; now < 60s; now += 16ms) {
            if (sent.size() < 100 && now.count() % 5 == 0) {
                sent.emplace_back(sent.size() * 97 % 600 + (sent.size() == 50 ? 1400 : 0), sent.size());
                ASSERT_TRUE(sender.send(sent.back()));
            }
            exchangeSegments(now, sender, there, receiver);
            exchangeSegments(now, receiver, back, sender);
            while (auto message = receiver.next()) {
                received.push_back(*message);
            }
        }
        EXPECT_EQ(received, sent);
        EXPECT_FALSE(sender.due(61s));
    }
}

TEST(ReliableChannel, APeerThatNeverAcknowledgesCostsBoundedMemory) {
    ReliableChannel channel;
    std::size_t accepted = 0;
    while (accepted < 1000 && channel.send(Bytes(1022))) {
        ++accepted;
    }
    EXPECT_EQ(accepted, 64U);
}

TEST(ReliableChannel, RefusesSegmentsThatNoWorkingPeerSends) {
    EXPECT_FALSE(ReliableChannel().receive({.received = 1}));
    EXPECT_FALSE(ReliableChannel().receive({.offset = 1}));
    const Bytes hugeLength{0xFF, 0xFF};
    EXPECT_FALSE(ReliableChannel().receive({.data = hugeLength}));
}

TEST(Messages, RoundTrip) {
    for (const Message& message : std::vector<Message>{
             Seating{"Den", {3, 9}, true}, Seating{}, Invitation{},
             Invitation{"http://[::1]:9", {3, {true, false, false, true, true, false, false, false, true}}},
             ScoreTable{Mode::Hunt, {{"小明", 7}}, 5}, ScoreTable{}, ChatLine{"Даша", "привет"},
             Party{{"A", "B"}, true}, Ready{true}, Vote{Mode::Racer}}) {
        EXPECT_TRUE(readMessage(writeMessage(message)) == message) << message.index();
    }
}

TEST(Messages, AreCheckedAndCleanedWhereTheyAreRead) {
    EXPECT_FALSE(readMessage({}));
    EXPECT_FALSE(readMessage(writeMessage(Vote{static_cast<Mode>(200)})));
    EXPECT_FALSE(readMessage(writeMessage(Party{})));
    EXPECT_FALSE(readMessage(writeMessage(Invitation{.code = {21, {true}}})));
    EXPECT_FALSE(readMessage(writeMessage(Seating{.seats = {1, 2, 3, 4, 5}})));
    EXPECT_EQ(std::get<ChatLine>(*readMessage(writeMessage(ChatLine{"", "hi\x1b[31m\nyou"}))).text,
              "hi[31m you");
}

TEST(InputPackets, SteeringIsClampedAndTheLargestBatchFits) {
    InputBatch batch{
        .newest = Tick{99}, .seats = kMaxLocalPlayers, .ticks = std::vector<SeatInputs>(kMaxBatchTicks)};
    batch.ticks.back()[3] = {{127, -128, true}, Direction::Left};
    const Bytes body = writeInputs(batch);
    EXPECT_LE(body.size(), kMaxPayload);
    InputBatch read;
    ASSERT_TRUE(readInputs(body, read));
    EXPECT_EQ(read.ticks.back()[3], (Input{{kFullSteer, -kFullSteer, true}, Direction::Left}));

    batch.ticks.emplace_back();
    EXPECT_FALSE(readInputs(writeInputs(batch), read));
}

TEST(InputQueue, HoldsSteeringAndPlaysLateTurnsInOrder) {
    InputQueue queue;
    queue.push(Tick{1}, {Input{{8, 0}, Direction::Up}});
    queue.push(Tick{2}, {Input{{0, 8}, Direction::Left}});
    queue.push(Tick{5}, {Input{{0, 0}}});
    const InputQueue::Taken late = queue.take(Tick{3});
    EXPECT_EQ(late.inputs[0], (Input{{0, 8}, Direction::Up}));
    EXPECT_EQ(late.late, 2);
    EXPECT_EQ(queue.take(Tick{4}).inputs[0], (Input{{0, 8}, Direction::Left}));
    EXPECT_EQ(queue.take(Tick{5}).inputs[0], Input{});
}

TEST(Text, KeepsAnyScriptAndComposesIt) {
    EXPECT_EQ(cleanText("小明", 16), "小明");
    EXPECT_EQ(cleanText("Cu\u031Bo\u031B\u0300ng", 16), "Cường");
    EXPECT_EQ(cleanText("ДашаДаша", 5), "ДашаД");
    EXPECT_EQ(cleanText("\u03B1\u0313\u0300\u0345\u03B1\u0313\u0300\u0345xyz", 2), "\u1F82\u1F82");
    EXPECT_EQ(cleanText("100% {x} 'q'", 16), "100% {x} 'q'");
}

TEST(Text, DropsWhatIsNotVisibleText) {
    EXPECT_EQ(cleanText("  a \t\r\n b  ", 16), "a b");
    EXPECT_EQ(cleanText(std::string("a\0b\x1b\x7f\xff\xc2\x9b", 8), 16), "ab");
    const std::string rightToLeftOverride{'\xE2', '\x80', '\xAE'};
    EXPECT_EQ(cleanText("a" + rightToLeftOverride + "b", 16), "ab");
    EXPECT_FALSE(isPlainText(rightToLeftOverride));
    EXPECT_EQ(cleanText("\u200B\u3164\u2800\uFEFF\u00A0\u0301", 16), "");
    EXPECT_EQ(cleanText("x\u0334\u0334\u0334\u0334\u0334\u0334", 16), "x\u0334\u0334\u0334\u0334");
}

}  // namespace
}  // namespace snakeway::testing
