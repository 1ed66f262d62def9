"""A puzzle that was read or made."""

import json
import os
from typing import IO, Any

from ._errors import InvalidPuzzle

Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]


class Puzzle(str):
    """A puzzle as one line, which also holds what a line cannot, such as a player's work.

    `Puzzle(text)` reads one, with the options of read().
    """

    note = ""
    """The other fields on its line."""
    _game = ""

    def __new__(cls, text: Source, **options: Any) -> "Puzzle":
        from ._commands import read

        puzzles = read(text, **options)
        if len(puzzles) != 1:
            raise InvalidPuzzle(f"found {len(puzzles)} puzzles, not one")
        return puzzles[0]

    @property
    def about(self) -> dict[str, str]:
        """Its title, author and the like, and the other columns of its table."""
        game = json.loads(self._game or "{}")
        return {**game.get("columns", {}), **game.get("about", {})}

    def svg(self) -> str:
        from ._commands import svg

        return svg(self)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __reduce__(self) -> tuple[Any, ...]:
        entry = {"puzzle": str(self), "note": self.note, "game": self._game}
        return puzzle_of, (entry if self.note or self._game else str(self),)


def puzzle_of(entry: str | dict[str, str]) -> Puzzle:
    if isinstance(entry, str):
        return str.__new__(Puzzle, entry)
    puzzle = str.__new__(Puzzle, entry["puzzle"])
    puzzle.note, puzzle._game = entry["note"], entry.get("game", "")
    return puzzle


def puzzle_on(line: str) -> Puzzle:
    """Takes a line that the core wrote."""
    puzzle, _, note = line.partition(" # ")
    return puzzle_of({"puzzle": puzzle, "note": note} if note else puzzle)


def with_note(text: str, note: str) -> Puzzle:
    puzzle = text if isinstance(text, Puzzle) else Puzzle(text)
    game = puzzle._game and json.dumps({**json.loads(puzzle._game), "note": note})
    return puzzle_of({"puzzle": str(puzzle), "note": note, "game": game})


def text_of(puzzle: object, place: str = "") -> str:
    """Returns all that the puzzle holds, for the core to read."""
    if isinstance(puzzle, Puzzle):
        return puzzle._game or (f"{puzzle} # {puzzle.note}" if puzzle.note else puzzle)
    if not isinstance(puzzle, str):
        raise InvalidPuzzle(
            f"{place}a puzzle is a str, and this is of type {type(puzzle).__name__}"
        )
    return puzzle
