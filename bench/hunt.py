"""Prints how fast the hunter's tools are. The peers `B` and `BxB` rate a file on that scale."""

import random
import tempfile
from collections.abc import Iterator
from itertools import combinations
from math import comb
from pathlib import Path
from statistics import median

from timing import (
    NINEFOLD,
    ROOT,
    figure,
    parse_arguments,
    print_header,
    print_row,
    rate_cells,
    ratios,
    spread,
    timed_rounds,
)

SAMPLED_REMOVALS = 20
COPIES = 50  # so that the start of the process does not count


def sees(a: int, b: int) -> bool:
    return a // 9 == b // 9 or a % 9 == b % 9 or (a // 27, a % 9 // 3) == (b // 27, b % 9 // 3)


def combinations_of(puzzle: str) -> Iterator[str]:
    """For some pairs of clues to remove, each pair to add that clashes with nothing."""
    clues = [cell for cell, value in enumerate(puzzle) if value != "."]
    for gone in random.Random(1).sample(list(combinations(clues, 2)), SAMPLED_REMOVALS):
        base = "".join("." if cell in gone else value for cell, value in enumerate(puzzle))
        choices = [
            (cell, value)
            for cell in range(81)
            for value in "123456789"
            if base[cell] == "."
            and value != puzzle[cell]
            and not any(base[other] == value and sees(cell, other) for other in clues)
        ]
        for (a, x), (b, y) in combinations(choices, 2):
            if a != b and not (x == y and sees(a, b)):
                yield f"{base[:a]}{x}{base[a + 1:b]}{y}{base[b + 1:]}\n"


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    with tempfile.TemporaryDirectory() as folder:

        def timed(jobs: dict[str, tuple[str, str]]) -> dict[str, list[float]]:
            """Each command on its text."""
            for name, (_, text) in jobs.items():
                Path(folder, name).write_text(text)
            runs = {name: (command, Path(folder, name)) for name, (command, _) in jobs.items()}
            return timed_rounds(runs, arguments.rounds)

        def rows(name: str) -> list[list[str]]:
            return [row.split() for row in (arguments.corpus / name).read_text().splitlines()]

        print_header(["rating", "puzzles", "ninefold, a second", "peer", "× the peer"])
        for scale, puzzles in [
            ("B", [row[0] for row in rows("rated/unbiased_se.tsv")[1:] if row[2] != "0"][::28]),
            ("BxB", [row[0] for row in rows("rated/bxb.tsv") if row[2] == "eleven"]),
        ]:
            text = "".join(puzzle + "\n" for puzzle in puzzles[:: arguments.stride])
            jobs = {"ours": (f"{NINEFOLD} rate --scale braid --threads 1 {{}}", text)}
            times = timed(jobs | ({"peer": (peers[scale], text)} if scale in peers else {}))
            count = text.count("\n")
            beside = [spread(ratios(*times.values()))] if scale in peers else ["", ""]
            print_row([scale, f"{count:,}", *rate_cells(count, *times.values()), *beside])

        print()
        print_header(["puzzle", "{-1,+1}, ms", "{-2,+2}, s", "each combination, s", "× that"])
        hardest = [row[0] for row in rows("speed/hardest_11plus.txt")]
        seeds = {
            f"hardest_11plus:{i + 1}": hardest[i]
            for i in range(0, len(hardest), len(hardest) // 5 + 1)
        }
        near = f"{NINEFOLD} neighbours --threads 1 {{}}"
        for name, puzzle in {
            "Loki": (ROOT / "examples/loki.txt").read_text()[:81],
            **seeds,
        }.items():
            times = timed(
                {
                    "one": (near, (puzzle + "\n") * COPIES),
                    "two": (near + " --remove 2 --add 2", puzzle),
                    "each": (
                        f"{NINEFOLD} solve --threads 1 {{}}",
                        "".join(combinations_of(puzzle)),
                    ),
                }
            )
            share = SAMPLED_REMOVALS / comb(81 - puzzle.count("."), 2)
            each = [seconds / share for seconds in times["each"]]
            one = [seconds * 1000 / COPIES for seconds in times["one"]]
            lead = spread(ratios(times["two"], each))
            print_row([name, spread(one), spread(times["two"]), figure(median(each)), lead])


if __name__ == "__main__":
    main()
