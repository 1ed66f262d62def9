"""A user's program. mypy must accept it, and need each `ignore`."""

import numpy

import ninefold

puzzle: str = ninefold.generate(1, level="hard", se=(2, None), seed=1)[0]
solution: str = ninefold.solve(puzzle)
se: float | None = ninefold.rate(puzzle).se
removed: list[str] = ninefold.explain(puzzle).steps[0].eliminate
strong: bool = ninefold.hint(puzzle).steps[0].highlights.links[0].strong
lines: list[str] = ninefold.solve_many([puzzle])[0]
rows: int = ninefold.solve_many(numpy.zeros((1, 81), numpy.uint8))[0].shape[0]
array = ninefold.generate(2, array=True)
moved, solved = ninefold.shuffle_many(array, solutions=ninefold.solve_many(array)[0])
faults: int = int(ninefold.grade_many(moved, solved).wrong.sum())
forms: list[str] = ninefold.canonical_many([puzzle])
status: str = ninefold.grade(puzzle, moves=["r1c1=5"]).status
version: str = ninefold.__version__

ninefold.solve(5)  # type: ignore[arg-type]
ninefold.rate(puzzle).hardness  # type: ignore[attr-defined]
ninefold.generate(levle="hard")  # type: ignore[call-overload]
