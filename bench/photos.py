"""Prints how well the corpus's photos are read, apart for the puzzles that training never saw."""

import csv
import json
import shlex
import statistics
import subprocess
import time
import zlib
from collections import Counter
from pathlib import Path

from timing import NINEFOLD, parse_arguments, print_header, print_row


def score(photo: Path, row: dict[str, str]) -> Counter[str]:
    command = [*shlex.split(NINEFOLD), "hint", "--json", "--techniques", "singles", str(photo)]
    result = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)
    givens = result["puzzle"] or ""
    entries = result.get("position", {}).get("entries", "." * 81)
    unsure = result.get("unsure")
    written = [
        entry == digit
        for entry, digit, given in zip(entries, row["all_digits"], row["givens"])
        if given == "." and digit not in ".0"
    ]
    if givens != row["givens"]:
        wrong = sum(ours != theirs for ours, theirs in zip(givens, row["givens"]))
        print(row["file"], f"{wrong} wrong, {len(unsure)} unsure" if givens else result["error"])
    return Counter(
        photos=1,
        right=int(givens == row["givens"]),
        silent=int(givens != row["givens"] and unsure == []),
        unsure=len(unsure or []),
        written=len(written),
        legible=sum(written),
    )


def main() -> None:
    arguments, _ = parse_arguments(__doc__)
    folder = arguments.corpus / "photos"
    with (folder / "labels.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))[:: arguments.stride]
    totals: dict[str, Counter[str]] = {}
    times = []
    for row in rows:
        # As train/stock.py has it.
        part = "held out" if zlib.crc32(row["givens"].encode()) % 5 == 0 else "trained on"
        start = time.perf_counter()
        counts = score(folder / row["file"], row)
        times.append(time.perf_counter() - start)
        totals.setdefault(f"{part}, {Path(row['file']).parent}", Counter()).update(counts)
    print(f"\nSeconds for a photo: median {statistics.median(times):.2f}, most {max(times):.2f}\n")
    print_header(["set", "photos", "all clues right", "silently wrong", "unsure cells", "entries"])
    for name, total in sorted(totals.items()):
        entries = f"{total['legible'] / total['written']:.1%}" if total["written"] else ""
        counted = [str(total[key]) for key in ("photos", "right", "silent")]
        print_row([name, *counted, f"{total['unsure'] / total['photos']:.1f}", entries])


if __name__ == "__main__":
    main()
