"""Prints how many of the corpus's variants are explained in 4 s, and checks generated ones."""

import json
import shlex
import subprocess
import time

from timing import NINEFOLD, parse_arguments, print_header, print_row
from variants import variant_sets

MIXTURES = ["killer,thermo", "jigsaw,killer", "arrow,kropki,antiking"]
GENERATED = 10_000


def ninefold(words: str, text: str = "") -> list[str]:
    command = shlex.split(f"{NINEFOLD} {words}")
    return subprocess.run(command, input=text, capture_output=True, text=True).stdout.splitlines()


def orders() -> list[str]:
    """Each kind that `generate --help` lists, and some mixtures."""
    [line] = [line for line in ninefold("generate --help") if "Make a variant: " in line]
    return line.split(": ")[1].split(", ") + MIXTURES


def count_sound(puzzles: list[str], options: str = "") -> int:
    """Those whose paths are whole and verified. Ends the run if a step is false."""
    text = "\n".join(puzzles)
    paths = ninefold(f"explain --json {options}", text)
    verdicts = ninefold("verify", "\n".join(paths))
    sound = 0
    for line, solution, verdict in zip(paths, ninefold("solve", text), verdicts, strict=True):
        path = json.loads(line)
        if path["status"] != "solved":
            continue
        size = round(len(solution) ** 0.5)
        true = {
            f"{int(symbol, 36)}r{cell // size + 1}c{cell % size + 1}"
            for cell, symbol in enumerate(solution)
        }
        steps = path["steps"]
        if any(set(step["place"]) - true or set(step["eliminate"]) & true for step in steps):
            raise SystemExit(f"a step is false in {path['puzzle']}")
        if verdict != "verified":
            raise SystemExit(f"{verdict} in {path['puzzle']}")
        sound += 1
    return sound


def main() -> None:
    arguments, _ = parse_arguments(__doc__)
    sets = variant_sets(arguments.corpus)
    for name in ("people", "modern", "sudokumaker"):
        puzzles = sets[name][:: arguments.stride]
        print(f"{name}: {count_sound(puzzles, '--timeout 4 --threads 1')} of {len(puzzles)}\n")
    print_header(["rules", "ms to generate one", "explained and verified"])
    count = GENERATED // len(orders()) // arguments.stride
    for kind in arguments.sets or orders():
        start = time.perf_counter()
        puzzles = ninefold(f"generate --rules {kind} -n {count} --seed 1 --threads 1")
        each = (time.perf_counter() - start) / count
        print_row([kind, f"{1000 * each:.1f}", f"{count_sound(puzzles)} of {count}"])


if __name__ == "__main__":
    main()
