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
    figure,
    parse_arguments,
    print_header,
    print_row,
    repeat_to_last,
    run_once,
    spread,
)

import ninefold

SOLVE = f"{NINEFOLD} solve {{}}"
CANON = f"{NINEFOLD} canon --threads 1 {{}}"
ONE_CALL = shlex.quote(str(ROOT / "build" / "bench" / "one_call")) + " {}"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def array_of(lines: list[str]) -> Any:
    text = "".join(lines).replace(".", "0").encode()
    return numpy.frombuffer(text, numpy.uint8).reshape(-1, 81) - numpy.uint8(ord("0"))


def batch_ratios(source: Path, length: float, rounds: int, target: Path) -> list[str]:
    """By the wall clock, on all cores."""
    repeat_to_last(length, SOLVE, source, target)
    lines = target.read_text().split()

    def ratio(puzzles: Any) -> float:
        return run_once(SOLVE, target).wall / seconds(lambda: ninefold.solve_many(puzzles))

    return [spread([ratio(given) for _ in range(rounds)]) for given in (array_of(lines), lines)]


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


def array_rates(source: Path, length: float, rounds: int, target: Path) -> list[str]:
    """On one thread. Each answer has a wrong digit, so that grading has to solve its puzzle."""
    repeat_to_last(length, CANON, source, target)
    puzzles = array_of(target.read_text().split())
    solutions, _ = ninefold.solve_many(puzzles)
    answers = solutions.copy()
    answers[:, 0] = answers[:, 0] % 9 + 1
    jobs: list[Callable[[], object]] = [
        lambda: ninefold.solve_many(puzzles, threads=1),
        lambda: ninefold.shuffle_many(puzzles, threads=1),
        lambda: ninefold.grade_many(puzzles, solutions, threads=1),
        lambda: ninefold.grade_many(puzzles, answers, threads=1),
    ]
    rates = [median(len(puzzles) / seconds(job) for _ in range(rounds)) for job in jobs]
    forms = [
        run_once(CANON, target).wall / seconds(lambda: ninefold.canonical_many(puzzles, threads=1))
        for _ in range(rounds)
    ]
    return [*(figure(rate / 1e6) for rate in rates), spread(forms)]


def main() -> None:
    arguments, _ = parse_arguments(__doc__)
    tables = {
        ("array, × the command", "lines, × the command", "µs in C++", "µs in Python"): [
            batch_ratios,
            call_times,
        ],
        ("solve", "shuffle", "grade, right", "grade, wrong", "canonical, × the command"): [
            array_rates
        ],
    }
    with tempfile.TemporaryDirectory() as folder:
        sources = puzzle_sets(arguments.corpus, Path(folder))
        sources = [path for path in sources if not arguments.sets or path.stem in arguments.sets]
        for header, measures in tables.items():
            print_header(["set", *header])
            for source in sources:
                job = source, arguments.seconds, arguments.rounds, Path(folder, "input")
                print_row([source.stem, *(cell for each in measures for cell in each(*job))])
            print()


if __name__ == "__main__":
    main()
