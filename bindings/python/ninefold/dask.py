"""Ninefold over the partitions of Dask bags.

Every task is a pure function of its input, so Dask can repeat the work of a dead worker, and the
result equals a single run's. A task uses one thread, and runs without the GIL.
"""

import secrets
import zlib
from collections.abc import Iterable
from typing import Any

import dask.bag
from dask import delayed

from ._call import Call
from ._commands import Names, rate_many, solve_many
from ._errors import Error
from ._native import to_plain
from ._puzzle import Puzzle, puzzle_on
from ._schema import Rating

__all__ = ["dedupe", "generate", "rate", "solve"]

Bag = Any
"""A dask.bag.Bag; Dask has no types for it."""

Order = dict[str, Any]
Draft = tuple[list[str], list[str]]
"""Puzzles, and their keys."""

_MOST_BUCKETS = 32


def solve(puzzles: Bag, *, timeout: float | None = None) -> Bag:
    """A pair for each line: its solution and its count, as solve_many() gives them."""
    return puzzles.map_partitions(_solve, timeout)


def _solve(lines: Iterable[str], timeout: float | None) -> list[tuple[str, int]]:
    return list(zip(*solve_many(list(lines), threads=1, timeout=timeout)))


def rate(puzzles: Bag, *, scales: Names = (), timeout: float | None = None) -> Bag:
    """A Rating for each line, as rate_many() gives it."""
    names = scales if isinstance(scales, str) else ",".join(scales)
    return puzzles.map_partitions(_rate, names, timeout)


def _rate(lines: Iterable[str], scales: str, timeout: float | None) -> list[Rating]:
    return rate_many(list(lines), scales=scales, threads=1, timeout=timeout)


def generate(count: int, *, partitions: int, seed: int | None = None, **order: Any) -> Bag:
    """The puzzles that ninefold.generate() gives for the order. One task sees all their keys."""
    if partitions < 1:
        raise Error("`partitions` must be at least 1")
    whole = to_plain(
        {**order, "count": count, "seed": secrets.randbits(63) if seed is None else seed}
    )
    Call("_draft", whole)  # a wrong order should not wait for the cluster
    shared = delayed(whole, traverse=False)
    drafts = [delayed(_draft)(shared, f"{part + 1}/{partitions}") for part in range(partitions)]
    replaced = delayed(_replacements)(shared, [draft[1] for draft in drafts])
    return dask.bag.from_delayed(
        [
            delayed(_admitted)(draft, count * part // partitions, replaced)
            for part, draft in enumerate(drafts)
        ]
    )


def _pairs(call: Call) -> list[list[str]]:
    return [line.split("\t", 1) for line in call.text().splitlines()]


def _draft(order: Order, shard: str) -> Draft:
    made = _pairs(Call("_draft", {**order, "shard": shard}))
    return [line for line, _ in made], [key for _, key in made]


def _replacements(order: Order, keys: list[list[str]]) -> dict[int, str]:
    """Returns other puzzles, by number, for those that are isomorphs of earlier ones."""
    text = "\n".join(key for part in keys for key in part)
    return {int(number): line for number, line in _pairs(Call("_admit", order, explanation=text))}


def _admitted(draft: Draft, first: int, replaced: dict[int, str]) -> list[Puzzle]:
    return [puzzle_on(replaced.get(number, line)) for number, line in enumerate(draft[0], first)]


def dedupe(puzzles: Bag) -> Bag:
    """The first line of each class of isomorphs across all partitions, in their order.

    Keys are dealt into buckets by their hash, so that no task holds them all.
    """
    count = min(puzzles.npartitions, _MOST_BUCKETS)
    parts = [delayed(_dealt)(part, count) for part in puzzles.to_delayed()]
    buckets = [delayed(_repeats)([part[1][i] for part in parts]) for i in range(count)]
    return dask.bag.from_delayed(
        [
            delayed(_without)(part[0], [bucket[i] for bucket in buckets])
            for i, part in enumerate(parts)
        ]
    )


def _dealt(lines: Iterable[str], count: int) -> tuple[list[str], list[dict[str, int]]]:
    """A partition's own first lines, and by bucket the place of each key among them."""
    firsts: list[str] = []
    buckets: list[dict[str, int]] = [{} for _ in range(count)]
    for line, result in Call("dedupe", {}, puzzles=list(lines)).indexed():
        # hash() differs from one process to the next.
        buckets[zlib.crc32(result["key"].encode()) % count][result["key"]] = len(firsts)
        firsts.append(line)
    return firsts, buckets


def _repeats(bucket: list[dict[str, int]]) -> list[list[int]]:
    """For each partition, the places of the keys that an earlier one has."""
    seen: set[str] = set()
    repeats = []
    for places in bucket:
        repeats.append([places[key] for key in places.keys() & seen])
        seen.update(places)
    return repeats


def _without(lines: list[str], repeats: list[list[int]]) -> list[str]:
    dropped = set().union(*repeats)
    return [line for place, line in enumerate(lines) if place not in dropped]
