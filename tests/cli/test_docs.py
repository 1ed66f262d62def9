"""The examples in the docs are what the program prints."""

import os
import re
import subprocess
from pathlib import Path

from harness import PROGRAM, ROOT, Case, commands, run, run_json
from manual import PAGE, manual

# It takes a grid larger than 9×9; and search is no pattern.
WITHOUT_EXAMPLE = {"franken-large-fish", "search"}


class Commands(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "examples").symlink_to(ROOT / "examples")

    def shell(self, command):
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            command, shell=True, cwd=self.folder, env={"PATH": path}, capture_output=True, text=True
        )

    def test_each_transcript_is_true(self):
        pages = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
        transcripts = re.findall(r"^\$ (ninefold .*)\n((?:(?![$`]).*\n)+)", pages, re.M)
        self.assertGreater(len(transcripts), 3)
        for command, shown in transcripts:
            self.assertEqual(self.shell(command).stdout.split(), shown.split(), command)

    def test_each_command_in_the_readme_runs(self):
        rows = re.findall(r"\| `(ninefold .*)` \|$", (ROOT / "README.md").read_text(), re.M)
        self.assertGreater(len(rows), 5)
        for command in rows:
            result = self.shell(command.replace("\\|", "|"))
            has_a_fault = "miscopied" in command or "attempts" in command
            self.assertEqual(result.returncode, int(has_a_fault), result.stderr)

    def test_each_block_of_commands_runs(self):
        pages = "".join(page.read_text() for page in ROOT.glob("docs/*.md"))
        blocks = re.findall(r"```sh\n((?:grep|ninefold) .*?)```", pages, re.S)
        self.assertGreater(len(blocks), 2)
        (self.folder / "docs").mkdir()
        for block in blocks:
            result = self.shell("set -e\n" + block)
            self.assertEqual(result.returncode, 0, block + result.stderr)

    def test_each_link_leads_somewhere(self):
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                    slugs = [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
                    self.assertIn(anchor, slugs, page.name)

    def test_each_help_has_an_example_that_runs(self):
        for command in commands():
            with self.subTest(command):
                before = set(self.folder.iterdir())
                result = self.shell(run(*command, "--help").stdout.partition("Example:")[2])
                self.assertIn(result.returncode, (0, 1), result.stderr)
                self.assertTrue(result.stdout or set(self.folder.iterdir()) > before)


class Techniques(Case):
    def test_the_manual_is_what_the_program_says(self):
        self.assertEqual(PAGE.read_text(), manual(), "run tests/cli/manual.py")

    def test_each_technique_has_a_true_example(self):
        for technique in run_json("techniques", *(one["id"] for one in run_json("techniques"))):
            with self.subTest(technique["id"]):
                self.assertIn(f"(`{technique['id']}`)", PAGE.read_text())
                if technique["id"] in WITHOUT_EXAMPLE:
                    continue
                result = run(
                    "hint",
                    "--json",
                    "--no-needed",
                    "--techniques",
                    technique["id"],
                    technique["example"],
                )
                self.expect(run("verify", stdin=result.stdout), ["verified"])
