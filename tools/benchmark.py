"""Measure qtmines against its baselines. docs/performance.md has the method and the figures.

python tools/benchmark.py [GROUP...], with groups of: start, stalls, window, fair, sound, solver,
review and storage. The group guessing is long, and runs only when it is named.
"""

import sys
from importlib import import_module
from pathlib import Path

import run

GROUPS = ("start", "stalls", "window", "fair", "sound", "solver", "review", "storage")


def main(groups: list[str]) -> int:
    if not set(groups) <= {*GROUPS, "guessing"}:
        print(__doc__, file=sys.stderr)
        return 2
    python = run.set_up({"test"})
    if Path(sys.prefix).resolve() != run.ROOT / ".venv":
        return run.hand_over(python, __file__, *groups)
    from benchmarks.bench import HEADER, Bench

    print(HEADER)
    if on_a_bench := [group for group in groups or GROUPS if group in GROUPS]:
        with Bench() as bench:
            for group in on_a_bench:
                for row in import_module(f"benchmarks.{group}").rows(bench):
                    print(row, flush=True)
    if "guessing" in groups:
        print(*import_module("benchmarks.guessing").rows(), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
