"""Measures the real programs on real sockets, and prints each figure against its target.

It runs in a network namespace of its own, and exits with 1 if a target is missed or a run is not valid.
"""

import argparse
import ctypes
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rig import InvalidRun, Rig, output_of
from rows import ROWS, Figure, Peer

CLONE_NEWUSER = 0x10000000
CLONE_NEWNET = 0x40000000
PEER_PLAYERS = {"snake": 64, "racer": 64, "hunt": 64, "highway": 32}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__, allow_abbrev=False)
    parser.add_argument("rows", nargs="*", metavar="ROW",
                        help=f"some of {', '.join(ROWS)}; by default all but soak, which takes 20 minutes")
    parser.add_argument("--peer", metavar="SCRIPT",
                        help="measures DDNet too: `SCRIPT PLAYERS SECONDS` must print one line of JSON")
    parser.add_argument("--seconds", type=int, default=10, choices=range(1, 101), metavar="S",
                        help="the length of each measurement, up to 100 (default 10)")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[3] / "build", metavar="DIR",
                        help="measures the programs in this build folder, and builds nothing")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    return arguments


def measure_peer(script: str, rows: list[str], seconds: int) -> Peer:
    sizes = {PEER_PLAYERS[row] for row in rows if row in PEER_PLAYERS}
    return {size: json.loads(output_of([script, str(size), str(seconds)])) for size in sorted(sizes)}


def leave_the_network() -> None:
    user, group = os.geteuid(), os.getegid()
    if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNET | (CLONE_NEWUSER if user else 0)) != 0:
        raise InvalidRun(f"cannot make a network namespace: {os.strerror(ctypes.get_errno())}; try as root")
    if user:
        for name, text in (("setgroups", "deny"), ("uid_map", f"0 {user} 1"), ("gid_map", f"0 {group} 1")):
            Path("/proc/self", name).write_text(text)
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    output_of(["ip", "link", "set", "lo", "up"])


def shown(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"


def print_line(row: str, measure: str, figure: str = "", target: str = "", verdict: str = "",
               note: str = "") -> None:
    print(f"{row:8} {measure:58} {figure:>7}  {target:9} {verdict:7} {note}".rstrip(), flush=True)


def print_figure(row: str, figure: Figure) -> bool:
    """False if it missed its target."""
    target, met = "", True
    if figure.at_most is not None:
        target, met = f"<= {shown(figure.at_most)}", figure.value <= figure.at_most
    elif figure.at_least is not None:
        target, met = f">= {shown(figure.at_least)}", figure.value >= figure.at_least
    print_line(row, figure.measure, shown(figure.value), target, target and ("met" if met else "MISSED"),
               figure.note)
    return met


def run_row(row: str, rig: Rig, peer: Peer) -> bool:
    try:
        return all([print_figure(row, figure) for figure in ROWS[row](rig, peer)])
    except (InvalidRun, subprocess.TimeoutExpired) as problem:
        print_line(row, "", verdict="INVALID", note=str(problem))
        return False


def main() -> int:
    arguments = parse_arguments()
    rows = arguments.rows or [row for row in ROWS if row != "soak"]
    try:
        # First, because the peer's script may have to install something before it makes its own namespace.
        peer = measure_peer(arguments.peer, rows, arguments.seconds) if arguments.peer else {}
        leave_the_network()
        print_line("row", "measure", "figure", "target")
        with tempfile.TemporaryDirectory(prefix="snakeway-bench-") as folder:
            rig = Rig(arguments.build, Path(folder), arguments.seconds)
            outcomes = [run_row(row, rig, peer) for row in rows]
    except (InvalidRun, OSError) as problem:
        print(f"scripts/bench: {problem}", file=sys.stderr)
        return 1
    if peer:
        print("DDNet simulates a different game, sends 50 snapshots a second, and does not encrypt.")
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
