"""solve, count and check."""

import json

from harness import CLASHING, CLASSIC, EMPTY, SOLUTION, UNSOLVABLE, Case, run, run_json


class Solve(Case):
    def test_every_kind_of_result_keeps_its_place(self):
        lines = [CLASSIC, CLASHING, UNSOLVABLE, EMPTY, CLASSIC[:80], "1.3..4..2...4..1", CLASSIC]
        for engine in ["auto", "general", "sat"]:
            result = run("solve", "--engine", engine, stdin="\n".join(lines))
            expected = [SOLUTION, "invalid", "no solution", "multiple solutions", "invalid"]
            self.expect(result, expected + ["1234341221434321", SOLUTION], 1)
            self.assertEqual(
                result.stderr.splitlines(),
                [
                    "<stdin>:2: r1c1 and r1c2 both hold 5 in row 1",
                    "<stdin>:5: the line has 80 cells, but a 9×9 puzzle has 81",
                ],
            )

    def test_json(self):
        good, bad, short = run_json("solve", stdin=f"{CLASSIC} é\x7f\n{UNSOLVABLE}\n123\n")
        self.assertEqual(
            good,
            dict(puzzle=CLASSIC, status="solved", line=1, note="é\x7f", solution=SOLUTION),
        )
        self.assertEqual((bad["status"], bad["error"]), ("no solution", "no solution"))
        self.assertEqual((short["puzzle"], short["status"]), (None, "invalid"))

    def test_json_is_the_same_from_every_engine(self):
        text = f"{CLASSIC}\n\n{CLASSIC} a note\n{EMPTY}\n{SOLUTION}\n{CLASHING}\n" * 20
        general = run("solve", "--json", "--engine", "general", stdin=text)
        self.expect(run("solve", "--json", stdin=text), general.stdout.splitlines(), 1)

    def test_puzzles_with_ids_are_answered_as_one_by_one(self):
        objects = [dict(id=1, puzzle=line) for line in [CLASSIC, CLASHING, UNSOLVABLE, EMPTY]]
        objects += [dict(puzzle=CLASSIC, title="Été"), dict(puzzle=CLASSIC, solution=CLASSIC)]
        text = json.dumps(objects * 20)
        for options in [[], ["--json"]]:
            batch, alone = (
                run("solve", *options, "--engine", engine, stdin=text)
                for engine in ["auto", "general"]
            )
            self.expect(batch, alone.stdout.splitlines(), 1)
            self.assertEqual(batch.stderr, alone.stderr)
            self.assertEqual(batch.stderr.count("the stored solution does not fill"), 20)
        self.assertEqual(batch.stdout.count('"title"'), 20)

    def test_any_gives_the_same_solution_in_any_company(self):
        alone = run("solve", "--any", EMPTY)
        self.expect(run("count", alone.stdout.strip()), ["1"])
        among = run("solve", "--any", stdin=f"{CLASSIC}\n{EMPTY}\n" * 30)
        self.expect(among, [SOLUTION, alone.stdout.strip()] * 30)

    def test_all_lists_up_to_the_limit(self):
        for limit, listed, more in [(2000, 288, False), (288, 288, False), (287, 287, True)]:
            result = run("solve", "--all", "--limit", limit, "." * 16)
            self.assertEqual((len(set(result.stdout.split())), result.returncode), (listed, 0))
            self.assertEqual("more than" in result.stderr, more)
        result = run("solve", "--all", EMPTY)
        self.assertEqual(len(set(result.stdout.split())), 2000)
        self.assertIn("more than 2000 solutions", result.stderr)
        (listing,) = run_json("solve", "--all", "--limit", 1, EMPTY)
        self.assertEqual((len(listing["solutions"]), listing["more"]), (1, True))

    def test_a_clash_suggests_the_other_box_shape(self):
        puzzle = "1.......1..." + "." * 24
        self.expect(run("solve", puzzle), ["invalid"], 1, "--box 3x2")
        self.expect(run("count", "--box", "3x2", "--limit", 5, puzzle), [">5"])


class Count(Case):
    def test_any_number_is_a_result(self):
        result = run("count", stdin="\n".join([CLASSIC, UNSOLVABLE, EMPTY, "." * 16]))
        self.expect(result, ["1", "0", ">2000", "288"])

    def test_the_limit_is_decimal(self):
        self.expect(run("count", "--limit", "010", EMPTY), [">10"])

    def test_timeout_costs_only_its_own_record(self):
        result = run("count", "--limit", 10**15, "--timeout", 0.2, stdin=f"{EMPTY}\n{CLASSIC}\n")
        self.expect(result, ["timed out", "1"], 1)


class Check(Case):
    def test_words_and_status(self):
        self.assertEqual(run("check", CLASSIC).returncode, 0)
        result = run("check", UNSOLVABLE)
        self.assertEqual(result.returncode, 1)
        self.assertIn("remove the 1 at r1c3", result.stdout)

    def test_json(self):
        valid, clash, none = run_json("check", CLASSIC, CLASHING, UNSOLVABLE)
        self.assertEqual((valid["minimal"], valid["symmetries"]), (False, ["rotate180"]))
        self.assertEqual(clash["clashes"], [["r1c1", "r1c2"]])
        self.assertIn("1r1c3", none["blame"])
        self.assertEqual(none["mends"][0], {"remove": "1r1c3", "add": None, "unique": True})
