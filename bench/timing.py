"""Times whole processes, interleaved, so that a drifting machine treats them all alike."""

import argparse
import os
import shlex
import subprocess
import time
from dataclasses import dataclass
from math import floor, log10
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
NINEFOLD = shlex.quote(str(ROOT / "build" / "ninefold"))


@dataclass(frozen=True)
class Times:
    cpu: float
    wall: float
    megabytes: float


def parse_arguments(description: str) -> tuple[argparse.Namespace, dict[str, str]]:
    """The options that all benchmarks share, and the peers' commands by name."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("peers", nargs="*", metavar="NAME=COMMAND", help="{} is the puzzle file")
    parser.add_argument("--corpus", type=Path, default=ROOT.parent / "shared" / "corpus")
    parser.add_argument("--set", dest="sets", action="append", help="run only this; repeatable")
    parser.add_argument("--seconds", type=float, default=1.0, help="solve: the length of a run")
    parser.add_argument("--stride", type=int, default=1, help="others: take every Nth puzzle")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    for peer in arguments.peers:
        if "=" not in peer or "{}" not in peer:
            parser.error(f"write the peer '{peer}' as NAME=COMMAND, with {{}} for the file")
    return arguments, dict(peer.split("=", 1) for peer in arguments.peers)


def run_once(command: str, path: Path) -> Times:
    """Runs a command in which {} stands for the input file."""
    arguments = [word.replace("{}", str(path)) for word in shlex.split(command)]
    start = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):  # 1: some puzzles had several solutions
        raise SystemExit(f"'{command}' ended with status {process.returncode}")
    wall = time.perf_counter() - start
    return Times(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def repeat_to_last(seconds: float, command: str, source: Path, target: Path) -> int:
    """Writes copies of the source that keep the command busy that long; returns their lines."""
    text = source.read_bytes()
    copies = 1
    while True:
        if len(text) * copies > 4e9:
            raise SystemExit(f"'{command}' takes no time, so it does not seem to read its file")
        target.write_bytes(text * copies)
        took = run_once(command, target).cpu
        if took >= seconds * 0.8:
            return text.count(b"\n") * copies
        copies = max(copies + 1, int(copies * min(20, seconds / max(took, 1e-3))))


def timed_rounds(runs: dict[str, tuple[str, Path]], rounds: int) -> dict[str, list[float]]:
    """The CPU time of each named command on its file, round by round."""
    samples: dict[str, list[float]] = {name: [] for name in runs}
    for _ in range(rounds):
        for name, (command, path) in runs.items():
            samples[name].append(run_once(command, path).cpu)
    return samples


def ratios(ours: list[float], *peers: list[float]) -> list[float]:
    """In each round, the least of the peers' times over ours."""
    return [min(theirs, default=own) / own for own, *theirs in zip(ours, *peers)]


def figure(value: float) -> str:
    """Three significant digits, or the whole number."""
    return f"{value:,.{max(0, 2 - floor(log10(value)))}f}"


def spread(values: list[float]) -> str:
    """The median of the rounds, and their range."""
    extent = f" ({figure(min(values))}–{figure(max(values))})" if len(values) > 1 else ""
    return figure(median(values)) + extent


def rate_cells(count: float, ours: list[float], *peers: list[float]) -> list[str]:
    """From times. The peers' ranges show in the ratio to them."""
    return [spread([count / t for t in ours]), *(figure(count / median(times)) for times in peers)]


def print_row(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(cells: list[str]) -> None:
    print_row(cells)
    print_row(["---"] + ["---:"] * (len(cells) - 1))
