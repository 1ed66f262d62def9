"""Prints how fast `ninefold canon` finds row-minlex forms, beside the peers that it is given."""

import shlex
import subprocess
import tempfile
from pathlib import Path

from solve import puzzle_sets
from timing import (
    NINEFOLD,
    parse_arguments,
    print_header,
    print_row,
    rate_cells,
    ratios,
    repeat_to_last,
    spread,
    timed_rounds,
)


def full_grids(puzzles: Path, scratch: Path) -> Path:
    target = scratch / "full_grids.txt"
    subprocess.run([*shlex.split(NINEFOLD), "solve", "--any", puzzles, "-o", target], check=True)
    return target


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    commands = {"ninefold": f"{NINEFOLD} canon --threads 1 {{}}", **peers}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sets = puzzle_sets(arguments.corpus, scratch)
        sets.append(full_grids(sets[-1], scratch))
        print("Thousand forms a second of CPU time, whole process, one thread.\n")
        print_header(["set", *commands, *(f"× {name}" for name in peers)])
        for source in sets:
            if arguments.sets and source.stem not in arguments.sets:
                continue
            repeated = scratch / "input"
            size = repeat_to_last(arguments.seconds, commands["ninefold"], source, repeated)
            runs = {name: (command, repeated) for name, command in commands.items()}
            times = timed_rounds(runs, arguments.rounds)
            leads = [spread(ratios(times["ninefold"], times[name])) for name in peers]
            print_row([source.stem, *rate_cells(size / 1000, *times.values()), *leads])


if __name__ == "__main__":
    main()
