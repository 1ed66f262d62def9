"""Prints how each command's time and memory grow with ten times the input."""

import subprocess
import tempfile
from pathlib import Path

from timing import NINEFOLD, Times, parse_arguments, print_header, print_row, run_once

# The smaller number of puzzles for each command.
COUNTS = {
    "solve": 300_000,
    "count": 300_000,
    "convert --to csv": 100_000,
    "canon": 100_000,
    "dedupe": 100_000,
    "shuffle --seed 1": 100_000,
    "check": 3000,
    "rate --scale se": 1000,
    "explain": 1000,
    "generate --seed 1 -n": 10_000,
}


def main() -> None:
    parse_arguments(__doc__)
    print_header(["command", "puzzles", "seconds", "at ten times", "MB", "at ten times"])
    with tempfile.TemporaryDirectory() as folder:
        pool, sample = Path(folder) / "pool.txt", Path(folder) / "sample.txt"
        run_once(f"{NINEFOLD} generate --seed 1 -n 300000 -o {{}}", pool)

        def measure(command: str, count: int) -> Times:
            if command.endswith("-n"):
                return run_once(f"{NINEFOLD} {command} {count} --threads 1", sample)
            repeated = f"for i in $(seq 10); do cat {pool}; done | head -{count} >{sample}"
            subprocess.run(repeated, shell=True, check=True)
            return run_once(f"{NINEFOLD} {command} --threads 1 {{}}", sample)

        for command, count in COUNTS.items():
            runs = [measure(command, n * count) for n in (1, 10)]
            figures = [f"{run.cpu:.2f}" for run in runs] + [f"{run.megabytes:.0f}" for run in runs]
            print_row([f"`{command.split()[0]}`", f"{count:,}", *figures])


if __name__ == "__main__":
    main()
