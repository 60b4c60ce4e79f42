"""Checks the includes against folders.txt, and that the portable code asks nothing of the system."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("common", "protocol", "system", "server", "client")
NATIVE = ("system", "server/shell", "client/desktop", "client/cli")

NOT_PORTABLE = re.compile(
    r"#include <(filesystem|fstream|iostream|cstdio|thread|mutex|future|condition_variable|unistd\.h|sys/"
    r"|asio|SFML|toml)|\b(throw|try|catch)\b|_clock::|std::(time|getenv|random_device|sto[a-z]+)\(")
SETS_THE_PHASE = re.compile(r"match\.phase = ")
PHASE_OWNER = "common/match/phases.cpp"
STRING_OR_COMMENT = re.compile(r'"(\\.|[^"\\])*"|//.*')


def is_within(folder: str, parents: tuple[str, ...] | list[str]) -> bool:
    return any(f"{folder}/".startswith(f"{parent}/") for parent in parents)


def read_table() -> dict[str, set[str]]:
    allowed: dict[str, set[str]] = {}
    for line in (ROOT / "scripts/lib/folders.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            folder, *names = line.split()
            allowed[folder] = {folder} | {earlier for earlier in allowed if is_within(earlier, names)}
    return allowed


def faults_in(path: Path, allowed: dict[str, set[str]]) -> Iterator[str]:
    name = path.relative_to(ROOT).as_posix()
    folder = name.rpartition("/")[0]
    if folder not in allowed:
        yield f"{name}: scripts/lib/folders.txt has no line for {folder}"
        return
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        included = re.match(r'#include "(.*)/[^/]*\.hpp"', line)
        if included and included[1] not in allowed[folder]:
            yield f"{name}:{number}: {folder} may not include {included[1]}; see scripts/lib/folders.txt"
        code = STRING_OR_COMMENT.sub("", line)
        if not is_within(folder, NATIVE) and NOT_PORTABLE.search(code):
            yield f"{name}:{number}: {folder} must touch no file, clock, thread or socket, and throw nothing"
        if SETS_THE_PHASE.search(code) and name != PHASE_OWNER:
            yield f"{name}:{number}: only {PHASE_OWNER} changes the phase"


def main() -> int:
    allowed = read_table()
    paths = sorted(path for layer in LAYERS for path in (ROOT / layer).rglob("*.[ch]pp"))
    faults = [fault for path in paths for fault in faults_in(path, allowed)]
    faults += [f"scripts/lib/folders.txt: {folder} is gone" for folder in allowed
               if not (ROOT / folder).is_dir()]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
