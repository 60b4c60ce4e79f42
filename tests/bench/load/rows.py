"""The benchmarks, each with its targets."""

import json
import random
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from detour import detour
from rig import (TICKS_PER_SECOND, InvalidRun, Load, Rig, core_share, cpu_seconds, line_with, output_of,
                 resident_mib, running)

# What the peer's script printed, by its number of players.
Peer = dict[int, Any]

# A snapshot may fall on either side of the window's edge.
FULL_RATE = 0.99 * TICKS_PER_SECOND
# As many as the page opens.
WEB_SOCKETS = 3


@dataclass
class Figure:
    measure: str
    value: float
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""


def seconds_taken(command: list[str]) -> float:
    start = time.monotonic()
    output_of(command, keep=False)
    return time.monotonic() - start


def against_peer(measure: str, value: float, theirs: float | None, divisor: int) -> Figure:
    if theirs is None:
        return Figure(measure, value, note=f"1/{divisor} of DDNet's; give --peer")
    return Figure(measure, value, at_most=theirs / divisor, note=f"1/{divisor} of DDNet's {theirs:,.0f}")


def rate_of(load: Load) -> Figure:
    return Figure("snapshots a second to each client", load.snapshot_rate, at_least=FULL_RATE)


def full_match(mode: str, players: int, rig: Rig, peer: Peer) -> Iterator[Figure]:
    load = rig.load(mode, players)
    theirs = peer.get(players, {})
    cpu_divisor, bytes_divisor = (8, 4) if players == 64 else (5, 2)
    yield against_peer(f"{players} players: server CPU per snapshot, us", load.cpu_us_per_snapshot,
                       theirs.get("server_cpu_us_per_snapshot"), cpu_divisor)
    yield against_peer("bytes a second to each client", load.bytes_per_second / players,
                       theirs.get("down_bytes_per_client_s"), bytes_divisor)
    yield rate_of(load)
    if players == 64:
        yield against_peer("server memory, MiB", load.memory_mib,
                           theirs["server_rss_kib"] / 1024 if theirs else None, 8)


def small_snake(rig: Rig, _: Peer) -> Iterator[Figure]:
    load = rig.load("snake", 16)
    size = load.bytes_per_second / load.snapshots_per_second
    yield Figure("16 snakes: bytes per snapshot, sealed", size, 64)


def crowd(rig: Rig, _: Peer) -> Iterator[Figure]:
    load = rig.load("snake", 256, 768, at_once=True)
    yield Figure("256 snakes, 768 spectators: % of a core", 100 * load.core_share, 70)
    yield rate_of(load)
    yield Figure("server memory, MiB", load.memory_mib, 128)
    yield Figure("late ticks, %", 100 * load.late_ticks / load.ticks, 0.1)
    longest = load.joined["tick_us"]["max"] / 1000
    yield Figure("ticks skipped while all joined at once", load.joined["skipped_ticks"], 0,
                 note=f"{load.joined['late_ticks']} late, longest {longest:.1f} ms")


def hard_bots(rig: Rig, _: Peer) -> Iterator[Figure]:
    load = rig.load("snake", 1, settings=("--bots", "256", "--set", "bot_level=hard"))
    yield Figure(f"{len(load.world['players']) - 1} hard bots and a person: late ticks", load.late_ticks, 0,
                 note=f"of {load.ticks}, at {100 * load.core_share:.0f}% of a core")


def rise(measure: str, small: Load, large: Load) -> Figure:
    before, after = small.cpu_us_per_snapshot, large.cpu_us_per_snapshot
    return Figure(f"{measure}: rise in CPU per snapshot, %", 100 * (after / before - 1), 25,
                  note=f"{before:.1f} to {after:.1f} us")


def more_connections(rig: Rig, _: Peer) -> Iterator[Figure]:
    yield rise("100 to 1,000 connections", rig.load("snake", 25, 75), rig.load("snake", 250, 750))


def mean_length(load: Load) -> float:
    return statistics.mean(len(player["body"]) for player in load.world["players"] if player["alive"])


def longer_snakes(rig: Rig, _: Peer) -> Iterator[Figure]:
    # The server's bots play, because clients that steer at random die before they have grown.
    bots = ("--bots", "64", "--set", "bot_level=hard")
    # Only just after the countdown are they still short.
    short = replace(rig, seconds=2).load("snake", 0, 256, bots, warm_up=3.2)
    long = rig.load("snake", 0, 256, (*bots, "--set", "snake.long=true"), warm_up=10)
    yield rise(f"snakes of {mean_length(short):.0f} to {mean_length(long):.0f} cells", short, long)


def empty_server(rig: Rig, _: Peer) -> Iterator[Figure]:
    with rig.server("--auto-start") as server:
        output_of(rig.cli("pipe", server.address, "--seconds", "0.5"))
        time.sleep(2)
        share = core_share(server.pid, rig.seconds)
    yield Figure("empty, after a player has left: % of a core", 100 * share, 0.1)


def replays(rig: Rig, _: Peer) -> Iterator[Figure]:
    for mode in ("snake", "racer", "hunt", "highway"):
        verify = rig.cli("replay", "verify", rig.record(mode, 16, 120))
        yield Figure(f"{mode}, 16 players: times real time", 120 / seconds_taken(verify), at_least=500)


def seeking(rig: Rig, _: Peer) -> Iterator[Figure]:
    for mode, players, minutes in (("highway", 16, 60), ("snake", 256, 1)):
        times = json.loads(rig.replay_bench("seek", rig.record(mode, players, 60 * minutes)))
        yield Figure(f"{players} players, {minutes} min: slowest of 200 seeks, ms", times["slowest_seek_ms"],
                     50, note=f"opens in {times['open_ms']:.0f} ms")


def dumping(rig: Rig, _: Peer) -> Iterator[Figure]:
    for players, seconds in ((16, 120), (256, 20)):
        dump = rig.cli("replay", "dump", rig.record("snake", players, seconds))
        yield Figure(f"{players} snakes: times real time", seconds / seconds_taken(dump))


def piping(rig: Rig, _: Peer) -> Iterator[Figure]:
    with rig.server("--auto-start", "--mode", "snake", "--bots", "256") as server, \
            running(rig.cli("pipe", server.address, "--seconds", "120")) as pipe:
        line_with(pipe.stdout, '"phase":"playing"')
        cpu, start, worlds = cpu_seconds(pipe.pid), time.monotonic(), 0
        while (elapsed := time.monotonic() - start) < rig.seconds / 2:
            line_with(pipe.stdout, '"type":"world"')
            worlds += 1
        yield Figure("256 snakes: worlds a second", worlds / elapsed, at_least=FULL_RATE,
                     note=f"pipe takes {100 * (cpu_seconds(pipe.pid) - cpu) / elapsed:.1f}% of a core")


def listing(rig: Rig, _: Peer) -> Iterator[Figure]:
    with ExitStack() as stack:
        addresses = {stack.enter_context(rig.server()).address for _ in range(16)}
        start = time.monotonic()
        found = json.loads(output_of(rig.cli("list", "--json")))
        elapsed = time.monotonic() - start
    if sorted(server["address"] for server in found) != sorted(addresses):
        raise InvalidRun(f"list found {len(found)} of {len(addresses)} servers")
    yield Figure("16 servers: seconds", elapsed, 1.5)


def time_to_first_world(rig: Rig, address: str) -> float:
    start = time.monotonic()
    with running(rig.cli("pipe", address, "--seconds", "10")) as pipe:
        line_with(pipe.stdout, '"type":"world"')
        return time.monotonic() - start


def joining(rig: Rig, _: Peer) -> Iterator[Figure]:
    for players in (4, 256):
        with rig.server("--auto-start", "--mode", "snake", "--bots", str(players)) as server, \
                running(rig.cli("bots", server.address, "--count", "1", "--seconds", "60")):
            times = [1000 * time_to_first_world(rig, server.address) for _ in range(9)]
        yield Figure(f"{players} snakes: launch of pipe to first world, ms", statistics.median(times), 100,
                     note=f"median of 9; slowest {max(times):.0f}")


def storing(rig: Rig, _: Peer) -> Iterator[Figure]:
    with rig.server("--auto-start", "--mode", "snake", "--set", "match.seconds=1") as server:
        # One finished match, so that the server makes the file.
        output_of(rig.cli("pipe", server.address, "--seconds", "6"))
    printing = [str(rig.build / "bin/snakeway-server"), "--data-dir", str(server.data), "scores"]
    for count in (100, 1_000_000):
        with closing(sqlite3.connect(server.data / "scores.db")) as database, database:
            database.execute("DELETE FROM scores")
            database.executemany("INSERT INTO scores VALUES ('snake', 'party', ?, 0, 'Ada', ?, 0)",
                                 ((row.to_bytes(32, "big"), random.randrange(500)) for row in range(count)))
        if output_of(printing).count("Ada") != 10:
            raise InvalidRun("scores did not print the ten best")
        yield Figure(f"{count:,} stored scores: printing the best, ms", 1000 * seconds_taken(printing))


def flooding(rig: Rig, _: Peer) -> Iterator[Figure]:
    for kind in ("junk", "hellos", "offers"):
        with rig.server("--auto-start", "--mode", "snake") as server, \
                running(rig.cli("bots", server.address, "--count", "64", "--light", "--json",
                                "--warm-up", "1", "--seconds", str(rig.seconds))) as players:
            line_with(players.stderr, "joined")
            port = server.address.rsplit(":", 1)[1]
            with running([str(rig.build / "test-bin/flood"), port, kind, str(int(rig.seconds) + 2)]) as flood:
                line_with(players.stderr, "counting")
                joining_ms = 1000 * time_to_first_world(rig, server.address)
                counts = json.loads(line_with(players.stdout, "snapshots"))
                rate = float(line_with(flood.stdout, ""))
        kept = 100 * counts["snapshots"] / (64 * TICKS_PER_SECOND * counts["seconds"])
        yield Figure(f"{kind}, {rate:,.0f} a second: % of 64 players' snapshots", kept, at_least=95,
                     note=f"a newcomer joined in {joining_ms:.0f} ms")


def soaking(rig: Rig, _: Peer) -> Iterator[Figure]:
    minutes = 20
    with rig.server("--auto-start", "--mode", "snake") as server, \
            running(rig.cli("bots", server.address, "--count", "256", "--light", "--json",
                            "--warm-up", "1", "--seconds", str(60 * minutes))) as players:
        line_with(players.stderr, "joined")
        time.sleep(60 * minutes / 4)
        settled = resident_mib(server.pid)
        counts = json.loads(line_with(players.stdout, "snapshots"))
        last = resident_mib(server.pid)
    yield Figure(f"256 clients, {minutes} min: memory growth after the first quarter, %",
                 100 * (last / settled - 1), 10, note=f"{settled:.1f} to {last:.1f} MiB")
    yield Figure("disconnects and wrong worlds", counts["disconnects"] + counts["decode_errors"], 0,
                 note=f"in {counts['snapshots']:,} snapshots")


def web_crowd(rig: Rig, _: Peer) -> Iterator[Figure]:
    for command, players, title in (("crowd", 256, "256 WebSocket players"),
                                    ("stall", 255, "the same, and one of them stops reading")):
        with rig.server("--auto-start", "--mode", "snake") as server:
            bench = rig.web_bench(command, *server.address.split(":"), players, WEB_SOCKETS, rig.seconds + 1)
            with running(bench, errors=subprocess.STDOUT) as browsers:
                line_with(browsers.stdout, "joined")
                server.console("restart")
                line_with(browsers.stdout, "counting")
                before = server.status()
                share = core_share(server.pid, rig.seconds)
                memory, after = resident_mib(server.pid), server.status()
                counts = json.loads(line_with(browsers.stdout, "snapshots"))
        if counts["reconnects"] or {before["phase"], after["phase"]} != {"playing"}:
            raise InvalidRun("the clients were not in play throughout")
        yield Figure(f"{title}: % of a core", 100 * share, 50,
                     note=f"{memory:.0f} MiB, {after['late_ticks'] - before['late_ticks']} late ticks")
        yield Figure("snapshots a second to the client with the fewest",
                     min(counts["snapshots"]) / counts["seconds"], at_least=FULL_RATE)


def web_loss(rig: Rig, _: Peer) -> Iterator[Figure]:
    """The targets are for the page's number of sockets; the others show why it has that many."""
    for sockets in (1, 2, 3):
        with detour(loss_percent=5, round_trip=0.010) as address:
            run = json.loads(output_of(rig.web_bench("lossy", address, 47800, 8, sockets, 3 * rig.seconds)))
        gaps = sorted(gap / 1000 for gap in run["gaps_us"])
        stalled = 100 * sum(gap for gap in gaps if gap >= 100) / sum(gaps)
        chosen = sockets == WEB_SOCKETS
        yield Figure(f"5% loss, {sockets} sockets each: turns lost", run["turns_made"] - run["turns_applied"],
                     0 if chosen else None, note=f"of {run['turns_made']:,}")
        yield Figure("99th percentile of the gaps between snapshots, ms", gaps[len(gaps) * 99 // 100],
                     100 if chosen else None,
                     note=f"longest {gaps[-1]:.0f}; {stalled:.2f}% of the time in gaps of 100 or more")


ROWS: dict[str, Callable[[Rig, Peer], Iterator[Figure]]] = {
    "snake": partial(full_match, "snake", 64),
    "racer": partial(full_match, "racer", 64),
    "hunt": partial(full_match, "hunt", 64),
    "highway": partial(full_match, "highway", 32),
    "bytes": small_snake,
    "crowd": crowd,
    "bots": hard_bots,
    "growth": more_connections,
    "length": longer_snakes,
    "empty": empty_server,
    "verify": replays,
    "seek": seeking,
    "dump": dumping,
    "pipe": piping,
    "list": listing,
    "join": joining,
    "scores": storing,
    "flood": flooding,
    "web": web_crowd,
    "webloss": web_loss,
    "soak": soaking,
}
