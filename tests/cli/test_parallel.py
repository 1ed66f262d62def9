"""The commands of docs/many-machines.md give a single run's result, also after a job is killed."""

import os
import re
import subprocess

from harness import PATIENCE, PROGRAM, ROOT, Case, run

# Stands in for the program. Its second job is killed while it runs, the first time round.
UNLUCKY = f"""#!/bin/sh
echo "$PARALLEL_SEQ" >>started
if [ "$PARALLEL_SEQ" = 2 ] && mkdir killed 2>/dev/null; then
  exec timeout --signal=KILL 0.01 '{PROGRAM}' "$@"
fi
exec '{PROGRAM}' "$@"
"""


class Parallel(Case):
    def check(self, recipe_number, result, expected):
        page = (ROOT / "docs" / "many-machines.md").read_text()
        recipe = re.findall(r"```sh\n(.*?)```", page, re.S)[recipe_number]
        self.file("ninefold", UNLUCKY).chmod(0o755)
        path = f"{self.folder}{os.pathsep}{os.environ['PATH']}"

        def follow():
            environment = {"PATH": path, "HOME": str(self.folder), "SHELL": "/bin/sh"}
            subprocess.run(
                recipe, shell=True, cwd=self.folder, env=environment, timeout=PATIENCE, check=True
            )
            started = (self.folder / "started").read_text().split()
            (self.folder / "started").unlink()
            return started, (self.folder / result).read_text()

        started, first = follow()
        self.assertGreater(len(started), 2)
        self.assertLess(len(first), len(expected))
        self.assertEqual(follow(), (["2"], expected))

    def check_rating(self, recipe_number):
        text = run("generate", "-n", 3000, "--level", "medium", "--seed", 4).stdout
        self.check(recipe_number, "ratings.txt", run("rate", self.file("puzzles.txt", text)).stdout)

    def test_rating_a_file(self):
        self.check_rating(0)

    def test_rating_a_stream(self):
        self.check_rating(1)

    def test_generating(self):
        self.check(
            2, "order.txt", run("generate", "-n", 1000, "--level", "hard", "--seed", 1).stdout
        )
