"""Other people's files, read from ../shared."""

import json

from harness import CORPUS, Case, needs_corpus, run, run_json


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
            with self.subTest(name):
                self.expect(run("convert", "--to", "line", CORPUS / "formats" / name), puzzles)
