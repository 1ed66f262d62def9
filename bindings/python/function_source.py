"""Writes ninefold/_commands.py: a typed function for each one in the core's table of commands."""

import json
import sys
import textwrap
from pathlib import Path
from typing import Any

from schema_classes import classes

Function = dict[str, Any]

IMPORTS = {
    "_errors": "Error InvalidPuzzle MultipleSolutions NoSolution PuzzleWarning Stuck TimedOut",
    "_inputs": "Puzzles",
    "_puzzle": "Puzzle",
    "_results": "Comparison Diagnosis Explanation Step Verification",
    "_schema": "Candidates Count Rating Technique",
}
OPENING = """# Made by function_source.py from the table of commands.
from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, overload

from . import _lanes
from ._call import Call
from ._inputs import Claim
from ._puzzle import Source

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    from ._inputs import Bytes

    Array = NDArray[numpy.integer[Any]]

Names = str | Iterable[str]
Range = float | tuple[float | None, float | None]
Level = int | str | tuple[int | str | None, int | str | None]
"""
INPUTS = {
    "puzzle": "str",
    "other": "str",
    "puzzles": "Puzzles | Array",
    "explanation": "Claim",
    "source": "Source",
}
TYPES = {
    "flag": "bool",
    "integer": "int",
    "number": "float",
    "text": "str",
    "names": "Names",
    "range": "Range",
    "level": "Level",
    "box": "tuple[int, int]",
    "seed": "int",
    "puzzles": "Iterable[str]",
}
# For each kind of thing that a function gives: its type, and how to get it from the call.
GIVES = {
    "line": ("str", "str({call}.field({key!r}))"),
    "number": ("int", "int({call}.field({key!r}))"),
    "lines": ("list[str]", "list({call}.field({key!r}))"),
    "result": ("{key}", "{call}.result({key})"),
    "results": ("list[{key}]", "{call}.results({key})"),
    "solved": ("Any", "_lanes.solve_many(puzzles, {options}, threads)"),
    "kept": ("Any", "{call}.kept()"),
    "passed": ("list[str]", "{call}.passed()"),
    "entries": ("list[Puzzle]", "{call}.entries()"),
    "puzzle": ("Puzzle", "{call}.puzzle()"),
    "puzzles": ("list[Puzzle]", "{call}.puzzles()"),
    "stream": ("Iterator[Puzzle]", "{call}.stream()"),
    "text": ("str", "{call}.text()"),
}
# These give an array for an array, and a list for lines.
OVERLOADS = {
    "solved": {"Array": "tuple[Bytes, Bytes]", "Puzzles": "tuple[list[str], list[int]]"},
    "kept": {"Array": "Bytes", "Puzzles": "list[str]"},
}
THREADS = {"key": "threads", "type": "integer", "default": None, "help": "Default: all cores"}


def parameter(option: dict[str, Any]) -> str:
    kind = TYPES[option["type"]] + (" | None" if option["default"] is None else "")
    return f"{option['key']}: {kind} = {option['default']!r}"


def source_of(function: Function) -> str:
    name, takes, key = function["name"], function["takes"], function["key"]
    shown = function["options"] + [THREADS] * function["is_parallel"]
    inputs = [word for word in takes if word in INPUTS]
    by_key = {option["key"]: parameter(option) for option in shown}
    first = [f"{word}: {INPUTS[word]}" if word in inputs else by_key.pop(word) for word in takes]
    parameters = ", ".join([*first, "*", *by_key.values()])

    keys = [option["key"] for option in function["options"]]
    options = "{" + ", ".join(f"{word!r}: {word}" for word in keys) + "}"
    passed = [f"{word}={word}" for word in inputs + ["threads"] * function["is_parallel"]]
    call = f"Call({', '.join([repr(name), options, *passed])})"
    kind, value = (
        text.format(key=key, call=call, options=options) for text in GIVES[function["gives"]]
    )

    lines = []
    for given, returned in OVERLOADS.get(function["gives"], {}).items():
        narrowed = parameters.replace(INPUTS["puzzles"], given)
        overlaps = "  # type: ignore[misc]" * (given == "Array")  # an array is iterable too
        lines += ["@overload", f"def {name}({narrowed}) -> {returned}: ...{overlaps}"]
    paragraphs = [function["summary"], "", *(f"{one['key']}: {one['help']}." for one in shown)]
    docstring = "\n".join(textwrap.fill(text, 96, subsequent_indent="  ") for text in paragraphs)
    lines += [f"def {name}({parameters}) -> {kind}:", f"    {docstring!r}"]
    if name == "solve":
        changes = " or ".join(word for word in keys if word != "timeout")
        lines += [
            f"    if not ({changes}) and (found := _lanes.solve(puzzle)):",
            "        return found",
        ]
    return "\n".join([*lines, f"    return {value}"])


def made_modules(description: str) -> dict[str, str]:
    """Returns the text of each, from what `ninefold --reference functions` prints."""
    functions = json.loads(description)
    names = " ".join(IMPORTS.values()).split() + [function["name"] for function in functions]
    imports = "".join(
        f"from .{part} import {words.replace(' ', ', ')}\n" for part, words in IMPORTS.items()
    )
    parts = [OPENING + imports, f"__all__ = {sorted(names)!r}", *map(source_of, functions)]
    return {"_commands.py": "\n\n\n".join(parts) + "\n", "_schema.py": classes()}


if __name__ == "__main__":
    for module, text in made_modules(sys.stdin.read()).items():
        (Path(__file__).parent / "ninefold" / module).write_text(text)
