"""A reader accounts for all of its record: what it does not read, it knows or it refuses."""

import csv
import json
import re

from harness import CLASSIC, REPORTS, SOLUTION, Case, needs_corpus, run, run_json
from test_variants import CAGES, KILLER, LAYOUT, fpuzzles, iss, rows, total

PUBLIC = REPORTS / "public"  # made after the files and bug reports of other programs
# It has two solutions, so that it could be half of a variant.
LOOSE = SOLUTION[:32] + "." + SOLUTION[33:35] + "." + SOLUTION[36:41] + "." + SOLUTION[42:44] + "."
LOOSE += SOLUTION[45:]
OTHER = ".5.38....7.3..26..9.1..6....25.1....8..6.3..5....5.39....4..5.6..72..9.1....65.3."
LINK = "https://www.sudokuwiki.org/sudoku.htm?bd=" + CLASSIC.replace(".", "0")
PAYLOAD = "N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoOcMnhtEHEYIAFtAI"
JIGSAW = f".NoBoxes.Jigsaw~{LAYOUT}.~R1C1_1~R1C2_2"
JIGSAW_GIVENS = "12" + "." * 79


def drawn(line, between=""):
    return "".join(between.join(line[at : at + 9]) + "\n" for at in range(0, 81, 9))


def numbers(line):
    return [[int(cell) for cell in row] for row in drawn(line.replace(".", "0")).split()]


def cells(line):
    return [[{"value": n, "given": True} if n else {} for n in row] for row in numbers(line)]


def scl(line=CLASSIC, **keys):
    boxes = [[[b // 3 * 3 + i // 3, b % 3 * 3 + i % 3] for i in range(9)] for b in range(9)]
    return json.dumps({"cells": cells(line), "regions": boxes, **keys})


class Reports(Case):
    def test_each_reported_file(self):
        with open(PUBLIC / "expected.tsv") as table:
            expected = list(csv.DictReader(table, delimiter="\t"))
        causes = {
            "levels-knight.json": "knight",
            "constraints-list.json": "'constraints', 'diagonal'",
            "outer-cages.json": "'cages'",
            "null-and-0-to-8.json": "both 0 and empty cells, such as null",
            "penpa-in-list.txt": ":2: .*Penpa",
            "cage-list.json": "cages",
            "joined-21-dashes.txt": "samurai",
            "joined-five-lines.txt": "samurai",
            "question-answer.json": "'question' is prose",
        }
        self.assertEqual(len(expected), 30)
        for row in expected:
            with self.subTest(row["file"]):
                result = run("solve", PUBLIC / row["file"])
                if row["want"] == "refusal":
                    self.assertRegex(result.stdout + result.stderr, row["value"])
                elif row["file"] in causes:
                    self.assertRegex(result.stderr, causes[row["file"]])
                else:
                    self.expect(result, row["value"].split())
                    continue
                self.assertEqual(result.returncode, 1)
                allowed = {"invalid", row["value"], *row["value"].split()}
                self.assertLessEqual(set(result.stdout.splitlines()), allowed)

    def test_the_advice_of_a_refusal_gives_the_solution(self):
        with open(PUBLIC / "expected.tsv") as table:
            values = {row["file"]: row["value"] for row in csv.DictReader(table, delimiter="\t")}
        self.expect(
            run("solve", "--rules", "diagonal", PUBLIC / "constraints-list.json"),
            [values["constraints-list.json"]],
        )
        result = run("solve", "--alphabet", "0-8", PUBLIC / "null-and-0-to-8.json")
        from_one = result.stdout.split()[0].translate(str.maketrans("012345678", "123456789"))
        self.assertEqual(from_one, values["null-and-0-to-8.json"])

    def test_a_record_that_is_hard_to_write_does_not_end_a_json_run(self):
        pill, classic = run_json("count", "--limit", 1, PUBLIC / "pill-then-classic.txt")
        self.assertEqual(classic["count"], 1)
        [rule] = json.loads(run("convert", "--to", "game", pill["puzzle"]).stdout)["rules"]
        self.assertEqual((rule["cells"][:2], rule["value"]), (["r1c2", "r1c1"], 2))


class Objects(Case):
    def refused(self, text, cause):
        with self.subTest(text[-90:]):
            [result] = run_json("solve", stdin=text)
            self.assertEqual(result["status"], "invalid")
            self.assertIn(cause, result["error"])
            self.assertIn(cause, result["unread"][0])

    def test_what_is_surely_a_rule_is_refused_even_beside_a_sound_puzzle(self):
        for keys, cause in [
            ({"antiKnight": True}, "antiKnight"),
            ({"is_diagonal": 1}, "is_diagonal"),
            ({"variant": "toroidal"}, "toroidal"),
            ({"variantId": 3}, "variantId"),
            ({"gameType": "X"}, "gameType"),
            ({"rules": ["rows", "columns", "boxes", "queens"]}, "queens"),
            ({"rules": {"rows": True, "queens": True}}, "rules"),
            ({"options": {"extra": {"hyper": True}}}, "hyper"),
            ({"zork": [[0, 1], [0, 2]]}, "zork"),
            ({"lines": [{"cells": [1, 2, 3]}]}, "lines"),
            ({"thermos": [[0, 1, 2, 3]] * 4}, "thermos"),
            ({"mask": [[True] * 9] * 9}, "mask"),
            ({"useBoxes": False}, "useBoxes"),
            ({"rules": "Cells a knight's move apart must differ."}, "knight"),
        ]:
            for shape in (
                {"grid": numbers(CLASSIC), **keys},
                {**keys, "data": {"puzzle": CLASSIC}},
                {**keys, "levels": [{"initial_board": CLASSIC}]},
            ):
                self.refused(json.dumps(shape), cause)
                self.refused(repr(shape), cause)

    def test_what_may_be_a_rule_is_refused_only_if_the_puzzle_lacks_one(self):
        for keys, cause in [
            ({"name": "Killer 7"}, "killer"),
            ({"title": "X-Sudoku"}, "xsudoku"),
            ({"tags": ["daily", "Anti-King"]}, "king"),
            ({"wraps": True}, "wraps"),
            ({"dots": ["r1c1-r1c2", "r5c5-r5c6"]}, "dots"),
            ({"map": LAYOUT}, "map"),
        ]:
            self.refused(json.dumps({"puzzle": LOOSE, **keys}), cause)
            self.expect(run("solve", stdin=json.dumps({"puzzle": CLASSIC, **keys})), [SOLUTION])

    def test_what_is_harmless_changes_nothing(self):
        harmless = {
            "id": 7,
            "type": "classic",
            "variant": "Standard 9x9",
            "rules": ["rows", "columns", "boxes"],
            "constraints": [],
            "diagonal": False,
            "cages": None,
            "symmetry": "diagonal",
            "stats": {"guesses": [1, 2]},
            "history": [[0, 2, 4]],
            "tags": ["daily"],
            "meta": {"source": "club", "size": [9, 9], "success": True},
        }
        for shape in ({"board": LOOSE, **harmless}, {**harmless, "data": [{"board": LOOSE}]}):
            result = run("count", stdin=json.dumps(shape))
            self.assertEqual((result.stdout, result.stderr), ("2\n", ""))

    def test_the_puzzle_is_told_from_its_other_states(self):
        played = CLASSIC[:2] + "4" + CLASSIC[3:]
        for shape in [
            {"initial_board": CLASSIC, "solution": SOLUTION},
            {"solvedBoard": numbers(SOLUTION), "unsolved": numbers(CLASSIC)},
            {"grid": numbers(SOLUTION), "start": numbers(CLASSIC)},
            {"board": SOLUTION, "masked": CLASSIC},
            {"filled": SOLUTION, "holes": CLASSIC},
            {"board": played, "initialBoard": CLASSIC, "solution": SOLUTION},
        ]:
            with self.subTest(list(shape)):
                [row] = csv.DictReader(
                    run("convert", "--to", "csv", stdin=json.dumps(shape)).stdout.splitlines()
                )
                self.assertEqual((row["puzzle"], row["solution"]), (CLASSIC, SOLUTION))
        both = json.dumps({"easy": played, "hard": CLASSIC})
        self.expect(run("convert", "--to", "line", stdin=both), [played, CLASSIC])

    def test_boxes_and_regions_are_read(self):
        for keys in ({"box": [3, 2]}, {"boxWidth": 2, "boxHeight": 3}, {"width": 2, "height": 3}):
            text = json.dumps({"board": [[0] * 6] * 6, **keys})
            self.expect(run("convert", "--to", "line", stdin=text), ["." * 36 + " box=3x2"])
        for key, regions in [("regions", LAYOUT), ("regionMap", numbers(LAYOUT))]:
            self.assertEqual(iss(json.dumps({"grid": JIGSAW_GIVENS, key: regions})), iss(JIGSAW))
        self.assertEqual(iss(f"puzzle,regions\n{JIGSAW_GIVENS},{LAYOUT}\n"), iss(JIGSAW))

    def test_a_tables_columns_are_accounted_for(self):
        text = f"id,puzzle,variant\n1,{CLASSIC},classic\n2,{CLASSIC},diagonal\n3,{CLASSIC},\n"
        self.expect(run("solve", stdin=text), [SOLUTION, "invalid", SOLUTION], 1, "'diagonal'")

    def test_other_languages_lists(self):
        for text in [
            repr([CLASSIC, OTHER]),
            repr((CLASSIC, OTHER)),
            f"puzzles = {[{'board': CLASSIC}, {'board': OTHER}]}",
            f"all = [{{ id: 1, board: '{CLASSIC}' }}, {{ id: 2, board: '{OTHER}' }}];",
            f"[{CLASSIC}, {OTHER}]",
            f"{CLASSIC} {OTHER}",
            json.dumps([LINK, OTHER]),
        ]:
            with self.subTest(text):
                self.expect(run("convert", "--to", "line", stdin=text), [CLASSIC, OTHER])
        self.expect(run("count", stdin=f"puzzle,parent\n{CLASSIC},{OTHER}\n"), ["1"])


class Links(Case):
    def test_no_link_vanishes_from_a_list(self):
        for stranger in [
            f"https://example.org/play#p={PAYLOAD}",
            "https://example.org/p/17",
            "https://tinyurl.com/abc123",
            "https://sudokupad.app/abc123",
            "Puzzle 2: https://sudokupad.app/abc123",
            f"Puzzle 2: https://example.org/?d={PAYLOAD}",
            f"{LINK}&variant=knight",
            "https://puzz.link/p?sudoku/9/9/g1h2",
        ]:
            for lines, results in [
                ([LINK, stranger, LINK], [SOLUTION, "invalid", SOLUTION]),
                ([stranger, "", LINK], ["invalid", SOLUTION]),
                ([LINK, stranger], [SOLUTION, "invalid"]),
            ]:
                with self.subTest(lines):
                    self.expect(run("solve", stdin="\n".join(lines)), results, 1)

    def test_the_address_of_a_page_is_no_puzzle(self):
        page = "http://forum.example.org/the-hardest-sudokus-new-thread-t6539-15.html#p12345"
        for text in [
            f"{page}\n{drawn(CLASSIC)}",
            f"From {page}:\n{CLASSIC}",
            f"https://sudokupad.app/abc123,{CLASSIC}",
        ]:
            self.expect(run("solve", stdin=text), [SOLUTION])

    def test_an_unread_rule_gives_no_verdict_unless_the_stored_solution_confirms_it(self):
        stored = [*map(int, SOLUTION)]
        for keys in [
            {"line": [{"lines": [["R1C1", "R1C2"]]}]},
            {"ruleset": "Cells a king's move apart differ."},
            {"snake": [{"lines": [["R1C1", "R1C2"]]}]},
            {"metadata": {"wraps": True}},
        ]:
            with self.subTest(keys):
                for line, solution, status in [
                    (CLASSIC, None, "invalid"),
                    (CLASSIC, stored, "solved"),
                    (CLASSIC, stored[::-1], "invalid"),
                    (LOOSE, stored, "invalid"),
                ]:
                    text = fpuzzles(grid=cells(line), solution=solution, **keys)
                    [result] = run_json("solve", stdin=text)
                    self.assertEqual(result["status"], status)
                    self.assertTrue(result["unread"])
                text = fpuzzles(grid=cells(CLASSIC), **keys)
                for command in (["count"], ["hint"], ["rate"], ["convert", "--to", "iss"]):
                    self.expect(run(*command, stdin=text), ["invalid"], 1, "--ignore-unread")
                self.expect(run("solve", "--ignore-unread", stdin=text), [SOLUTION], 0, "warning")

    def test_rules_in_prose_are_quoted_where_the_rest_is_not_sound(self):
        prose = "Grey cells are friendly."
        for command in ("solve", "count", "check", "hint"):
            [result] = run_json(command, stdin=fpuzzles(grid=cells(LOOSE), ruleset=prose))
            self.assertIn(f'may hold more than was read: "{prose}"', result["unread"][0])
        self.assertIn(prose, run("solve", stdin=fpuzzles(grid=cells(LOOSE), ruleset=prose)).stderr)
        for line, text in [(CLASSIC, prose), (LOOSE, "Normal sudoku rules apply.")]:
            [result] = run_json("solve", stdin=fpuzzles(grid=cells(line), ruleset=text))
            self.assertNotIn("unread", result)

    def test_a_cells_parity_is_a_rule(self):
        grid = cells(LOOSE)
        grid[3][5] = {"parity": "Odd" if int(SOLUTION[32]) % 2 else "Even"}
        [result] = run_json("check", stdin=json.dumps({"size": 9, "grid": grid}))
        self.assertEqual([rule["kind"] for rule in result["rules"]], [grid[3][5]["parity"].lower()])

    def test_an_x_that_sums_is_no_x_sum(self):
        marks = [{"cells": ["R1C3", "R1C4"], "value": "X"}]
        text = "Digits joined by an X sum to 10."
        puzzle = {"size": 9, "grid": cells(CLASSIC), "xv": marks, "ruleset": text}
        self.expect(run("solve", stdin=json.dumps(puzzle)), [SOLUTION])

    def test_a_saved_game_opens_whatever_its_texts_say(self):
        text = fpuzzles(grid=cells(CLASSIC), ruleset="A knight's move", title="Killer")
        game = run("convert", "--to", "game", "--ignore-unread", stdin=text).stdout
        self.expect(run("solve", stdin=game), [SOLUTION], 0, "knight")

    @needs_corpus
    def test_the_corpus_of_rules_in_prose(self):
        for row in rows("prose_only.tsv"):
            [result] = run_json("solve", stdin=row["puzzle"])
            self.assertIn(result["about"]["rules"], result["unread"][-1])

    def test_sudokupads_switches(self):
        for keys in [
            {"cages": [{"value": "antiking: true"}]},
            {"metadata": {"antiking": True}},
            {"global": ["antiking"]},
        ]:
            self.assertIn(".AntiKing", iss(scl(**keys)))
        for keys in [
            {"cages": [{"value": "norowcol"}]},
            {"metadata": {"norowcol": True}},
            {"metadata": {"norowcol": True, "solution": SOLUTION}},
        ]:
            self.assertIn("rows and columns", iss(scl(**keys)))
        self.assertIn("'toroidal'", iss(scl(cages=[{"value": "toroidal: true"}])))
        texts = {"cages": [{"value": "msgcorrect: A killer!"}, {"value": "antiknight: false"}]}
        self.expect(run("solve", stdin=scl(**texts)), [SOLUTION])

    def test_a_short_extra_region_gets_no_total(self):
        region = {"cells": [[0, 2], [4, 4], [8, 0]], "sum": 6, "unique": True}
        for cage in (region, {**region, "style": "extraregion"}):
            self.assertIn(".AllDifferent~R1C3~R5C5~R9C1.", iss(scl(cages=[cage])))
        self.assertIn(".Cage~6~", iss(scl(cages=[{**region, "value": "6"}])))
        written = run("convert", "--to", "sudokupad", ".AllDifferent~R1C3~R5C5~R9C1").stdout
        self.assertEqual(iss(written), ".Shape~9x9.Cage~0~R1C3~R5C5~R9C1")

    def test_groups_on_other_boxes_keep_their_meaning(self):
        def groups(text):
            return {frozenset(g.split("~")) for g in re.findall(r"AllDifferent~([^.]+)", text)}

        def game(text):
            return json.loads(run("convert", "--to", "game", stdin=text).stdout)

        tall = ".Shape~6x6.NoBoxes.Jigsaw~" + "001122" * 3 + "334455" * 3
        usual = frozenset(["R1C1", "R1C4", "R3C1", "R3C4", "R5C1", "R5C4"])
        own = frozenset(["R1C1", "R1C3", "R1C5", "R4C1", "R4C3", "R4C5"])
        self.assertIn(usual, groups(iss(tall + ".DisjointSets")))
        self.assertIn(own, groups(iss("." * 36, "--box", "3x2", "--rules", "disjoint")))
        self.assertEqual(
            groups(iss(tall + ".Windoku")),
            {frozenset(["R2C2", "R2C3", "R2C4", "R3C2", "R3C3", "R3C4"])},
        )
        for rule in ("disjoint", "windoku"):
            line = iss("." * 36, "--box", "3x2", "--rules", rule)
            self.assertEqual(game(line)["rules"], [{"kind": rule}])
        link = run("convert", "--to", "fpuzzles", JIGSAW + ".DisjointSets").stdout
        self.assertEqual(iss(link), iss(JIGSAW + ".DisjointSets"))


class Texts(Case):
    def test_a_title_or_note_that_names_a_rule(self):
        for pattern in [
            "Diagonal Sudoku\n{line}",
            "# Anti-Knight\n{grid}",
            "{line} windoku",
            "{line}, Sudoku X",
            "{grid}\nRules: no repeats a king's move apart\n",
            "{grid}\n15: r1c1 r1c2 r2c1\n9: r5c5 r5c6\n7: r7c1 r7c2\n",
        ]:
            with self.subTest(pattern):
                loose = pattern.format(line=LOOSE, grid=drawn(LOOSE))
                self.expect(run("solve", stdin=loose), ["invalid"], 1, "--ignore-unread")
                sound = pattern.format(line=CLASSIC, grid=drawn(CLASSIC))
                self.expect(run("solve", stdin=sound), [SOLUTION])
        sections = f"Diagonal:\n{LOOSE}\n{LOOSE}\nClassic:\n{LOOSE}\n"
        self.expect(run("count", stdin=sections), ["invalid", "invalid", "2"], 1)
        self.assertIn("without it", run("count", stdin=f"{LOOSE}\nRule: anti-knight\n").stderr)
        self.expect(run("count", "--rules", "windoku", stdin=f"Windoku\n{'.' * 81}"), [">2000"])

    def test_grids_that_overlap_are_refused_by_name(self):
        for text in [
            "Samurai Sudoku 12\n" + "\n".join([drawn(CLASSIC)] * 5),
            "# Gattai-5\n" + f"{CLASSIC}\n" * 5,
            json.dumps({"type": "samurai", "grids": [LOOSE] * 5}),
            CLASSIC * 5,
            json.dumps([[1] * 21] * 21),
        ]:
            result = run("solve", stdin=text)
            self.assertEqual(set(result.stdout.split()), {"invalid"})
            self.assertRegex(result.stderr, "samurai|gattai")

    def test_a_map_of_regions_beside_the_givens(self):
        from_zero = LAYOUT.translate(str.maketrans("123456789", "012345678"))
        letters = LAYOUT.translate(str.maketrans("123456789", "ABCDEFGHI"))
        givens = drawn(JIGSAW_GIVENS.replace(".", "0"), " ")
        for layout in (LAYOUT, from_zero, letters, letters.lower()):
            for between in ("", " ", ","):
                regions = drawn(layout, between)
                for text in (
                    f"{givens}\n{regions}",
                    f"{regions}\n{givens}",
                    f"9\n{givens}{regions}",
                ):
                    with self.subTest(text):
                        self.assertEqual(iss(text), iss(JIGSAW))
                        self.assertEqual(iss(f"{text}\n{text}"), f"{iss(JIGSAW)}\n{iss(JIGSAW)}")
        self.assertEqual(iss(f"9\n{givens}\n{drawn(LAYOUT)}", "--from", "jigsaw"), iss(JIGSAW))

    def test_a_map_of_cages_with_its_totals(self):
        names = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"
        labels = "".join(name * len(cage) for name, cage in zip(names, CAGES))
        for form, between in [("{}={}", " "), ("{}: {}", "\n"), ("{} {}", "\n")]:
            totals = between.join(form.format(n, total(c)) for n, c in zip(names, CAGES))
            for text in (drawn(labels), drawn(labels, " "), drawn("." * 81) + drawn(labels)):
                self.assertEqual(iss(f"{text}\n{totals}\n"), KILLER)
        self.expect(run("solve", stdin=drawn(CLASSIC) + drawn(labels)), ["invalid"], 1, "no total")
        self.expect(run("solve", stdin="Difficult\nCommittee\n" + drawn(CLASSIC)), [SOLUTION])

    def test_white_space_means_nothing_in_iss_text(self):
        whole = iss(KILLER + ".~R1C1_5")
        bare = whole.removeprefix(".Shape~9x9")
        spellings = [whole.replace(".", " ."), bare.replace(".", "\t."), bare.replace("~", " ~ ")]
        spellings += ["..." + bare[1:], f"{CLASSIC[0] + '.' * 80} {KILLER}", f"7 {KILLER} .~R1C1_5"]
        for text in spellings:
            self.assertEqual(iss(text), whole, text)
        self.assertEqual(run_json("count", stdin=f"{whole} stars=3")[0]["note"], "stars=3")
        self.assertIn("R1C2R1C3", iss(".Thermo~R1C1~R1C2 R1C3"))

    def test_wrapped_iss_text(self):
        line = run("generate", "--rules", "killer", "--seed", 3).stdout.strip()
        items = re.findall(r"\.[^.]+", line)
        for first in (0, 1):
            for count in (2, 5, len(items) - 3):
                parts = ["".join(items[at : at + count]) for at in range(first, len(items), count)]
                self.assertEqual(iss("\n".join(parts)), line)
        for width in (60, 72, 79, 80):
            parts = [line[at : at + width] for at in range(0, len(line), width)]
            self.assertEqual(iss("\n".join(parts)), line)
        self.assertIn("may be one puzzle", iss("".join(items[1:4]) + "\n" + "".join(items[4:7])))
        others = run("generate", "--rules", "killer", "-n", 5, "--seed", 4).stdout
        self.assertEqual(iss(others.replace(".Shape~9x9", "")), others.strip())

    def test_a_mistyped_format_gets_the_nearest_names(self):
        self.assertIn("did you mean fpuzzles?", run("convert", "--to", "f-puzzles").stderr)
        self.assertIn("did you mean sukaku?", run("solve", "--from", "sukkau").stderr)
