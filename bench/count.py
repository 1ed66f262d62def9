"""Prints how fast `ninefold count` is. A peer must count up to a million solutions too."""

import random
import subprocess
import tempfile
from pathlib import Path

from solve import compare
from timing import NINEFOLD, ROOT, parse_arguments


def thinned(puzzles: list[str], removed: int, target: Path) -> Path:
    """Minimal puzzles less some clues have from dozens of solutions to a million."""
    chance = random.Random(1)
    with target.open("w") as file:
        for puzzle in puzzles:
            gone = chance.sample([i for i, c in enumerate(puzzle) if c != "."], removed)
            print("".join("." if i in gone else c for i, c in enumerate(puzzle)), file=file)
    return target


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    generate = [str(ROOT / "build" / "ninefold"), "generate", "--minimal", "--seed", "1", "-n"]
    puzzles = subprocess.check_output([*generate, "500"], text=True).split()
    with tempfile.TemporaryDirectory() as folder:
        sets = sorted(arguments.corpus.glob("speed/serg_multi.txt"))
        for removed, count in [(1, 500), (3, 100), (6, 5)]:
            sets.append(thinned(puzzles[:count], removed, Path(folder) / f"less_{removed}.txt"))
        sets.append(thinned(["." * 81], 0, Path(folder) / "empty.txt"))
        ours = f"{NINEFOLD} count --limit 1000000 --threads 1 {{}}"
        compare(arguments, ours, peers, sets)


if __name__ == "__main__":
    main()
