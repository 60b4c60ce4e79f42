"""check.py COPY [WORD...]: in a configured copy of the source, takes out each guard and runs its test."""

import subprocess
import sys
from pathlib import Path

from current import stale_edits
from table import GUARDS, Guard


def passes(copy: Path, guard: Guard) -> bool:
    build = subprocess.run(["ninja", "-C", copy / "build", guard.program], capture_output=True, text=True)
    if build.returncode != 0:
        sys.exit(f"{guard.name}: the build failed:\n{build.stdout}")
    program = copy / "build/test-bin" / guard.program
    return subprocess.run([program, f"--gtest_filter=*{guard.test}*"], capture_output=True).returncode == 0


def passes_without(copy: Path, guard: Guard) -> bool:
    originals = {name: (copy / name).read_text() for name, _, _ in guard.edits}
    for name, old, new in guard.edits:
        (copy / name).write_text((copy / name).read_text().replace(old, new))
    passed = passes(copy, guard)
    for name, text in originals.items():
        (copy / name).write_text(text)
    return passed


def fault_of(copy: Path, guard: Guard) -> str | None:
    if stale := stale_edits(copy, guard):
        return f"IS OUT OF DATE: {stale[0]}"
    if not passes(copy, guard):
        return "FAILS EVEN WITH IT"
    return "PASSES WITHOUT IT" if passes_without(copy, guard) else None


def main() -> int:
    copy, words = Path(sys.argv[1]), sys.argv[2:]
    chosen = [guard for guard in GUARDS if all(word in guard.name for word in words)]
    faults = 0
    for guard in chosen:
        fault = fault_of(copy, guard)
        print(f"{guard.name}: {guard.test} {fault or 'fails without it'}", flush=True)
        faults += fault is not None
    print(f"{len(chosen) - faults} of {len(chosen)} guards are shown by their tests")
    return 1 if faults or not chosen else 0


if __name__ == "__main__":
    sys.exit(main())
