"""Each guard, the edits that take it out, and the test that must then fail."""

from typing import NamedTuple


class Guard(NamedTuple):
    name: str
    program: str
    test: str
    # A file, a text in it, and what replaces that text wherever it stands.
    edits: list[tuple[str, str, str]]


SEAL = "protocol/link/seal.cpp"
GATE = "protocol/link/acceptor.cpp"
PEERS = "server/core/peers.cpp"
ROUTES = "server/shell/web/routes.cpp"
HUB = "server/shell/web/hub.cpp"
STREAM = "server/shell/web/connection.cpp"

# No code steers by anything but the sender's own seats, so this puts the fault in.
ANY_SEAT = [(PEERS, "member.seats.empty() || ", ""), (PEERS, "local < member.seats.size()", "local < 4"),
            (PEERS, "member.seats[local]", "static_cast<PlayerId>(local + 1)")]

GUARDS = [
    Guard("the tag", "link_tests", "AlteredCutAndReflected", [(SEAL, "data()) != 0", "data()) > 0")]),
    Guard("the tag covers the header", "link_tests", "AlteredCutAndReflected",
          [(SEAL, ", kSealHeaderSize,", ", 0,")]),
    Guard("the replay window", "link_tests", "OpensEachDatagramOnce",
          [(SEAL, "(m_window >> age & 1U) != 0", "false")]),
    Guard("what is older than the window", "link_tests", "OpensEachDatagramOnce",
          [(SEAL, "age >= kReplayWindow ||", "")]),
    Guard("a key for each direction", "link_tests", "KeyAgreement",
          [("protocol/link/crypto.cpp", "digest.begin() + keys.toServer.size()", "digest.begin()")]),
    Guard("the whole counter in the nonce", "link_tests", "TheShortCounterWraps",
          [(SEAL, "byte < sizeof counter", "byte < 2")]),
    Guard("a fresh share for each handshake", "link_tests", "AReplayAdmitsNobody",
          [(GATE, "m_password, m_secrets.secret()", "m_password, m_cookieKey")]),
    Guard("secrets from the given entropy", "link_tests", "ARestartedServer",
          [(GATE, "m_secrets(entropy)", "m_secrets(Secret{})")]),
    Guard("fresh entropy at each start", "shell_tests", "StartsWithNewSecrets",
          [("server/shell/hosted_server.cpp", "freshSecret()", "Secret{}")]),
    Guard("the password in the key agreement", "link_tests", "OnlyTheRightPassword",
          [("protocol/link/greeting.cpp", "return {password,", 'return {"",')]),
    Guard("slowing wrong passwords", "link_tests", "WrongPasswordsAreSlowed",
          [(GATE, "!guesses->second.allows(now)", "false")]),
    Guard("no falling back to an open server", "link_tests", "AClientThatKnewALockedServer",
          [("protocol/link/dialer.cpp", "m_options.mustBeLocked &&", "false &&")]),
    Guard("no joining an open server with a password", "client_core_tests", "AClientWithAPasswordRefuses",
          [("protocol/link/dialer.cpp", "challenge.locked == m_options.password.empty()", "false")]),
    Guard("a Hello's padding", "link_tests", "AnUnprovenAddress",
          [("protocol/link/greeting.cpp", "datagram.size() < kHelloSize", "false")]),
    Guard("the cookie", "link_tests", "AnUnprovenAddress",
          [(GATE, "if (!sameToken(", "if (false && !sameToken(")]),
    Guard("a query's padding", "protocol_io_tests", "AQueryThatIsSmaller",
          [("system/discovery/responder.cpp", "answer.size() <= querySize", "true")]),
    Guard("the rate of key agreements", "link_tests", "AFloodOfOffers",
          [(GATE, "!allowKeyAgreement(now, from)", "false")]),
    Guard("the signature on a join", "link_tests", "AJoinSignedWithAnotherKey",
          [(GATE, "!verifySession(request->key, attempt.keys, request->signature)", "false")]),
    Guard("a seat hangs on its key", "client_core_tests", "TheSeatIsHeldForTwoMinutes",
          [("server/core/roster.cpp", "member.key == request.key", "true")]),
    Guard("clamped steering", "server_core_tests", "SendingMoreOrHarder",
          [("protocol/link/packets.cpp", "std::clamp<std::int8_t>(steer, -kFullSteer, kFullSteer)", "steer"),
           ("common/world/motion.cpp", "clampSteer(input.steering.x)", "input.steering.x")]),
    Guard("inputs from far ahead", "server_core_tests", "InputsFromFarAhead",
          [("server/core/peer.cpp", "batch.newest > now + kFurthestAhead", "false")]),
    Guard("only one's own seat", "server_core_tests", "APlayerSteersOnlyItsOwnSeat", ANY_SEAT),
    Guard("no seat for a spectator", "server_core_tests", "ASpectatorsInputs", ANY_SEAT),
    Guard("the sender's real name", "server_core_tests", "AServersOwnMessages",
          [(PEERS, "say({peer.person().name, text})", 'say({"", text})')]),
    Guard("the control socket's permissions", "server_e2e_tests", "OnlyTheOwnerCanOpenTheSocket",
          [("server/shell/console/control_stream_posix.cpp", "perms::owner_read", "perms::all")]),
    Guard("a client must acknowledge", "server_core_tests", "AClientThatNeverAcknowledges",
          [(PEERS, "std::min(peer.heardAt, peer.subscription.acknowledged)", "peer.heardAt")]),
    Guard("no acknowledging the future", "server_core_tests", "AcknowledgingTheFuture",
          [("server/core/snapshot_feed.cpp", "&& tick <= m_tick", "")]),
    Guard("the reliable backlog", "link_tests", "APeerThatNeverAcknowledges",
          [("protocol/link/reliable_channel.cpp", "> kMaxBacklog", "> 64 * kMaxBacklog")]),
    Guard("the rate of chat", "server_core_tests", "AFloodIsCutShort",
          [(PEERS, "!peer.chatLines.take(now)", "false")]),
    Guard("the rate of changes of party", "server_core_tests", "ChangesOfPartyAreSlowed",
          [(PEERS, "peer.partyChanges.take(now)", "true")]),
    Guard("cleaning text", "link_tests", "DropsWhatIsNotVisibleText",
          [("protocol/text/text.cpp", "!isInvisible(point)", "point > 0")]),
    Guard("cleaning what arrives", "link_tests", "AreCheckedAndCleaned",
          [("protocol/link/flat.hpp", "cleanText({text->c_str(), text->size()}, maxCharacters)",
            "text->str()")]),
    Guard("a snapshot's checksum", "link_tests", "DamageNeverGivesAWrongWorld",
          [("protocol/codec/snapshot.cpp",
            "static_cast<std::uint32_t>(checksum(world, format)) != expectedChecksum", "false")]),
    Guard("a replay record's checksum", "protocol_io_tests", "PlaysUpToAnyDamage",
          [("protocol/replay/format.cpp", "checkOf(payload) != wordAt(rest, sizeof(std::uint32_t))",
            "false")]),
    Guard("web: only the folder's own files", "web_front_tests", "ServesNothingButItsOwn",
          [("server/shell/web/site.cpp", "::directory_iterator", "::recursive_directory_iterator"),
           ("server/shell/web/site.cpp", " && !name.starts_with('.')", "")]),
    Guard("web: the origin", "web_front_tests", "AnotherSitesPage",
          [(ROUTES, "if (request.origin &&", "if (false &&")]),
    Guard("web: the host", "web_front_tests", "ANameRebound",
          [(ROUTES, "!isOwnHost(request.host, machine)", "machine.empty()")]),
    Guard("web: the peer's own address", "web_front_tests", "HoldAsForUdp",
          [("server/shell/web/front.cpp", "widened(remote.address())",
            "widened(socket.local_endpoint().address())")]),
    Guard("web: the size of headers", "web_front_tests", "WhatIsTooLarge",
          [(STREAM, "kMostHeaderBytes", "2 * kMostHeaderBytes")]),
    Guard("web: the size of a message", "web_front_tests", "WhatIsTooLarge",
          [(STREAM, "m_webSocket.read_message_max(kMaxDatagram);", "")]),
    Guard("web: the rate of messages", "web_front_tests", "AFloodOfMessages",
          [(STREAM, " || !m_messages.take(now)", "")]),
    Guard("web: the rate of reads", "web_front_tests", "AFloodOfMessages",
          [(STREAM, "!m_reads.take(steadyNow())", "false")]),
    Guard("web: deadlines", "web_front_tests", "IdleAndSlow", [(HUB, "stream->deadline <= now", "false")]),
    Guard("web: an address's share of connections", "web_front_tests", "OneAddressLeavesRoom",
          [(HUB, "m_most / kAddressShare", "m_most")]),
    Guard("web: an address's requests", "web_tests", "OneAddressesRequests",
          [(HUB, "requests.take(now)", "requests.allows(now)")]),
    Guard("web: an address's datagrams", "web_tests", "OneAddressCannotFill",
          [(HUB, "datagrams.take(now)", "datagrams.allows(now)")]),
    Guard("web: a link's address", "web_tests", "ATokenJoins",
          [(HUB, "key{stream.remote.ip, token}", "key{IpAddress{}, token}")]),
    Guard("web: no queue behind a slow socket", "web_tests", "SlowWebSocket",
          [("system/net/tcp_options_posix.cpp", "unsent > 0", "false")]),
    Guard("the cap on catching up", "shell_tests", "NoStallOfAnyLength",
          [("server/shell/loop/pacing.cpp", "behind <= kMaxCatchUp", "true")]),
]
