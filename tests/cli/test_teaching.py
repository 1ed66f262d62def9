"""Hints as a learner meets them: what is needed, in plain words, with a lesson."""

import re

from harness import LOKI, REPORTS, ROOT, Case, run, run_json

STUCK = ROOT / "examples" / "paper.txt"
GOLDEN_NUGGET = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."


def lessons():
    return run_json("techniques", *(known["id"] for known in run_json("techniques")))


def example_steps():
    for known in lessons():
        if "example" in known:
            yield run_json("hint", "--no-needed", "--techniques", known["id"], known["example"])[0][
                "steps"
            ][0]


class Needed(Case):
    def test_a_hint_on_paper_leads_to_a_digit(self):
        steps = run_json("hint", STUCK)[0]["steps"]
        self.assertEqual([bool(step["place"]) for step in steps], [False, True])
        self.assertEqual(steps[0]["technique"], "two-string-kite")

    def test_both_pass_verify(self):
        for command in ("hint", "explain"):
            path = run(command, "--needed", "--json", STUCK).stdout
            self.expect(run("verify", stdin=path), ["verified"])

    def test_it_does_not_go_with_all(self):
        self.assertEqual(run("hint", "--needed", "--all", STUCK).returncode, 2)

    def test_no_needed_gives_the_easiest_step_alone(self):
        self.expect(run("hint", "--no-needed", "--grade", 1, STUCK), ["Pointing candidates."])
        self.assertEqual(run("hint", "--needed", "--no-needed", STUCK).returncode, 2)

    def test_each_grade_tells_the_whole_way(self):
        self.assertEqual(
            run_json("hint", "--grade", 1, STUCK)[0]["hint"], "Two-string kite.\nNaked single."
        )
        self.assertRegex(
            run("hint", "--grade", 2, STUCK).stdout, r"2\. Naked single: look at r\dc\d"
        )

    def test_methods_and_search_end_in_a_digit(self):
        for methods, puzzle in [("12RS3NT4UVGHJKLM5", STUCK), ("12Z", LOKI)]:
            (hint,) = run_json("hint", "--methods", methods, puzzle)
            places = [bool(step["place"]) for step in hint["steps"]]
            self.assertEqual((hint["status"], places.count(True), places[-1]), ("hint", 1, True))

    def test_it_says_when_the_techniques_reach_no_digit(self):
        result = run("hint", "--grade", 1, "--techniques", "pointing", STUCK)
        no_digit = "This only removes candidates: the techniques allowed lead to no digit."
        self.expect(result, ["Pointing candidates.", no_digit, "stuck"], 1)
        claim = run("hint", "--json", "--techniques", "pointing", STUCK).stdout
        self.expect(run("verify", stdin=claim), ["verified"])


class Words(Case):
    def test_no_step_uses_a_term_that_it_has_not_shown(self):
        jargon = r"(?i)\b(houses?|fins?|colou?rs?|guardians?|locked|strong|weak|ALS|bivalue)\b"
        for step in example_steps():
            words = step["text"].partition("\nEureka:")[0]
            self.assertNotRegex(words, jargon, step["technique"])

    def test_a_chain_is_told_in_sentences_beside_its_notation(self):
        chains = [step for step in example_steps() if step["technique"].endswith("aic")]
        self.assertEqual(len(chains), 3)
        for step in chains:
            self.assertRegex(step["text"], r"Suppose .* So remove .*\nEureka: .* => r")
            self.assertTrue(step["highlights"]["supposed"])

    def test_a_candidate_has_one_role_and_each_role_a_label(self):
        for step in example_steps():
            marks = step["highlights"]
            named = [name for role in ("on", "off", "extras", "supposed") for name in marks[role]]
            self.assertEqual(len(named), len(set(named)), step["technique"])
            for role in ("on", "off", "extras"):
                self.assertTrue(marks["legend"][role] or not marks[role], step["technique"])
            if re.fullmatch(r"\w{1,4}-wing", step["technique"]):
                self.assertEqual(marks["extras"], [], step["technique"])

    def test_a_single_names_the_digits_that_block_it(self):
        puzzle = "6...3..5........4..2.........59..3...8.7...2.....43..8.716......5...7.1.3..42.6.."
        step = run_json("hint", puzzle)[0]["steps"][0]
        self.assertEqual(step["place"], ["3r5c3"])
        self.assertCountEqual(step["highlights"]["blockers"], ["3r6c6", "3r4c7", "3r9c1"])
        self.assertIn("the 3 in r9c1 blocks r5c1", step["text"])

    def test_nested_text_is_folded_unless_asked(self):
        folded = run("explain", GOLDEN_NUGGET).stdout
        self.assertLess(len(folded), len(run("explain", "--unfold", GOLDEN_NUGGET).stdout))


class Lessons(Case):
    def test_each_technique_has_its_own(self):
        known = [technique["lesson"] for technique in lessons()]
        self.assertTrue(all(text.endswith(".") for lesson in known for text in lesson.values()))
        self.assertEqual(len({lesson["idea"] for lesson in known}), len(known))

    def test_one_is_printed_by_its_name_in_any_case(self):
        printed = " ".join(run("techniques", "X Wing").stdout.split())
        for text in run_json("techniques", "x-wing")[0]["lesson"].values():
            self.assertIn(text, printed)

    def test_an_unknown_one_is_an_error(self):
        result = run("techniques", "y-fish")
        self.assertEqual(result.returncode, 2)
        self.assertIn("y-fish", result.stderr)


class Monsters(Case):
    def test_platinum_blonde_has_an_exocet_with_a_locked_target(self):
        hint = run_json("hint", "--techniques", "junior-exocet", REPORTS / "platinum-blonde.txt")
        self.assertIn("(679)JE+:r12c7,r4c8,r7c89", hint[0]["steps"][0]["text"])

    def test_a_walkthrough_can_take_the_shortest_path(self):
        result = run("print", "--steps", "--shortest", LOKI, "-o", self.folder / "loki.pdf")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual((self.folder / "loki.pdf").read_bytes()[:4], b"%PDF")
