"""Runs the real programs, and measures them from outside."""

import json
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

TICKS_PER_SECOND = 60
# A countdown, and a little play.
WARM_UP_SECONDS = 5
LONGEST_RUN_SECONDS = 600


class InvalidRun(Exception):
    """The figures would not mean what they claim to."""


def cpu_seconds(pid: int) -> float:
    """Of all of the process's threads, in the kernel too."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def resident_mib(pid: int) -> float:
    """The most that the process has held."""
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def core_share(pid: int, seconds: float) -> float:
    """Watches the process for that long."""
    cpu, start = cpu_seconds(pid), time.monotonic()
    time.sleep(seconds)
    return (cpu_seconds(pid) - cpu) / (time.monotonic() - start)


def line_with(stream: IO[str] | None, text: str) -> str:
    assert stream
    passed = []
    for line in stream:
        if text in line:
            return line
        passed.append(line)
    raise InvalidRun(f"a program ended before it said '{text}': {''.join(passed[-3:]).strip()}")


def output_of(command: list[str], keep: bool = True) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
                          stderr=subprocess.PIPE, encoding="utf-8", timeout=LONGEST_RUN_SECONDS)
    if done.returncode != 0:
        raise InvalidRun(f"{Path(command[0]).name} failed: {done.stderr.strip()}")
    return done.stdout or ""


@contextmanager
def running(command: list[str], output: int | IO[str] = subprocess.PIPE,
            errors: int = subprocess.PIPE) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=errors,
                          encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.terminate()


@dataclass
class Server:
    pid: int
    address: str
    data: Path
    control: list[str]

    def console(self, *words: str) -> str:
        return output_of([*self.control, *words])

    def status(self) -> Any:
        return json.loads(self.console("status", "--json"))


@dataclass
class Load:
    """One window of play."""

    connections: int
    core_share: float
    snapshots_per_second: float
    bytes_per_second: float
    memory_mib: float
    ticks: int
    late_ticks: int
    # The server's status when the last client had joined, and a world from the end of the run.
    joined: Any
    world: Any

    @property
    def cpu_us_per_snapshot(self) -> float:
        return 1e6 * self.core_share / self.snapshots_per_second

    @property
    def snapshot_rate(self) -> float:
        return self.snapshots_per_second / self.connections


@dataclass
class Rig:
    build: Path
    folder: Path
    seconds: float

    def cli(self, *arguments: str) -> list[str]:
        return [str(self.build / "bin/snakeway-cli"), "--data-dir", str(self.folder), *arguments]

    def replay_bench(self, *arguments: object) -> str:
        return output_of([str(self.build / "test-bin/replay_bench"), *map(str, arguments)]).strip()

    def web_bench(self, *arguments: object) -> list[str]:
        return [str(self.build / "test-bin/web_bench"), *map(str, arguments)]

    def record(self, mode: str, players: int, seconds: int) -> str:
        return self.replay_bench("record", mode, players, seconds, random.randrange(1, 10**9), self.folder)

    @contextmanager
    def server(self, *arguments: str) -> Iterator[Server]:
        """With default settings, but for `arguments`."""
        data = Path(tempfile.mkdtemp(dir=self.folder))
        program = [str(self.build / "bin/snakeway-server"), "--data-dir", str(data)]
        log = data / "log"
        with log.open("w") as file, running([*program, *arguments], file, subprocess.STDOUT) as process:
            while "listening on" not in (text := log.read_text()):
                if process.poll() is not None:
                    raise InvalidRun(f"the server did not start: {log.read_text().strip()}")
                time.sleep(0.02)
            port = text.split("listening on")[1].splitlines()[0].rsplit(":", 1)[1]
            yield Server(process.pid, f"127.0.0.1:{port}", data, [*program, "--port", port, "ctl"])

    def load(self, mode: str, players: int, spectators: int = 0, settings: tuple[str, ...] = (),
             warm_up: float = WARM_UP_SECONDS, at_once: bool = False) -> Load:
        """Once everyone has joined the match is restarted, to size the arena for them."""
        with self.server("--auto-start", "--mode", mode, *settings) as server, ExitStack() as stack:
            bots = self.cli("bots", server.address, "--light", "--json", "--warm-up", str(warm_up),
                            "--seconds", str(self.seconds + 0.5), *(["--at-once"] if at_once else []))
            roles: list[tuple[int, list[str]]] = [(players, []), (spectators, ["--spectate"])]
            crowds = [stack.enter_context(running([*bots, "--count", str(count), *role]))
                      for count, role in roles if count]
            for crowd in crowds:
                line_with(crowd.stderr, "joined")
            joined = server.status()
            server.console("restart")
            for crowd in crowds:
                line_with(crowd.stderr, "counting")
            before = server.status()
            share = core_share(server.pid, self.seconds)
            memory = resident_mib(server.pid)
            after = server.status()
            counts = [json.loads(line_with(crowd.stdout, "snapshots")) for crowd in crowds]
            world = self.last_recorded_world(server)
        check_run(counts, players + spectators, (before, after))
        return Load(connections=players + spectators, core_share=share, memory_mib=memory,
                    snapshots_per_second=sum(count["snapshots"] / count["seconds"] for count in counts),
                    bytes_per_second=sum(count["bytes_received"] / count["seconds"] for count in counts),
                    ticks=after["ticks"] - before["ticks"],
                    late_ticks=after["late_ticks"] - before["late_ticks"], joined=joined, world=world)

    def last_recorded_world(self, server: Server) -> Any:
        """This also shows that the server was recording."""
        recordings = sorted((server.data / "replays").glob("*"), key=lambda path: path.stat().st_mtime)
        if not recordings:
            raise InvalidRun("the server recorded nothing")
        dump = output_of(self.cli("replay", "dump", str(recordings[-1])))
        return json.loads(dump[dump.rindex('{"type":"world"'):].split("\n", 1)[0])


def check_run(counts: list[Any], connections: int, statuses: tuple[Any, Any]) -> None:
    if sum(count["connected"] for count in counts) != connections:
        raise InvalidRun(f"not all {connections} stayed connected: {counts}")
    if any(count["disconnects"] or count["decode_errors"] or not count["snapshots"] for count in counts):
        raise InvalidRun(f"the clients had trouble: {counts}")
    if any(status["phase"] != "playing" for status in statuses):
        raise InvalidRun("the match was not in play throughout")
