"""The results that offer more than their keys."""

import html
from collections.abc import Sequence
from typing import Any

from . import _schema


class Diagnosis(_schema.Diagnosis):
    """True if the puzzle is valid."""

    def __bool__(self) -> bool:
        return self.status == "valid"

    def __str__(self) -> str:
        return self.text


class Verification(_schema.Verification):
    """True if every step follows."""

    def __bool__(self) -> bool:
        return self.status == "verified"


class Comparison(_schema.Comparison):
    """True if the two puzzles are isomorphs."""

    def __bool__(self) -> bool:
        return self.status == "same"


class Grade(_schema.Grade):
    """True if the answer is correct."""

    def __bool__(self) -> bool:
        return self.status == "correct"


class Step(_schema.Step):
    def __init__(self, explanation: dict[str, Any], index: int) -> None:
        super().__init__(explanation["steps"][index])
        self._explanation = explanation
        self._index = index

    def svg(self) -> str:
        """The step, drawn on the position before it."""
        from ._commands import step_svg

        return step_svg(self._explanation, self._index)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        return f'{self.svg()}<p style="white-space: pre-wrap">{html.escape(self.text)}</p>'


class Explanation(_schema.Explanation):
    @property
    def steps(self) -> Sequence[Step]:
        return [Step(self._data, index) for index in range(len(self._data["steps"]))]

    def __str__(self) -> str:
        if self.mistakes:
            return "mistakes in " + ", ".join(self.mistakes)
        if self.hint:
            return self.hint + ("\nstuck" if self.status == "stuck" else "")
        lines = [f"{number}. {step}" for number, step in enumerate(self.steps, 1)]
        return "\n".join([*lines, self.status])
