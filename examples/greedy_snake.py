#!/usr/bin/env python3
"""A snake that heads for the nearest food, and keeps out of the way.

Usage: greedy_snake.py ADDR [OPTION...]    The options go to `snakeway-cli pipe`, which must be on PATH.
"""

import json
import subprocess
import sys
from typing import Any

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(world: dict[str, Any], head: list[int]) -> str | None:
    """The safe step that ends nearest to food."""
    taken = {(x, y) for player in world["players"] for x, y in player.get("body", [])}
    distances = {}
    for name, (dx, dy) in STEPS.items():
        x, y = head[0] + dx, head[1] + dy
        if 0 <= x < world["arena"]["width"] and 0 <= y < world["arena"]["height"] and (x, y) not in taken:
            distances[name] = min((abs(i["x"] - x) + abs(i["y"] - y) for i in world["items"]), default=0)
    return min(distances, key=lambda name: distances[name]) if distances else None


def main() -> int:
    command = ["snakeway-cli", "pipe", "--name", "Greedy", *sys.argv[1:]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as pipe:
        assert pipe.stdin and pipe.stdout
        last_head = None
        for line in pipe.stdout:
            world = json.loads(line)
            if world["type"] != "world" or world["phase"] != "playing":
                continue
            me = next((player for player in world["players"] if player["id"] == world["you"]), None)
            # Turns queue up, so decide once for each step, not for each world.
            if me and me.get("body") and me["body"][0] != last_head:
                last_head = me["body"][0]
                turn = choose(world, last_head)
                if turn and turn != me["heading"]:
                    print(json.dumps({"turn": turn}), file=pipe.stdin, flush=True)
    return pipe.returncode


if __name__ == "__main__":
    sys.exit(main())
