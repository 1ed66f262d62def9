"""rate."""

from harness import CLASHING, CLASSIC, EMPTY, LOKI, UNSOLVABLE, Case, run, run_json, run_on_terminal


class Rate(Case):
    def test_all_scales_by_default(self):
        (result,) = run_json("rate", CLASSIC)
        self.assertEqual((result["status"], result["level"], result["se"]), ("rated", "easy", 1.2))
        for key in ["ep", "ed", "effort", "spread", "breadth", "narrowest", "di", "te_depth"]:
            self.assertIsInstance(result[key], (int, float), key)

    def test_only_the_scales_asked_for(self):
        (result,) = run_json("rate", "--scale", "te", CLASSIC)
        self.assertEqual(set(result), {"puzzle", "status", "line", "te_depth"})
        self.expect(
            run("rate", "--scale", "se,te", CLASSIC),
            [f"{CLASSIC} se=1.2 ep=1.2 ed=1.2 te_depth=0"],
        )
        self.expect(run("rate", "--scale", "stars", CLASSIC), [f"{CLASSIC} level=easy stars=1"])
        self.expect(run("rate", "--scale", "hodoku", CLASSIC), [], 2, "not one of se")

    def test_serate_and_failures(self):
        result = run("rate", "--format", "serate", CLASSIC, EMPTY, UNSOLVABLE, CLASHING)
        self.expect(
            result, [f"{CLASSIC} ED=1.2/1.2/1.2", "multiple solutions", "no solution", "invalid"], 1
        )

    def test_loki(self):
        shown = run_on_terminal("rate", LOKI)
        self.assertRegex(shown, r"level=extreme se=11\.[89] ep=1\.2 ed=1\.2 .* te_depth=3")
        self.expect(run("rate", "--timeout", 0.001, LOKI), ["timed out"], 1)

    def test_summary(self):
        puzzles = [CLASSIC, CLASSIC, EMPTY, CLASHING]
        (summary,) = run_json("rate", "--summary", "--scale", "se", *puzzles)
        self.assertEqual(
            summary,
            {
                "status": {"rated": 2, "invalid": 1, "multiple solutions": 1},
                "se": {"1.2": 2},
            },
        )
        self.assertRegex(run("rate", "--summary", *puzzles).stdout, r"level\n +easy +2 #{50}\n")
