"""Prints how fast and how faithful `ninefold rate --scale se` is, band by band."""

import json
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import TypeVar

from timing import (
    NINEFOLD,
    parse_arguments,
    print_header,
    print_row,
    rate_cells,
    ratios,
    spread,
    timed_rounds,
)

Row = TypeVar("Row")
RATE = f"{NINEFOLD} rate --scale se"
# The lowest and highest label of each band, and the most puzzles to time.
BANDS = [
    (1, 10, 5000),
    (1, 3, 5000),
    (3.1, 5, 3000),
    (5.1, 7, 1500),
    (7.1, 8.4, 400),
    (8.5, 9.5, 40),
]
HARDEST_TIMED = 20


def labelled(path: Path) -> list[tuple[str, float]]:
    rows = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    return [(row[0], float(row[1])) for row in rows]


def errors(puzzles: list[tuple[str, float]]) -> list[float]:
    text = "".join(puzzle + "\n" for puzzle, _ in puzzles)
    result = subprocess.run(
        shlex.split(f"{RATE} --json"), input=text, capture_output=True, text=True
    )
    ratings = [json.loads(line)["se"] for line in result.stdout.splitlines()]
    return [abs(rating - label) for rating, (_, label) in zip(ratings, puzzles, strict=True)]


def spread_over(puzzles: list[Row], count: int) -> list[Row]:
    return puzzles[:: max(1, len(puzzles) // count)][:count]


def print_agreement(name: str, puzzles: list[tuple[str, float]]) -> None:
    found = errors(puzzles)
    shares = [sum(error < bound for error in found) / len(found) for bound in (0.01, 0.31)]
    print_row([name, f"{len(found):,}", *(f"{share:.2%}" for share in shares)])


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    if not (arguments.corpus / "rated").exists():
        raise SystemExit("This benchmark needs the corpus.")
    unbiased = labelled(arguments.corpus / "rated" / "unbiased_se.tsv")[:: arguments.stride]
    hardest = labelled(arguments.corpus / "hardest" / "eleven_se.tsv")

    if not arguments.sets or "agreement" in arguments.sets:
        print_header(["labels", "puzzles", "equal", "within 0.3"])
        for low, high in [(1.0, 7.0), (7.1, 8.4), (8.5, 11.9)]:
            print_agreement(
                f"unbiased, {low}-{high}", [row for row in unbiased if low <= row[1] <= high]
            )
        print_agreement("eleven", spread_over(hardest, 100))
    if arguments.sets and "speed" not in arguments.sets:
        return

    bands = {
        f"{low}-{high}": spread_over([line for line, se in unbiased if low <= se <= high], most)
        for low, high, most in BANDS
    }
    eleven_plus = (arguments.corpus / "speed" / "hardest_11plus.txt").read_text().split()
    bands["hardest_11plus"] = spread_over(eleven_plus, HARDEST_TIMED)
    commands = {"ninefold": f"{RATE} --threads 1 {{}}", **peers}
    print("\nPuzzles a second of CPU time, whole process, one thread.\n")
    print_header(["band", *commands, *(f"× {name}" for name in peers)])
    with tempfile.TemporaryDirectory() as folder:
        sample = Path(folder) / "sample.txt"
        for name, band in bands.items():
            sample.write_text("".join(puzzle + "\n" for puzzle in band))
            runs = {label: (run, sample) for label, run in commands.items()}
            times = timed_rounds(runs, arguments.rounds)
            leads = [spread(ratios(times["ninefold"], times[peer])) for peer in peers]
            print_row([name, *rate_cells(len(band), *times.values()), *leads])


if __name__ == "__main__":
    main()
