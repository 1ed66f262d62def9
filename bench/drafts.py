"""Prints how fast `ninefold candidates` is on the puzzles set for people, each less one rule.

A peer's file has one puzzle on each line, as ISS text.
"""

import json
import random
import tempfile
from pathlib import Path
from statistics import median

from timing import (
    NINEFOLD,
    figure,
    parse_arguments,
    print_header,
    print_row,
    ratios,
    spread,
    timed_rounds,
)
from variant_paths import ninefold
from variants import variant_sets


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
    print("Seconds of CPU time for the whole set, whole process, one thread.\n")
    print_header(["drafts", *commands, "× the best peer"])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "drafts"
        path.write_text("\n".join(drafts) + "\n")
        runs = {label: (command, path) for label, command in commands.items()}
        ours, *theirs = timed_rounds(runs, arguments.rounds).values()
    times = [spread(ours), *(figure(median(peer)) for peer in theirs)]
    print_row([str(len(drafts)), *times, spread(ratios(ours, *theirs))])


if __name__ == "__main__":
    main()
