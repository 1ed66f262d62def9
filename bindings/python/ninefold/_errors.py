"""What the package raises, and warns of."""

from typing import Any


class Error(ValueError):
    """The base of all that Ninefold raises; by itself, a wrong option. It names the cause."""


class InvalidPuzzle(Error):
    """Text that is not one puzzle, givens that clash, or a puzzle that the function cannot take."""


class NoSolution(Error):
    pass


class MultipleSolutions(Error):
    pass


class Stuck(Error):
    """The puzzle is beyond a scale, or an order has run out of puzzles."""


class TimedOut(Error):
    pass


class PuzzleWarning(UserWarning):
    """Something was passed over in reading, or has no room in a format."""


def error_of(failure: dict[str, Any], place: str = "") -> Error:
    kinds = {
        "no solution": NoSolution,
        "multiple solutions": MultipleSolutions,
        "stuck": Stuck,
        "timed out": TimedOut,
    }
    return kinds.get(failure["status"], InvalidPuzzle)(place + failure["error"])
