"""Prints how long the needed paths through variants are to read, and how many suppose nothing."""

import json
from statistics import mean, median
from typing import Any

from timing import parse_arguments, print_header, print_row
from variant_paths import ninefold
from variants import rows_of

KILLERS = 40


def paths_of(command: str, puzzles: list[str]) -> list[dict[str, Any]]:
    return [json.loads(line) for line in ninefold(f"{command} --json", "\n".join(puzzles))]


def main() -> None:
    arguments, _ = parse_arguments(__doc__)
    families = {row["id"]: row["family"] for row in map(json.loads, ninefold("techniques --json"))}

    def words_in(path: dict[str, Any]) -> int:
        steps = [step for step in path["steps"] if families[step["technique"]] != "singles"]
        return sum(len(step["text"].split()) for step in steps)

    def supposes_nothing(path: dict[str, Any]) -> bool:
        used = {families[step["technique"]] for step in path["steps"]}
        return path["status"] == "solved" and not used & {"variant-trials", "forcing"}

    folder = arguments.corpus / "variants"
    hard = [
        row["iss"]
        for row in rows_of(folder / "puzzles.tsv")
        if row["set"] in ("svjs", "lubaf") and row["size"] == "9"
    ]
    approachable = [row["puzzle"] for row in rows_of(folder / "approachable.tsv")]
    print_header(["puzzles", "with no supposition", "median words, singles apart"])
    for name, puzzles in (("svjs and lubaf", hard), ("approachable", approachable)):
        paths = paths_of("explain --needed --timeout 20", puzzles[:: arguments.stride])
        plain = sum(map(supposes_nothing, paths))
        print_row([name, f"{plain} of {len(paths)}", f"{median(map(words_in, paths)):.0f}"])
    killers = ninefold(f"generate --rules killer --stars 3 -n {KILLERS} --seed 1")
    words = mean(map(words_in, paths_of("hint", killers)))
    print(f"\nThe first hint of a killer of three stars has {words:.0f} words, as a mean.")


if __name__ == "__main__":
    main()
