"""Prints how fast `ninefold solve` proves puzzles unique, beside the peers that it is given."""

import argparse
import tempfile
from pathlib import Path

from timing import NINEFOLD, ROOT, best_times, print_header, print_row, repeat_to_last


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", nargs="*", metavar="NAME=COMMAND", help="{} is the puzzle file")
    parser.add_argument("--corpus", type=Path, help="its speed/*.txt are the sets to solve")
    parser.add_argument("--seconds", type=float, default=1.0, help="the length of one run")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    for peer in arguments.peers:
        if "=" not in peer or "{}" not in peer:
            parser.error(f"write the peer '{peer}' as NAME=COMMAND, with {{}} for the file")
    return arguments


def puzzle_sets(corpus: Path | None, scratch: Path) -> list[Path]:
    sets = sorted(corpus.glob("speed/*.txt")) if corpus else []
    if sets:
        return sets
    print("No corpus was found, so the bundled examples stand in for it.\n")
    lines = (ROOT / "examples" / "famous.txt").read_text().splitlines()
    bundled = scratch / "famous.txt"
    bundled.write_text("".join(line[:81] + "\n" for line in lines if not line.startswith("#")))
    return [bundled]


def main() -> None:
    arguments = parse_arguments()
    peers = dict(peer.split("=", 1) for peer in arguments.peers)
    commands = {"ninefold": f"{NINEFOLD} solve --threads 1 {{}}", **peers}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sets = puzzle_sets(arguments.corpus, scratch)
        print("Thousand puzzles a second of CPU time, whole process, one thread.\n")
        print_header(["set", *commands, *(f"× {name}" for name in peers), "2 threads"])
        for source in sets:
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
