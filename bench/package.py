"""Prints how fast the Python package is, beside the command line and one C++ call for each puzzle.

Run it with a Python in which NumPy and the wheel are installed.
"""

import shlex
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import numpy
from solve import puzzle_sets
from timing import (
    NINEFOLD,
    ROOT,
    parse_arguments,
    print_header,
    print_row,
    repeat_to_last,
    run_once,
    spread,
)

import ninefold

SOLVE = f"{NINEFOLD} solve {{}}"
ONE_CALL = shlex.quote(str(ROOT / "build" / "bench" / "one_call")) + " {}"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def batch_ratios(source: Path, length: float, rounds: int, target: Path) -> list[str]:
    """By the wall clock, on all cores."""
    repeat_to_last(length, SOLVE, source, target)
    lines = target.read_text().split()
    text = "".join(lines).replace(".", "0").encode()
    array = numpy.frombuffer(text, numpy.uint8).reshape(-1, 81) - numpy.uint8(ord("0"))

    def ratio(puzzles: Any) -> float:
        return run_once(SOLVE, target).wall / seconds(lambda: ninefold.solve_many(puzzles))

    return [spread([ratio(given) for _ in range(rounds)]) for given in (array, lines)]


def call_times(source: Path, length: float, rounds: int, target: Path) -> list[str]:
    if set(ninefold.solve_many(source)[1]) != {1}:
        return ["", ""]  # solve() would raise
    count = repeat_to_last(length, ONE_CALL, source, target)
    lines = target.read_text().split()
    native, ours = [], []
    for _ in range(rounds):
        native.append(run_once(ONE_CALL, target).wall)
        ours.append(seconds(lambda: all(map(ninefold.solve, lines))))
    return [f"{median(times) / count * 1e6:.1f}" for times in (native, ours)]


def main() -> None:
    arguments, _ = parse_arguments(__doc__)
    print_header(
        ["set", "array, × the command", "lines, × the command", "µs in C++", "µs in Python"]
    )
    with tempfile.TemporaryDirectory() as folder:
        for source in puzzle_sets(arguments.corpus, Path(folder)):
            if not arguments.sets or source.stem in arguments.sets:
                job = source, arguments.seconds, arguments.rounds, Path(folder, "input")
                print_row([source.stem, *batch_ratios(*job), *call_times(*job)])


if __name__ == "__main__":
    main()
