"""Other people's files, read from ../shared."""

import json

from harness import CORPUS, Case, needs_corpus, run, run_json

# The samples of formats that have no reader yet.
UNREAD = ("link_", ".opensudoku", ".ipuz", "sukaku", "clipboard")


@needs_corpus
class Corpus(Case):
    def test_seventeen_clues(self):
        result = run("solve", CORPUS / "speed" / "17clue.txt")
        self.assertEqual((len(result.stdout.split()), result.returncode), (49158, 0))

    def test_reported_cases(self):
        five, dropped, clash, sparse, fine = run_json("check", CORPUS / "reports" / "cases.tsv")
        self.assertEqual([case["count"] for case in [five, dropped, sparse, fine]], [5, 26, 0, 1])
        self.assertIn("5 at r6c3", dropped["text"])
        self.assertIn("r1c2 and r1c3", clash["error"])
        self.assertTrue(sparse["blame_is_smallest"])

    def test_format_samples(self):
        expected = json.loads((CORPUS / "formats" / "expected.json").read_text())
        for name, puzzles in expected.items():
            if not any(part in name for part in UNREAD):
                with self.subTest(name):
                    records = run_json("solve", "--any", CORPUS / "formats" / name)
                    self.assertEqual([record["puzzle"] for record in records], puzzles)
