"""Prints how much shorter `--needed` and `--shortest` make a path.

A peer is a command that prints a path as `explain --json` does, such as an earlier release.
"""

import json
import shlex
import subprocess
from statistics import mean
from typing import Any

from explain import hard_positions, hint_milliseconds, puzzles_of
from timing import NINEFOLD, parse_arguments, print_header, print_row

Json = dict[str, Any]
BASIC_FAMILIES = {"singles", "intersections", "subsets"}
# With ten seconds for each, the whole list would take hours.
MONSTER_STRIDE = 50


def run(command: str, lines: list[str]) -> list[str]:
    arguments = shlex.split(command.replace("{}", "-"))
    text = "\n".join(lines) + "\n"
    result = subprocess.run(arguments, input=text, capture_output=True, text=True, check=True)
    return result.stdout.splitlines()


def inferences(step: Json) -> int:
    """Its truths and contradictions, nested ones included."""

    def size(refutation: Json) -> int:
        return 1 + sum(
            size(line) if "assume" in line else len(line["truths"]) for line in refutation["then"]
        )

    return len(step["truths"]) + sum(map(size, step.get("proof", [])))


def hard_steps(command: str, puzzles: list[str]) -> list[list[Json]]:
    """Those beyond the basics, of each puzzle's path. A path that is not verified ends the run."""
    catalogue = map(json.loads, run(f"{NINEFOLD} techniques --json", []))
    basics = {known["id"] for known in catalogue if known["family"] in BASIC_FAMILIES}
    paths = run(command, puzzles)
    run(f"{NINEFOLD} verify", paths)
    return [
        [step for step in json.loads(path)["steps"] if step["technique"] not in basics]
        for path in paths
    ]


def compare(commands: dict[str, str], puzzles: list[str]) -> None:
    print_header(["path", "hard steps", "inferences", "share of the first: steps", "inferences"])
    first = None
    for name, command in commands.items():
        paths = hard_steps(command, puzzles)
        steps = mean(map(len, paths))
        size = mean(sum(map(inferences, path)) for path in paths)
        first = first or (steps, size)
        shares = [f"{steps / first[0]:.0%}", f"{size / first[1]:.0%}"]
        print_row([name, f"{steps:.1f}", f"{size:.0f}", *shares])


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    if not (arguments.corpus / "rated").exists():
        raise SystemExit("This benchmark needs the corpus.")
    plain = f"{NINEFOLD} explain --json"
    if not arguments.sets or "needed" in arguments.sets:
        rows = (arguments.corpus / "rated/unbiased_se.tsv").read_text().splitlines()[1:]
        puzzles = [row[:81] for row in rows if 4.2 <= float(row.split("\t")[1]) <= 8.4]
        puzzles = puzzles[:: arguments.stride]
        print(f"Means of {len(puzzles):,} puzzles of SE 4.2 to 8.4.\n")
        compare({"plain": plain, "--needed": f"{plain} --needed", **peers}, puzzles)
        wait = hint_milliseconds(hard_positions(puzzles[:500]))
        print(f"\n`hint`, p99: {wait:.1f} ms\n")
    if not arguments.sets or "shortest" in arguments.sets:
        puzzles = puzzles_of(arguments.corpus / "hardest/eleven_se.tsv")
        puzzles = puzzles[:: MONSTER_STRIDE * arguments.stride]
        print(f"Means of {len(puzzles):,} puzzles of eleven_se.\n")
        shortest = f"{plain} --shortest --budget 10"
        compare({**peers, "plain": plain, "--shortest --budget 10": shortest}, puzzles)


if __name__ == "__main__":
    main()
