"""A variant from its order to its explanation, its sheet and its book."""

import csv
import json
import subprocess

from harness import CORPUS, Case, needs_corpus, run, run_json


def made(rules, *more):
    return run("generate", "--rules", rules, "--seed", 1, *more).stdout


def text_of(pdf):
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout
    return " ".join(text.split())


class VariantJobs(Case):
    def test_shards_and_threads_give_the_same_run(self):
        whole = made("killer,diagonal", "-n", 4, "--threads", 1)
        parts = [made("Killer, diagonal", "-n", 4, "--shard", f"{k}/2") for k in (1, 2)]
        self.assertEqual("".join(parts), whole)
        self.assertEqual(len(set(whole.split())), 4)

    def test_a_path_is_verified_only_with_its_rules(self):
        for puzzle in (made("killer"), made("jigsaw,kropki", "--size", 7), made("antiknight")):
            for command in (["explain"], ["explain", "--needed"], ["hint", "--needed"]):
                (path,) = run_json(*command, stdin=puzzle)
                self.expect(run("verify", stdin=json.dumps(path)), ["verified"])
                if command == ["explain"]:
                    del path["position"]["rules"], path["puzzle"]
                    self.assertEqual(run("verify", stdin=json.dumps(path)).returncode, 1)

    def test_the_page_is_opened_with_its_rules(self):
        self.assertIn("killer", run("play", "--no-open", "-", stdin=made("killer")).stdout)

    def test_its_only_scale_is_stars(self):
        puzzle = made("thermo", "--stars", 2)
        (rating,) = run_json("rate", stdin=puzzle)
        self.assertEqual((rating["stars"], "se" in rating), (2, False))
        self.assertIn("only scale is stars", run("rate", "--scale", "se", stdin=puzzle).stderr)

    def test_a_sheet_has_the_rules_in_words_and_the_totals(self):
        puzzle = made("killer,antiknight", "--stars", 1)
        for more in (["--answers"], ["--steps", "--needed"]):
            sheet = self.folder / "sheet.pdf"
            self.assertEqual(run("print", "-o", sheet, *more, stdin=puzzle).stderr, "")
            text = text_of(sheet)
            self.assertRegex(text, "^Puzzle 1 (· )?easy")
            self.assertIn("a knight's move apart", text)
            game = json.loads(run("convert", "--to", "game", stdin=puzzle).stdout)
            totals = {str(rule["value"]) for rule in game["rules"] if "value" in rule}
            self.assertLessEqual(totals, set(text.split()))

    def test_a_book_of_variants(self):
        self.file("own.txt", made("killer", "-n", 2))
        plan = self.file(
            "book.toml",
            """version = 1
            title = "Mixed"
            [pages]
            per_page = 1
            [extras]
            hints = true
            lessons = ["cage-combinations", "leftovers"]
            [[section]]
            title = "Jigsaws"
            rules = ["jigsaw"]
            stars = 2
            count = 8
            [[section]]
            title = "Killers"
            file = "own.txt"
            rules_text = "Chaque cage donne sa somme."
            """,
        )
        result = run("book", plan, "-o", self.folder / "out")
        self.assertEqual(result.returncode, 0, result.stderr)
        text = text_of(self.folder / "out" / "interior.pdf")
        # Each puzzle has its rule, and so has "How to play".
        self.assertEqual(text.count("Each region with a thick border"), 8 + 1)
        self.assertEqual(text.count("Chaque cage donne sa somme."), 2 + 1)

    @needs_corpus
    def test_puzzles_by_people_are_explained_and_verified(self):
        csv.field_size_limit(1 << 20)
        with (CORPUS / "variants" / "puzzles.tsv").open() as table:
            rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
        puzzles = "\n".join(row["iss"] for row in rows if row["set"] == "sudokutools")
        paths = run("explain", "--json", stdin=puzzles).stdout
        self.expect(run("verify", stdin=paths), ["verified"] * 21)
