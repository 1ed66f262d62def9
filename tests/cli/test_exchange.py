"""Links, ids and tables from other programs, and what is written for them."""

import csv
import io
import json

from harness import CLASSIC, REPORTS, SOLUTION, Case, run, run_json

PAGE = "file:///opt/ninefold.html"


def game_in(*arguments, stdin=""):
    return json.loads(run("convert", "--to", "game", *arguments, stdin=stdin).stdout)


def table_of(*arguments, stdin=""):
    return list(
        csv.DictReader(io.StringIO(run("convert", "--to", "csv", *arguments, stdin=stdin).stdout))
    )


class Links(Case):
    def test_classic_puzzles(self):
        for name in [
            "sudokupad-scf.txt",
            "sudokupad-scl-classic.txt",
            "sudocle-link.txt",
            "fpuzzles-classic-narrow.txt",
            "fpuzzles-metadata-cage.txt",
        ]:
            self.expect(run("convert", "--to", "line", REPORTS / name), [CLASSIC])
            link = (REPORTS / name).read_text().strip()
            self.expect(run("solve", link), [SOLUTION])
            self.expect(run("solve", stdin=f"Have a look at ({link}) please"), [SOLUTION])
        self.expect(
            run("convert", "--to", "line", REPORTS / "sudokuwiki-bare-s9b.txt"),
            ["1.....5694.2.....8.5...9.4....64.8.1....1....2.8.35....4.5...1.9.....4.2621.....5"],
        )
        self.assertEqual(
            table_of(REPORTS / "fpuzzles-solution-string.txt")[0]["solution"], SOLUTION
        )

    def test_the_old_sudokuwiki_form_keeps_its_candidates(self):
        [example] = run_json("solve", REPORTS / "sudokuwiki-162.txt")
        self.assertEqual(example["solution"][:18], "672145398145983672")
        game = game_in("https://www.sudokuwiki.org/sudoku.htm?bd=" + "034804" + "00" * 78)
        self.assertEqual((game["givens"][0], game["centre"][1], game["entries"][2]), (1, [3, 7], 2))

    def test_sudokupad_titles_and_rules(self):
        code = "https://sudokupad.app/scf5NlQ19j9mGca3OIN1bWGk2m41TjS79"
        self.assertEqual(
            game_in(code + "*tOne**two*aAnn")["about"], {"title": "One*two", "author": "Ann"}
        )
        self.assertEqual(game_in(code + "*x")["rules"][0]["kind"], "diagonal")
        self.expect(run("solve", "https://sudokupad.app/abc123"), ["invalid"], 1, "only an id")

    def test_solo(self):
        cells = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"
        for text in ["3x3:" + cells, "https://example.org/solo.html#3x3:" + cells]:
            self.expect(run("solve", text), [SOLUTION])
        self.assertEqual(game_in("3x2:1zh6")["box"], [3, 2])
        for text, cause in [
            ("3x3k:" + cells, "1 part"),
            ("3x3:a" + cells, "more cells"),
            ("3x3db#12345", "seed"),
        ]:
            self.expect(run("solve", stdin=text), ["invalid"], 1, cause)

    def test_the_pages_own_links(self):
        saved = REPORTS / "half-solved.txt"
        address = run("play", "--no-open", saved).stdout.strip()
        self.assertIn("#game=", address)
        self.assertEqual(game_in(address), game_in(saved))
        for link, order in [
            ("seed=7", "--level easy"),
            ("seed=7&level=hard&symmetric", "--level hard --symmetry rotate180"),
            ("size=6&seed=7", "--level easy --size 6"),
        ]:
            made = run("generate", "--seed", 7, *order.split()).stdout.split()
            self.expect(run("convert", "--to", "line", f"{PAGE}#{link}"), made)
        self.expect(run("solve", f"{PAGE}#seed=x"), ["invalid"], 1, "whole number")

    def test_what_is_refused_is_named(self):
        self.expect(run("solve", REPORTS / "ksudoku.xml"), ["invalid"], 1, "KSudoku")

    def test_ipuz(self):
        letters = SOLUTION.translate(str.maketrans("123456789", "ABCDEFGHI"))
        self.expect(run("solve", REPORTS / "wordoku.ipuz"), [letters])
        self.assertEqual(
            game_in(REPORTS / "html-title.ipuz")["about"]["title"], "Salt & pepper's best"
        )
        written = run("convert", "--to", "ipuz", "--title", "<b> & c", CLASSIC).stdout
        self.assertEqual(json.loads(written)["title"], "&lt;b&gt; &amp; c")


class Tables(Case):
    def test_named_columns_and_solutions_survive(self):
        [row] = table_of(REPORTS / "id-first.csv")
        self.assertEqual(
            [row[key] for key in ("id", "clues", "difficulty", "note")], ["1", "30", "2.2", ""]
        )
        self.assertEqual(
            table_of(REPORTS / "question-answer.jsonl")[0]["solution"], row["solution"]
        )
        for text in [
            f'Answer;Grid;My rank\n{SOLUTION};{CLASSIC};"a;b"\n',
            f'title,puzzle,answers,My rank\nx,{CLASSIC},{SOLUTION},"a;b"\n',
            json.dumps({"quiz": CLASSIC, "Solutions": SOLUTION, "My rank": "a;b"}),
        ]:
            for middle in ("csv", "game"):
                [row] = table_of(stdin=run("convert", "--to", middle, stdin=text).stdout)
                self.assertEqual(
                    (row["solution"], row["My rank"], row["note"]), (SOLUTION, "a;b", "")
                )
        small = table_of(stdin="puzzle,solution\n.2....1....34...,1234341221434321\n")
        self.assertEqual(small[0]["solution"], "1234341221434321")

    def test_a_wrong_stored_solution(self):
        result = run("check", REPORTS / "wrong-solution.csv")
        self.assertEqual(result.returncode, 1)
        self.assertIn("invalid: the stored solution is wrong in r1c3 and r1c6\n", result.stdout)
        self.assertIn(
            "solution is wrong",
            run("convert", "--to", "csv", REPORTS / "wrong-solution.csv").stderr,
        )
        for text in [
            f"{CLASSIC},1{SOLUTION[1:]}",
            json.dumps({"puzzle": CLASSIC, "solution": "1" + SOLUTION[1:]}),
        ]:
            self.assertEqual(run_json("check", stdin=text)[0]["wrong_solution"], ["r1c1"])
        self.assertEqual(run_json("check", stdin=f"{CLASSIC},{SOLUTION}")[0]["status"], "valid")


class Writers(Case):
    def test_what_the_other_program_would_lose_is_said(self):
        half, sukaku = REPORTS / "half-solved.txt", REPORTS / "serate-sukaku.txt"
        large = run("generate", "--size", 12, "--seed", 1).stdout.strip()
        for arguments, warning in [
            (["sudokupad", half], "drops the entries"),
            (["sudokupad-link", sukaku], "own candidates"),
            (["sudokupad", "--answers", large], "above 9"),
            (["sdk", "--title", "No. 1", CLASSIC], "for cells"),
            (["ss", half], "not from a file"),
        ]:
            self.assertIn(warning, run("convert", "--to", *arguments).stderr)
        for name in ("sudokupad", "sdk", "readable", "ss"):
            self.assertEqual(run("convert", "--to", name, CLASSIC).stderr, "")
        self.assertIn("<name>Sudoku</name>", run("convert", "--to", "opensudoku", half).stdout)
        link = run("convert", "--to", "sudokupad-link", CLASSIC).stdout
        self.assertTrue(link.startswith("https://sudokupad.app/fpuzzlesN4Ig"))

    def test_a_document_too_large_to_read_back_gets_a_warning(self):
        for count, warns in [(1000, False), (170_000, True)]:
            result = run("convert", "--to", "opensudoku", stdin=f"{CLASSIC}\n" * count)
            self.assertEqual("cannot read it back" in result.stderr, warns)
        wordy = json.dumps({"puzzle": CLASSIC, "title": "long " * 300_000})
        self.assertIn("read it back", run("convert", "--to", "fpuzzles", stdin=wordy).stderr)

    def test_every_order_reads_back_as_the_same_puzzle(self):
        for order in [
            "--box 3x2",
            "--box 4x2 --symmetry rotate180",
            "--box 2x6",
            "--size 4",
            "--size 16",
            "--alphabet ABCDEFGHI",
            "--alphabet 0-8",
            "--alphabet 987654321",
            "--size 4 --alphabet word",
            "--box 3x2 --alphabet XYZ012",
            "--size 16 --alphabet 0-F",
            "--size 12 --alphabet A-L",
            "--box 3x2 --rules disjoint",
            "--box 3x2 --rules killer,diagonal",
            "--size 5 --rules jigsaw",
            "--rules oddeven,kropki,sandwich",
        ]:
            with self.subTest(order):
                count = 2 if "16" in order else 16
                made = run("generate", "-n", count, "--seed", 1, *order.split())
                self.assertEqual(made.stderr, "")
                as_json = run("generate", "-n", count, "--seed", 1, "--json", *order.split()).stdout
                passed_on = [
                    made.stdout,
                    as_json,
                    run("rate", "--scale=stars", stdin=made.stdout).stdout,
                ]
                if "rules" not in order:
                    passed_on.append(run("convert", "--to", "csv", stdin=made.stdout).stdout)
                for text in passed_on:
                    found = run_json("solve", stdin=text)
                    self.assertEqual([one["puzzle"] for one in found], made.stdout.splitlines())
                    self.assertEqual({one["status"] for one in found}, {"solved"})
                if "rules" in order or "size 1" in order or "2x6" in order:
                    continue
                for command in ("solve", "canon", "shuffle", "dedupe", "expand", "minimise"):
                    lines = run(command, stdin=made.stdout).stdout
                    self.expect(run("count", stdin=lines), ["1"] * count)

    def test_readable_is_only_what_qqwing_reads(self):
        written = run("convert", "--to", "readable", "--title", "Day 2.", CLASSIC).stdout
        self.assertEqual("".join(c for c in written if c in "0123456789."), CLASSIC)

    def test_sdx_makes_no_new_givens(self):
        written = run("convert", "--to", "sdx", CLASSIC)
        self.assertIn("written as entries", written.stderr)
        self.expect(run("convert", "--to", "line", stdin=written.stdout), [CLASSIC])

    def test_a_rating_keeps_a_sukakus_candidates(self):
        sukaku = (REPORTS / "serate-sukaku.txt").read_text().strip()
        self.assertRegex(
            run("rate", "--format", "serate", sukaku).stdout, rf"^{sukaku} ED=[\d./]+$"
        )


class Diagnoses(Case):
    def test_a_slip_that_leaves_several_solutions(self):
        [found] = run_json("check", REPORTS / "slip-with-three-solutions.txt")
        self.assertIn("missing or miscopied", found["text"])
        self.assertIn("change the 5 at r5c3 to 6", found["text"])
        line = found["puzzle"]
        changes = [
            (at, digit) for at in range(81) for digit in "123456789" if line[at] not in "." + digit
        ]
        counts = run_json(
            "count", stdin="\n".join(line[:at] + d + line[at + 1 :] for at, d in changes)
        )
        self.assertEqual(
            {mend["add"] for mend in found["mends"] if mend["remove"]},
            {
                f"{d}r{at // 9 + 1}c{at % 9 + 1}"
                for (at, d), c in zip(changes, counts)
                if c.get("count") == 1
            },
        )

    def test_redundant_clues_of_a_pencil_mark_grid(self):
        [marks] = run_json("check", REPORTS / "pencil-redundant.txt")
        self.assertEqual(marks["redundant"], run_json("check", marks["puzzle"])[0]["redundant"])
        self.assertEqual(len(marks["redundant"]), 14)

    def test_taller_boxes_are_suggested(self):
        self.assertIn(
            "one solution: give --box 3x2", run("check", REPORTS / "tall-boxes-6x6.txt").stdout
        )

    def test_mistakes_where_there_are_several_solutions(self):
        self.expect(
            run("hint", REPORTS / "no-candidate-left.txt"), ["Mistake: r1c1 has no candidate left."]
        )
        for grid, mistakes in [
            ("1+1" + "." * 79, ["r1c2"]),
            ("+1+1" + "." * 79, ["r1c1", "r1c2"]),
            ("+1+2" + "." * 79, []),
        ]:
            self.assertEqual(run_json("hint", f":0000:x:{grid}:::")[0]["mistakes"], mistakes)
