"""Makes a training and a test set that have no class of isomorphs in common, and scores answers.

docs/data-sets.md says how to use it.
"""

import argparse
import json
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from typing import Any

import ninefold

KINDS = {"classic": None, "killer": "killer", "thermo": "thermo", "jigsaw": "jigsaw"}
LEVELS = ["easy", "medium", "hard"]


def row_of(puzzle: str, kind: str, rating: ninefold.Rating) -> dict[str, Any]:
    path = ninefold.explain(puzzle, needed=True)
    if not ninefold.verify(path):
        raise RuntimeError(f"a step of {puzzle} does not follow")
    return {
        "kind": kind,
        "level": rating.level,
        "se": rating.se,
        "puzzle": str(puzzle),
        "prompt": ninefold.write(puzzle, "prompt"),
        "trace": [step.text for step in path.steps],
        "solution": ninefold.solve(puzzle),
    }


def make(folder: Path, train: int, test: int, seed: int) -> None:
    rows: dict[str, list[dict[str, Any]]] = {"test": [], "train": []}
    used: list[str] = []
    for name, count in [("test", test), ("train", train)]:
        for (kind, rules), level in product(KINDS.items(), LEVELS):
            puzzles: list[str] = []
            while missing := count - len(puzzles):
                seed += 1
                drawn = ninefold.generate(missing, rules=rules, level=level, seed=seed)
                puzzles += ninefold.dedupe(drawn, against=used + puzzles)
            used += puzzles
            ratings = ninefold.rate_many(puzzles, scales=["stars"] if rules else ["stars", "se"])
            rows[name] += (row_of(p, kind, rating) for p, rating in zip(puzzles, ratings))
    folder.mkdir(parents=True, exist_ok=True)
    for name, some in rows.items():
        lines = (json.dumps({"id": f"{name}-{i}", **row}) + "\n" for i, row in enumerate(some))
        (folder / f"{name}.jsonl").write_text("".join(lines))


def rows_by_id(path: Path) -> dict[str, dict[str, Any]]:
    rows = [json.loads(line) for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
    if repeats := [key for key, times in Counter(row["id"] for row in rows).items() if times > 1]:
        raise SystemExit(f"{path} has {repeats[0]} twice")
    return {row["id"]: row for row in rows}


def score(test: Path, answers: Path) -> None:
    rows, replies = rows_by_id(test), rows_by_id(answers)
    if strangers := replies.keys() - rows.keys():
        raise SystemExit(f"{test} has no {min(strangers)}")
    texts = [replies[key]["answer"] if key in replies else "" for key in rows]
    grades = ninefold.grade_many([row["puzzle"] for row in rows.values()], texts)
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for row, grade in zip(rows.values(), grades):
        tally[f"{row['kind']} {row['level']}"][grade.status] += 1
    tally["all"] = sum(tally.values(), Counter())
    print(f"{'':16}correct    wrong  incomplete")
    for group, counts in tally.items():
        print(f"{group:16}{counts['correct']:7}{counts['wrong']:9}{counts['incomplete']:12}")


parser = argparse.ArgumentParser(description=__doc__)
jobs = parser.add_subparsers(required=True)
making = jobs.add_parser("make", help="write FOLDER/train.jsonl and FOLDER/test.jsonl")
making.add_argument("folder", type=Path)
making.add_argument("--train", type=int, default=100, help="puzzles of each kind and level")
making.add_argument("--test", type=int, default=10, help="the same for the test set")
making.add_argument("--seed", type=int, default=0)
making.set_defaults(job=make)
scoring = jobs.add_parser("score", help='score lines such as {"id": "test-0", "answer": "..."}')
scoring.add_argument("test", type=Path)
scoring.add_argument("answers", type=Path)
scoring.set_defaults(job=score)
arguments = vars(parser.parse_args())
arguments.pop("job")(**arguments)
