"""Fits the effort scale to players' mean times, and compares it with other measures.

It needs the build of `make test`. Copy the habits that it prints to src/rating/player.hpp and the
prices to src/rating/effort.cpp; the row "effort, as built" shows what those files hold now.
"""

import argparse
import csv
import itertools
import json
import math
import os
import random
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

from timing import ROOT, print_header, print_row

Habits = tuple[int, ...]
Table = list[list[float]]

HABITS: list[Habits] = list(itertools.product((4, 8, 16), (1, 2, 4, 8), (4, 8, 16)))
PRICES = ("kPositive", "kNegative", "kLook", "kNotes")
STALL_SECONDS = 105.0  # Too few of the puzzles need a guess to fit its price.
FOLDS = 10


@dataclass(frozen=True)
class Times:
    puzzles: list[str]
    seconds: list[float]
    players: list[float]


@dataclass(frozen=True)
class Fit:
    loss: float
    habits: Habits
    prices: list[float]


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def run(program: str, words: list[str], puzzles: list[str]) -> list[str]:
    command = [str(ROOT / "build" / program), *words]
    text = "\n".join(puzzles) + "\n"
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def probe(words: list[str], puzzles: list[str]) -> Table:
    lines = run("bench/effort_probe", words, puzzles)
    return [[float(word) for word in line.split()] for line in lines]


def dot(a: list[float], b: list[float]) -> float:
    return sum(x * y for x, y in zip(a, b))


def ranks(values: list[float]) -> list[float]:
    """Ties share the mean of their ranks."""
    places: dict[float, list[int]] = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [(places[value][0] + places[value][-1]) / 2 for value in values]


def spearman(a: list[float], b: list[float], weights: list[float]) -> float:
    def centred(values: list[float]) -> list[float]:
        mean = dot(values, weights) / sum(weights)
        return [(value - mean) * math.sqrt(weight) for value, weight in zip(values, weights)]

    x, y = centred(ranks(a)), centred(ranks(b))
    return dot(x, y) / math.sqrt(dot(x, x) * dot(y, y))


def least_squares(rows: Table) -> list[float]:
    """The factors by which the other columns best add up to the last."""
    columns = [list(column) for column in zip(*rows)]
    system = [[dot(a, b) for b in columns] for a in columns[:-1]]
    for i in range(len(system)):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[value - row[i] * p for value, p in zip(row, pivot)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]


def predict(prices: list[float], tally: list[float]) -> float:
    return dot([*prices, STALL_SECONDS], tally)


def fit_prices(habits: Habits, tallies: Table, times: Times, rows: list[int]) -> Fit:
    """Gauss-Newton on the logarithm of the time, since errors grow with the time."""
    prices = [4.0, 10.0, 1.0, 50.0]
    for _ in range(4):
        system = []
        for i in rows:
            guess, weight = predict(prices, tallies[i]), math.sqrt(times.players[i])
            slopes = [weight * count / guess for count in tallies[i][: len(PRICES)]]
            system.append([*slopes, weight * math.log(times.seconds[i] / guess)])
        prices = [max(0.0, price + step) for price, step in zip(prices, least_squares(system))]
    errors = [math.log(times.seconds[i] / predict(prices, tallies[i])) ** 2 for i in rows]
    weights = [times.players[i] for i in rows]
    return Fit(dot(errors, weights) / sum(weights), habits, prices)


def fit(tallies: dict[Habits, Table], times: Times, rows: list[int]) -> Fit:
    fits = (fit_prices(habits, table, times, rows) for habits, table in tallies.items())
    return min(fits, key=lambda candidate: candidate.loss)


def cross_validate(tallies: dict[Habits, Table], times: Times) -> list[float]:
    """Each puzzle's time, by habits and prices that were chosen without its fold."""
    order = list(range(len(times.puzzles)))
    random.Random(1).shuffle(order)
    predicted = [0.0] * len(order)
    for fold in range(FOLDS):
        held_out = set(order[fold::FOLDS])
        best = fit(tallies, times, [i for i in order if i not in held_out])
        for i in held_out:
            predicted[i] = predict(best.prices, tallies[best.habits][i])
    return predicted


def rival_measures(puzzles: list[str]) -> dict[str, list[float]]:
    rivals = {"singles on offer, negated": [-row[0] for row in probe(["offer"], puzzles)]}
    try:
        lines = run("ninefold", ["rate", "--scale", "se", "--json", "-"], puzzles)
        rivals["SE"] = [float(json.loads(line)["se"]) for line in lines]
    except (OSError, subprocess.CalledProcessError):
        print("SE is left out: `build/ninefold rate` failed.\n")
    return rivals


def report_fit(times: Times) -> None:
    tallies = {habits: probe(["tally", *map(str, habits)], times.puzzles) for habits in HABITS}
    best = fit(tallies, times, list(range(len(times.puzzles))))
    print("Habits: line {}, cell {}, follow_up {}".format(*best.habits))
    prices = (f"{name} {price * 1000:.0f}" for name, price in zip(PRICES, best.prices))
    print("Prices in milliseconds:", ", ".join(prices))
    print(f"Root mean square error of the logarithm: {math.sqrt(best.loss):.3f}")

    before = os.times()
    built = [row[0] for row in probe(["effort"], times.puzzles * 5)]
    after = os.times()
    took = sum(after[2:4]) - sum(before[2:4])  # the children's user and system time
    print(f"Speed: {len(built) / took:,.0f} puzzles a second\n")

    measures = {
        "effort, cross-validated": cross_validate(tallies, times),
        "effort, as built": built[: len(times.puzzles)],
        **rival_measures(times.puzzles),
    }
    print_header(["Measure", "Spearman, weighed by players", "Unweighed"])
    for name, values in measures.items():
        both = (times.players, [1.0] * len(values))
        print_row([name, *(f"{spearman(values, times.seconds, w):.3f}" for w in both)])


def report_study(rows: list[dict[str, str]]) -> None:
    """These times are never fitted."""
    print_header(["Class", "Expert's seconds", "Effort", "Spread", "Breadth", "Narrowest"])
    for name in sorted({row["class"] for row in rows}):
        copies = [row for row in rows if row["class"] == name]
        expert = statistics.mean(float(row["seconds"]) for row in copies)
        efforts = probe(["effort"], [row["puzzle"] for row in copies])
        means = (f"{statistics.mean(column):.1f}" for column in zip(*efforts))
        print_row([name, f"{expert:.0f}", *means])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, default=ROOT.parent / "shared" / "corpus")
    folder = parser.parse_args().corpus / "human"
    rows = read_table(folder / "mean_times.tsv")
    report_fit(
        Times(
            puzzles=[row["puzzle"] for row in rows],
            seconds=[float(row["mean_seconds"]) for row in rows],
            players=[float(row["players"]) for row in rows],
        )
    )
    print()
    report_study(read_table(folder / "isomorph_study.tsv"))


if __name__ == "__main__":
    main()
