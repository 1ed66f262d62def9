"""Puzzles to order. src/json/packages/orders.cpp says why a run is drafted and then admitted."""

import time
from collections.abc import Iterable, Iterator
from ctypes import c_bool
from typing import Any

from ._errors import Error, Stuck, TimedOut
from ._native import ask, ask_at_length, in_parallel, thread_count
from ._puzzle import Puzzle, puzzle_of, text_of
from ._single import Names, seed_text

Range = float | tuple[float | None, float | None]
Level = int | str | tuple[int | str | None, int | str | None]
Order = dict[str, Any]
Draft = tuple[list[Puzzle], list[str]]


def order_of(count: int, seed: int | None, **parts: Any) -> Order:
    """As the core takes it, and fit to be sent more than once."""
    if not hasattr(count, "__index__") or not 0 <= count < 2**31:
        raise Error("`count` must be a whole number from 0 to 2,147,483,647")
    order = {key: list(part) if isinstance(part, Iterator) else part for key, part in parts.items()}
    for key in order.keys() & {"near", "exclude"}:
        puzzles = [order[key]] if isinstance(order[key], str) else order[key]
        order[key] = [text_of(puzzle, f"`{key}`: ") for puzzle in puzzles]
    return {**order, "seed": seed_text(seed)}


def batch_size(order: Order) -> int:
    """It raises for an order that is known to be impossible."""
    return int(ask("draft", order)[0])


def draft(order: Order, numbers: range, cancel: c_bool | None = None) -> Draft:
    """The puzzles with these numbers, and their keys."""
    *made, _ = ask("draft", {**order, "first": numbers.start, "count": len(numbers)}, cancel=cancel)
    if len(made) < len(numbers):
        raise TimedOut(f"timed out before puzzle {numbers.start + len(made) + 1}")
    return [puzzle_of(entry) for entry, _ in made], [key for _, key in made]


def replacements(order: Order, keys: Iterable[list[str]]) -> dict[int, Puzzle]:
    """By number, for the puzzles that are isomorphs of earlier ones."""
    data = "\n".join(key for part in keys for key in part).encode()
    found = dict(ask_at_length("admit", order, data=data))
    for number, entry in found.items():
        if entry is None:
            raise Stuck(f"after {number} puzzles, the order gave only their isomorphs")
    return {number: puzzle_of(entry) for number, entry in found.items()}


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    level: Level | None = None,
    stars: Level | None = None,
    se: Range | None = None,
    effort: Range | None = None,
    di: Range | None = None,
    te: Range | None = None,
    requires: str | None = None,
    needs: str | None = None,
    clues: Range | None = None,
    symmetry: Names = (),
    minimal: bool = False,
    pattern: str | None = None,
    near: Iterable[str] = (),
    exclude: Iterable[str] = (),
    rules: Names = (),
    size: int | None = None,
    box: tuple[int, int] | None = None,
    alphabet: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Puzzle]:
    """The puzzles that `ninefold generate` gives for the same options and seed.

    A range is one value, or its two ends, of which None is open. `level` and `stars` are one
    order: 3, "hard", (3, 4), "hard..expert" or "2/5". `timeout` is for the whole run.
    """
    parts = {key: part for key, part in locals().items() if key != "threads"}
    order = order_of(**parts)
    start = time.monotonic()

    def with_time_left() -> Order:
        spent = time.monotonic() - start
        return order if timeout is None else {**order, "timeout": max(0, timeout - spent)}

    # Every draft reads the order again, so they are few.
    step = max(1, min(16 * batch_size(order), count // (8 * thread_count(threads))))
    runs = (range(first, min(count, first + step)) for first in range(0, count, step))
    drafts = list(
        in_parallel(lambda run, cancel: draft(with_time_left(), run, cancel), runs, threads)
    )
    try:
        replaced = replacements(with_time_left(), (keys for _, keys in drafts))
    except Stuck:
        if with_time_left()["timeout"] == 0:
            raise TimedOut("timed out while replacing isomorphs") from None
        raise
    puzzles = (puzzle for made, _ in drafts for puzzle in made)
    return [replaced.get(number, puzzle) for number, puzzle in enumerate(puzzles)]
