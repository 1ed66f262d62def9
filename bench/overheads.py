"""Prints what the work around a search costs. A peer's start is timed on one puzzle."""

import json
import subprocess
import tempfile
from pathlib import Path

from solve import puzzle_sets
from timing import (
    NINEFOLD,
    parse_arguments,
    print_header,
    print_row,
    ratios,
    repeat_to_last,
    run_once,
    spread,
    timed_rounds,
)

SOLVE = f"{NINEFOLD} solve --threads 1 {{}}"
STARTS = 200
LISTED = 40_000


def peak_megabytes(path: Path) -> str:
    """By GNU time, since a child of this script would start with the script's own memory."""
    command = f"/usr/bin/time -f %M {NINEFOLD} solve --threads 1 {path} >/dev/null"
    kilobytes = subprocess.run(command, shell=True, check=True, capture_output=True).stderr
    return f"{int(kilobytes) / 1024:.0f} MB"


def main() -> None:
    arguments, peers = parse_arguments(__doc__)

    def compare(job: str, ours: str, other: str, path: Path, repeats: int = 1) -> None:
        runs = {"ours": (ours, path), "other": (other, path)}
        rounds = [timed_rounds(runs, repeats) for _ in range(arguments.rounds)]
        own, theirs = ([sum(r[name]) / repeats * 1000 for r in rounds] for name in runs)
        print_row([job, spread(own), spread(theirs), spread(ratios(theirs, own))])

    with tempfile.TemporaryDirectory() as folder:
        source, path = puzzle_sets(arguments.corpus, Path(folder))[-1], Path(folder) / "input"
        puzzles = source.read_text().split()
        print_header(["job, and what it is compared with", "ms", "the other, ms", "× the other"])
        repeat_to_last(arguments.seconds / 2, SOLVE, source, path)
        compare(f"`solve --json` of {source.stem}; `solve`", f"{SOLVE} --json", SOLVE, path)
        shuffle = f"{NINEFOLD} shuffle --seed 1 --threads 1 {{}}"
        compare(f"`shuffle` of {source.stem}; `solve`", shuffle, SOLVE, path)
        path.write_text(puzzles[0] + "\n")
        for name, command in peers.items():
            compare(f"a start that solves one puzzle; {name}", SOLVE, command, path, STARTS)
        path.write_text(("." + " ." * 35 + "\n") * 36)
        compare("an empty 36×36; `--engine general`", SOLVE, f"{SOLVE} --engine general", path)

        print()
        print_header([f"`solve` of {LISTED:,} puzzles as", "memory", "seconds"])
        lines = (puzzles * (LISTED // len(puzzles) + 1))[:LISTED]
        grids = [
            [list(map(int, p[i:][:9].replace(".", "0"))) for i in range(0, 81, 9)] for p in lines
        ]
        objects = [{"id": i, "puzzle": grid} for i, grid in enumerate(grids)]
        for name, text in {
            "bare lines": "\n".join(lines),
            "a JSON list of lines": json.dumps(lines),
            "a JSON list of grids of rows": json.dumps(grids),
            "a JSON list of objects with rows and an id": json.dumps(objects),
            "such an object on each line": "\n".join(map(json.dumps, objects)),
        }.items():
            path.write_text(text + "\n")
            seconds = [run_once(SOLVE, path).cpu for _ in range(arguments.rounds)]
            print_row([name, peak_megabytes(path), spread(seconds)])


if __name__ == "__main__":
    main()
