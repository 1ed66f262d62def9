"""explain, hint, verify and techniques."""

import json

from harness import (
    CLASHING,
    CLASSIC,
    EMPTY,
    LOKI,
    ROOT,
    UNSOLVABLE,
    Case,
    run,
    run_json,
    run_on_terminal,
)

STUCK = str(ROOT / "examples" / "stuck.txt")
WRONG_ENTRY = f":0000:x:53+1{CLASSIC[3:]}::::"


def verify(*results):
    return run("verify", stdin="".join(json.dumps(result) + "\n" for result in results))


class Explain(Case):
    def test_text(self):
        lines = run("explain", CLASSIC).stdout.splitlines()
        self.assertEqual((lines[0], lines[-2]), (CLASSIC, "solved after 51 steps"))
        self.assertTrue(lines[1].startswith("1. Hidden single: "))

    def test_json_follows_the_contract(self):
        (result,) = run_json("explain", CLASSIC)
        step = result["steps"][0]
        self.assertEqual(
            [step[key] for key in ["technique", "place", "eliminate", "truths", "assumes_unique"]],
            ["hidden-single", ["8r1c6"], [], ["8b2"], False],
        )
        self.assertEqual(step["highlights"]["cells"], ["r1c6"])
        self.assertEqual(result["position"]["candidates"][2], [1, 2, 4])

    def test_failures(self):
        results = run_json("explain", "--techniques", "singles", LOKI, EMPTY, CLASHING, WRONG_ENTRY)
        self.assertEqual(
            [r["status"] for r in results], ["stuck", "multiple solutions", "invalid", "mistake"]
        )
        self.assertIn("several solutions", run("explain", EMPTY).stdout)
        self.assertEqual(run("explain", "--methods", "12", LOKI).returncode, 1)
        self.expect(run("explain", "--methods", "12W", LOKI), [], 2, "'W' is not a method")
        self.expect(
            run("hint", "--techniques", "x-fish", LOKI), [], 2, "'x-fish' is not a technique"
        )

    def test_a_terminal_gets_grids_and_folded_singles(self):
        shown = run_on_terminal("explain", STUCK)
        for part in ["Singles: ", "┌", "\x1b[97;41m-"]:
            self.assertIn(part, shown)

    def test_a_terminal_gets_lines_that_fit(self):
        shown = run_on_terminal("explain", LOKI, NO_COLOR="1").splitlines()
        self.assertLessEqual(max(map(len, shown)), 200)

    def test_step_waits_for_keys(self):
        shown = run_on_terminal("explain", "--step", STUCK, keys=b"q")
        self.assertEqual(shown.count("Any key"), 1)
        self.assertNotIn("solved after", shown)
        self.assertIn("solved after", run_on_terminal("explain", "--step", STUCK, keys=b" " * 99))


class Hint(Case):
    def test_a_mistake_comes_first(self):
        self.expect(run("hint", WRONG_ENTRY), ["Mistake: the 1 in r1c3 is wrong."])
        self.assertEqual(run_json("hint", WRONG_ENTRY)[0]["mistakes"], ["r1c3"])

    def test_a_wrong_digit_among_the_givens_is_suspected(self):
        for typed, status in [(UNSOLVABLE, "no solution"), ("535" + CLASSIC[3:], "invalid")]:
            rows = "\n".join(typed[i : i + 9] for i in range(0, 81, 9))
            for options in [[], ["--no-needed"], ["--all"], ["--grade", 1]]:
                (result,) = run_json("hint", *options, stdin=rows)
                self.assertEqual(
                    [result[key] for key in ["status", "suspects", "steps"]], [status, ["r1c3"], []]
                )
            shown = run("hint", typed)
            self.assertEqual(shown.returncode, 1)
            self.assertRegex(shown.stdout, f"^A digit is wrong.* the {typed[2]} in r1c3\\.\n.*\n$")
        path = run("explain", "532" + CLASSIC[3:]).stdout
        self.assertRegex(path, "the 2 in r1c3.*\n.*\n.*do not write them in.\n1\\. ")

    def test_two_wrong_digits(self):
        (result,) = run_json("hint", "535" + CLASSIC[3:72] + "9" + CLASSIC[73:])
        self.assertEqual((result["suspects_are_joint"], result["steps"]), (True, []))
        self.assertTrue({"r1c3", "r9c1"} & set(result["suspects"]))

    def test_grades_and_all(self):
        self.expect(run("hint", "--grade", 1, CLASSIC), ["Hidden single."])
        (result,) = run_json("hint", "--all", "--techniques", "naked-single", CLASSIC)
        self.assertEqual(
            [step["place"] for step in result["steps"]],
            [["5r5c5"], ["7r7c6"], ["4r7c9"], ["3r8c8"]],
        )


class Verify(Case):
    def test_paths_and_hints_of_any_shape(self):
        inputs = [STUCK, EMPTY, ROOT / "examples" / "six.txt", "." * 256]
        results = run_json("explain", *inputs) + run_json("hint", "--all", STUCK)
        self.expect(verify(*results), ["verified"] * 5)

    def test_names_the_first_step_that_does_not_follow(self):
        for change, cause in [
            (lambda step: step.update(place=["2r1c6"]), "without 2r1c6"),
            (lambda step: step.update(truths=[]), "no truths"),
        ]:
            (result,) = run_json("explain", CLASSIC)
            change(result["steps"][0])
            outcome = verify(result)
            self.assertRegex(outcome.stdout, f"^step 1 .* does not follow: .*{cause}")
            self.assertEqual(outcome.returncode, 1)

    def test_an_unfinished_path_is_not_a_solution(self):
        (result,) = run_json("explain", CLASSIC)
        result["steps"].pop()
        self.assertIn("do not solve", verify(result).stdout)

    def test_uniqueness_must_hold(self):
        (result,) = run_json("hint", EMPTY)
        for cell in [0, 3, 9]:
            result["position"]["candidates"][cell] = [1, 2]
        deadly = ["r1c1", "r1c4", "r2c1", "r2c4"]
        result["steps"] = [dict(eliminate=["1r2c4"], assumes_unique=True, deadly=deadly)]
        self.assertIn("the puzzle has several", verify(result).stdout)

    def test_bad_input(self):
        (good,) = run_json("explain", CLASSIC)
        for bad, cause in [
            ({**good, "steps": [{"place": ["1r0c1"]}]}, "step 1: '1r0c1' is not a candidate"),
            ({**good, "steps": 7}, "must be a list"),
            ({**good, "puzzle": LOKI}, "differs"),
            ({}, "`position` is missing"),
            ([], "`position` is missing"),
        ]:
            self.expect(verify(bad, good), ["invalid", "verified"], 1, cause)
        self.expect(run("verify", stdin="[" * 100_000), ["invalid"], 2, "nested too deeply")
        self.expect(run("verify", stdin=CLASSIC), ["invalid"], 2, "bad JSON")


class Techniques(Case):
    def test_catalogue(self):
        catalogue = {technique["id"]: technique for technique in run_json("techniques")}
        self.assertEqual(
            catalogue["x-wing"], dict(id="x-wing", name="X-wing", family="fish", hodoku=["0300"])
        )
        self.assertEqual(len(run("techniques").stdout.splitlines()), len(catalogue))
