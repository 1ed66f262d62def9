"""Prints how fast `ninefold explain` and `hint` are, beside the peers that it is given."""

import json
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from timing import (
    NINEFOLD,
    parse_arguments,
    print_header,
    print_row,
    rate_cells,
    ratios,
    run_once,
    spread,
    timed_rounds,
)

SETS = {
    "diabolical": "techniques/diabolical.txt",
    "top1465": "speed/top1465.txt",
    "mith_tridagon": "hardest/mith_tridagon.tsv",
}


def puzzles_of(path: Path) -> list[str]:
    return [line[:81] for line in path.read_text().splitlines() if len(line) >= 81]


def hard_positions(puzzles: list[str]) -> list[str]:
    """The position before each step that is not a single, as a HoDoKu line."""
    command = [*shlex.split(NINEFOLD), "explain", "--json"]
    result = subprocess.run(command, input="\n".join(puzzles), capture_output=True, text=True)
    positions = []
    for line in result.stdout.splitlines():
        path = json.loads(line)
        cells, struck = list(path["puzzle"]), list[str]()
        for step in path["steps"]:
            if step["eliminate"]:
                positions.append(f":0000:x:{''.join(cells)}:{' '.join(struck)}:::")
            struck += [candidate[::2] for candidate in step["eliminate"]]
            for value, _, row, _, column in step["place"]:
                cells[int(row) * 9 + int(column) - 10] = "+" + value
    return positions


def hint_milliseconds(positions: list[str], *options: str, percentile: int = 99) -> float:
    """A percentile of the time from writing a position to reading its hint."""
    command = [*shlex.split(NINEFOLD), "hint", "--json", "--threads", "1", *options]
    waits = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        for position in positions:
            start = time.perf_counter()
            process.stdin.write(position.encode() + b"\n")
            process.stdin.flush()
            process.stdout.readline()
            waits.append(time.perf_counter() - start)
    return sorted(waits)[len(waits) * percentile // 100] * 1000


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    if not (arguments.corpus / "techniques").exists():
        raise SystemExit("This benchmark needs the corpus.")
    commands = {"ninefold": f"{NINEFOLD} explain --threads 1 {{}}", **peers}
    print("Puzzles a second of CPU time, whole process, one thread.\n")
    print_header(["set", "puzzles", *commands, *(f"× {name}" for name in peers), "hint, p99"])
    with tempfile.TemporaryDirectory() as folder:
        for name, path in SETS.items():
            if arguments.sets and name not in arguments.sets:
                continue
            puzzles = puzzles_of(arguments.corpus / path)[:: arguments.stride]
            sample = Path(folder) / name
            sample.write_text("\n".join(puzzles) + "\n")
            times = timed_rounds(
                {key: (run, sample) for key, run in commands.items()}, arguments.rounds
            )
            print_row(
                [name, f"{len(puzzles):,}", *rate_cells(len(puzzles), *times.values())]
                + [spread(ratios(times["ninefold"], times[key])) for key in peers]
                + [f"{hint_milliseconds(hard_positions(puzzles[:200]), '--no-needed'):.1f} ms"]
            )
    library = arguments.corpus / "techniques" / "reglib-1.3.txt"
    seconds = run_once(f"{NINEFOLD} hint --all --json --threads 1 {{}}", library).cpu
    print(f"\n`hint --all` on the whole library: {seconds:.1f} s")


if __name__ == "__main__":
    main()
