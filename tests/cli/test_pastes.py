"""Sparse grids of each size, in what people paste them in. Each must read as the clean one does."""

import json
import random
import time

from harness import CLASSIC, PATIENCE, REPORTS, SOLUTION, Case, run, run_json, start

SAMPLE = ".5.38....7.3..26..9.1..6....25.1....8..6.3..5....5.39....4..5.6..72..9.1....65.3."
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4)}


def sparse_puzzles(size, count):
    """Rows that are empty, or have one clue, are common; most of all the first and the last."""
    chance = random.Random(size)
    lines = run("generate", "--size", size, "-n", count, "--seed", 1).stdout
    for solution in run("solve", stdin=lines).stdout.split():
        rows = []
        for row in range(size):
            outer = row in (0, size - 1)
            clues = chance.choice([0, 1, 1, size // 2] if outer else [0, 1] + [size // 2] * 4)
            kept = chance.sample(range(size), clues) if clues != 1 else [chance.choice([0, 1])]
            rows.append([solution[row * size + at] if at in kept else "." for at in range(size)])
        at = solution.index(max(solution), size)  # shows the size, and the alphabet
        rows[1][at - size] = solution[at]
        yield rows


def table(rows, between, blank=".", start="", end=""):
    cells = [[blank if cell == "." else cell for cell in row] for row in rows]
    return "".join(start + between.join(row) + end + "\n" for row in cells)


def framed(rows, blank=".", between=" ", pad=" ", outer=True, rule=None):
    height, width = BOXES[len(rows)]
    lines = []
    for row in rows:
        cells = [blank if cell == "." else cell for cell in row]
        boxes = [
            pad + between.join(cells[at : at + width]) + pad for at in range(0, len(row), width)
        ]
        lines.append(f"|{'|'.join(boxes)}|" if outer else "|".join(boxes).rstrip())
    rule = rule or "+".join(["-" * len(boxes[0])] * height).join(["+", "+"] if outer else ["", ""])
    for at in reversed(range(height, len(rows), height)):
        lines.insert(at, rule)
    return "\n".join([rule, *lines, rule] if outer else lines) + "\n"


def each_line(text, before="", after=""):
    return "".join(before + line + after + "\n" for line in text.splitlines())


def drawings(rows):
    yield table(rows, "")
    yield table(rows, " ")
    yield table(rows, " ", "-")
    for delimiter in ",;\t":
        yield table(rows, delimiter, "")
        yield table(rows, delimiter, "0")
    for blank in ". ":
        yield framed(rows, blank)
        yield framed(rows, blank, pad="")
        yield framed(rows, blank, between="", pad="")
        yield framed(rows, blank, between="  ")
        yield framed(rows, blank).replace("|", "│").replace("-", "─").replace("+", "┼")
        yield framed(rows, blank, outer=False)
    yield framed(rows, "0", outer=False, rule="- " * (len(rows) + 3) + "-")
    yield framed(rows, rule="- " * len(rows))


def pastes(rows):
    for text in drawings(rows):
        yield text
        yield f"Stuck on this one:\n\n{text}\nAny help is welcome.\n"
        yield each_line(text, "> ")
        yield f"[code]{text.rstrip(chr(10))}[/code]\nThanks\n"
        yield f"```text\n{text}```\n"
    for text in [table(rows, " "), framed(rows), framed(rows, " "), framed(rows, outer=False)]:
        lines = text.splitlines()
        for at, note in [(-1, "   SE=3.0"), (2, "   <- stuck here"), (-2, "    ED=7.1/1.2/1.2")]:
            yield "\n".join(lines[:at] + [lines[at] + note] + lines[at:][1:]) + "\n"
    for text in [framed(rows), framed(rows, " ")]:
        yield each_line(text, after="   some words")
        yield each_line(text, before="Ann:  ")
    empty = "," * (len(rows) - 1) + "\n"
    yield "Monday" + empty + table(rows, ",", "")
    yield "Puzzle 1" + empty + table(rows, ",", "")


class Pastes(Case):
    def read(self, text):
        return run("convert", "--to", "line", stdin=text)

    def test_sparse_grids_in_every_spelling(self):
        for size, count in [(4, 6), (6, 6), (9, 12), (12, 2), (16, 2)]:
            for rows in sparse_puzzles(size, count):
                for text in pastes(rows):
                    with self.subTest("\n" + text):
                        self.expect(self.read(text), ["".join(map("".join, rows))])

    def test_sparse_grids_through_every_format(self):
        names = run("convert", "--to", "?").stderr.partition("one of ")[2].split("\n")[0]
        self.assertGreater(names.count(","), 20)
        for size in BOXES:
            lines = ["".join(map("".join, rows)) for rows in sparse_puzzles(size, 8)]
            plain = run("convert", "--to", "sdksolve", stdin="\n".join(lines)).stdout
            for name in set(names.split(", ")) - {"lp", "dimacs", "prompt"}:
                written = run("convert", "--to", name, stdin="\n".join(lines))
                if written.returncode == 0 and "givens" not in written.stderr:
                    with self.subTest(f"{name}\n{written.stdout}"):
                        back = run("convert", "--to", "sdksolve", stdin=written.stdout)
                        self.assertEqual(back.stdout, plain)

    def test_empty_rows_around_a_grid_never_shift_it(self):
        empty = ",,,,,,,,\n"
        read = 0
        grids = list(sparse_puzzles(9, 40))
        for first, second in zip(grids, grids[1:]):
            one, two = table(first, ",", ""), table(second, ",", "")
            lines = ["".join(map("".join, rows)) for rows in (first, second)]
            for text, count in [
                (empty + one, 1),
                (one + empty * 3, 1),
                (f"Title{empty}{empty}{one}{empty}", 1),
                (each_line(empty + one, ","), 1),
                (one + empty + two, 2),
            ]:
                with self.subTest("\n" + text):
                    result = self.read(text)
                    if "it is unclear which of the empty rows" not in result.stderr:
                        self.expect(result, lines[:count])
                        read += 1
        self.assertGreater(read, 150)

    def test_lists_of_small_puzzles(self):
        for size in (4, 6):
            lines = run("generate", "--size", size, "-n", 36, "--seed", 2).stdout.split()
            lines += run("shuffle", "--seed", 1, stdin="\n".join(lines * 3)).stdout.split()
            for count in (2, 3, 4, 6, 9, 15, 16, 17, 35, 36, 37):
                for first in range(0, 12, 3):
                    some = lines[first : first + count]
                    for blank, end in [(".", "\n"), ("0", "\n"), (".", "\n\n"), (".", ",\n")]:
                        with self.subTest(some):
                            self.expect(self.read(end.join(some).replace(".", blank) + end), some)

    def test_lists_of_grids_of_rows(self):
        lines = run("generate", "-n3", "--seed=1").stdout.split()
        cells = [list(map(int, line.replace(".", "0"))) for line in lines]
        grids = [[grid[at : at + 9] for at in range(0, 81, 9)] for grid in cells]
        for text in (json.dumps(grids), json.dumps(grids, indent=2), str(grids)[:-1] + ",]"):
            self.expect(run("convert", "--to=line", stdin=text), lines)
        grids[1][8][8] = 10
        self.expect(
            run("convert", "--to=line", stdin=str(grids)),
            [lines[0], "invalid", lines[2]],
            1,
            "r9c9",
        )

    def test_a_line_inside_text(self):
        zeros = CLASSIC.replace(".", "0")
        for text in [
            f"I am stuck on {CLASSIC} and need help.",
            f"Can you solve {CLASSIC}?",
            f"Try this one: {zeros}.\nIt is from the paper.",
            f"Try this one: {CLASSIC}.",
            f"Here is mine {CLASSIC}!",
            f"`{CLASSIC}`",
            f"Have a go at `{CLASSIC}`, please",
            f"**{CLASSIC}**",
            f"> > {CLASSIC}\nNice one",
            f"[code]{CLASSIC}[/code]",
            f"<pre><code>{CLASSIC}</code></pre>",
            f"Hello\n```\n{CLASSIC}\n```\nThanks",
        ]:
            with self.subTest(text):
                self.expect(self.read(text), [CLASSIC])

    def test_what_stays_unread_gets_its_true_cause(self):
        rows = [list(CLASSIC[at : at + 9]) for at in range(0, 81, 9)]
        for text, cause in [
            (each_line(framed(rows).replace("1 9 5", "1 9"), after="  words"), "8 cells"),
            (framed(rows, " ").replace("| 6     | 1 9 5 |       |\n", ""), "8 rows"),
            (table(rows, " ").replace("7 9", "7 9 1"), "10 cells"),
            ("".join(f"{line}   {line}\n" for line in framed(rows).splitlines()), "18 cells"),
            (CLASSIC + ".", "82 cells"),
        ]:
            with self.subTest(text):
                result = self.read(text)
                self.assertEqual(set(result.stdout.split()), {"invalid"})
                self.assertIn(cause, result.stderr)

    def test_reported_grids(self):
        for name, line in {
            "one-clue-in-first-row.csv": ".7.......1.32..75.56....2.....6............3....4.81.."
            "23..6...5.15.7.6.2..7...31.",
            "spaced-rule.txt": SAMPLE,
            "rating-after-last-row.txt": SAMPLE,
            "spaces-tight-frame.txt": SAMPLE,
            "spaces-4x4.txt": "1.....2..3.....4",
        }.items():
            self.expect(run("convert", "--to", "line", REPORTS / name), [line])
        self.expect(run("count", REPORTS / "four-4x4.txt"), ["1"] * 4)
        self.expect(run("count", REPORTS / "empty-16x16.txt"), [">2000"])
        [valid] = run_json("check", REPORTS / "spaces-empty-row.txt")
        self.assertEqual((valid["status"], valid["clues"]), ("valid", 17))
        self.assertIn(
            ["r2c3", "r2c9"], run_json("check", REPORTS / "spaces-clashes.txt")[0]["clashes"]
        )
        hints = run_json("hint", REPORTS / "hodoku-grid-with-chain.txt")
        self.assertEqual([hint["status"] for hint in hints], ["hint"])


class Arrival(Case):
    def test_a_record_that_goes_on_after_an_early_answer_is_given_again_with_a_warning(self):
        text = (REPORTS / "three-grids.ss").read_text()
        first, rest = text.split("\n\n", 1)
        with start("hint") as process:
            process.stdin.write(first + "\n")
            process.stdout.readline()
            out, errors = process.communicate("\n" + rest, PATIENCE)
        self.assertEqual(out, run("hint", stdin=text).stdout)
        self.assertIn("it was split", errors)

    def test_a_full_grid_after_an_answered_one_is_not_swallowed(self):
        with start("count") as process:
            for line in (CLASSIC, SOLUTION):
                process.stdin.write("".join(line[at : at + 9] + "\n" for at in range(0, 81, 9)))
                self.assertEqual(process.stdout.readline(), "1\n")

    def test_slow_lines_give_the_result_of_the_file_or_say_so(self):
        for name in ("three-grids.ss", "empty-16x16.txt", "four-4x4.txt", "spaces-empty-row.txt"):
            whole = run("convert", "--to", "game", REPORTS / name).stdout
            with start("convert", "--to", "game") as process:
                for line in (REPORTS / name).read_text().splitlines(keepends=True):
                    process.stdin.write(line)
                    time.sleep(0.03)
                out, errors = process.communicate(timeout=PATIENCE)
            self.assertEqual(out[-len(whole) :] if "it was split" in errors else out, whole, name)
