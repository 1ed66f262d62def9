"""The examples in the docs are what the program prints."""

import re

from harness import ROOT, Case, run, run_json

# It takes a grid larger than 9×9; and search is no pattern.
WITHOUT_EXAMPLE = {"franken-large-fish", "search"}


class Techniques(Case):
    def test_each_technique_has_a_true_example(self):
        page = (ROOT / "docs" / "techniques.md").read_text()
        examples = re.findall(r"^### .*\(`(.*)`\)\n\n```\n(.*)\n```\n\n((?:>.*\n)+)", page, re.M)
        ids = {technique["id"] for technique in run_json("techniques")}
        self.assertEqual({example[0] for example in examples}, ids - WITHOUT_EXAMPLE)
        for technique, position, quoted in examples:
            with self.subTest(technique):
                result = run("hint", "--json", "--techniques", technique, stdin=position)
                self.expect(run("verify", stdin=result.stdout), ["verified"])
                text = run_json("hint", "--techniques", technique, stdin=position)[0]["steps"][0]
                self.assertEqual(
                    text["text"].split(), re.sub(r"^> *(- )?", "", quoted, flags=re.M).split()
                )
