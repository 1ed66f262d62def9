"""Prints how each command's time and memory grow with ten times the input."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from timing import NINEFOLD, parse_arguments, print_header, print_row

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


def cost(command: str) -> tuple[float, float]:
    """Seconds of CPU time, and the peak of memory in MB."""
    process = subprocess.Popen(shlex.split(command), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise SystemExit(f"'{command}' ended with status {process.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parse_arguments(__doc__)
    print_header(["command", "puzzles", "seconds", "at ten times", "MB", "at ten times"])
    with tempfile.TemporaryDirectory() as folder:
        pool, sample = Path(folder) / "pool.txt", Path(folder) / "sample.txt"
        cost(f"{NINEFOLD} generate --seed 1 -n 300000 -o {pool}")

        def measure(command: str, count: int) -> tuple[float, float]:
            if command.endswith("-n"):
                return cost(f"{NINEFOLD} {command} {count} --threads 1")
            repeated = f"for i in $(seq 10); do cat {pool}; done | head -{count} >{sample}"
            subprocess.run(repeated, shell=True, check=True)
            return cost(f"{NINEFOLD} {command} --threads 1 {sample}")

        for command, count in COUNTS.items():
            (time, memory), (more_time, more_memory) = (
                measure(command, n * count) for n in (1, 10)
            )
            figures = [f"{time:.2f}", f"{more_time:.2f}", f"{memory:.0f}", f"{more_memory:.0f}"]
            print_row([f"`{command.split()[0]}`", f"{count:,}", *figures])


if __name__ == "__main__":
    main()
