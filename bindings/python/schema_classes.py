"""Writes ninefold/_schema.py: a typed class for each result in docs/schema.json."""

import json
import keyword
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
RESULTS = [
    "Candidates",
    "Comparison",
    "Count",
    "Diagnosis",
    "Explanation",
    "Grade",
    "Rating",
    "Technique",
    "Verification",
]
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
OPENING = """# Made by schema_classes.py from docs/schema.json.
from __future__ import annotations

from collections.abc import Sequence

from ._result import Result
"""

Schema = dict[str, Any]


class Writer:
    def __init__(self) -> None:
        self.definitions = json.loads((HERE / "../../docs/schema.json").read_text())["definitions"]
        self.classes: dict[str, str] = {}

    def type_of(self, schema: Schema, name: str, wrappers: list[str]) -> str:
        """`name` is for an object that has none. The classes in the type join `wrappers`."""
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            return self.type_of(self.definitions[name], name, wrappers)
        if "anyOf" in schema:
            return " | ".join(self.type_of(one, name, wrappers) for one in schema["anyOf"])
        if "enum" in schema:
            return "str"
        if "properties" in schema:
            self.add_class(name, schema)
            wrappers.append(name)
            return name
        kind = schema["type"]
        if kind == "object":
            return f"dict[str, {self.type_of(schema['additionalProperties'], name, wrappers)}]"
        if kind == "array":
            item = self.type_of(schema["items"], name.removesuffix("s"), wrappers)
            return f"{'Sequence' if wrappers else 'list'}[{item}]"
        return " | ".join(SCALARS[one] for one in (kind if isinstance(kind, list) else [kind]))

    def add_class(self, name: str, schema: Schema) -> None:
        if name in self.classes:
            return
        base = self.type_of(schema["allOf"][0], "", []) if "allOf" in schema else "Result"
        self.classes[name] = ""  # a refutation holds refutations
        required = schema.get("required", [])
        text = f"\n\nclass {name}({base}):\n    _required = frozenset({required!r})\n"
        for key, field in schema["properties"].items():
            wrappers: list[str] = []
            kind = self.type_of(field, key.title(), wrappers)
            if key not in required and not kind.endswith("None"):
                kind += " | None"
            text += (
                f"\n    @property\n    def {key}{'_' * keyword.iskeyword(key)}(self) -> {kind}:\n"
            )
            if "description" in field:
                text += f"        {field['description']!r}\n"
            text += f"        value: {kind} = self._get({', '.join([repr(key), *wrappers])})\n"
            text += "        return value\n"
        self.classes[name] = text


def classes() -> str:
    writer = Writer()
    for name in RESULTS:
        writer.add_class(name, writer.definitions[name])
    return OPENING + "".join(writer.classes.values())
