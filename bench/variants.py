"""Prints how fast `ninefold solve` proves the corpus's variants unique, beside the peers.

A peer's file has one puzzle on each line, as ISS text.
"""

import csv
import tempfile
from pathlib import Path

from timing import NINEFOLD, median_times, parse_arguments, print_header, print_row

FOR_PEOPLE = {"svjs", "lubaf", "sudokutools", "miracle", "iss-examples"}


def variant_sets(corpus: Path) -> dict[str, list[str]]:
    source = corpus / "variants" / "puzzles.tsv"
    if not source.exists():
        raise SystemExit(f"{source} is missing")
    csv.field_size_limit(1 << 20)
    sets: dict[str, list[str]] = {}
    with source.open() as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            name = "people" if row["set"] in FOR_PEOPLE else row["set"]
            sets.setdefault(name, []).append(row["iss"])
    return sets


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    commands = {"ninefold": f"{NINEFOLD} solve --threads 1 {{}}", **peers}
    print("Seconds of CPU time for the whole set, whole process, one thread.\n")
    print_header(["set", "puzzles", *commands, "× the best peer"])
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in variant_sets(arguments.corpus).items():
            if arguments.sets and name not in arguments.sets:
                continue
            path = Path(folder) / name
            path.write_text("\n".join(lines[:: arguments.stride]) + "\n")
            runs = {label: (command, path) for label, command in commands.items()}
            ours, *theirs = (t.cpu for t in median_times(runs, arguments.rounds).values())
            times = [f"{seconds:.2f}" for seconds in (ours, *theirs)]
            ratio = f"{min(theirs, default=ours) / ours:.1f}"
            print_row([name, str(len(lines[:: arguments.stride])), *times, ratio])


if __name__ == "__main__":
    main()
