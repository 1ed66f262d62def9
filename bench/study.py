"""Repeats the "Crazy Sudoku" study; docs/study.md reports the result."""

import argparse
import json
import math
import resource
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

from timing import ROOT, print_header, print_row

BANDS = [(0.6, 0.8), (0.8, 1.1), (1.1, 1.5), (1.5, 2), (2, 3), (3, 4), (4, 6), (6, 9)]
WIDTH, HEIGHT = 640, 400
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 50, 345


@dataclass(frozen=True)
class Point:
    di: float
    milliseconds: float


def ninefold(arguments: str, puzzles: list[str] | None = None) -> tuple[list[str], float]:
    """The lines that a command prints on one thread, and its CPU time in milliseconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(
        [str(ROOT / "build" / "ninefold"), *arguments.split(), "--threads", "1"],
        input="\n".join(puzzles or []),
        capture_output=True,
        text=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if result.returncode not in (0, 1):  # 1: some were stuck
        raise SystemExit(f"'{arguments}' failed: {result.stderr}")
    seconds = after.ru_utime - before.ru_utime + after.ru_stime - before.ru_stime
    return result.stdout.splitlines(), 1000 * seconds


def compare_engines(puzzles: list[str]) -> None:
    solutions, _ = ninefold("solve", puzzles)
    print_header(["Engine", "Puzzles", "Solved", "ms a puzzle"])
    for engine in ["cover", "cover --any", "ip", "ip --any", "lp", "lp --any", "warehouse"]:
        answers, milliseconds = ninefold(f"solve --engine {engine}", puzzles)
        for puzzle, answer, solution in zip(puzzles, answers, solutions, strict=True):
            if answer not in (solution, "stuck"):
                raise SystemExit(f"{engine} gave '{answer}' for {puzzle}")
        count = len(puzzles)
        share = 1 - answers.count("stuck") / count
        print_row([f"`{engine}`", f"{count:,}", f"{share:.1%}", f"{milliseconds / count:.3f}"])


def time_generation(count: int, seed: int) -> list[Point]:
    print_header(["DI ordered", "Mean DI", "ms a puzzle", "ms ÷ DI"])
    points = []
    for low, high in BANDS:
        puzzles, milliseconds = ninefold(f"generate -n {count} --seed {seed} --di {low}..{high}")
        if len(puzzles) != count:
            raise SystemExit(f"only {len(puzzles)} puzzles of DI {low}..{high} were made")
        ratings, _ = ninefold("rate --scale di --json", puzzles)
        di = statistics.mean(json.loads(rating)["di"] for rating in ratings)
        each = milliseconds / count
        points.append(Point(di, each))
        print_row([f"{low}..{high}", f"{di:.2f}", f"{each:.2f}", f"{each / di:.2f}"])
    return points


def label(x: float, y: float, text: str, anchor: str = "middle", style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {style}>{text}</text>'


def line(start: tuple[float, float], end: tuple[float, float], style: str) -> str:
    return f'<path d="M{start[0]:.1f} {start[1]:.1f}L{end[0]:.1f} {end[1]:.1f}" {style}/>'


def plot(points: list[Point]) -> str:
    """Both axes are logarithmic, so that proportion is a straight line."""
    rate = statistics.geometric_mean(point.milliseconds / point.di for point in points)
    proportional = [Point(point.di, rate * point.di) for point in (points[0], points[-1])]
    powers = [math.log10(point.milliseconds) for point in points + proportional]
    lowest, highest = math.floor(min(powers)), math.ceil(max(powers))
    ticks = [0.5, 1, 2, 5, 10]

    def x_of(di: float) -> float:
        return LEFT + (RIGHT - LEFT) * math.log(di / ticks[0], ticks[-1] / ticks[0])

    def y_of(power: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (power - lowest) / (highest - lowest)

    def place(point: Point) -> tuple[float, float]:
        return x_of(point.di), y_of(math.log10(point.milliseconds))

    grid, measured = 'stroke="#ddd"', 'stroke="#1f5fa8" stroke-width="2"'
    dashed = 'stroke="#777" stroke-width="2" stroke-dasharray="6 4"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        ' font-family="sans-serif" font-size="13" fill="#222">',
        '<rect width="100%" height="100%" fill="white"/>',
        label(WIDTH / 2, 28, "Generation time against Difficulty Index", style='font-size="16"'),
        label((LEFT + RIGHT) / 2, HEIGHT - 12, "mean Difficulty Index (log scale)"),
        label(-HEIGHT / 2, 22, "CPU ms a puzzle (log scale)", style='transform="rotate(-90)"'),
    ]
    for tick in ticks:
        x = x_of(tick)
        parts += [line((x, TOP), (x, BOTTOM), grid), label(x, BOTTOM + 18, f"{tick:g}")]
    for power in range(lowest, highest + 1):
        y = y_of(power)
        parts += [line((LEFT, y), (RIGHT, y), grid)]
        parts += [label(LEFT - 8, y + 4, f"{10.0**power:g}", "end")]
    parts.append(line(place(proportional[0]), place(proportional[1]), dashed))
    places = [place(point) for point in points]
    parts += [line(start, end, measured) for start, end in zip(places, places[1:])]
    parts += [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="#1f5fa8"/>' for x, y in places]
    for y, style, name in [(TOP + 18, measured, "measured"), (TOP + 38, dashed, "if proportional")]:
        parts += [line((LEFT + 12, y), (LEFT + 38, y), style)]
        parts += [label(LEFT + 44, y + 4, name, "start")]
    return "\n".join(parts) + "\n</svg>\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=["engines", "generation"], help="run only this")
    parser.add_argument("--puzzles", type=Path, help="one a line; by default they are generated")
    parser.add_argument("--count", type=int, default=10_000, help="puzzles for each engine")
    parser.add_argument("--per-band", type=int, default=100, help="puzzles for each band of DI")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", type=Path, default=ROOT / "docs" / "study.svg")
    options = parser.parse_args()
    if min(options.count, options.per_band) < 1:
        parser.error("--count and --per-band must be at least 1")

    if options.part != "generation":
        if options.puzzles:
            puzzles = options.puzzles.read_text().splitlines()[: options.count]
        else:
            puzzles, _ = ninefold(f"generate -n {options.count} --seed {options.seed} --minimal")
        compare_engines(puzzles)
        print()
    if options.part != "engines":
        points = time_generation(options.per_band, options.seed)
        exponent, _ = statistics.linear_regression(
            [math.log(point.di) for point in points],
            [math.log(point.milliseconds) for point in points],
        )
        print(f"\nTime grows as DI to the power {exponent:.2f}; proportion would be 1.")
        options.plot.write_text(plot(points))


if __name__ == "__main__":
    main()
