"""The tools for hunting hard puzzles."""

import time
import warnings
from collections.abc import Iterator
from ctypes import c_bool
from itertools import chain
from typing import Any

from ._batches import Puzzles, each_result, keyed
from ._errors import Error, PuzzleWarning
from ._generate import Level, Range
from ._native import ask, ask_at_length, in_parallel, thread_count, unless_failed
from ._puzzle import Puzzle, puzzle_of, text_of

_EXPANSION, _ONE_MINIMAL, _ALL_MINIMALS, _NEIGHBOURS = range(4)  # as in hunter.hpp


def _one(puzzle: str, kind: int, timeout: float | None) -> Puzzle:
    options = {"kind": kind, "end": 1, "timeout": timeout}
    return puzzle_of(unless_failed(ask_at_length("hunt", options, [text_of(puzzle)])[-1]))


def expand(puzzle: str) -> Puzzle:
    """With its naked and hidden singles filled in."""
    return _one(puzzle, _EXPANSION, None)


def minimise(puzzle: str, *, timeout: float | None = None) -> Puzzle:
    """A minimal puzzle among its clues."""
    return _one(puzzle, _ONE_MINIMAL, timeout)


def _hunt(
    puzzle: str, options: dict[str, Any], threads: int | None, timeout: float | None
) -> Iterator[Puzzle]:
    """It raises for a bad puzzle at once, and then searches a little ahead of its reader."""
    texts, start = [text_of(puzzle)], time.monotonic()
    count = unless_failed(ask_at_length("hunt", {**options, "timeout": timeout}, texts)[0])
    if count >= 2**31:
        raise Error(f"there are {count} ways to remove that many clues, too many to search")
    step = max(1, min(16, count // (8 * thread_count(threads))))

    def search(first: int, cancel: c_bool) -> list[Puzzle]:
        left = None if timeout is None else max(0, timeout - (time.monotonic() - start))
        parts = {"first": first, "end": min(count, first + step), "timeout": left}
        found = ask("hunt", options | parts, texts, cancel=cancel)
        unless_failed(found[0])
        return [puzzle_of(entry) for entry in found[1:]]

    return chain.from_iterable(in_parallel(search, range(0, count, step), threads))


def minimals(
    puzzle: str, *, threads: int | None = None, timeout: float | None = None
) -> Iterator[Puzzle]:
    """Every minimal puzzle among its clues."""
    return _hunt(puzzle, {"kind": _ALL_MINIMALS}, threads, timeout)


def neighbours(
    puzzle: str,
    remove: int = 1,
    add: int = 1,
    *,
    same_pattern: bool = False,
    minimal: bool = False,
    isomorphs: bool = True,
    threads: int | None = None,
    timeout: float | None = None,
) -> Iterator[Puzzle]:
    """Every puzzle with one solution that lacks `remove` of the clues, and has `add` others."""
    options = {"remove": remove, "add": add, "same_pattern": same_pattern, "minimal": minimal}
    found = _hunt(puzzle, {"kind": _NEIGHBOURS, **options}, threads, timeout)
    return found if isomorphs else _new_classes(found, {key for key, _ in keyed([puzzle], 1)})


def _new_classes(puzzles: Iterator[Puzzle], seen: set[str]) -> Iterator[Puzzle]:
    for key, puzzle in keyed(puzzles, 1):
        if key not in seen:
            seen.add(key)
            yield puzzle


def sift(
    puzzles: Puzzles,
    *,
    level: Level | None = None,
    se: Range | None = None,
    effort: Range | None = None,
    di: Range | None = None,
    te: Range | None = None,
    stars: Level | None = None,
    b: Range | None = None,
    bxb: Range | None = None,
    backdoor: Range | None = None,
    requires: str | None = None,
    needs: str | None = None,
    threads: int | None = None,
    timeout: float | None = None,
) -> list[str]:
    """The lines that meet every condition, as they were. Each is rated only as far as that needs.

    One that has no rating is left out with a warning.
    """
    options = {key: part for key, part in locals().items() if key not in ("puzzles", "threads")}
    passed = []
    for index, line, passes in each_result("sift", options, puzzles, 64, threads):
        if isinstance(passes, dict):
            warnings.warn(f"item {index} is left out: {passes['error']}", PuzzleWarning, 2)
        elif passes:
            passed.append(line)
    return passed
