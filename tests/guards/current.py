"""current.py SOURCE PROGRAMS: checks, without building, that each guard's edits apply and its test exists."""

import functools
import subprocess
import sys
from pathlib import Path

from table import GUARDS, Guard


def stale_edits(source: Path, guard: Guard) -> list[str]:
    return [f"{name} no longer has '{old}'" for name, old, _ in guard.edits
            if not (source / name).is_file() or old not in (source / name).read_text()]


@functools.cache
def tests_in(program: Path) -> str:
    return subprocess.run([program, "--gtest_list_tests"], capture_output=True, text=True, check=True).stdout


def main() -> int:
    source, programs = Path(sys.argv[1]), Path(sys.argv[2])
    stale = 0
    for guard in GUARDS:
        faults = stale_edits(source, guard)
        if guard.test not in tests_in(programs / guard.program):
            faults.append(f"{guard.program} has no test {guard.test}")
        for fault in faults:
            print(f"{guard.name}: {fault}. Mend tests/guards/table.py, then run scripts/check-guards.")
        stale += bool(faults)
    print(f"{len(GUARDS) - stale} of {len(GUARDS)} guards are up to date")
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
