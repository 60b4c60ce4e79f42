#include "protocol/link/crypto.hpp"

#include <gtest/gtest.h>

#include "protocol/link/seal.hpp"
#include "tests/protocol/link/hex.hpp"
#include "tests/support/simulation.hpp"

namespace snakeway::testing {
namespace {

// The ristretto255 vectors of the IRTF's draft-irtf-cfrg-cpace, from its testvectors.json.
TEST(KeyAgreement, MatchesThePublishedVectors) {
    const Bytes channel = fromHex("6f630b425f726573706f6e6465720b415f696e69746961746f72");
    const Bytes session = fromHex("7e4b4791d6a8ef019b936c79fb7f2c57");
    const KeyAgreement client(
        "Password", channel, session,
        secretFromHex("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"));
    const KeyAgreement server(
        "Password", channel, session,
        secretFromHex("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d"));
    EXPECT_EQ(client.share(),
              secretFromHex("d40fb265a7abeaee7939d91a585fe59f7053f982c296ec413c624c669308f87a"));
    EXPECT_EQ(server.share(),
              secretFromHex("08bcf6e9777a9c313a3db6daa510f2d398403319c2341bd506a92e672eb7e307"));

    const Bytes fromClient{'A', 'D', 'a'};
    const Bytes fromServer{'A', 'D', 'b'};
    for (const KeyAgreement& side : {client, server}) {
        const auto keys = side.finish({client.share(), fromClient}, {server.share(), fromServer});
        ASSERT_TRUE(keys);
        EXPECT_EQ(keys->toServer,
                  secretFromHex("4c5469a16b2364c4b944ebc1a79e51d1674ad47db26e8718154f59faebfaa52d"));
        EXPECT_EQ(keys->toClient,
                  secretFromHex("8346f30aa58377117eb20d527f2cbc5c76381f7fd372e89df8239f87f2e02ed1"));
    }
    const Share notAPoint = secretFromHex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c");
    EXPECT_FALSE(client.finish({client.share()}, {notAPoint}));
    EXPECT_FALSE(client.finish({client.share()}, {Share{}}));
    EXPECT_FALSE(client.finish({client.share()}, {client.share()}));
}

TEST(KeyAgreement, DifferentPasswordsGiveDifferentKeys) {
    const KeyAgreement client("right", {}, {}, secretFrom(1));
    const KeyAgreement server("wrong", {}, {}, secretFrom(2));
    EXPECT_NE(client.finish({client.share()}, {server.share()})->toServer,
              server.finish({client.share()}, {server.share()})->toServer);
}

TEST(SessionSignature, HoldsForOneKeyAndOneSession) {
    const Identity ada{secretFrom(1)};
    const SessionKeys keys{secretFrom(2), secretFrom(3)};
    const Signature signature = signSession(ada, keys);
    EXPECT_TRUE(verifySession(publicKeyOf(ada), keys, signature));
    EXPECT_FALSE(verifySession(publicKeyOf({secretFrom(9)}), keys, signature));
    EXPECT_FALSE(verifySession(publicKeyOf(ada), {secretFrom(2), secretFrom(4)}, signature));
}

class SealPair : public ::testing::Test {
protected:
    Bytes sealed(std::uint8_t content) {
        const ByteView datagram = sender.seal(PacketKind::Inputs, Bytes{content}, {}, buffer);
        return {datagram.begin(), datagram.end()};
    }

    bool opens(const Bytes& datagram) { return receiver.open(datagram, buffer).has_value(); }

    Seal sender{secretFrom(1), secretFrom(2)};
    Seal receiver{secretFrom(2), secretFrom(1)};
    PacketBuffer buffer{};
};

TEST_F(SealPair, CarriesKindBodyAndTrailer) {
    PacketBuffer wire{};
    const auto packet = receiver.open(sender.seal(PacketKind::Snapshot, Bytes{1, 2}, Bytes{3}, wire), buffer);
    ASSERT_TRUE(packet);
    EXPECT_EQ(packet->kind, PacketKind::Snapshot);
    EXPECT_EQ(Bytes(packet->body.begin(), packet->body.end()), (Bytes{1, 2, 3}));
}

TEST_F(SealPair, AlteredCutAndReflectedDatagramsChangeNothing) {
    const Bytes good = sealed(7);
    for (std::size_t bit = 0; bit < good.size() * 8; ++bit) {
        Bytes altered = good;
        altered[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
        EXPECT_FALSE(opens(altered)) << bit;
    }
    for (Bytes cut; cut.size() < good.size(); cut.push_back(good[cut.size()])) {
        EXPECT_FALSE(opens(cut));
    }
    EXPECT_FALSE(sender.open(good, buffer));
    EXPECT_TRUE(opens(good));
}

TEST_F(SealPair, OpensEachDatagramOnceInAnyOrder) {
    const Bytes first = sealed(1);
    const Bytes second = sealed(2);
    const Bytes tooOld = sealed(3);
    EXPECT_TRUE(opens(second));
    EXPECT_TRUE(opens(first));
    EXPECT_FALSE(opens(first));
    EXPECT_FALSE(opens(second));
    for (int lost = 0; lost < 64; ++lost) {
        sealed(0);
    }
    EXPECT_TRUE(opens(sealed(4)));
    EXPECT_FALSE(opens(tooOld));
}

TEST_F(SealPair, TheShortCounterWrapsWithoutReusingANonce) {
    const Bytes first = sealed(0);
    ASSERT_TRUE(opens(first));
    for (int count = 1; count < 65536; ++count) {
        const Bytes datagram = sealed(0);
        ASSERT_TRUE(count % 1000 != 0 || opens(datagram));
    }
    const Bytes wrapped = sealed(0);
    EXPECT_NE(wrapped, first);
    EXPECT_FALSE(opens(first));
    EXPECT_TRUE(opens(wrapped));
}

}  // namespace
}  // namespace snakeway::testing
