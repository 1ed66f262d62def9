"""The engines that solve a model, and `convert`."""

import re
import signal

from harness import CLASHING, CLASSIC, EMPTY, LOKI, SOLUTION, UNSOLVABLE, Case, run, run_json, start

ENGINES = ["cover", "ip", "lp", "warehouse"]
# The classic solution less a rectangle that can be filled in two ways.
TWO_WAYS = "".join("." if i in (32, 35, 41, 44) else digit for i, digit in enumerate(SOLUTION))


def true_candidates(solution):
    return {(digit, f"r{i // 9 + 1}c{i % 9 + 1}") for i, digit in enumerate(solution)}


class Engines(Case):
    def test_each_gives_each_kind_of_answer(self):
        puzzles = "\n".join([CLASSIC, UNSOLVABLE, TWO_WAYS, CLASHING])
        expected = [SOLUTION, "no solution", "multiple solutions", "invalid"]
        for engine in ENGINES:
            with self.subTest(engine):
                self.expect(run("solve", "--engine", engine, stdin=puzzles), expected, 1)

    def test_complete_engines_count_the_four_by_fours_with_a_given_row(self):
        for engine in ["cover", "ip"]:
            self.expect(run("count", "--engine", engine, stdin="1234" + "." * 12), ["12"])

    def test_a_fractional_optimum_is_reported(self):
        self.expect(run("solve", "--engine", "lp", LOKI), ["stuck"], 1, "optimum is fractional")
        result = run_json("solve", "--engine", "lp", LOKI)[0]
        self.assertEqual(result["status"], "stuck")
        self.assertIn("optimum is fractional", result["error"])
        self.assertNotIn("solution", result)

    def test_the_warehouse_gives_up(self):
        result = run("solve", "--engine", "warehouse", stdin=f"{LOKI}\n{EMPTY}")
        self.expect(result, ["stuck", "stuck"], 1, "three deep")

    def test_branch_and_bound_is_silent_and_right_on_two_threads(self):
        puzzles = "\n".join([LOKI, *[CLASSIC] * 31] * 2)
        result = run("solve", "--engine", "ip", "--threads", 2, stdin=puzzles)
        self.expect(result, run("solve", stdin=puzzles).stdout.splitlines())
        self.assertEqual(result.stderr, "")

    def test_a_timeout_ends_a_large_program(self):
        for engine in ["ip", "lp"]:
            result = run("solve", "--engine", engine, "--timeout", 0.05, stdin="." * 625)
            self.expect(result, ["timed out"], 1)

    def test_an_interrupt_ends_branch_and_bound_like_any_engine(self):
        endings = []
        for engine in ["general", "ip"]:
            with start("count", "--engine", engine, "--limit", 10**12) as process:
                process.stdin.write(CLASSIC + "\n")
                self.assertEqual(process.stdout.readline(), "1\n")
                process.stdin.write(EMPTY + "\n")
                process.send_signal(signal.SIGINT)
                endings.append((process.stdout.read(), process.wait()))
        self.assertEqual(endings[0], endings[1])


class Convert(Case):
    def test_line_passes_on_whatever_parses(self):
        result = run("convert", "--to", "line", stdin=f"{CLASSIC.replace('.', '0')}\n{CLASHING}")
        self.expect(result, [CLASSIC, CLASHING])

    def test_line_takes_the_one_digit_cells_of_a_sukaku(self):
        cells = [
            "".join(digit if given in (".", digit) else "." for digit in "123456789")
            for given in CLASSIC
        ]
        self.expect(run("convert", "--to", "line", stdin="".join(cells)), [CLASSIC])

    def test_json_holds_the_text(self):
        result = run_json("convert", "--to", "lp", CLASSIC)[0]
        self.assertEqual((result["puzzle"], result["status"]), (CLASSIC, "converted"))
        self.assertEqual(result["text"], run("convert", "--to", "lp", CLASSIC).stdout)

    def test_the_format_must_be_named(self):
        self.expect(run("convert", CLASSIC), [], 2, "--to")
        self.expect(run("convert", "--to", "clay", CLASSIC), [], 2, "dimacs")

    def test_dimacs_holds_for_the_solution_and_for_nothing_next_to_it(self):
        text = run("convert", "--to", "dimacs", CLASSIC).stdout
        names = {int(n): (d, cell) for n, d, cell in re.findall(r"^c (\d+) (\d)(r.*)", text, re.M)}
        header, *lines = [line for line in text.splitlines() if not line.startswith("c")]
        self.assertEqual(header, f"p cnf {len(names)} {len(lines)}")
        clauses = [set(map(int, line.split()[:-1])) for line in lines]
        truth = {n if name in true_candidates(SOLUTION) else -n for n, name in names.items()}
        self.assertTrue(all(clause & truth for clause in clauses))
        for literal in truth:
            self.assertFalse(all(clause & (truth ^ {literal, -literal}) for clause in clauses))

    def test_lp_has_four_groups_of_equations_that_the_solution_meets(self):
        text = run("convert", "--to", "lp", CLASSIC).stdout
        equations = re.findall(r"^ (cell|row|column|box)\d_\d: ([^=]*)= 1$", text, re.M)
        groups = [group for group in ["cell", "row", "column", "box"] for _ in range(81)]
        self.assertEqual([group for group, _ in equations], groups)
        ones = {f"{cell}_{digit}" for digit, cell in true_candidates(SOLUTION)}
        binaries = set(text.split("Binary")[1].split())
        for _, terms in equations:
            variables = set(terms.split()) - {"+"}
            self.assertEqual(len(variables & ones), 1)
            self.assertLessEqual(variables, binaries)
