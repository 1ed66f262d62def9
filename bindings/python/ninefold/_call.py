"""A call of one function of _commands.py, and the kinds of thing that it can give.

Each method that gives something is named after a `Function::Gives` of src/commands/frame/table.hpp.
"""

import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from ctypes import c_bool
from itertools import chain, islice
from typing import Any, TypeVar

from ._errors import PuzzleWarning, error_of
from ._inputs import Part, attempts_of, bytes_of, is_array, is_remark, items_of, json_of, parts_of
from ._native import Reply, Session, thread_count, to_plain
from ._puzzle import Puzzle, puzzle_of, puzzle_on, text_of, with_note

Kind = TypeVar("Kind")

# These take less time than it does to start a thread.
_QUICK = {"canonical", "expand", "svg", "step_svg", "techniques"}

# These leave out what is no puzzle. The others give each item a result at its own index.
_FILTERS = {"dedupe", "sift", "write"}


class Call(Session):
    def __init__(
        self,
        function: str,
        options: dict[str, Any],
        threads: int | None = 1,
        cancel: c_bool | None = None,
        **inputs: Any,
    ):
        if "puzzles" in inputs:
            options = to_plain(options)
            inputs["puzzles"] = items_of(inputs["puzzles"], options, bare=function != "write")
        super().__init__(function, options, cancel)
        is_quick = function in _QUICK or (function == "shuffle" and options["count"] in range(100))
        self._is_a_filter = function in _FILTERS
        self._workers = 0 if is_quick else thread_count(threads)
        self._inputs = inputs
        # Merged notes come at the very end, for any of the items.
        self._holds_all = bool(options.get("merge_notes"))
        self._held: deque[tuple[int, Any]] = deque()
        """The items that are fed and not yet done, each after its index."""
        self._done = 0

    def place(self, ordinal: int) -> str:
        return f"item {self._held[ordinal - self._done][0]}: " if self._held else ""

    def feed_items(self, items: list[tuple[int, Any]]) -> None:
        """Feeds lines, each after its index."""
        items = [item for item in items if not (self._is_a_filter and is_remark(item[1]))]
        self._held += items
        self.feed([text_of(line, f"item {index}: ") for index, line in items])

    def _feed_part(self, part: Part) -> None:
        items = list(enumerate(part.items, part.first))
        if isinstance(part.items, list):
            return self.feed_items(items)
        self._held += items
        self.feed([], part.items.tobytes())

    def _feeding(self) -> Iterator[None]:
        inputs = self._inputs
        if "answers" in inputs:
            for part in parts_of(attempts_of(inputs["puzzles"], inputs["answers"]), 1 << 10, 1):
                self.feed(part.items)
                yield None
            return
        if "puzzles" in inputs:
            yield from map(self._feed_part, parts_of(inputs["puzzles"], 1 << 13, 1))
            return
        if "source" in inputs:
            self.feed_at_length(bytes_of(inputs["source"]))
        elif "explanation" in inputs:
            self.feed([], json_of(inputs["explanation"]))
        elif inputs:
            self.feed([text_of(puzzle) for puzzle in inputs.values()])
        yield None

    def _each(self, take: Callable[[Reply], Iterable[Kind]], raises: bool = True) -> Iterator[Kind]:
        """Gives what `take` finds in each reply. An early end cancels the work."""
        with closing(self.replies(self._feeding(), self._workers)) as replies:
            for reply in replies:
                yield from take(reply)
                if raises and (failure := reply["failure"]):
                    line = f"line {failure['line']}: " if "source" in self._inputs else ""
                    raise error_of(failure, line)
                for _ in range(reply["records"] if self._held and not self._holds_all else 0):
                    self._held.popleft()
                    self._done += 1

    def _results(self, raises: bool = True) -> list[Any]:
        return list(self._each(lambda reply: list(reply["results"]), raises))

    def field(self, key: str) -> Any:
        return self._results()[0][key]

    def result(self, kind: Callable[[dict[str, Any]], Kind]) -> Kind:
        return kind(self._results()[0])

    def results(self, kind: Callable[[dict[str, Any]], Kind]) -> list[Kind]:
        return list(map(kind, self._results(raises=False)))

    def entries(self) -> list[Puzzle]:
        return list(map(puzzle_of, self._results()))

    def text(self, raises: bool = True) -> str:
        return "".join(self._each(lambda reply: [reply["text"]], raises))

    def each(self) -> list[str]:
        return [line and puzzle_on(line) for line in self.text(raises=False).splitlines()]

    def stream(self) -> Iterator[Puzzle]:
        """It waits for the first puzzle, so that a bad call raises at once."""
        found = self._each(lambda reply: map(puzzle_on, reply["text"].splitlines()))
        return chain(list(islice(found, 1)), found)

    def puzzles(self) -> list[Puzzle]:
        return list(self.stream())

    def puzzle(self) -> Puzzle:
        return self.puzzles()[0]

    def indexed(self, forgives: bool = False) -> Iterator[tuple[Any, dict[str, Any]]]:
        """Gives each item that a filter keeps, with its result."""

        def take(reply: Reply) -> Iterator[tuple[Any, dict[str, Any]]]:
            held = list(islice(self._held, reply["records"] if not self._holds_all else None))
            for result in reply["results"]:
                index, item = held[result["index"] - self._done]
                if "error" not in result:
                    yield item, result
                elif forgives:
                    warnings.warn(f"item {index} is left out: {result['error']}", PuzzleWarning)
                else:
                    raise error_of(result, f"item {index}: ")

        return self._each(lambda reply: take(reply) if reply["results"] else (), False)

    def passed(self) -> list[str]:
        return [item for item, _ in self.indexed(forgives=True)]

    def kept(self) -> Any:
        given = self._inputs["puzzles"]
        if is_array(given):
            import numpy

            rows = [row for row, _ in self.indexed()]
            return numpy.array(rows, numpy.uint8).reshape(-1, *given.shape[1:])
        return [
            with_note(item, result["note"]) if "note" in result else item
            for item, result in self.indexed()
        ]
