"""Prints how fast `ninefold solve` proves puzzles unique, beside the peers that it is given."""

import tempfile
from pathlib import Path

from timing import (
    NINEFOLD,
    ROOT,
    best_times,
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


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    commands = {"ninefold": f"{NINEFOLD} solve --threads 1 {{}}", **peers}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sets = puzzle_sets(arguments.corpus, scratch)
        print("Thousand puzzles a second of CPU time, whole process, one thread.\n")
        print_header(["set", *commands, *(f"× {name}" for name in peers), "2 threads"])
        for source in sets:
            if arguments.sets and source.stem not in arguments.sets:
                continue
            runs, sizes = {}, {}
            for index, (name, command) in enumerate(commands.items()):
                runs[name] = (command, scratch / f"input{index}")
                sizes[name] = repeat_to_last(arguments.seconds, command, source, runs[name][1])
            runs["2 threads"] = (f"{NINEFOLD} solve --threads 2 {{}}", runs["ninefold"][1])
            times = best_times(runs, arguments.rounds)
            rates = {name: sizes[name] / times[name].cpu / 1000 for name in commands}
            print_row(
                [source.stem]
                + [f"{rate:,.0f}" if rate >= 100 else f"{rate:.1f}" for rate in rates.values()]
                + [f"{rates['ninefold'] / rates[name]:.2f}" for name in peers]
                + [f"{times['ninefold'].wall / times['2 threads'].wall:.2f}×"]
            )


if __name__ == "__main__":
    main()
