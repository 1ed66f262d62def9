"""The functions of one puzzle."""

import ctypes
import json
import secrets
from collections.abc import Iterable
from typing import Any

from ._errors import Error, error_of
from ._native import ask, ask_at_length, solve_line, unless_failed
from ._puzzle import Puzzle, puzzle_of, text_of, with_note
from ._results import Diagnosis, Explanation, Verification
from ._schema import Rating

Names = str | Iterable[str]
_Line = ctypes.c_char * 81


def _result(command: str, puzzle: str, options: dict[str, Any]) -> Any:
    return ask_at_length(command, options, [text_of(puzzle)])[0]


def _with_key(key: str, result: dict[str, Any]) -> dict[str, Any]:
    """For the results that still have something to say of a puzzle that is not sound."""
    if key not in result:
        raise error_of(result)
    return result


def seed_text(seed: int | None) -> str:
    return str(secrets.randbits(63) if seed is None else seed)


def solve(puzzle: str, *, timeout: float | None = None) -> str:
    """The solution as a line, proved to be the only one."""
    if type(puzzle) is str or (isinstance(puzzle, Puzzle) and not puzzle._game):
        if len(puzzle) == 81 and puzzle.isascii():
            solution = _Line()
            if solve_line(puzzle.encode(), solution):
                return solution.raw.decode()
    return str(unless_failed(_result("solve", puzzle, {"timeout": timeout}))["solution"])


def count(puzzle: str, *, limit: int = 2000, timeout: float | None = None) -> int:
    """The number of solutions. Counting stops at the limit."""
    options = {"limit": limit, "timeout": timeout}
    return int(unless_failed(_result("count", puzzle, options))["count"])


def solutions(puzzle: str, *, limit: int = 2000, timeout: float | None = None) -> list[str]:
    """The solutions up to the limit, in the same order on every run."""
    options = {"limit": limit, "lists": True, "timeout": timeout}
    return list(unless_failed(_result("count", puzzle, options))["solutions"])


def check(puzzle: str, *, limit: int = 2000, timeout: float | None = None) -> Diagnosis:
    """Whether the puzzle is sound, or what was miscopied. Givens that clash are a finding too."""
    return Diagnosis(
        _with_key("text", _result("check", puzzle, {"limit": limit, "timeout": timeout}))
    )


def explain(
    puzzle: str,
    *,
    needed: bool = False,
    shortest: float = 0,
    techniques: Names = (),
    uniqueness: bool = True,
    timeout: float | None = None,
) -> Explanation:
    """The path, with the `status` "solved" if it gets to the end.

    `shortest` is the seconds to spend looking for fewer and simpler hard steps.
    """
    options = {
        "needed": needed,
        "shortest": shortest,
        "techniques": techniques,
        "uniqueness": uniqueness,
        "timeout": timeout,
    }
    return Explanation(_with_key("steps", _result("explain", puzzle, options)))


def hint(
    puzzle: str,
    *,
    needed: bool | None = None,
    all: bool = False,
    grade: int = 3,
    techniques: Names = (),
    uniqueness: bool = True,
    timeout: float | None = None,
) -> Explanation:
    """The player's `mistakes`, the `suspects` if there is no solution, or else the way to a digit.

    `needed=False` gives just the easiest step, and `all` every step on offer.
    """
    options = {
        "needed": needed,
        "all": all,
        "grade": grade,
        "techniques": techniques,
        "uniqueness": uniqueness,
        "timeout": timeout,
    }
    return Explanation(_with_key("steps", _result("hint", puzzle, options)))


def verify(
    explanation: Explanation | dict[str, Any] | str, *, timeout: float | None = None
) -> Verification:
    """Proves each step of an explanation or a hint, which may also be its dict or its JSON."""
    claim = explanation._data if isinstance(explanation, Explanation) else explanation
    try:
        data = (claim if isinstance(claim, str) else json.dumps(claim)).encode()
    except (TypeError, ValueError) as error:
        raise Error(f"this is not an explanation: {error}") from None
    [result] = ask_at_length("verify", {"timeout": timeout}, data=data)
    return Verification(result if result["status"] == "rejected" else unless_failed(result))


def rate(puzzle: str, *, scales: Names = (), timeout: float | None = None) -> Rating:
    """On the scales that are named, or else on those that `ninefold rate` gives."""
    return Rating(unless_failed(_result("rate", puzzle, {"scales": scales, "timeout": timeout})))


def canonical(puzzle: str) -> Puzzle:
    """The row-minlex form, which all isomorphs share, with the note. For classics up to 9×9."""
    form = puzzle_of(unless_failed(ask("canon", {}, [text_of(puzzle)])[0]))
    return with_note(form, puzzle.note) if isinstance(puzzle, Puzzle) and puzzle.note else form


def shuffle(
    puzzle: str, count: int = 1, *, seed: int | None = None, keep_symmetry: bool = False
) -> list[Puzzle]:
    """Copies that look different and solve alike."""
    options = {"count": count, "seed": seed_text(seed), "keep_symmetry": keep_symmetry}
    return [puzzle_of(entry) for entry in unless_failed(_result("shuffle", puzzle, options))]
