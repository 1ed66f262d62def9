"""The installed package answers as the command line does."""

import io
import pickle
import signal
import subprocess
import sys
import threading
import tracemalloc
import warnings
from xml.etree import ElementTree

import numpy
from harness import CLASHING, CLASSIC, EMPTY, LOKI, PATIENCE, ROOT, SOLUTION, UNSOLVABLE
from harness import Case, run, run_json

import ninefold

SVG = "{http://www.w3.org/2000/svg}"


def printed(*arguments, stdin=""):
    return run(*arguments, stdin=stdin).stdout.splitlines()


def array_of(lines):
    return numpy.array([list(map(int, line.replace(".", "0"))) for line in lines], numpy.uint8)


class OnePuzzle(Case):
    def test_results_are_the_command_lines(self):
        orders = [{"level": "expert"}, {"rules": "killer"}, {"size": 6}]
        for order in orders:
            [puzzle] = ninefold.generate(seed=1, **order)
            for command in ("check", "rate", "explain", "hint"):
                with self.subTest(command, **order):
                    self.assertEqual(
                        [getattr(ninefold, command)(str(puzzle)).to_dict()],
                        run_json(command, puzzle),
                    )
            self.assertEqual([ninefold.solve(puzzle)], printed("solve", puzzle))
            self.assertTrue(ninefold.verify(ninefold.explain(puzzle, needed=True)))
        self.assertEqual([ninefold.canonical(LOKI)], printed("canon", LOKI))
        self.assertEqual(ninefold.solutions("." * 16), printed("solve", "--all", "." * 16))
        self.assertEqual((ninefold.count("." * 16), ninefold.count(EMPTY, limit=7)), (288, 7))

    def test_a_seed_gives_the_command_lines_puzzles(self):
        for count, order, words in [
            (40, {"level": "hard", "symmetry": ["rotate180"]}, "--level hard --symmetry rotate180"),
            (9, {"stars": (None, 3)}, "--level ..hard"),
            (9, {"level": ("hard", "expert")}, "--stars 3..4"),
            (700, {"minimal": True}, "--minimal"),
            (5, {"se": (4, None), "clues": (22, 26)}, "--se 4.. --clues 22..26"),
            (12, {"size": 4}, "--size 4"),  # some are isomorphs, and are replaced
            (3, {"box": (3, 2)}, "--box 3x2"),
            (3, {"rules": iter(["jigsaw", "thermo"])}, "--rules jigsaw,thermo"),
            (2, {"near": [LOKI]}, f"--near {LOKI}"),
        ]:
            expected = printed("generate", "-n", count, "--seed", 2**63 + 1, *words.split())
            self.assertEqual(len(expected), count)
            self.assertEqual(ninefold.generate(count, seed=2**63 + 1, **order), expected)
        self.assertEqual(
            ninefold.shuffle(LOKI, 3, seed=5), printed("shuffle", "-n3", "--seed=5", LOKI)
        )

    def test_a_hint_ends_in_a_digit_or_names_the_wrong_one(self):
        paper = ninefold.read(ROOT / "examples" / "paper.txt")[0]
        self.assertEqual(str(ninefold.hint(paper, grade=1)), "Two-string kite.\nNaked single.")
        self.assertEqual(ninefold.hint(paper, needed=False).steps[-1].place, [])
        self.assertTrue(ninefold.hint(paper, all=True).alternatives)
        wrong = ninefold.hint(UNSOLVABLE)
        self.assertEqual((wrong.suspects, wrong.steps), (["r1c3"], []))
        with self.assertRaisesRegex(ninefold.InvalidPuzzle, "Most likely it is the 5 in r1c3"):
            ninefold.hint("535" + CLASSIC[3:])

    def test_every_format_is_read_and_written(self):
        warnings.simplefilter("ignore", ninefold.PuzzleWarning)
        for path in (ROOT / "tests/release/stored").iterdir():
            with self.subTest(path.name):
                self.assertEqual(
                    ninefold.write(ninefold.read(path), path.name),
                    run("convert", "--to", path.name, path).stdout,
                )

    def test_a_puzzle_keeps_what_its_line_cannot(self):
        [tall] = ninefold.generate(box=(3, 2), seed=1)
        [solved] = run_json("solve", "--box", "3x2", tall.split()[0])
        self.assertEqual(ninefold.solve(tall), solved["solution"])
        saved = ROOT / "tests/formats/saved/version1.json"
        game = pickle.loads(pickle.dumps(ninefold.Puzzle(saved)))
        self.assertEqual(ninefold.write(game, "game"), run("convert", "--to", "game", saved).stdout)
        self.assertEqual(ninefold.Puzzle(f"{LOKI} # by mith").note, "by mith")
        self.assertEqual(ninefold.Puzzle(f"id,puzzle\n7,{LOKI}\n").about, {"id": "7"})
        with self.assertWarnsRegex(ninefold.PuzzleWarning, "no room"):
            ninefold.write(game, "sdm")

    def test_results_pickle(self):
        path = ninefold.explain(LOKI)
        for result in (path, path.steps[3], ninefold.rate(CLASSIC), ninefold.check(CLASHING)):
            self.assertEqual(pickle.loads(pickle.dumps(result)), result)
        error = pickle.loads(pickle.dumps(ninefold.NoSolution("cause")))
        self.assertEqual((type(error), str(error)), (ninefold.NoSolution, "cause"))

    def test_a_false_step_is_rejected(self):
        claim = ninefold.explain(CLASSIC).to_dict()
        claim["steps"][2]["place"] = ["1r1c3"]
        verdict = ninefold.verify(claim)
        self.assertEqual((bool(verdict), verdict.proved), (False, 2))

    def test_pictures(self):
        def texts(picture):
            return [text.text for text in ElementTree.fromstring(picture).iter(SVG + "text")]

        self.assertEqual("".join(texts(ninefold.Puzzle(LOKI)._repr_svg_())), LOKI.replace(".", ""))
        last = ninefold.explain(CLASSIC).steps[-1]
        digits = [text for text in texts(last._repr_svg_()) if text.isdigit()]
        self.assertEqual(len(digits), 80 + 1 + 18)  # filled cells, the candidate, the rulers

    def test_bad_input_raises_with_its_cause(self):
        [killer] = ninefold.generate(rules="killer", seed=1)
        for kind, cause, call in [
            ("InvalidPuzzle", "80", lambda: ninefold.solve(CLASSIC[1:])),
            ("InvalidPuzzle", "r1c1 and r1c2", lambda: ninefold.explain(CLASHING)),
            ("InvalidPuzzle", "type int", lambda: ninefold.solve(5)),
            ("InvalidPuzzle", "2 puzzles", lambda: ninefold.rate(f"{LOKI}\n{LOKI}")),
            ("InvalidPuzzle", "9×9", lambda: ninefold.canonical("1G" + "." * 254)),
            ("InvalidPuzzle", "line 2", lambda: ninefold.read(f"{LOKI}\n{LOKI[1:]}")),
            ("InvalidPuzzle", "item 1", lambda: ninefold.solve_many([LOKI, LOKI[1:]])),
            ("InvalidPuzzle", "item 0", lambda: ninefold.solve_many([f"{LOKI}\0{LOKI}"])),
            ("InvalidPuzzle", "item 1", lambda: ninefold.rate_many([CLASSIC, None])),
            ("InvalidPuzzle", "item 1", lambda: ninefold.dedupe([CLASSIC, CLASHING])),
            (
                "InvalidPuzzle",
                "item 0: cell 0 holds 10",
                lambda: ninefold.solve_many(numpy.full((9, 81), 10, "u1")),
            ),
            ("InvalidPuzzle", "holds 256", lambda: ninefold.solve_many(numpy.full((1, 81), 256))),
            ("InvalidPuzzle", "float64", lambda: ninefold.solve_many(numpy.zeros((1, 81)))),
            ("NoSolution", "no solution", lambda: ninefold.solve(UNSOLVABLE)),
            ("MultipleSolutions", "multiple", lambda: ninefold.rate(EMPTY)),
            ("Stuck", "isomorphs", lambda: ninefold.generate(100, size=4, minimal=True)),
            ("TimedOut", "timed out", lambda: ninefold.generate(se=11.5, timeout=0.01)),
            ("TimedOut", "timed out", lambda: ninefold.count(EMPTY, limit=10**9, timeout=0.01)),
            ("Error", "nasty", lambda: ninefold.generate(level="nasty")),
            ("Error", "'foo' of an option", lambda: ninefold.generate(near="foo")),
            ("Error", "seed", lambda: ninefold.generate(seed=-1)),
            ("Error", "z-wong", lambda: ninefold.hint(CLASSIC, techniques="z-wong")),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ninefold.Error, cause) as raised:
                call()
            self.assertEqual(type(raised.exception).__name__, kind)


class Hunting(Case):
    def test_results_are_the_command_lines(self):
        rich = "534" + CLASSIC[3:]
        for found, words in [
            ([ninefold.expand(LOKI)], f"expand {LOKI}"),
            ([ninefold.minimise(rich)], f"minimise {rich}"),
            (ninefold.minimals(rich), f"minimise --all {rich}"),
            (ninefold.neighbours(LOKI, 1, 2, minimal=True), f"neighbours --add 2 --minimal {LOKI}"),
            (ninefold.neighbours(CLASSIC, isomorphs=False), f"neighbours --no-isomorphs {CLASSIC}"),
        ]:
            self.assertEqual(list(found), printed(*words.split()))
        self.assertRaises(ninefold.MultipleSolutions, ninefold.minimals, EMPTY)
        self.assertEqual(
            next(ninefold.neighbours(CLASSIC, 4, 1)).count("."), CLASSIC.count(".") + 3
        )

    def test_filters_and_notes(self):
        lines = [f"{LOKI} # mith", CLASSIC, f"{ninefold.canonical(LOKI)} 11.9"]
        self.assertEqual(ninefold.sift(lines, te=(3, None), backdoor=2), lines[::2])
        with self.assertWarnsRegex(ninefold.PuzzleWarning, "item 0"):
            self.assertEqual(ninefold.sift([EMPTY], se=(1, 2)), [])
        merged = ninefold.dedupe(lines, merge_notes=True)
        self.assertEqual(ninefold.write(merged).splitlines()[1], CLASSIC)
        self.assertEqual(ninefold.canonical(merged[0]).note, "mith; 11.9")
        self.assertEqual(ninefold.rate(CLASSIC, scales="braid").b, 0)


class Batches(Case):
    LINES = [CLASSIC, EMPTY, UNSOLVABLE, CLASHING] * 300
    COUNTS = [1, 2, 0, 0] * 300

    def test_arrays_of_any_layout(self):
        array = array_of(self.LINES)
        array.flags.writeable = False
        expected = array_of([SOLUTION, EMPTY, EMPTY, EMPTY] * 300)
        for given in (
            array,
            array.astype(int),
            numpy.asfortranarray(array),
            array.reshape(-1, 9, 9),
        ):
            grids, counts = ninefold.solve_many(given)
            self.assertEqual(
                (grids.dtype, grids.shape, counts.dtype), ("uint8", given.shape, "uint8")
            )
            self.assertEqual((grids.tobytes(), counts.tolist()), (expected.tobytes(), self.COUNTS))
        self.assertEqual(ninefold.solve_many(array[:0])[0].shape, (0, 81))

    def test_an_array_is_not_copied(self):
        array = numpy.tile(array_of([CLASSIC]), (100_000, 1))
        tracemalloc.start()
        ninefold.solve_many(array)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        self.assertLess(peak, 1.5 * array.nbytes)

    def test_lines_as_people_have_them(self):
        expected = ([SOLUTION, "", "", ""] * 300, self.COUNTS)
        table = "id;puzzle\n" + "".join(f"{i};{line}\n" for i, line in enumerate(self.LINES))
        for given in (
            self.LINES,
            numpy.array(self.LINES),
            (line.replace(".", "0") + "\r\n" for line in self.LINES),
            [f"{line} # by me" for line in self.LINES],
            [" ".join(line) for line in self.LINES],
            io.StringIO(table),
            self.file("table.csv", table),
        ):
            self.assertEqual(ninefold.solve_many(given), expected)

    def test_other_sizes_and_variants_among_them(self):
        others = [{"size": 6}, {"rules": "arrow"}, {"alphabet": "012345678"}]
        puzzles = [LOKI, *(ninefold.generate(seed=1, **order)[0] for order in others)]
        self.assertEqual(
            ninefold.solve_many(puzzles), (list(map(ninefold.solve, puzzles)), [1] * 4)
        )

    def test_rating_and_deduplicating(self):
        puzzles = ninefold.generate(30, seed=1)
        lines = [copy for puzzle in puzzles for copy in ninefold.shuffle(puzzle, 2, seed=1)] + [
            EMPTY
        ]
        text = "\n".join(lines)
        expected = [{**rating, "line": 1} for rating in run_json("rate", stdin=text)]
        for given in (lines, array_of(lines)):
            self.assertEqual([rating.to_dict() for rating in ninefold.rate_many(given)], expected)
        self.assertEqual(ninefold.dedupe(iter(lines)), printed("dedupe", stdin=text))
        self.assertEqual(ninefold.dedupe(array_of(lines)).tolist(), array_of(lines[::2]).tolist())

    def test_python_runs_meanwhile(self):
        """With the GIL held, this thread could not count until the other is done."""
        array = numpy.tile(array_of([LOKI]), (256, 1))
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(PATIENCE)
        done = []
        thread = threading.Thread(target=lambda: done.append(ninefold.rate(LOKI, scales="te")))
        thread.start()
        self.assertEqual(done, [])
        self.assertEqual(ninefold.solve_many(array)[1].min(), 1)
        thread.join()

    def test_ctrl_c_ends_work_that_would_never_end(self):
        for call in (
            "generate(10**6, se=11.9)",
            "count('.' * 81, limit=2**31 - 1)",
            f"solve_many(itertools.repeat({LOKI!r}))",
            f"rate_many([{LOKI!r}] * 10**5)",
            f"sift(ninefold.neighbours({LOKI!r}, 5, 5), te=9)",
        ):
            script = (
                "import itertools, signal, ninefold\n"
                "signal.signal(signal.SIGALRM, signal.default_int_handler)\n"
                f"signal.setitimer(signal.ITIMER_REAL, 0.2)\nninefold.{call}"
            )
            ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
            self.assertEqual(ended.returncode, -signal.SIGINT, ended.stderr)
