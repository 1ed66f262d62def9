"""Shortcuts for plain 9×9s, which go straight to the lane engine and not through a session."""

from __future__ import annotations

import ctypes
from ctypes import c_bool
from typing import TYPE_CHECKING, Any

from ._call import Call
from ._errors import error_of
from ._inputs import (
    Part,
    changes_puzzles,
    is_array,
    items_of,
    parts_of,
    require_classic,
    require_digits,
    rows_of,
)
from ._native import in_parallel, solve_grids, solve_line, solve_lines, thread_count, to_plain
from ._puzzle import Puzzle

if TYPE_CHECKING:
    from ._inputs import Bytes

_NOT_PLAIN = 255  # as in door.cpp
_COUNTS = {"solved": 1, "multiple solutions": 2, "no solution": 0, "invalid": 0}
_Line = ctypes.c_char * 81


def solve(puzzle: str) -> str:
    """Returns the solution, or nothing unless the puzzle is plain and has just one."""
    if type(puzzle) is str or (isinstance(puzzle, Puzzle) and not puzzle._game):
        if len(puzzle) == 81 and puzzle.isascii():
            solution = _Line()
            if solve_line(puzzle.encode(), solution):
                return solution.raw.decode()
    return ""


def _solve_array(array: Any, workers: int) -> tuple[Bytes, Bytes]:
    import numpy

    rows, cancel = rows_of(array), c_bool()
    grids, counts = numpy.empty_like(rows), numpy.empty(len(rows), numpy.uint8)

    def work(part: Part) -> None:
        targets = grids[part.first :].ctypes.data, counts[part.first :].ctypes.data
        if not solve_grids(part.items.ctypes.data, len(part.items), *targets, cancel):
            require_digits(part)
            raise MemoryError

    for _ in in_parallel(work, parts_of(rows, 1 << 16, workers), workers, cancel):
        pass
    return grids.reshape(array.shape), counts


def _solve_plain(lines: list[Any], cancel: c_bool) -> tuple[list[str], bytearray]:
    size = len(lines)
    if set(map(type, lines)) != {str}:
        lines = [
            line if isinstance(line, str) and not getattr(line, "_game", "") else ""
            for line in lines
        ]
    text = "\0".join(lines).encode(errors="replace")
    written, found = ctypes.create_string_buffer(82 * size), ctypes.create_string_buffer(size)
    if length := solve_lines(text, len(text), size, written, found, cancel):
        return str(memoryview(written)[: length - 1], "ascii").split("\n"), bytearray(found)
    return [""] * size, bytearray([_NOT_PLAIN] * size)


def _solve_lines(part: Part, options: dict[str, Any], cancel: c_bool) -> tuple[list[str], bytes]:
    """Plain lines go through the lanes together, and the others through a session."""
    lines = [""] * len(part.items) if changes_puzzles(options) else part.items
    grids, counts = _solve_plain(lines, cancel)
    if _NOT_PLAIN not in counts:
        return grids, counts
    others = [i for i, count in enumerate(counts) if count == _NOT_PLAIN]
    call = Call("solve_many", options, cancel=cancel)
    call.feed_items([(part.first + i, part.items[i]) for i in others])
    for i, result in zip(others, call.results(lambda result: result)):
        if result["status"] not in _COUNTS:
            raise error_of(result, f"item {part.first + i}: ")
        grids[i], counts[i] = result.get("solution", ""), _COUNTS[result["status"]]
    return grids, counts


def solve_many(puzzles: Any, options: dict[str, Any], threads: int | None) -> tuple[Any, Any]:
    options, workers, cancel = to_plain(options), thread_count(threads), c_bool()
    if is_array(puzzles):
        require_classic(options)
        return _solve_array(puzzles, workers)
    grids: list[str] = []
    counts: list[int] = []
    parts = parts_of(items_of(puzzles, options), 1 << 13, workers)
    for solved in in_parallel(
        lambda part: _solve_lines(part, options, cancel), parts, workers, cancel
    ):
        grids += solved[0]
        counts += solved[1]
    return grids, counts
