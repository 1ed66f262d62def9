"""Prints how fast the hunter's tools are. The peers `B` and `BxB` each rate a file on that scale."""

import random
import tempfile
from collections.abc import Iterator
from itertools import combinations
from math import comb
from pathlib import Path

from timing import NINEFOLD, ROOT, Times, median_times, parse_arguments, print_header, print_row

SAMPLED_REMOVALS = 20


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

        def timed(jobs: dict[str, tuple[str, str]]) -> dict[str, Times]:
            """Each command on its text."""
            for name, (_, text) in jobs.items():
                Path(folder, name).write_text(text)
            runs = {name: (command, Path(folder, name)) for name, (command, _) in jobs.items()}
            return median_times(runs, arguments.rounds)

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
            ours, theirs = times["ours"].cpu, times.get("peer", times["ours"]).cpu
            beside = (
                [f"{count / theirs:.2f}", f"{theirs / ours:.0f}"] if scale in peers else ["", ""]
            )
            print_row([scale, f"{count:,}", f"{count / ours:,.0f}", *beside])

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
                    "one": (near, (puzzle + "\n") * 50),
                    "two": (near + " --remove 2 --add 2", puzzle),
                    "each": (
                        f"{NINEFOLD} solve --threads 1 {{}}",
                        "".join(combinations_of(puzzle)),
                    ),
                }
            )
            each = times["each"].cpu * comb(81 - puzzle.count("."), 2) / SAMPLED_REMOVALS
            one, two = times["one"].cpu / 50, times["two"].cpu
            print_row([name, f"{one * 1000:.1f}", f"{two:.2f}", f"{each:.1f}", f"{each / two:.0f}"])


if __name__ == "__main__":
    main()
