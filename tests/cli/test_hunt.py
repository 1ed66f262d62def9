"""The hunter's commands, and the hunt of docs/hunting.md."""

import json
import os
import subprocess

from harness import CLASHING, CLASSIC, CORPUS, EMPTY, LOKI, PATIENCE, PROGRAM, ROOT, SOLUTION
from harness import Case, needs_corpus, run, run_json, run_on_terminal, start

RICH = "534" + CLASSIC[3:60] + SOLUTION[60:66] + CLASSIC[66:]
# Stands in for the program, and kills the whole hunt in the middle of one step.
UNLUCKY = f"""#!/bin/sh
echo "$*" >>started
if [ "$1" = rate ] && [ -e hunt/1.known ] && mkdir killed 2>/dev/null; then
  timeout --signal=KILL 0.02 '{PROGRAM}' "$@"
  kill -KILL "$PPID"
  exit
fi
exec '{PROGRAM}' "$@"
"""


def lines(*arguments, stdin=""):
    return run(*arguments, stdin=stdin).stdout.splitlines()


class Searches(Case):
    def test_threads_shards_and_json_agree(self):
        text = f"{LOKI}\n{RICH}\n{CLASSIC}\n"
        for command in (["expand"], ["minimise"], ["minimise", "--all"], ["neighbours"]):
            with self.subTest(command):
                whole = lines(*command, "--threads", 1, stdin=text)
                self.assertEqual(lines(*command, "--threads", 3, stdin=text), whole)
                shards = [lines(*command, "--shard", f"{k}/3", stdin=text) for k in (1, 2, 3)]
                self.assertEqual(sorted(sum(shards, [])), sorted(whole))
                self.assertTrue(all(shards))
                found = run_json(*command, stdin=text)
                self.assertEqual([one["puzzle"] for one in found], text.split())
                self.assertEqual(sum((one["puzzles"] for one in found), []), whole)

    def test_isomorphs_are_left_out_across_seeds(self):
        seeds = LOKI + "\n" + run("shuffle", "--seed", 1, LOKI).stdout
        expected = lines("dedupe", stdin=LOKI + "\n" + run("neighbours", LOKI).stdout)[1:]
        self.assertEqual(lines("neighbours", "--no-isomorphs", stdin=seeds), expected)

    def test_an_endless_search_streams(self):
        with start("neighbours", "--remove", 0, "--add", 8, CLASSIC) as process:
            first = process.stdout.readline()
            process.kill()
        self.assertEqual(first.count("."), CLASSIC.count(".") - 8)

    def test_failures_are_told_once(self):
        result = run(
            "minimise", "--all", stdin=f"{CLASHING}\n{SOLUTION[:45]}{EMPTY[45:]}\n{LOKI}\n"
        )
        self.expect(result, ["invalid", "multiple solutions", LOKI], 1)
        self.assertEqual(result.stderr.count("r1c1 and r1c2"), 1)
        result = run("neighbours", "--remove", 4, "--add", 4, "--timeout", 0.05, "--json", LOKI)
        self.assertEqual((json.loads(result.stdout)["status"], result.returncode), ("timed out", 1))
        self.expect(run("neighbours", "--add", 2, "--same-pattern", LOKI), [], 2, "as many")
        self.assertEqual(run_json("neighbours", "--add", 0, LOKI)[0]["puzzles"], [])

    def test_progress_shows_on_a_terminal(self):
        target = str(self.folder / "out")
        shown = run_on_terminal(
            "neighbours", "--remove=3", "--add=3", "--timeout=1.5", "-o", target, LOKI
        )
        self.assertRegex(shown, r"% +0 done")


class Filters(Case):
    def test_lines_pass_unchanged(self):
        hard = [f"{LOKI.replace('.', '0')}\t11.9/1.2/1.2 ;mith  ", f"7;{LOKI};é", " ".join(LOKI)]
        text = "# a title\n" + "".join(f"{line}\n{CLASSIC} easy\n" for line in hard)
        self.expect(run("rate", "--te", "3..", stdin=text), hard)
        self.expect(
            run("rate", "--te=3", stdin=text.encode("utf-16")), [line.encode() for line in hard]
        )
        self.expect(run("rate", "--level", "easy", "--b", "0", stdin=text), [f"{CLASSIC} easy"] * 3)
        drawn = run("convert", "--to", "readable", LOKI).stdout
        self.expect(run("rate", "--requires", "tridagon", stdin=drawn), [LOKI])

    def test_what_has_no_rating_does_not_pass(self):
        self.expect(
            run("rate", "--se", "1..", stdin=f"{EMPTY}\n{LOKI}\n"), [LOKI], 1, ":1: multiple"
        )
        self.expect(run("rate", "--se", "9..8", LOKI), [], 2, "empty")
        self.expect(run("rate", "--requires", "z-wong", LOKI), [], 2, "z-wong")

    def test_those_that_pass_can_be_rated(self):
        text = f"{LOKI} # a\n{CLASSIC}\n"
        result = run(
            "rate", "--backdoor", "1..", "--scale", "braid,backdoor", "--keep-notes", stdin=text
        )
        self.expect(result, [f"{LOKI} braid=none backdoor=2 # a"])
        [summary] = run_json("rate", "--te", "0", "--scale", "braid", "--summary", stdin=text)
        self.assertEqual(summary, {"status": {"rated": 1}, "b": {"0": 1}})

    def test_a_technique_that_is_needed(self):
        wanted = run("generate", "--needs", "xy-wing", "--seed", 1).stdout
        self.expect(
            run("rate", "--needs", "xy-wing", stdin=f"{CLASSIC}\n{wanted}{LOKI}\n"), wanted.split()
        )

    @needs_corpus
    def test_braids_equal_the_labels(self):
        for name, key, column in [("unbiased_se.tsv", "b", 2), ("bxb.tsv", "bxb", 1)]:
            path = CORPUS / "rated" / name
            labels = [int(row.split("\t")[column]) for row in path.read_text().splitlines()[1:]]
            self.assertEqual(
                [rating[key] for rating in run_json("rate", "--scale=braid", path)], labels
            )


class Notes(Case):
    def test_they_are_kept_and_merged(self):
        [copy], [form] = lines("shuffle", "--seed", 1, LOKI), lines("canon", LOKI)
        text = f"{LOKI} # mith\n{CLASSIC}\n{copy} 11.9\n{copy} # mith\n{LOKI}\n"
        self.assertEqual(
            lines("canon", "--keep-notes", stdin=text)[::2],
            [f"{form} # mith", f"{form} # 11.9", form],
        )
        merged = [f"{LOKI} # mith; 11.9", CLASSIC]
        self.assertEqual(lines("dedupe", "--merge-notes", stdin=text), merged)
        self.assertEqual(lines("dedupe", "--merge-notes", stdin="\n".join(merged * 2)), merged)
        self.assertEqual(run_json("dedupe", "--merge-notes", stdin=text)[0]["note"], "mith; 11.9")


class WholeHunt(Case):
    def test_it_goes_on_after_a_kill(self):
        self.file("ninefold", UNLUCKY).chmod(0o755)

        def hunt(folder):
            path = f"{self.folder}{os.pathsep}{os.environ['PATH']}"
            words = [ROOT / "examples/hunt.sh", ROOT / "examples/loki.txt", folder, "2", "1", "1"]
            options = {"cwd": self.folder, "env": {"PATH": path}, "timeout": PATIENCE}
            return subprocess.run(words, capture_output=True, **options).returncode

        self.assertEqual([hunt("hunt"), hunt("hunt")], [-9, 0])
        started = (self.folder / "started").read_text().splitlines()
        self.assertLessEqual(len(started) - len(set(started)), 1)
        self.assertEqual(hunt("again"), 0)
        known = (self.folder / "hunt/2.known").read_text()
        self.assertEqual(known, (self.folder / "again/2.known").read_text())
        self.assertGreater(len(known.split()), 1)
        self.assertEqual(run("dedupe", stdin=known).stdout, known)
        self.assertEqual(
            {one["te_depth"] for one in run_json("rate", "--scale=te", stdin=known)}, {3}
        )
        puzzles = [line.split()[0] for line in known.splitlines()]
        for place, line in enumerate(known.splitlines()[1:], 1):
            self.assertIn(line.partition(" # from ")[2], puzzles[:place])

    def hunt(self, seeds, *words):
        path = f"{os.path.dirname(PROGRAM)}{os.pathsep}{os.environ['PATH']}"
        words = [
            ROOT / "examples/hunt.sh",
            self.file("seeds.txt", seeds),
            "a hunt",
            *map(str, words),
        ]
        return subprocess.run(
            words, capture_output=True, text=True, cwd=self.folder, env={"PATH": path}
        )

    def test_a_failed_step_fails_again_and_other_arguments_are_refused(self):
        for _ in range(2):
            self.expect(
                self.hunt(f"{LOKI}\n{LOKI[:-1]}\n", 1, 1, 1), [], 1, "`ninefold expand` failed"
            )
        self.expect(self.hunt(LOKI, 1, 1, 1), [], 2, "other arguments or seeds")

    def test_the_frontier_is_capped(self):
        self.assertEqual(self.hunt(LOKI, 2, 1, 1, 2, 1).returncode, 0)
        first, second = (
            (self.folder / f"a hunt/{name}").read_text().splitlines()
            for name in ("1.new", "2.frontier")
        )
        self.assertGreater(len(first), 1)
        self.assertEqual([line.split()[0] for line in second], [first[0].split()[0]])
