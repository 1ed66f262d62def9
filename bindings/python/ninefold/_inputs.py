"""What users give as puzzles, in the forms that the core takes."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sized
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ._errors import Error, InvalidPuzzle
from ._native import to_json
from ._puzzle import Puzzle, Source, text_of
from ._results import Explanation

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Bytes: TypeAlias = NDArray[numpy.uint8]

Puzzles: TypeAlias = Iterable[str] | os.PathLike[str]
"""Lines; or a whole text, a Path or an open file, in any format."""
Claim: TypeAlias = Explanation | dict[str, Any] | str
"""An explanation, its dict or its JSON."""

Work: TypeAlias = str | Iterable[Any]
"""An answer, moves or entries: text, a list, or an array."""

READING = ("alphabet", "box", "rules", "ignore_unread")
"""The options that change how a puzzle is read."""


class Part(NamedTuple):
    first: int
    items: Any
    """A list of lines, or the rows of an array."""


def is_array(puzzles: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return (
        numpy is not None and isinstance(puzzles, numpy.ndarray) and puzzles.dtype.kind not in "UO"
    )


def rows_of(array: Any) -> Bytes:
    """Returns the array itself, if it is of uint8 and contiguous."""
    import numpy

    if array.dtype.kind not in "iu" or array.shape[1:] not in ((81,), (9, 9)):
        raise InvalidPuzzle(
            f"the array must be of integers and (n, 81), not {array.dtype} {array.shape}"
        )
    rows = array.reshape(-1, 81)
    if rows.dtype != numpy.uint8:
        require_digits(Part(0, rows))
    return numpy.ascontiguousarray(rows, numpy.uint8)


def require_digits(part: Part) -> None:
    for row, cell in zip(*((part.items < 0) | (part.items > 9)).nonzero()):
        value = part.items[row, cell]
        raise InvalidPuzzle(
            f"item {part.first + row}: cell {cell} holds {value}, which is not 0 to 9"
        )


def items_of(puzzles: Any, options: dict[str, Any], bare: bool = True) -> Any:
    """Returns lines or an array, and reads a whole text or a file to get them."""
    from ._commands import read

    if isinstance(puzzles, Puzzle):
        return [puzzles]
    if isinstance(puzzles, str | bytes | os.PathLike) or hasattr(puzzles, "read"):
        return read(puzzles, bare=bare, **{key: options[key] for key in READING if key in options})
    if not isinstance(puzzles, Iterable):
        raise InvalidPuzzle(f"give an array or lines, not {type(puzzles).__name__}")
    return puzzles


def lines_of(puzzles: Any) -> Any:
    """Returns the puzzles of an option, which may be given as those of a batch are, as lines."""
    if puzzles is None or (isinstance(puzzles, str) and not puzzles):
        return None
    if isinstance(puzzles, str) and "\n" not in puzzles:
        return [text_of(puzzles)]
    if is_array(puzzles):
        require_digits(Part(0, rows := rows_of(puzzles)))
        text = (rows + ord("0")).tobytes().decode()
        return [text[at : at + 81] for at in range(0, len(text), 81)]
    return [text_of(line) for line in items_of(puzzles, {}) if not is_remark(line)]


def changes_puzzles(options: dict[str, Any]) -> bool:
    return bool(options["alphabet"] or options["box"] or options["rules"])


def require_classic(options: dict[str, Any]) -> None:
    if changes_puzzles(options):
        raise Error("an array holds classic 9×9s, so it takes no `alphabet`, `box` or `rules`")


def attempts_of(puzzles: Any, answers: Any) -> list[str]:
    """Returns each puzzle with its answer, as a line that `grade` reads."""
    if isinstance(answers, str | bytes) or not isinstance(answers, Iterable):
        raise InvalidPuzzle("`answers` must be a list or an array, with one for each puzzle")
    lines = lines_of(puzzles) if is_array(puzzles) else list(map(text_of, puzzles))
    given = list(answers)
    if len(lines) != len(given):
        raise InvalidPuzzle(f"there are {len(lines)} puzzles, and {len(given)} answers")
    return [to_json({"puzzle": line, "answer": answer}) for line, answer in zip(lines, given)]


def parts_of(items: Any, largest: int, workers: int) -> Iterator[Part]:
    """The parts are small enough for each worker to get several."""
    share = len(items) // (8 * workers) if isinstance(items, Sized) else largest // 8
    size = max(largest // 256, 1, min(largest, share))
    if is_array(items):
        rows = rows_of(items)
        yield from (Part(first, rows[first : first + size]) for first in range(0, len(rows), size))
        return
    lines, first = iter(items), 0
    while some := list(islice(lines, size)):
        yield Part(first, some)
        first += len(some)


def is_remark(line: object) -> bool:
    return isinstance(line, str) and line.strip()[:1] in ("", "#")


def bytes_of(source: Source) -> bytes:
    if isinstance(source, os.PathLike):
        source = Path(source).read_bytes()
    content = source.read() if hasattr(source, "read") else source
    if isinstance(content, str):
        content = content.encode(errors="replace")
    if not isinstance(content, bytes):
        raise InvalidPuzzle(f"give text, bytes, a Path or a file, not {type(content).__name__}")
    return content


def json_of(explanation: Claim) -> bytes:
    claim = explanation._data if isinstance(explanation, Explanation) else explanation
    try:
        return (claim if isinstance(claim, str) else json.dumps(claim)).encode()
    except (TypeError, ValueError) as error:
        raise Error(f"this is not an explanation: {error}") from None
