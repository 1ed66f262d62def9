"""Puzzles, and reading and writing them."""

import json
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from ._errors import InvalidPuzzle, PuzzleWarning
from ._native import ask, ask_at_length, unless_failed

Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]


class Puzzle(str):
    """A puzzle as one line, which also holds what a line cannot, such as a player's work.

    `Puzzle(text)` reads one, with the options of read().
    """

    note = ""
    """The other fields on its line."""
    _game = ""

    def __new__(cls, text: Source, **options: Any) -> "Puzzle":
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
        return str(ask("draw", {}, [text_of(self)])[0])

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


def with_note(puzzle: Puzzle, note: str) -> Puzzle:
    game = puzzle._game and json.dumps({**json.loads(puzzle._game), "note": note})
    return puzzle_of({"puzzle": str(puzzle), "note": note, "game": game})


def text_of(puzzle: object, place: str = "") -> str:
    """All of it, for the core to read."""
    if isinstance(puzzle, Puzzle):
        return puzzle._game or (f"{puzzle} # {puzzle.note}" if puzzle.note else puzzle)
    if not isinstance(puzzle, str):
        raise InvalidPuzzle(
            f"{place}a puzzle is a str, and this is of type {type(puzzle).__name__}"
        )
    return puzzle


def entries_in(source: Source, options: dict[str, Any]) -> list[Any]:
    if isinstance(source, os.PathLike):
        source = Path(source).read_bytes()
    content = source.read() if hasattr(source, "read") else source
    if isinstance(content, str):
        content = content.encode(errors="replace")
    if not isinstance(content, bytes):
        raise InvalidPuzzle(f"give text, bytes, a Path or a file, not {type(content).__name__}")
    return ask_at_length("read", options, data=content)


def puzzles_of(entries: list[Any], skip_bad: bool = False) -> list[Puzzle]:
    puzzles = []
    for entry in entries:
        if isinstance(entry, str) or "error" not in entry:
            puzzles.append(puzzle_of(entry))
        elif skip_bad:
            warnings.warn(f"line {entry['line']} is left out: {entry['error']}", PuzzleWarning, 3)
        else:
            unless_failed(entry, f"line {entry['line']}: ")
    return puzzles


def read(
    source: Source,
    *,
    format: str | None = None,
    alphabet: str | None = None,
    box: tuple[int, int] | None = None,
    rules: str | Iterable[str] = (),
    ignore_unread: bool = False,
    skip_bad: bool = False,
) -> list[Puzzle]:
    """The puzzles in a text, a Path or an open file. A str is never taken for a file's name.

    A bad record raises, or with `skip_bad` is left out with a warning.
    """
    options = {"format": format, "alphabet": alphabet, "box": box, "rules": rules}
    return puzzles_of(entries_in(source, {**options, "ignore_unread": ignore_unread}), skip_bad)


def write(puzzles: str | Iterable[str], format: str = "line") -> str:
    """The text of a file, or links. It warns of what the format has no room for."""
    items = [puzzles] if isinstance(puzzles, str) else puzzles
    texts = [text_of(puzzle) for puzzle in items]
    return str(ask("write", {"format": format}, texts, place=lambda index: f"item {index}: ")[0])
