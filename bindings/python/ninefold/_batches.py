"""The functions of many puzzles, which use all cores."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Iterable, Iterator, Sized
from ctypes import c_bool
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, overload

from ._errors import InvalidPuzzle
from ._native import ask, in_parallel, solve_grids, solve_lines, thread_count, unless_failed
from ._puzzle import Puzzle, entries_in, puzzles_of, text_of, with_note
from ._schema import Rating
from ._single import Names

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Bytes: TypeAlias = NDArray[numpy.uint8]

Puzzles: TypeAlias = Iterable[str] | os.PathLike[str]
"""Lines; or a whole text, a Path or an open file, in any format."""

_NOT_PLAIN = 255  # as in door.cpp
_COUNTS = {"solved": 1, "multiple solutions": 2, "no solution": 0, "invalid": 0}


class Part(NamedTuple):
    first: int
    items: Any
    """A list of lines, or the rows of an array."""


def _is_array(puzzles: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return (
        numpy is not None and isinstance(puzzles, numpy.ndarray) and puzzles.dtype.kind not in "UO"
    )


def _rows_of(array: Any) -> Bytes:
    """The array itself, if it is of uint8 and contiguous."""
    import numpy

    if array.dtype.kind not in "iu" or array.shape[1:] not in ((81,), (9, 9)):
        raise InvalidPuzzle(
            f"the array must be of integers and (n, 81), not {array.dtype} {array.shape}"
        )
    rows = array.reshape(-1, 81)
    if rows.dtype != numpy.uint8:
        _require_digits(Part(0, rows))
    return numpy.ascontiguousarray(rows, numpy.uint8)


def _require_digits(part: Part) -> None:
    for row, cell in zip(*((part.items < 0) | (part.items > 9)).nonzero()):
        value = part.items[row, cell]
        raise InvalidPuzzle(
            f"item {part.first + row}: cell {cell} holds {value}, which is not 0 to 9"
        )


def _parts(puzzles: Any, largest: int, threads: int | None) -> Iterator[Part]:
    """Small enough for each thread to get several."""
    if isinstance(puzzles, str | bytes | os.PathLike) or hasattr(puzzles, "read"):
        puzzles = (
            [puzzles]
            if isinstance(puzzles, Puzzle)
            else puzzles_of(entries_in(puzzles, {"bare": True}))
        )
    if not isinstance(puzzles, Iterable):
        raise InvalidPuzzle(f"give an array or lines, not {type(puzzles).__name__}")
    share = (
        len(puzzles) // (8 * thread_count(threads)) if isinstance(puzzles, Sized) else largest // 8
    )
    size = max(largest // 256, 1, min(largest, share))
    if _is_array(puzzles):
        rows = _rows_of(puzzles)
        yield from (Part(first, rows[first : first + size]) for first in range(0, len(rows), size))
        return
    lines, first = iter(puzzles), 0
    while items := list(islice(lines, size)):
        yield Part(first, items)
        first += len(items)


def _is_remark(line: object) -> bool:
    return isinstance(line, str) and line.strip()[:1] in ("", "#")


def _answers(
    command: str,
    options: dict[str, Any],
    part: Part,
    cancel: c_bool,
    chosen: Iterable[int] | None = None,
) -> list[tuple[int, Any]]:
    """The result for each item that is no remark, with its place in the part."""
    places = range(len(part.items)) if chosen is None else chosen
    texts, data = [], part.items
    if isinstance(part.items, list):
        places = [i for i in places if not _is_remark(part.items[i])]
        texts, data = [text_of(part.items[i], f"item {part.first + i}: ") for i in places], b""
    kept = list(places)
    results = ask(command, options, texts, data, cancel, lambda i: f"item {part.first + kept[i]}: ")
    return list(zip(kept, results))


def _solve_array(array: Any, threads: int | None) -> tuple[Bytes, Bytes]:
    import numpy

    rows = _rows_of(array)
    grids, counts = numpy.empty_like(rows), numpy.empty(len(rows), numpy.uint8)

    def work(part: Part, cancel: c_bool) -> None:
        targets = grids[part.first :].ctypes.data, counts[part.first :].ctypes.data
        if not solve_grids(part.items.ctypes.data, len(part.items), *targets, cancel):
            _require_digits(part)
            raise MemoryError

    for _ in in_parallel(work, _parts(rows, 1 << 16, threads), threads):
        pass
    return grids.reshape(array.shape), counts


def _solve_lines(part: Part, cancel: c_bool, timeout: float | None) -> tuple[list[str], bytes]:
    """Plain lines go through the lanes together, and the others one by one."""
    lines, size = part.items, len(part.items)
    if set(map(type, lines)) != {str}:
        lines = [
            line if isinstance(line, str) and not getattr(line, "_game", "") else ""
            for line in lines
        ]
    text = "\0".join(lines).encode(errors="replace")
    written, found = ctypes.create_string_buffer(82 * size), ctypes.create_string_buffer(size)
    if length := solve_lines(text, len(text), size, written, found, cancel):
        grids, counts = str(memoryview(written)[: length - 1], "ascii").split("\n"), bytearray(
            found
        )
    else:
        grids, counts = [""] * size, bytearray([_NOT_PLAIN] * size)
    if _NOT_PLAIN not in counts:
        return grids, counts
    others = [i for i in range(size) if counts[i] == _NOT_PLAIN]
    for i, result in _answers("solve", {"timeout": timeout}, part, cancel, others):
        if result["status"] not in _COUNTS:
            unless_failed(result, f"item {part.first + i}: ")
        grids[i], counts[i] = result.get("solution", ""), _COUNTS[result["status"]]
    grids = [grid for grid, count in zip(grids, counts) if count != _NOT_PLAIN]
    return grids, counts.replace(bytes([_NOT_PLAIN]), b"")


@overload
def solve_many(  # type: ignore[misc]  # an array is iterable too
    puzzles: NDArray[numpy.integer[Any]], *, threads: int | None = None
) -> tuple[Bytes, Bytes]:
    ...


@overload
def solve_many(
    puzzles: Puzzles, *, threads: int | None = None, timeout: float | None = None
) -> tuple[list[str], list[int]]:
    ...


def solve_many(
    puzzles: Any, *, threads: int | None = None, timeout: float | None = None
) -> tuple[Any, Any]:
    """The solutions, and for each puzzle whether it has 0, 1, or 2 and more.

    An array of shape (n, 81) or (n, 9, 9), with 0 for a blank, gives arrays; lines give lists.
    Where the count is not 1, the solution is all zeros, or "".
    """
    if _is_array(puzzles):
        return _solve_array(puzzles, threads)
    grids: list[str] = []
    counts: list[int] = []
    parts = _parts(puzzles, 1 << 13, threads)
    for solved in in_parallel(
        lambda part, cancel: _solve_lines(part, cancel, timeout), parts, threads
    ):
        grids += solved[0]
        counts += solved[1]
    return grids, counts


def each_result(
    command: str, options: dict[str, Any], puzzles: Any, largest: int, threads: int | None
) -> Iterator[tuple[int, Any, Any]]:
    """The place, the item and the result of each puzzle."""

    def work(part: Part, cancel: c_bool) -> list[tuple[int, Any, Any]]:
        return [
            (part.first + i, part.items[i], result)
            for i, result in _answers(command, options, part, cancel)
        ]

    for results in in_parallel(work, _parts(puzzles, largest, threads), threads):
        yield from results


def rate_many(
    puzzles: Puzzles | NDArray[numpy.integer[Any]],
    *,
    scales: Names = (),
    threads: int | None = None,
    timeout: float | None = None,
) -> list[Rating]:
    """A rating for each. One whose `status` is not "rated" has its `error`, and no values."""
    options = {"scales": scales if isinstance(scales, str) else list(scales), "timeout": timeout}
    return [Rating(result) for _, _, result in each_result("rate", options, puzzles, 64, threads)]


def keyed(puzzles: Any, threads: int | None) -> Iterator[tuple[str, Any]]:
    """Each puzzle, after a key that only its isomorphs share."""
    for index, item, key in each_result("key", {}, puzzles, 4096, threads):
        yield unless_failed(key, f"item {index}: "), item


@overload
def dedupe(  # type: ignore[misc]
    puzzles: NDArray[numpy.integer[Any]], *, threads: int | None = None
) -> Bytes:
    ...


@overload
def dedupe(puzzles: Puzzles, *, merge_notes: bool = False, threads: int | None = None) -> list[str]:
    ...


def dedupe(puzzles: Any, *, merge_notes: bool = False, threads: int | None = None) -> Any:
    """The first puzzle of each class of isomorphs, as it was; or with the notes of them all."""
    firsts: dict[str, Any] = {}
    notes: dict[str, dict[str, None]] = {}  # as sets that keep their order
    for key, item in keyed(puzzles, threads):
        if merge_notes:
            item = item if isinstance(item, Puzzle) else Puzzle(item)
            notes.setdefault(key, {}).update(dict.fromkeys(map(str.strip, item.note.split(";"))))
        firsts.setdefault(key, item)
    for key, parts in notes.items():
        firsts[key] = with_note(firsts[key], "; ".join(filter(None, parts)))
    if not _is_array(puzzles):
        return list(firsts.values())
    import numpy

    return numpy.array(list(firsts.values()), numpy.uint8).reshape(-1, *puzzles.shape[1:])
