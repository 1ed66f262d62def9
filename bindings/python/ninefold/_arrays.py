"""The functions for NumPy arrays of 9×9s, which go straight to arrays.cpp."""

from __future__ import annotations

import operator
import secrets
import warnings
from collections.abc import Callable
from ctypes import c_bool
from typing import TYPE_CHECKING, Any, NamedTuple

from ._call import Call
from ._errors import Error, InvalidPuzzle, PuzzleWarning
from ._inputs import Part, is_array, parts_of, require_classic, require_digits, rows_of
from ._native import canonical_grids, grade_grids, in_parallel, shuffle_grids, thread_count

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    from ._inputs import Bytes

# In the order of Grade::Outcome.
_STATUSES = ["correct", "wrong", "incomplete", "no solution"]


class Grades(NamedTuple):
    """For each answer its `status`, and for each of its cells whether it is wrong or missing."""

    status: NDArray[numpy.str_]
    wrong: NDArray[numpy.bool_]
    missing: NDArray[numpy.bool_]


def array_of(text: str) -> Bytes:
    """Takes lines that the core wrote. An empty one, for an item that failed, becomes zeros."""
    import numpy

    lines = [line or "." * 81 for line in text.splitlines()]
    cells = "".join(lines).encode().replace(b".", b"0")
    if set(map(len, lines)) - {81} or (cells and not cells.isdigit()):
        raise Error("an array holds only classic 9×9s in the usual digits")
    return numpy.frombuffer(cells, numpy.uint8).reshape(-1, 81) - numpy.uint8(ord("0"))


def _in_parts(
    job: Callable[..., bool],
    inputs: list[Bytes],
    outputs: list[Any],
    threads: int | None,
    further: Callable[[Part], tuple[int, ...]] = lambda _: (),
) -> None:
    """Calls `job(rows, count, other inputs, outputs, further arguments)` for each part."""

    def work(part: Part) -> None:
        count = len(part.items)
        rows, *others = (array[part.first :].ctypes.data for array in inputs + outputs)
        if not job(rows, count, *others, *further(part)):
            for array in inputs:
                require_digits(Part(part.first, array[part.first :][:count]))
            raise MemoryError

    workers = thread_count(threads)
    for _ in in_parallel(work, parts_of(inputs[0], 1 << 13, workers), workers, c_bool()):
        pass


def _rows_beside(array: Any, rows: Bytes, name: str) -> Bytes:
    if not is_array(array) or len(array) != len(rows):
        raise InvalidPuzzle(
            f"`{name}` must be an array with a row for each of the {len(rows)} puzzles"
        )
    return rows_of(array)


def canonical(puzzles: Any, options: dict[str, Any], threads: int | None) -> Bytes:
    import numpy

    require_classic(options)
    rows = rows_of(puzzles)
    forms, clashes = numpy.empty_like(rows), numpy.empty(len(rows), bool)
    _in_parts(canonical_grids, [rows], [forms, clashes], threads)
    if len(failed := clashes.nonzero()[0]):
        message = f"item {failed[0]} has no result: its digits clash ({len(failed)} such in all)"
        warnings.warn(message, PuzzleWarning)
    return forms.reshape(puzzles.shape)


def shuffle(puzzles: Any, solutions: Any, options: dict[str, Any], threads: int | None) -> Any:
    import numpy

    if not is_array(puzzles):
        raise Error("`solutions` goes with an array of puzzles; for lines, solve the copies")
    if solutions is not None and options["keep_symmetry"]:
        raise Error("give `solutions` or `keep_symmetry`, not both")
    require_classic(options)
    rows = rows_of(puzzles)
    if options["seed"] is None and not options["apply"]:
        options = {**options, "seed": secrets.randbits(64)}
    Call("shuffle_many", options)  # for its refusals

    def moved(some: Bytes) -> Bytes:
        if options["only"] or options["apply"] or options["keep_symmetry"]:
            return array_of(Call("shuffle_many", options, threads, puzzles=some).text(False))
        copies, seed = numpy.empty_like(some), operator.index(options["seed"])
        _in_parts(shuffle_grids, [some], [copies], threads, lambda part: (seed, part.first))
        return copies

    copies = moved(rows).reshape(puzzles.shape)
    if solutions is None:
        return copies
    # A row's transform follows from the seed and its index alone.
    return copies, moved(_rows_beside(solutions, rows, "solutions")).reshape(solutions.shape)


def grade(puzzles: Any, answers: Any, options: dict[str, Any], threads: int | None) -> Grades:
    import numpy

    require_classic(options)
    rows = rows_of(puzzles)
    given = _rows_beside(answers, rows, "answers")
    outcomes = numpy.zeros(len(rows), numpy.uint8)
    wrong, missing = (numpy.zeros(answers.shape, bool) for _ in range(2))
    _in_parts(grade_grids, [rows, given], [outcomes, wrong, missing], threads)
    return Grades(numpy.array(_STATUSES)[outcomes], wrong, missing)
