"""Solves, explains, rates, generates and transforms Sudoku.

A puzzle is text in any format that Ninefold reads. Every call runs without the GIL, and Ctrl-C
ends it. A `timeout` is in seconds, for each puzzle.
"""

from ._batches import Puzzles, dedupe, rate_many, solve_many
from ._errors import (
    Error,
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    PuzzleWarning,
    Stuck,
    TimedOut,
)
from ._generate import generate
from ._hunt import expand, minimals, minimise, neighbours, sift
from ._puzzle import Puzzle, read, write
from ._results import Diagnosis, Explanation, Step, Verification
from ._schema import Rating
from ._single import canonical, check, count, explain, hint, rate, shuffle, solutions, solve, verify

__all__ = [
    "Diagnosis",
    "Error",
    "Explanation",
    "InvalidPuzzle",
    "MultipleSolutions",
    "NoSolution",
    "Puzzle",
    "PuzzleWarning",
    "Puzzles",
    "Rating",
    "Step",
    "Stuck",
    "TimedOut",
    "Verification",
    "canonical",
    "check",
    "count",
    "dedupe",
    "expand",
    "explain",
    "generate",
    "hint",
    "minimals",
    "minimise",
    "neighbours",
    "rate",
    "rate_many",
    "read",
    "shuffle",
    "sift",
    "solutions",
    "solve",
    "solve_many",
    "verify",
    "write",
]

# Tracebacks and pickles then name a class as users import it.
for _public in (globals()[_name] for _name in __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__
