"""What a made picture shows: a game in some state of play."""

from dataclasses import dataclass

import numpy as np

from ink import Rng

ROWS, COLUMNS = np.divmod(np.arange(81), 9)
BOXES = ROWS // 3 * 3 + COLUMNS // 3
SEES = (ROWS[:, None] == ROWS) | (COLUMNS[:, None] == COLUMNS) | (BOXES[:, None] == BOXES)


@dataclass(frozen=True)
class Game:
    givens: list[int]
    solution: list[int]
    entries: list[int]
    marks: list[list[int]]


def played(givens: list[int], solution: list[int], rng: Rng) -> Game:
    """Four in five games have entries, some of them a mistake, and half have pencil marks."""
    progress = 0 if rng.random() < 0.2 else rng.uniform(0.05, 0.95)
    entries = [0 if g or rng.random() > progress else d for g, d in zip(givens, solution)]
    if any(entries) and rng.random() < 0.15:
        cell = rng.choice(np.flatnonzero(entries))
        entries[cell] = (entries[cell] + int(rng.integers(8))) % 9 + 1
    filled = np.array(givens) + entries
    marked_share = rng.choice([0, 0, 1, rng.uniform(0.2, 0.8)])
    marks: list[list[int]] = [[] for _ in range(81)]
    for cell in np.flatnonzero((filled == 0) & (rng.random(81) < marked_share)):
        left = {digit for digit in range(1, 10) if rng.random() < 0.9} - set(filled[SEES[cell]])
        marks[cell] = sorted(left | {solution[cell]})
    return Game(givens, solution, entries, marks)


def random_game(rng: Rng) -> Game:
    """Training sees single cells, so its digits need obey no rule."""
    digits = rng.integers(1, 10, 81)
    return played((digits * (rng.random(81) < rng.uniform(0.24, 0.42))).tolist(), list(digits), rng)
