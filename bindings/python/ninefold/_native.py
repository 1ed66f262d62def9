"""The calls of door.cpp, and the threads that make them."""

import ctypes
import json
import operator
import os
import threading
import warnings
import weakref
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from ctypes import c_bool, c_char_p, c_size_t, c_uint32, c_uint64, c_void_p
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from ._errors import Error, InvalidPuzzle, PuzzleWarning

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Reply = dict[str, Any]

_library = ctypes.CDLL(str(Path(__file__).with_name("libninefold.so")))
_CANCEL = ctypes.POINTER(c_bool)


def _function(name: str, result: Any, *arguments: Any) -> Any:
    function = _library[f"ninefold_{name}"]
    function.restype, function.argtypes = result, arguments
    return function


_new = _function("new", c_void_p, _CANCEL)
_delete = _function("delete", None, c_void_p)
_open = _function("open", c_void_p, c_void_p, c_char_p)
_feed = _function("feed", c_void_p, c_void_p, c_char_p, c_char_p, c_size_t)
_take = _function("take", c_uint32, c_void_p)
_work = _function("work", None, c_void_p, c_uint32)
_collect = _function("collect", c_void_p, c_void_p, c_uint32)
_finish = _function("finish", c_void_p, c_void_p)
_free = _function("free", None, c_void_p)
version = _function("version", c_char_p)
_ROWS = (c_bool, c_void_p, c_size_t, c_void_p)
shuffle_grids = _function("shuffle_grids", *_ROWS, c_uint64, c_uint64)
canonical_grids = _function("canonical_grids", *_ROWS, c_void_p)
grade_grids = _function("grade_grids", *_ROWS, c_void_p, c_void_p, c_void_p)
solve_line = _function("solve_line", c_bool, c_char_p, c_char_p)
solve_grids = _function("solve_grids", c_bool, c_void_p, c_size_t, c_void_p, c_void_p, _CANCEL)
solve_lines = _function(
    "solve_lines", c_size_t, c_char_p, c_size_t, c_size_t, c_void_p, c_void_p, _CANCEL
)


def _plain(value: Any) -> Any:
    """Converts what json lacks: NumPy's numbers and arrays, and any other iterable."""
    return value.tolist() if hasattr(value, "tolist") else list(value)


def to_json(options: Any) -> str:
    try:
        return json.dumps(options, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise Error(f"an option is not a name, a number or a list of those: {error}") from None


def to_plain(options: dict[str, Any]) -> dict[str, Any]:
    """Returns options that can be sent more than once, which an iterator cannot."""
    return dict(json.loads(to_json(options)))


def thread_count(threads: int | None) -> int:
    if threads is None:
        return len(os.sched_getaffinity(0))
    if operator.index(threads) < 1:
        raise Error("`threads` must be at least 1")
    return threads


# Starting a thread takes longer than a short call, so one is kept for the next. A fork has none.
_resting: list[ThreadPoolExecutor] = []
os.register_at_fork(after_in_child=_resting.clear)


def _oldest(pending: deque[Future[Outcome]]) -> Outcome:
    """It stays pending until it is done, so that an interrupt still waits for it."""
    outcome = pending[0].result()
    pending.popleft()
    return outcome


def in_parallel(
    work: Callable[[Item], Outcome], items: Iterable[Item], workers: int, cancel: c_bool
) -> Iterator[Outcome]:
    """Gives the outcomes in order, and with no `workers` does the work itself.

    Otherwise the main thread only waits, so that Ctrl-C reaches it and cancels the work.
    """
    if workers < (1 if threading.current_thread() is threading.main_thread() else 2):
        yield from map(work, items)
        return
    pool = _resting.pop() if workers == 1 and _resting else ThreadPoolExecutor(workers)
    pending: deque[Future[Outcome]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > 16 * workers:
                yield _oldest(pending)
        while pending:
            yield _oldest(pending)
    except BaseException:
        cancel.value = True
        raise
    finally:
        if pending:
            wait([future for future in pending if not future.cancel()])
        if workers == 1 and not _resting:
            _resting.append(pool)
        else:
            pool.shutdown()


class Session:
    """One run of a command; src/commands/frame/session.hpp has the protocol."""

    def __init__(self, function: str, options: dict[str, Any], cancel: c_bool | None = None):
        self._cancel = c_bool() if cancel is None else cancel
        self._handle = _new(self._cancel)
        if self._handle is None:
            raise MemoryError
        # At exit, a thread may still be working on the session.
        weakref.finalize(self, _delete, self._handle).atexit = False
        request = to_json({"function": function, "options": options})
        self._is_serial = self._reply(_open(self._handle, request.encode()))["serial"]

    def place(self, ordinal: int) -> str:
        """Names an item at the start of a message."""
        return ""

    def feed(self, texts: Sequence[str], data: bytes = b"") -> None:
        self._reply(_feed(self._handle, json.dumps(texts).encode(), data, len(data)))

    def feed_at_length(self, data: bytes) -> None:
        """Feeds a file, which may take long enough to be interrupted."""
        [_] = in_parallel(lambda texts: self.feed(texts, data), [()], 1, self._cancel)

    def replies(self, feeding: Iterable[None], workers: int) -> Generator[Reply, None, None]:
        """Runs the command. Each step of `feeding` feeds it more."""
        tickets = (ticket for _ in chain([None], feeding) for ticket in iter(self._take, 0))
        workers = min(workers, 1) if self._is_serial else workers
        for ticket in in_parallel(self._work, tickets, workers, self._cancel):
            yield (reply := self._reply(_collect(self._handle, ticket)))
            while reply["more"]:
                [_] = in_parallel(self._work, [ticket], 1, self._cancel)
                yield (reply := self._reply(_collect(self._handle, ticket)))
        yield self._reply(_finish(self._handle))

    def _take(self) -> int:
        return int(_take(self._handle))

    def _work(self, ticket: int) -> int:
        _work(self._handle, ticket)
        return ticket

    def _reply(self, address: int | None) -> Reply:
        if address is None:
            raise MemoryError
        try:
            reply: Reply = json.loads(ctypes.string_at(address))
        finally:
            _free(address)
        if "index" in reply:
            raise InvalidPuzzle(self.place(reply["index"]) + reply["error"])
        if "error" in reply:
            raise Error(reply["error"])
        for warning in reply.get("warnings", ()):
            warnings.warn(warning, PuzzleWarning)
        return reply
