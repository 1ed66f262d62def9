"""`canon`, `shuffle`, `same`, `dedupe`, and the automorphisms in `check`."""

import csv
import json
import re

from harness import CLASHING, CLASSIC, CORPUS, EMPTY, LOKI, SOLUTION
from harness import Case, needs_corpus, run, run_json, start

LARGE = "1G" + "." * 254
SUKAKU = "12......." + "..34....." + "123456789" * 79


def lines(*arguments, stdin=""):
    return run(*arguments, stdin=stdin).stdout.splitlines()


def copies(puzzle, count, *options):
    return lines("shuffle", "-n", count, "--seed", 1, *options, puzzle)


class Canon(Case):
    def test_isomorphs_share_a_form_in_text_and_json(self):
        for puzzle in (CLASSIC, SOLUTION, "12.............3"):
            text = "\n".join([puzzle, *copies(puzzle, 20)])
            forms = lines("canon", stdin=text)
            self.assertEqual(forms, forms[:1] * 21)
            self.assertEqual([r["canonical"] for r in run_json("canon", stdin=text)], forms)

    def test_a_blank_sorts_first(self):
        self.expect(run("canon", "97" + EMPTY[2:], EMPTY), [EMPTY[2:] + "12", EMPTY])

    def test_refusals_name_their_cause_and_the_run_goes_on(self):
        for command in ("canon", "dedupe"):
            for bad, cause in ((CLASHING, "both hold 5"), (LARGE, "16×16"), (SUKAKU, "candidates")):
                result = run(command, stdin=f"{bad}\n{EMPTY}\n")
                self.expect(result, ["invalid", EMPTY], 1, cause)

    def test_check_counts_automorphisms(self):
        counts = [r["automorphisms"] for r in run_json("check", CLASSIC, "." * 16, CLASHING)]
        self.assertEqual(counts, [1, 128, None])
        self.assertTrue(lines("check", CLASSIC)[0].endswith(", 1 automorphism"))
        self.assertIn("  It has 128 automorphisms.", lines("check", "." * 16))

    @needs_corpus
    def test_the_study_has_six_classes(self):
        with open(CORPUS / "human" / "isomorph_study.tsv") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        forms = lines("canon", *(row["puzzle"] for row in rows))
        classes = [row["class"] for row in rows]
        sizes = [len(forms), len(set(forms)), len(set(classes)), len(set(zip(forms, classes)))]
        self.assertEqual(sizes, [26, 6, 6, 6])


class Shuffle(Case):
    def test_a_seed_means_the_same_however_the_input_arrives(self):
        record = CLASSIC + "\n"
        whole = lines("shuffle", "--seed", 7, "--threads", 1, stdin=record * 3000)
        self.assertEqual(len(set(whole)), 3000)
        parts = self.file("a", record * 7), self.file("b", record * 2993)
        self.expect(run("shuffle", "--seed", 7, "--threads", 4, *parts), whole)
        with start("shuffle", "--seed", 7) as process:
            for expected in whole[:3]:
                process.stdin.write(record)
                self.assertEqual(process.stdout.readline().strip(), expected)

    def test_without_a_seed_runs_differ_and_can_be_repeated(self):
        first, second = run("shuffle", CLASSIC), run("shuffle", CLASSIC)
        self.assertNotEqual(first.stdout, second.stdout)
        seed = re.search(r"--seed (\d+)", first.stderr)[1]
        self.expect(run("shuffle", "--seed", seed, CLASSIC), first.stdout.splitlines())

    def test_each_copy_comes_with_its_transform(self):
        for puzzle in (CLASSIC, LARGE, SUKAKU):
            made = run_json("shuffle", "-n", 3, "--seed", 1, stdin=puzzle)[0]["copies"]
            self.assertEqual(len(made), 3)
            for copy in made:
                self.assertEqual(len(copy["puzzle"].split()[0]), len(puzzle))
                result = run("shuffle", "--apply", copy["transform"], stdin=puzzle)
                self.expect(result, [copy["puzzle"]])

    def test_text_and_json_have_the_same_copies(self):
        text = f"{CLASSIC}\n{LARGE}\n{LOKI}\n" * 5
        for options in (["-n", 3], ["--only", "rows"]):
            call = ["shuffle", "--seed", 1, *options]
            made = [copy["puzzle"] for r in run_json(*call, stdin=text) for copy in r["copies"]]
            self.expect(run(*call, stdin=text), made)

    def test_each_kind_alone(self):
        sizes = {"rows": 216, "columns": 216, "bands": 6, "stacks": 6, "transpose": 2}
        for kind, size in sizes.items():
            self.assertEqual(len(set(copies(CLASSIC, 4000, "--only", kind))), size, kind)
        relabelled = copies(CLASSIC, 5, "--only", "digits")
        self.assertEqual(len(set(relabelled)), 5)
        self.assertEqual(len({re.sub(r"\d", "x", line) for line in [CLASSIC, *relabelled]}), 1)

    def test_keep_symmetry(self):
        patterns = {re.sub(r"\d", "x", line) for line in copies(CLASSIC, 50, "--keep-symmetry")}
        self.assertGreater(len(patterns), 30)
        self.assertTrue(all(pattern == pattern[::-1] for pattern in patterns))

    def test_wrong_calls_and_bad_records(self):
        self.expect(run("shuffle", "--apply", "spin", CLASSIC), [], 2, "rotate90")
        self.expect(run("shuffle", "--only", "boxes", CLASSIC), [], 2, "bands")
        self.expect(run("shuffle", "--apply", "flip", "-n", 2, CLASSIC), [], 2, "excludes")
        self.expect(run("shuffle", "--apply", "rotate90", "." * 36), ["invalid"], 1, "not square")
        self.expect(run("shuffle", CLASHING), ["invalid"], 1, "both hold 5")
        self.expect(run("shuffle", "-n", 10**6, "--timeout", 1e-6, CLASSIC), ["timed out"], 1)


class Same(Case):
    def test_prints_the_transform_from_the_first_to_the_second(self):
        [copy] = copies(LOKI, 1)
        result = run("same", self.file("a", LOKI), copy)
        self.assertEqual(result.returncode, 0)
        self.expect(run("shuffle", "--apply", result.stdout.strip(), LOKI), [copy])
        [report] = run_json("same", LOKI, copy)
        self.assertEqual((report["status"], report["transform"]), ("same", result.stdout.strip()))

    def test_anything_else_fails(self):
        self.expect(run("same", LOKI, CLASSIC), ["different"], 1)
        self.expect(run("same", LOKI, CLASHING), ["invalid"], 1, "both hold 5")
        self.expect(run("same", LOKI), [], 2, "two puzzles")
        self.expect(run("same", LOKI, LOKI, LOKI), [], 2, "two puzzles")


class Dedupe(Case):
    def test_keeps_the_first_of_each_class_for_any_thread_count(self):
        classes = [SOLUTION[:n] + EMPTY[n:] for n in range(30, 82)]
        shuffled = lines("shuffle", "-n", 100, "--seed", 1, *classes)
        path = self.file("many", "\n".join(shuffled) + "\n")
        for threads in (1, 5):
            self.expect(run("dedupe", "--threads", threads, path, path), shuffled[::100])
        self.assertEqual([r["puzzle"] for r in run_json("dedupe", path)], shuffled[::100])

    def test_keeps_notes_and_bad_records_in_place(self):
        text = f"{LOKI} # mith\n{copies(LOKI, 1)[0]} # a copy\n{CLASHING}\n{LOKI}\n{CLASSIC}\n"
        self.expect(run("dedupe", stdin=text), [f"{LOKI} # mith", "invalid", CLASSIC], 1, ":3:")

    def test_against_drops_the_classes_of_other_files(self):
        killer = lines("generate", "--rules=killer", "--seed=1")[0]
        held_out = self.file("test.csv", f"id,puzzle\n1,{copies(LOKI, 1)[0]}\n")
        variants = self.file("variants.txt", copies(killer, 1)[0])
        against = ("--against", held_out, "--against", variants)
        self.expect(run("dedupe", LOKI, killer, CLASSIC, *against), [CLASSIC])
        self.expect(run("dedupe", CLASSIC, *against, "-o", held_out), [], 2)
        broken = self.file("broken.txt", f"{LOKI}\n{LOKI[1:]}\n")
        self.expect(run("dedupe", CLASSIC, "--against", broken), [], 2, "broken.txt:2:")


class Variants(Case):
    def test_copies_are_of_one_class_and_solve_alike(self):
        for rules in ("killer", "kropki", "whispers", "antiknight", "sandwich"):
            with self.subTest(rules):
                [puzzle] = lines("generate", "--rules", rules, "--level=..hard", "--seed=1")
                [result] = run_json("shuffle", "-n4", "--seed=1", puzzle)
                shuffled = [copy["puzzle"] for copy in result["copies"]]
                self.assertGreater(len(set(shuffled)), 1)
                self.expect(run("dedupe", puzzle, *shuffled), [puzzle])
                self.assertEqual(len(set(lines("canon", puzzle, *shuffled))), 1)
                [transform] = lines("same", puzzle, shuffled[0])
                moved = lines("shuffle", "--apply", transform, *lines("solve", puzzle))
                self.expect(run("solve", shuffled[0]), moved)

    def test_a_transform_that_changes_a_rule_is_refused(self):
        result = run("shuffle", "--apply=digits=2134", ".Shape~4x4.Thermo~R1C1~R1C2")
        self.expect(result, ["invalid"], 1, "hermo")

    def test_a_given_has_no_candidates_to_become_a_rule(self):
        given = ".Shape~4x4.AntiKnight.~R1C1_1"
        game = json.loads(run("convert", "--to=game", given).stdout)
        game["candidates"] = [[1, 3]] + [[1, 2, 3, 4]] * 15
        self.expect(run("convert", "--to=iss", stdin=json.dumps(game)), [given])
