"""What those who train models need of the package: arrays, grades, and sets without leaks."""

import json
import subprocess
import sys
import warnings
from importlib.metadata import version

import numpy
from harness import CLASHING, CLASSIC, EMPTY, LOKI, ROOT, SOLUTION, UNSOLVABLE, Case, run
from test_python import array_of, printed

import ninefold


def lines_of(array):
    return ["".join(map(str, row)).replace("0", ".") for row in array.reshape(-1, 81)]


class Arrays(Case):
    PUZZLES = ninefold.generate(300, minimal=True, seed=1, array=True)

    def test_generated_ones_are_the_lines(self):
        self.assertEqual(lines_of(self.PUZZLES), ninefold.generate(300, minimal=True, seed=1))
        for order in ({"rules": "killer"}, {"size": 6}):
            with self.assertRaisesRegex(ninefold.Error, "only classic 9×9s"):
                ninefold.generate(1, array=True, **order)

    def test_copies_are_the_command_lines_and_keep_their_solutions(self):
        puzzles = self.PUZZLES.reshape(-1, 9, 9)
        solutions, _ = ninefold.solve_many(puzzles)
        text = "\n".join(lines_of(puzzles))
        for options, words in [({}, []), ({"only": "digits"}, ["--only=digits"])]:
            copies, moved = ninefold.shuffle_many(puzzles, solutions=solutions, seed=3, **options)
            self.assertEqual(copies.shape, puzzles.shape)
            self.assertEqual(lines_of(copies), printed("shuffle", "--seed=3", *words, stdin=text))
            self.assertEqual(lines_of(moved), lines_of(ninefold.solve_many(copies)[0]))
            self.assertEqual(
                lines_of(ninefold.canonical_many(copies)), printed("canon", stdin=text)
            )

    def test_copies_do_not_depend_on_the_threads(self):
        many = numpy.tile(self.PUZZLES, (200, 1))
        one, two = (ninefold.shuffle_many(many, seed=1, threads=n) for n in (1, 2))
        self.assertTrue((one == two).all())
        self.assertEqual(len(set(lines_of(one[::300]))), 200)

    def test_grades_are_those_of_the_texts(self):
        random = numpy.random.default_rng(1)
        puzzles = numpy.concatenate([self.PUZZLES, array_of([EMPTY, EMPTY, UNSOLVABLE])])
        answers = ninefold.solve_many(puzzles)[0]
        answers[300:] = array_of([SOLUTION])
        for row in [*answers[100:300], answers[301]]:
            row[random.integers(81, size=2)] = random.integers(10, size=2) * random.integers(2)
        grades = ninefold.grade_many(puzzles, answers)
        expected = ninefold.grade_many(lines_of(puzzles), lines_of(answers))
        self.assertEqual(grades.status.tolist(), [grade.status for grade in expected])
        self.assertEqual(set(grades.status), {"correct", "wrong", "incomplete", "no solution"})
        for key in ("wrong", "missing"):
            for cells, grade in zip(getattr(grades, key), expected):
                names = [f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells.nonzero()[0]]
                self.assertEqual(names, getattr(grade, key) or [])

    def test_bad_ones_are_refused(self):
        with self.assertRaisesRegex(ninefold.InvalidPuzzle, "a row for each of the 300"):
            ninefold.grade_many(self.PUZZLES, self.PUZZLES[1:])
        with self.assertRaisesRegex(ninefold.InvalidPuzzle, "item 1"):
            ninefold.shuffle_many(numpy.array([[0] * 81, [10] * 81], numpy.uint8))


class Lists(Case):
    def test_each_item_keeps_its_index(self):
        items = [CLASSIC, "", CLASHING, "# a title", LOKI]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ninefold.PuzzleWarning)
            for results in (
                ninefold.solve_many(items)[0],
                ninefold.canonical_many(items),
                ninefold.shuffle_many(items),
                [rating.se for rating in ninefold.rate_many(items, scales="se")],
                [grade.missing for grade in ninefold.grade_many(items, items)],
            ):
                self.assertEqual(list(map(bool, results)), [True, False, False, False, True])

    def test_moves_and_entries(self):
        grade = ninefold.grade(CLASSIC, moves=[(5, 5, 5), "r1c3=2"])
        self.assertEqual([move.status for move in grade.moves], ["forced", "false"])
        self.assertFalse(grade)
        self.assertTrue(ninefold.grade(CLASSIC, array_of([SOLUTION]).reshape(9, 9)))
        self.assertEqual(ninefold.hint(CLASSIC, entries="r1c3=2").status, "mistake")

    def test_the_version(self):
        self.assertEqual(ninefold.__version__, version("ninefold"))
        self.assertIn(ninefold.__version__, run("--version").stdout)


class Example(Case):
    def example(self, *words):
        script = ROOT / "examples/data_set.py"
        return subprocess.check_output([sys.executable, script, *words], text=True)

    def test_sets_without_a_common_class_and_their_score(self):
        self.example("make", self.folder, "--train=2", "--test=1")
        train, test = (self.folder / f"{name}.jsonl" for name in ("train", "test"))
        kept = printed("dedupe", train, "--against", test)
        self.assertEqual(len(kept), 24)
        rows = list(map(json.loads, test.read_text().splitlines()))
        self.assertTrue(all(row["trace"] and "Rules:" in row["prompt"] for row in rows))
        answers = [{"id": row["id"], "answer": f"I get {row['solution']}."} for row in rows[1:]]
        answers[0]["answer"] = rows[2]["solution"]
        replies = self.file("answers.jsonl", "\n".join(map(json.dumps, answers)))
        self.assertEqual(self.example("score", test, replies).split()[-4:], ["all", "10", "1", "1"])
