"""Prints how well the pictures of train/unseen.py are read: clues, entries and an app's marks."""

import json
import re
import shlex
import statistics
import subprocess
import time
from collections import Counter
from typing import Any

from timing import NINEFOLD, ROOT, parse_arguments, print_header, print_row

FOLDER = ROOT / "build" / "made-photos"


def score(label: dict[str, Any], command: str) -> Counter[str]:
    """A refusal is not right, and not silent either."""
    words = [word.replace("{}", str(FOLDER / label["file"])) for word in shlex.split(command)]
    result = subprocess.run(words, capture_output=True, text=True)
    if not result.stdout.startswith("{"):
        print(label["file"], label["theme"], result.stderr.strip(), sep=": ")
        return Counter(pictures=1)
    game = json.loads(result.stdout)
    unsure = set(re.findall(r"r\dc\d", result.stderr))
    read = zip(
        game["givens"],
        game.get("entries", [0] * 81),
        game.get("centre", game.get("corner", [[]] * 81)),
    )
    wrong = {
        f"r{cell // 9 + 1}c{cell % 9 + 1}": (ours, true)
        for cell, (ours, true) in enumerate(
            zip(read, zip(label["givens"], label["entries"], label["marks"]))
        )
        if ours != true
    }
    if wrong:
        listed = (name + "?" * (name in unsure) for name in wrong)
        print(label["file"], label["theme"], " ".join(listed), sep=": ")
    return Counter(
        pictures=1,
        digits=int(all(ours[:2] == true[:2] for ours, true in wrong.values())),
        whole=int(not wrong),
        silent=int(not wrong.keys() <= unsure),
        unsure=len(unsure),
    )


def main() -> None:
    arguments, peers = parse_arguments(__doc__)
    if not (FOLDER / "labels.json").exists():
        raise SystemExit("make the pictures first, with /usr/bin/python3 train/unseen.py")
    labels = json.loads((FOLDER / "labels.json").read_text())[:: arguments.stride]
    for name, command in (peers or {"ninefold": NINEFOLD + " convert --to game {}"}).items():
        totals: dict[str, Counter[str]] = {}
        times = []
        for label in labels:
            if arguments.sets and not {label["kind"], label["theme"]} & set(arguments.sets):
                continue
            start = time.perf_counter()
            counts = score(label, command)
            times.append(time.perf_counter() - start)
            for key in (label["kind"], f"{label['kind']}, {label['theme']}"):
                totals.setdefault(key, Counter()).update(counts)
        print(f"\n{name}, seconds: median {statistics.median(times):.2f}, most {max(times):.2f}\n")
        print_header(
            ["set", "pictures", "digits right", "marks too", "silently wrong", "unsure cells"]
        )
        for key, total in sorted(totals.items()):
            counted = [str(total[count]) for count in ("pictures", "digits", "whole", "silent")]
            print_row([key, *counted, f"{total['unsure'] / total['pictures']:.1f}"])


if __name__ == "__main__":
    main()
