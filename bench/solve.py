"""Prints how fast `ninefold solve` proves puzzles unique, beside the peers that it is given."""

import argparse
import tempfile
from pathlib import Path
from statistics import geometric_mean

from timing import (
    NINEFOLD,
    ROOT,
    median_times,
    parse_arguments,
    print_header,
    print_row,
    repeat_to_last,
)


def puzzle_sets(corpus: Path, scratch: Path) -> list[Path]:
    sets = sorted(corpus.glob("speed/*.txt"))
    if sets:
        return sets
    print("No corpus was found, so the bundled examples stand in for it.\n")
    lines = (ROOT / "examples" / "famous.txt").read_text().splitlines()
    bundled = scratch / "famous.txt"
    bundled.write_text("".join(line[:81] + "\n" for line in lines if not line.startswith("#")))
    return [bundled]


def compare(
    arguments: argparse.Namespace, ours: str, peers: dict[str, str], sets: list[Path]
) -> dict[str, dict[str, float]]:
    """Each command's puzzles a second on each set."""
    commands = {"ninefold": ours, **peers}
    rates = {}
    with tempfile.TemporaryDirectory() as folder:
        for source in sets:
            if arguments.sets and source.stem not in arguments.sets:
                continue
            runs, sizes = {}, {}
            for index, (name, command) in enumerate(commands.items()):
                runs[name] = (command, Path(folder) / f"input{index}")
                sizes[name] = repeat_to_last(arguments.seconds, command, source, runs[name][1])
            times = median_times(runs, arguments.rounds)
            rates[source.stem] = {name: sizes[name] / times[name].cpu for name in commands}
    return rates


def print_comparison(rates: dict[str, dict[str, float]]) -> None:
    def thousands(rate: float) -> str:
        return f"{rate / 1000:,.{0 if rate >= 1e5 else 1 if rate >= 1e3 else 4}f}"

    names = list(next(iter(rates.values())))
    print("Thousand puzzles a second of CPU time, whole process, one thread.\n")
    print_header(["set", *names, "× the best peer"])
    ratios = []
    for name, row in rates.items():
        ours, *theirs = row.values()
        ratios.append(ours / max(theirs, default=ours))
        print_row([name, *map(thousands, row.values()), f"{ratios[-1]:.2f}"])
    print_row(["geometric mean", *[""] * len(names), f"{geometric_mean(ratios):.2f}"])


def main(ours: str = f"{NINEFOLD} solve --threads 1 {{}}", description: str = __doc__) -> None:
    arguments, peers = parse_arguments(description)
    with tempfile.TemporaryDirectory() as folder:
        sets = puzzle_sets(arguments.corpus, Path(folder))
        print_comparison(compare(arguments, ours, peers, sets))


if __name__ == "__main__":
    main()
