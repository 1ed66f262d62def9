"""Writes _commands.py into a folder: a typed function for each one in the table of commands."""

import json
import sys
import textwrap
from pathlib import Path
from typing import Any

from schema_classes import classes

Function = dict[str, Any]

IMPORTS = {
    "_arrays": "Grades",
    "_errors": "Error InvalidPuzzle MultipleSolutions NoSolution PuzzleWarning Stuck TimedOut",
    "_inputs": "Puzzles",
    "_puzzle": "Puzzle",
    "_results": "Comparison Diagnosis Explanation Grade Step Verification",
    "_schema": "Candidates Count Rating Technique",
}
OPENING = """# Made by function_source.py from the table of commands.
from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _arrays, _lanes
from ._call import Call
from ._inputs import Claim, Work, is_array, lines_of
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
    "answers": "Iterable[Work] | Array",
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
    "puzzles": "Puzzles | Array",
    "work": "Work",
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
    "each": ("list[str]", "{call}.each()"),
    "stream": ("Iterator[Puzzle]", "{call}.stream()"),
    "text": ("str", "{call}.text()"),
}
ON_LINES = {"puzzles": "puzzles: Puzzles"}
ON_ARRAYS = {"puzzles": "puzzles: Array"}
# The functions that give arrays too: for each way to call one, its parameters and its type.
OVERLOADS: dict[str, list[tuple[dict[str, str], str]]] = {
    "solve_many": [(ON_ARRAYS, "tuple[Bytes, Bytes]"), (ON_LINES, "tuple[list[str], list[int]]")],
    "dedupe": [(ON_ARRAYS, "Bytes"), (ON_LINES, "list[str]")],
    "canonical_many": [(ON_ARRAYS, "Bytes"), (ON_LINES, "list[str]")],
    "shuffle_many": [
        ({**ON_ARRAYS, "solutions": "solutions: Array"}, "tuple[Bytes, Bytes]"),
        ({**ON_ARRAYS, "solutions": "solutions: None = None"}, "Bytes"),
        ({**ON_LINES, "solutions": "solutions: None = None"}, "list[str]"),
    ],
    "grade_many": [({**ON_ARRAYS, "answers": "answers: Array"}, "Grades"), ({}, "list[Grade]")],
    "generate": [
        ({"array": "array: Literal[True]"}, "Bytes"),
        ({"array": "array: Literal[False] = False"}, "list[Puzzle]"),
    ],
}
# Parameters that only Python has, with their help.
OWN_PARAMETERS = {
    "shuffle_many": {"solutions: Array | None = None": "An array to move alike, and return second"},
    "generate": {"array: bool = False": "Return an array of (n, 81)"},
}
# What comes before the call of the core's function: the condition, and what is returned then.
SHORTCUTS = {
    "solve": ("not ({changes}) and (found := _lanes.solve(puzzle))", "found"),
    "canonical_many": ("is_array(puzzles)", "_arrays.canonical(puzzles, {options}, threads)"),
    "shuffle_many": (
        "is_array(puzzles) or solutions is not None",
        "_arrays.shuffle(puzzles, solutions, {options}, threads)",
    ),
    "grade_many": (
        "is_array(puzzles) and is_array(answers)",
        "_arrays.grade(puzzles, answers, {options}, threads)",
    ),
    "generate": ("array", "_arrays.array_of({call}.text())"),
}
THREADS = {"key": "threads", "type": "integer", "default": None, "help": "Default: all cores"}


def parameter(option: dict[str, Any]) -> str:
    kind = TYPES[option["type"]] + (" | None" if option["default"] is None else "")
    return f"{option['key']}: {kind} = {option['default']!r}"


def signature(name: str, parameters: dict[str, str], kind: str) -> str:
    return f"def {name}({', '.join(parameters.values())}) -> {kind}:"


def source_of(function: Function) -> str:
    name, takes, key = function["name"], function["takes"], function["key"]
    shown = function["options"] + [THREADS] * function["is_parallel"]
    own = {text.partition(":")[0]: text for text in OWN_PARAMETERS.get(name, {})}
    inputs = [word for word in takes if word in INPUTS]
    by_key = {option["key"]: parameter(option) for option in shown} | own
    first = {
        word: f"{word}: {INPUTS[word]}" if word in inputs else by_key.pop(word) for word in takes
    }
    parameters = {**first, "*": "*", **by_key}

    values = {
        one["key"]: ("lines_of({})" if one["type"] == "puzzles" else "{}").format(one["key"])
        for one in function["options"]
    }
    options = "{" + ", ".join(f"{word!r}: {value}" for word, value in values.items()) + "}"
    passed = [f"{word}={word}" for word in inputs + ["threads"] * function["is_parallel"]]
    blanks = {
        "key": key,
        "options": options,
        "call": f"Call({', '.join([repr(name), options, *passed])})",
        "changes": " or ".join(word for word in values if word != "timeout"),
    }
    kind, value = (text.format(**blanks) for text in GIVES[function["gives"]])

    lines = []
    for narrowed, returned in OVERLOADS.get(name, []):
        # An array is iterable too, so the overloads overlap.
        ignore = "  # type: ignore[misc]" * (
            narrowed.get("puzzles") == ON_ARRAYS["puzzles"]
            and "solutions: Array" not in narrowed.values()
        )
        lines += ["@overload", f"{signature(name, parameters | narrowed, returned)} ...{ignore}"]
    helps = [(one["key"], one["help"]) for one in shown]
    helps += [(word, OWN_PARAMETERS[name][text]) for word, text in own.items()]
    paragraphs = [function["summary"], "", *(f"{word}: {text}." for word, text in helps)]
    docstring = "\n".join(textwrap.fill(text, 96, subsequent_indent="  ") for text in paragraphs)
    lines += [
        signature(name, parameters, "Any" if name in OVERLOADS else kind),
        f"    {docstring!r}",
    ]
    if name in SHORTCUTS:
        condition, shortcut = (text.format(**blanks) for text in SHORTCUTS[name])
        lines += [f"    if {condition}:", f"        return {shortcut}"]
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
        Path(sys.argv[1], module).write_text(text)
