"""Prints how fast `ninefold candidates` is on the puzzles set for people, each less one rule.

A peer's file has one puzzle on each line, as ISS text.
"""

import json
import random
from pathlib import Path

from timing import NINEFOLD, parse_arguments
from variant_paths import ninefold
from variants import print_seconds, variant_sets


def drafts_of(corpus: Path) -> list[str]:
    """Each puzzle below 16×16, without one of its rules, which is no region."""
    chooser = random.Random(1)
    games = []
    for line in ninefold("convert --to game", "\n".join(variant_sets(corpus)["people"])):
        game = json.loads(line)
        loose = [rule for rule in game.get("rules", []) if rule["kind"] != "jigsaw"]
        if loose and len(game["givens"]) < 256:
            game["rules"].remove(chooser.choice(loose))
            games.append(json.dumps(game))
    return ninefold("convert --to iss", "\n".join(games))


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    drafts = drafts_of(arguments.corpus)[:: arguments.stride]
    commands = {"ninefold": f"{NINEFOLD} candidates --threads 1 {{}}", **peers}
    print_seconds({"drafts": drafts}, commands, arguments.rounds)


if __name__ == "__main__":
    main()
