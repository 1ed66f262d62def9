"""Prints how fast `ninefold solve` proves puzzles unique, beside the peers that it is given."""

import argparse
import tempfile
from pathlib import Path
from statistics import geometric_mean

from timing import (
    NINEFOLD,
    ROOT,
    parse_arguments,
    print_header,
    print_row,
    rate_cells,
    ratios,
    repeat_to_last,
    spread,
    timed_rounds,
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
) -> None:
    """Prints each command's rate on each set."""
    commands = {"ninefold": ours, **peers}
    print("Thousand puzzles a second of CPU time, whole process, one thread.\n")
    print_header(["set", *commands, "× the best peer"])
    leads = []
    with tempfile.TemporaryDirectory() as folder:
        for source in sets:
            if arguments.sets and source.stem not in arguments.sets:
                continue
            runs, sizes = {}, {}
            for index, (name, command) in enumerate(commands.items()):
                runs[name] = (command, Path(folder) / f"input{index}")
                sizes[name] = repeat_to_last(arguments.seconds, command, source, runs[name][1])
            for_each = [
                [seconds / sizes[name] for seconds in times]
                for name, times in timed_rounds(runs, arguments.rounds).items()
            ]
            leads.append(ratios(*for_each))
            print_row([source.stem, *rate_cells(0.001, *for_each), spread(leads[-1])])
    means = [geometric_mean(in_round) for in_round in zip(*leads)]
    print_row(["geometric mean", *[""] * len(commands), spread(means)])


def main(ours: str = f"{NINEFOLD} solve --threads 1 {{}}", description: str = __doc__) -> None:
    arguments, peers = parse_arguments(description)
    with tempfile.TemporaryDirectory() as folder:
        sets = puzzle_sets(arguments.corpus, Path(folder))
        compare(arguments, ours, peers, sets)


if __name__ == "__main__":
    main()
