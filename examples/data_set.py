"""Writes a CSV of rated puzzles with their solutions: python3 data_set.py FILE [COUNT]"""

import csv
import sys

import ninefold

path = sys.argv[1]
count = int(sys.argv[2]) if len(sys.argv) > 2 else 100_000

# One run never repeats a puzzle or an isomorph, but two runs could, so the whole is deduplicated.
puzzles: list[str] = []
seed = 0
while missing := count - len(puzzles):
    minimal = ninefold.generate(missing // 2, minimal=True, seed=seed)
    symmetric = ninefold.generate(missing - missing // 2, symmetry="rotate180", seed=seed + 1)
    puzzles = ninefold.dedupe([*puzzles, *minimal, *symmetric])
    seed += 2

solutions, _ = ninefold.solve_many(puzzles)
ratings = ninefold.rate_many(puzzles, scales=["se", "stars"])

with open(path, "w", newline="") as file:
    table = csv.writer(file)
    table.writerow(["puzzle", "solution", "clues", "level", "se"])
    for puzzle, solution, rating in zip(puzzles, solutions, ratings):
        table.writerow([puzzle, solution, 81 - puzzle.count("."), rating.level, rating.se])
