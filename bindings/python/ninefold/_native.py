"""The calls of door.cpp, and the threads that make them."""

import ctypes
import json
import operator
import os
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from ctypes import c_bool, c_char_p, c_size_t, c_void_p
from pathlib import Path
from typing import Any, TypeVar

from ._errors import Error, InvalidPuzzle, PuzzleWarning, error_of

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_library = ctypes.CDLL(str(Path(__file__).with_name("libninefold.so")))
_CANCEL = ctypes.POINTER(c_bool)


def _function(name: str, result: Any, *arguments: Any) -> Any:
    function = _library[f"ninefold_{name}"]
    function.restype, function.argtypes = result, arguments
    return function


_command = _function("command", c_void_p, c_char_p, c_void_p, c_size_t, _CANCEL)
_free = _function("free", None, c_void_p)
solve_line = _function("solve_line", c_bool, c_char_p, c_char_p)
solve_grids = _function("solve_grids", c_bool, c_void_p, c_size_t, c_void_p, c_void_p, _CANCEL)
solve_lines = _function(
    "solve_lines", c_size_t, c_char_p, c_size_t, c_size_t, c_void_p, c_void_p, _CANCEL
)


def _plain(value: Any) -> Any:
    """What json lacks: NumPy's numbers and arrays, and any other iterable."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def ask(
    command: str,
    options: dict[str, Any],
    texts: Sequence[str] = (),
    data: Any = b"",
    cancel: c_bool | None = None,
    place: Callable[[int], str] = lambda index: "",
) -> list[Any]:
    """The results, failures included; src/json/packages/command.hpp has the protocol.

    `data` is bytes or a contiguous array of them. `place` names a puzzle in a message.
    """
    try:
        request = {"command": command, "options": options, "puzzles": texts}
        text = json.dumps(request, default=_plain, allow_nan=False).encode()
    except (TypeError, ValueError) as error:
        raise Error(f"an option is not a name, a number or a list of those: {error}") from None
    start, size = (data, len(data)) if isinstance(data, bytes) else (data.ctypes.data, data.size)
    address = _command(text, start, size, cancel)
    if address is None:
        raise MemoryError
    try:
        reply = json.loads(ctypes.string_at(address))
    finally:
        _free(address)
    if "index" in reply:
        raise InvalidPuzzle(place(reply["index"]) + reply["error"])
    if "error" in reply:
        raise Error(reply["error"])
    for warning in reply["warnings"]:
        warnings.warn(warning, PuzzleWarning)
    results: list[Any] = reply["results"]
    return results


def thread_count(threads: int | None) -> int:
    if threads is None:
        return len(os.sched_getaffinity(0))
    if operator.index(threads) < 1:
        raise Error("`threads` must be at least 1")
    return threads


def in_parallel(
    work: Callable[[Item, c_bool], Outcome], items: Iterable[Item], threads: int | None
) -> Iterator[Outcome]:
    """In order. The caller's thread only waits, so that Ctrl-C reaches it and cancels the work."""
    cancel = c_bool()
    workers = thread_count(threads)
    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[Outcome]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item, cancel))
            if len(pending) > 16 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        cancel.value = True
        pool.shutdown(cancel_futures=True)


def ask_at_length(
    command: str, options: dict[str, Any], texts: Sequence[str] = (), data: bytes = b""
) -> list[Any]:
    """ask(), for what may be long enough to interrupt. Signals reach only the main thread."""
    if threading.current_thread() is not threading.main_thread():
        return ask(command, options, texts, data)
    [results] = in_parallel(lambda _, cancel: ask(command, options, texts, data, cancel), [0], 1)
    return results


def unless_failed(result: Any, place: str = "") -> Any:
    if isinstance(result, dict) and "error" in result:
        raise error_of(result, place)
    return result
