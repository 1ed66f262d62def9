"""Prints how long the needed paths through variants are to read, and how soon a hint comes."""

import json
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

from explain import hint_milliseconds
from timing import parse_arguments, print_header, print_row
from variant_paths import ninefold
from variants import rows_of

KILLERS = 400


def paths_of(command: str, puzzles: list[str]) -> list[dict[str, Any]]:
    return [json.loads(line) for line in ninefold(f"{command} --json", "\n".join(puzzles))]


def games_along(puzzle: str, path: dict[str, Any]) -> Iterator[str]:
    """The 9×9 before each digit of its path, as a player who keeps no marks has it."""
    [line] = ninefold("convert --to game", puzzle)
    game = {**json.loads(line), "entries": [0] * 81}
    for step in path["steps"]:
        for value, _, row, _, column in step["place"]:
            yield json.dumps(game)
            game["entries"][int(row) * 9 + int(column) - 10] = int(value)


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
    print_header(["puzzles", "with no supposition", "median words, singles apart", "hint, p95"])
    for name, puzzles in (("svjs and lubaf", hard), ("approachable", approachable)):
        sample = puzzles[:: arguments.stride]
        paths = paths_of("explain --needed --timeout 20", sample)
        games = [
            game
            for puzzle, path in zip(sample, paths, strict=True)
            if path["status"] == "solved" and len(path["position"]["givens"]) == 81
            for game in games_along(puzzle, path)
        ]
        wait = hint_milliseconds(games[::5], "--timeout", "4", percentile=95)
        plain = sum(map(supposes_nothing, paths))
        print_row(
            [
                name,
                f"{plain} of {len(paths)}",
                f"{median(map(words_in, paths)):.0f}",
                f"{wait:.0f} ms",
            ]
        )
    killers = ninefold(f"generate --rules killer --stars 3 -n {KILLERS} --seed 1")
    words = mean(map(words_in, paths_of("hint", killers)))
    print(f"\nThe first hint of a killer of three stars has {words:.0f} words, as a mean.")


if __name__ == "__main__":
    main()
