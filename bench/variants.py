"""Prints how fast `ninefold solve` proves the corpus's variants unique, beside the peers.

A peer's file has one puzzle on each line, as ISS text.
"""

import csv
import shlex
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from timing import (
    NINEFOLD,
    figure,
    parse_arguments,
    print_header,
    print_row,
    ratios,
    spread,
    timed_rounds,
)

FOR_PEOPLE = {"svjs", "lubaf", "sudokutools", "miracle", "iss-examples"}


def rows_of(source: Path) -> list[dict[str, str]]:
    if not source.exists():
        raise SystemExit(f"{source} is missing")
    csv.field_size_limit(1 << 20)
    with source.open() as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def as_iss_text(puzzle: str) -> str:
    if puzzle.startswith("."):
        return puzzle
    command = shlex.split(f"{NINEFOLD} convert --to iss")
    # The warnings only say that titles and authors are left out.
    return subprocess.check_output(command, input=puzzle, text=True, stderr=subprocess.PIPE).strip()


def variant_sets(corpus: Path) -> dict[str, list[str]]:
    sets: dict[str, list[str]] = {}
    for row in rows_of(corpus / "variants" / "puzzles.tsv"):
        name = "people" if row["set"] in FOR_PEOPLE else row["set"]
        sets.setdefault(name, []).append(row["iss"])
    for name in ("modern", "sudokumaker"):
        rows = rows_of(corpus / "variants" / f"{name}.tsv")
        sets[name] = [as_iss_text(row.get("iss", row["puzzle"])) for row in rows]
    return sets


def print_seconds(sets: dict[str, list[str]], commands: dict[str, str], rounds: int) -> None:
    """A row for each set. The first command is ours."""
    print("Seconds of CPU time for the whole set, whole process, one thread.\n")
    print_header(["set", "puzzles", *commands, "× the best peer"])
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in sets.items():
            path = Path(folder) / name
            path.write_text("\n".join(lines) + "\n")
            runs = {label: (command, path) for label, command in commands.items()}
            ours, *theirs = timed_rounds(runs, rounds).values()
            times = [spread(ours), *(figure(median(peer)) for peer in theirs)]
            print_row([name, str(len(lines)), *times, spread(ratios(ours, *theirs))])


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    sets = {
        name: lines[:: arguments.stride]
        for name, lines in variant_sets(arguments.corpus).items()
        if not arguments.sets or name in arguments.sets
    }
    commands = {"ninefold": f"{NINEFOLD} solve --threads 1 {{}}", **peers}
    print_seconds(sets, commands, arguments.rounds)


if __name__ == "__main__":
    main()
