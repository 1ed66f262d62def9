"""Prints how well stars agree with people's times, and what `generate --level` makes."""

import json
import statistics
from pathlib import Path

from fit_effort import read_table, run, spearman
from timing import NINEFOLD, parse_arguments, print_header, print_row, rate_cells, timed_rounds

PUZZLES = 1000


def ratings(puzzles: list[str], key: str) -> list[float]:
    lines = run("ninefold", ["rate", "--json", "--scale", "effort,stars"], puzzles)
    return [json.loads(line)[key] for line in lines]


def main() -> None:
    arguments, _ = parse_arguments(__doc__)
    print_header(["stars", "median clues", "median `effort`", "puzzles a second"])
    for stars in range(1, 7):
        order = f"generate --level {stars} --seed 1 --threads 1 -n {PUZZLES}"
        puzzles = run("ninefold", order.split(), [])
        took = timed_rounds({order: (f"{NINEFOLD} {order}", Path())}, arguments.rounds)[order]
        clues = statistics.median(81 - puzzle.count(".") for puzzle in puzzles)
        effort = statistics.median(ratings(puzzles, "effort"))
        print_row([str(stars), f"{clues:.0f}", f"{effort:,.0f}", *rate_cells(PUZZLES, took)])

    table = arguments.corpus / "human" / "mean_times.tsv"
    if not table.exists():
        return
    rows = read_table(table)
    rho = spearman(
        ratings([row["puzzle"] for row in rows], "stars"),
        [float(row["mean_seconds"]) for row in rows],
        [float(row["players"]) for row in rows],
    )
    print(f"\nSpearman with {len(rows):,} mean times, weighed by their players: {rho:.3f}")


if __name__ == "__main__":
    main()
