"""`contest pack`, `check` and `retest`."""

import csv
import json
import re

import pdf
from harness import CLASSIC, CORPUS, EMPTY, LOKI, ROOT, Case, needs_corpus, run, run_json


def agreement(one, other):
    return sum(a == b for a, b in zip(one, other))


class Packs(Case):
    def setUp(self):
        super().setUp()
        self.round = run("generate", "-n", 2, "--symmetry", "rotate180", "--seed", 2).stdout
        self.pack = self.folder / "pack"

    def make(self, *options, folder=None):
        folder = folder or self.pack
        result = run("contest", "pack", "-o", folder, *options, stdin=self.round)
        self.assertEqual(result.returncode, 0, result.stderr)
        with open(folder / "key.csv") as key:
            return list(csv.DictReader(key))

    def test_a_variant_has_copies_for_only_so_many_seats(self):
        self.round = run("generate", "--rules=killer", "--level=easy", "--seed=1").stdout
        key = self.make("--seats", 7)
        self.assertEqual(len({row["puzzle"] for row in key}), 7)
        solutions = [row["solution"] for row in key]
        self.expect(run("solve", *(row["puzzle"] for row in key)), solutions)
        check = ("contest", "check", self.pack / "manifest.json", "--seat", 3)
        self.assertEqual([run(*check, grid).returncode for grid in solutions[1:3]], [1, 0])
        result = run("contest", "pack", "--seats", 8, "-o", self.folder / "more", stdin=self.round)
        self.expect(result, [], 2, "only 7 of the 8 seats")

    def test_copies_differ_and_keep_their_class_and_symmetry(self):
        key = self.make("--seats", 30, "--row-length", 6, "--seed", 987654321)
        self.assertEqual(len({row["puzzle"] for row in key} | set(self.round.split())), 62)
        copies = "\n".join(row["puzzle"] for row in key)
        self.assertEqual(
            run("canon", stdin=copies).stdout, run("canon", stdin=self.round).stdout * 30
        )
        self.assertTrue(
            all("rotate180" in r["symmetries"] for r in run_json("check", stdin=copies))
        )
        solutions = [row["solution"] for row in key]
        self.expect(run("solve", stdin=copies), solutions)
        for apart in (1, 2, 5, 6, 7):
            self.assertLessEqual(max(map(agreement, solutions, solutions[2 * apart :])), 6)

        booklet = self.pack / "seat-07.pdf"
        self.assertEqual(pdf.lines(booklet), [row["puzzle"] for row in key if row["seat"] == "7"])
        self.assertAlmostEqual(pdf.frames(booklet, 1)[0][2], 4.5 * 72, delta=0.5)
        self.assertNotIn("987654321", "".join(pdf.page_texts(booklet)) + str(booklet.read_bytes()))
        self.assertEqual(pdf.lines(self.pack / "key.pdf"), solutions)
        _, top, side = pdf.frames(self.pack / "key.pdf", 1)[0]
        marks = [word for word in pdf.page_words(self.pack / "key.pdf")[0] if word.text in "AB"]
        first = [
            word
            for word in marks
            if word.left == min(one.left for one in marks if one.text == word.text)
        ]
        rows = sorted(int(((word.top + word.bottom) / 2 - top) / side * 9) for word in first)[:2]
        self.assertEqual(
            [solutions[0][9 * row :][:9] for row in rows], re.findall(r"\d{9}", key[0]["key"])
        )

    def test_the_seed(self):
        first = self.make("--sittings", 2)
        self.assertNotEqual(self.make("--sittings", 2, folder=self.folder / "b"), first)
        seed = json.loads((self.pack / "manifest.json").read_text())["seed"]
        self.assertEqual(self.make("--sittings", 2, "--seed", seed), first)

    def test_refusals_change_nothing(self):
        self.make("--seats", 2)
        before = {path: path.read_bytes() for path in self.pack.iterdir()}
        for text, seats, status, cause in [
            (CLASSIC, 2, 2, "another pack"),
            (f"{CLASSIC}\n{EMPTY}", 2, 1, ":2: multiple solutions"),
            ("12.434.2214.4321", 5000, 2, "different copies for only"),
        ]:
            result = run("contest", "pack", "--seats", seats, "-o", self.pack, stdin=text)
            self.expect(result, [], status, cause)
        self.assertEqual({path: path.read_bytes() for path in self.pack.iterdir()}, before)

    def test_marking(self):
        key = self.make("--seats", 4, "--seed", 1)
        own, second, neighbour = key[2], key[3], key[4]

        def mark(*answers):
            return run_json("contest", "check", self.pack, "--seat", 2, stdin="\n".join(answers))

        marks = mark(own["solution"], second["solution"])
        self.assertEqual([item["status"] for item in marks], ["correct", "correct"])
        self.assertEqual(
            [item["status"] for item in mark(own["puzzle"])], ["incomplete", "no answer"]
        )
        slip = mark(str(int(own["solution"][0]) % 9 + 1) + own["solution"][1:])[0]
        self.assertEqual((slip["status"], slip["wrong"], slip["fits"]), ("wrong", ["r1c1"], None))
        copied = "".join(b if a == "." else a for a, b in zip(own["puzzle"], neighbour["solution"]))
        for answer in (neighbour["solution"], copied, copied[:60] + own["puzzle"][60:]):
            fit = mark(answer)[0]["fits"]
            self.assertEqual((fit["seat"], fit["number"]), (3, 1))

    def test_version_1_of_the_manifest_opens(self):
        examples = ROOT / "examples"
        manifest = (examples / "manifest.json").read_text()
        self.assertIn('"ninefold-contest","version":1', manifest)
        marks = run_json("contest", "check", examples, "--seat", 2, examples / "answers.txt")
        self.assertEqual((marks[0]["status"], marks[1]["fits"]["seat"]), ("correct", 3))
        for damaged, cause in [
            (manifest.replace('"version":1', '"version":2', 1), "newer"),
            (manifest[:-20], "damaged"),
            (manifest.replace("rows=", "rows=1", 1), "seat 1: "),
        ]:
            result = run("contest", "check", self.file("m.json", damaged), "--seat", 1, CLASSIC)
            self.expect(result, [], 2, cause)


class Retests(Case):
    def retest(self, table, claimed, *options):
        return run_json("contest", "retest", "--claimed", claimed, *options, stdin=table)[0]

    def test_spellings_of_a_time(self):
        times = ["3:22", "3'22\"", '"3\'22"""', "0:03:22", "202", "3′22″", " 202.0 ", "3m22s"]
        for header, row in [("", "A,{}\n"), ("\ufeffTime;Puzzle\r\n", "{};A\r\n")]:
            result = self.retest(header + "".join(map(row.format, times)), "3:22")
            self.assertEqual((result["best"], result["worst"]), (202, 202))
            self.assertEqual(result["puzzles"][0]["attempts"], len(times))

    def test_what_spreadsheets_put_around_a_table(self):
        table = 'sep=;\nRound 3;;\n\npuzzle;time;note\nA;100;"two\nlines"\n;;\nA;140;\n'
        result = run("contest", "retest", "--json", "--claimed", 60, stdin=f"```\n{table}```")
        self.assertEqual((json.loads(result.stdout)["mean"], result.returncode), (120, 0))

    def test_bad_rows_are_named_and_the_rest_counts(self):
        for bad in ("A,3:75", "A,-5", "A,0", "A,nan", "A", "A,1e3", "A,3:22:", f"{CLASSIC[1:]},9"):
            result = run("contest", "retest", "--json", "--claimed", 60, stdin=f"A,60\n{bad}\n")
            self.assertEqual((json.loads(result.stdout)["mean"], result.returncode), (60, 1), bad)
            self.assertIn("<stdin>:2: ", result.stderr)
        self.expect(run("contest", "retest", "--claimed", 60, stdin="puzzle,time"), [], 2, "no att")

    def test_isomorphs_are_one_and_erased_attempts_are_left_out(self):
        a, b, c = run("shuffle", "-n", 3, "--seed", 1, CLASSIC).stdout.split()
        for header, mark, clean in [("", "erased", ""), ("puzzle,time,restarted\n", "yes", "no")]:
            table = f"{header}{a},100,{clean}\n{LOKI},500\n{b},140\n{c},900,{mark}\n"
            result = self.retest(table, "10:00")
            self.assertEqual([result[key] for key in ("best", "mean", "worst")], [600, 620, 640])
            self.assertEqual(len(result["warnings"]), 2)

    def test_the_rule_at_its_bounds(self):
        table = "A,570\nA,600\nA,630\n"
        verdicts = {
            540: "consistent",
            539: "inconclusive",
            381: "inconclusive",
            380: "inconsistent",
        }
        for claimed, verdict in verdicts.items():
            result = self.retest(table, claimed)
            self.assertEqual(result["verdict"], verdict)
            self.assertEqual(result["more_attempts"] > 0, verdict == "inconclusive")

    def test_the_chance(self):
        # One attempt: a variance of 2 × 20², and one degree of freedom, which is Cauchy's law.
        self.assertAlmostEqual(self.retest("A,100", 100)["chance"], 0.54387, 4)
        self.assertAlmostEqual(self.retest("A,100", 50)["chance"], 0.12758, 4)

    def test_the_plot(self):
        plot = self.folder / "plot.pdf"
        self.retest("Ant,100\nBee,130", "3:00", "--plot", plot)
        for word in ("Ant", "Bee", "claim", "consistent"):
            self.assertIn(word, pdf.page_texts(plot)[0])


class Study(Case):
    @needs_corpus
    def test_the_published_figures(self):
        table = CORPUS / "human" / "isomorph_study.tsv"
        options = ("contest", "retest", table, "--claimed", "14:00")
        classes = run_json(*options, "--by", "class")[0]["puzzles"]
        published = zip((119, 153, 168, 198, 223), (18, 33, 48, 24, 27))
        for found, (mean, deviation) in zip(sorted(classes, key=lambda c: c["name"]), published):
            self.assertEqual(round(found["mean"]), mean)
            self.assertAlmostEqual(found["deviation"], deviation, delta=0.6)
        by_puzzle = run_json(*options)[0]["puzzles"]
        self.assertEqual([c["mean"] for c in by_puzzle], [c["mean"] for c in classes])
        result = run_json(*options, "--by", "class", "--round", "3,4,5")[0]
        self.assertEqual([round(result[key]) for key in ("best", "mean", "worst")], [483, 589, 718])
