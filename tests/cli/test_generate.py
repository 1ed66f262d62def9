"""generate."""

import re

from harness import CLASSIC, LOKI, Case, run, run_json

ORDER = ["generate", "-n", 300, "--seed", 5, "--level", "medium"]


class Generate(Case):
    def test_a_seed_gives_one_run_however_it_is_split(self):
        whole = run(*ORDER, "--threads", 1).stdout
        self.assertEqual(len(set(whole.split())), 300)
        self.assertEqual(run(*ORDER, "--threads", 3).stdout, whole)
        self.assertEqual(
            "".join(run(*ORDER, "--shard", f"{k}/7").stdout for k in range(1, 8)), whole
        )

    def test_without_a_seed_runs_differ_and_can_be_repeated(self):
        first, second = run("generate"), run("generate")
        self.assertNotEqual(first.stdout, second.stdout)
        seed = re.search(r"--seed (\d+)", first.stderr)[1]
        (again,) = run_json("generate", "--seed", seed)
        self.assertEqual(
            again, dict(puzzle=first.stdout.strip(), status="generated", seed=int(seed), number=1)
        )

    def test_a_run_says_when_there_are_no_more(self):
        result = run("generate", "--size=4", "--minimal", "-n100", "--seed=1")
        self.assertEqual((result.returncode, len(result.stdout.split())), (1, 36))
        self.assertIn("no more puzzles for this order: after 36 of 100", result.stderr)

    def test_an_order_takes_the_criteria_of_a_filter(self):
        for scale, key, value in [("braid", "b", 2), ("backdoor", "backdoor", 1)]:
            made = run("generate", "-n4", "--seed=1", f"--{key}={value}").stdout
            ratings = run_json("rate", "--scale", scale, stdin=made)
            self.assertEqual([rating[key] for rating in ratings], [value] * 4)

    def test_exclude_takes_isomorphs_too(self):
        first = run("generate", "--seed", 1).stdout
        published = self.file("published", run("shuffle", stdin=first).stdout)
        self.assertNotIn(run("generate", "--seed", 1, "--exclude", published).stdout, ["", first])

    def test_a_drawn_pattern(self):
        cells = re.sub(r"\d", "x", CLASSIC)
        drawing = self.file("pattern", "\n".join(cells[i : i + 9] for i in range(0, 81, 9)))
        puzzle = run("generate", "--seed", 1, "--pattern", drawing).stdout.strip()
        self.assertEqual(re.sub(r"\d", "x", puzzle), cells)

    def test_near(self):
        puzzle = run("generate", "--seed", 1, "--near", LOKI).stdout.strip()
        self.assertGreater(sum(a == b for a, b in zip(puzzle, LOKI)), 65)
        self.expect(run("count", puzzle), ["1"])

    def test_level_and_stars_are_one_order_and_one_filter(self):
        for rules in [[], ["--rules", "diagonal"]]:
            order = ["generate", "-n", 12, "--seed", 1, *rules]
            for names, numbers, levels in [
                ("easy", 1, {"easy"}),
                ("..medium", "1..2", {"easy", "medium"}),
                ("1/3", "..2", {"easy", "medium"}),
            ]:
                puzzles = run(*order, "--level", names).stdout
                self.assertEqual(run(*order, "--stars", numbers).stdout, puzzles)
                self.assertEqual({one["level"] for one in run_json("rate", stdin=puzzles)}, levels)
                self.assertEqual(run("rate", "--level", names, stdin=puzzles).stdout, puzzles)
                self.expect(run("rate", "--stars", "hard..", stdin=puzzles), [])
        self.expect(run("generate", "--level", "easy", "--stars", 3), [], 2, "disagree")
        self.expect(run("generate", "--size", 4, "--level", "hard.."), [], 2, "at most 2 stars")

    def test_the_largest_size_comes_easy(self):
        puzzle = run("generate", "--seed", 1, "--size", 25, "--level", "easy").stdout
        self.assertEqual(run_json("rate", "--scale", "stars", stdin=puzzle)[0]["level"], "easy")

    def test_impossible_orders(self):
        self.expect(run("generate", "--clues", 16), [], 2, "from 17")
        self.expect(run("generate", "--size", 4, "--level", "extreme"), [], 2, "no puzzle has")
        self.expect(run("generate", "--size", 7), [], 2, "no boxes")
        self.expect(run("generate", "--shard", "1/2"), [], 2, "--seed")
        self.expect(
            run("generate", "--se", "11.9", "--clues", 70, "--timeout", 0.2),
            [],
            1,
            "timed out with 0 of 1",
        )
