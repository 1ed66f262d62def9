"""The base of the classes that are made from the schema."""

import copy
from typing import Any, ClassVar


class Result:
    """An object that the command line prints with --json. A key that it lacks reads as None."""

    _required: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data

    def to_dict(self) -> dict[str, Any]:
        """For json.dump, or as a row of a table."""
        return copy.deepcopy(self._data)

    def _get(self, key: str, *kinds: type["Result"]) -> Any:
        """Each object in the value becomes the first of the kinds whose keys it has."""

        def wrapped(value: Any) -> Any:
            if isinstance(value, list):
                return [wrapped(item) for item in value]
            if isinstance(value, dict) and kinds:
                return next(kind(value) for kind in kinds if kind._required <= value.keys())
            return value

        return wrapped(self._data.get(key))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._data == other._data

    def __repr__(self) -> str:
        brief = (
            f"{key}={value!r}"
            if not isinstance(value, dict | list) or len(str(value)) < 60
            else f"{key}=..."
            for key, value in self._data.items()
        )
        return f"{type(self).__name__}({', '.join(brief)})"
