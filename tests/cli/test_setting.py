"""What a setter asks of a draft on the command line."""

import json

from harness import Case, run, run_json

THERMO = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3"
# Both cages need the 9 of row 1. The thermometer has no part in that.
BROKEN = ".Thermo~R9C1~R9C2~R9C3.Cage~17~R1C1~R1C2.Cage~16~R1C5~R1C6"


class Drafts(Case):
    def test_a_count_is_estimated_only_above_the_limit(self):
        self.expect(run("count", "--estimate", ".Shape~4x4"), ["288"])
        [rough] = run_json("count", "--estimate", "--limit", 1000, ".Shape~6x6")
        self.assertTrue(rough["more"])
        self.assertAlmostEqual(rough["estimate"] / 28_200_960, 1, delta=0.1)

    def test_each_puzzle_of_a_batch_gets_its_estimate(self):
        counts = run_json("count", "--estimate", "--limit", 1000, stdin=("." * 81 + "\n") * 2)
        self.assertEqual([round(one["estimate"] / 6.671e21) for one in counts], [1, 1])

    def test_true_candidates(self):
        [found] = run_json("candidates", THERMO)
        self.assertEqual(found["candidates"][:3], [[1, 2], [2, 3], [3, 4]])
        self.assertEqual(found["candidates"][6], [1, 2, 3])
        self.expect(run("candidates", BROKEN), ["no solution"], 1)

    def test_only_the_rules_that_clash_are_blamed(self):
        self.assertIn("the 17 cage at r1c1 and the 16 cage at r1c5.", run("check", BROKEN).stdout)

    def test_the_way_to_a_contradiction_has_no_spare_step_by_default(self):
        [path] = run_json("explain", BROKEN)
        self.assertEqual(len(path["steps"]), 2)
        self.assertFalse([step for step in path["steps"] if "thermometer" in step["text"]])
        self.expect(run("verify", stdin=json.dumps(path)), ["verified"])

    def test_minimising_takes_rules_away_and_keeps_the_solution(self):
        whole = run("generate", "--rules", "killer", "--size", 6, "--seed", 1).stdout
        less = run("minimise", "--with-rules", stdin=whole).stdout
        self.assertLess(less.count("Cage"), whole.count("Cage"))
        self.expect(run("solve", stdin=less), run("solve", stdin=whole).stdout.splitlines())
