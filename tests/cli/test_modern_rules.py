"""The rules and the links of today's setters."""

import base64
import json

from harness import CLASSIC, SOLUTION, Case, needs_corpus, run, run_json
from test_variants import fpuzzles, iss, rows

BOXES = [cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]
ROW = "~R1C1~R1C2~R1C3"


def game(text, *options):
    return json.loads(run("convert", "--to", "game", *options, stdin=text).stdout)


def kinds(text):
    return [rule["kind"] for rule in game(text)["rules"]]


def maker(*constraints, **keys):
    frame = [{"type": 0}, {"type": 1, "regions": BOXES}]
    puzzle = {"cells": [{}] * 81, "constraints": [*frame, *constraints], **keys}
    return json.dumps({"formatVersion": "1.5.0", "puzzle": puzzle})


def studio(**elements):
    listed = {key: {"type": key, "value": value} for key, value in elements.items()}
    return json.dumps({"grid": {"width": 9, "height": 9}, "elements": listed})


def table(allows):
    """ISS's key for a table of pairs."""
    bits = [allows(a, b) for a in range(1, 10) for b in range(1, 10)]
    symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
    return "".join(
        symbols[sum(bit << i for i, bit in enumerate(bits[at : at + 6]))] for at in range(0, 81, 6)
    )


def regex(pattern):
    return ".Regex~" + base64.urlsafe_b64encode(pattern.encode()).decode().rstrip("=") + ROW


class GeneralForms(Case):
    def test_one_that_is_a_known_rule_gets_its_name(self):
        for text, expected in [
            (f".Pair~{table(lambda a, b: a <= b)}~_{ROW}", ["slowthermo"]),
            (f".Pair~{table(lambda a, b: abs(a - b) >= 4)}~_{ROW}", ["whispers"]),
            (f".PairX~{table(lambda a, b: abs(a - b) > 1)}~_{ROW}", ["nabner"]),
            (f".Pair~{table(lambda a, b: a * b % 4 == 1)}~_{ROW}", ["pair"]),
            (f".And.Thermo{ROW}.Zipper~R5C1~R5C2~R5C3.End", ["thermo", "zipper"]),
        ]:
            self.assertEqual(kinds(text), expected, text)

    def test_what_is_out_of_scope_is_refused_by_name(self):
        for text, cause in [
            (".Var~A~extra~3.AntiKing", "extra cells"),
            (".Shape~9x9~0-8.AntiKing", "the values 0-8"),
            (".ConnectedValues~~1_2.AntiKing", "connect"),
            (".FullRank~R1~3~.AntiKing", "full rank"),
        ]:
            self.assertIn(cause, iss(text))

    def test_what_is_too_large_is_refused(self):
        for text, cause in [
            (regex("((1{99}){99}){99}"), "more than 2000 items"),
            (regex("1|" * 600 + "2"), "1000"),
            (".Or" * 50 + f".Thermo{ROW}.Zipper{ROW}" + ".End" * 50, "8"),
            (".Or.Thermo" + ROW, "End"),
            (".NFA~____~_" + ROW, "its code is damaged"),
        ]:
            result = run("count", stdin=text)
            self.expect(result, ["invalid"], 1, cause)

    def test_a_cell_without_a_digit_stays_so(self):
        empty = ".AntiKing.~R1C1_1_2.~R1C1_3_4"
        self.expect(run("count", stdin=iss(empty)), ["0"])
        self.assertIn("no room", run("convert", "--to", "fpuzzles", empty).stderr)


class Sites(Case):
    def test_sudoku_maker(self):
        low, middle, high = 0b1110, 0b1110000, 0b1110000000
        for constraint, expected in [
            ({"type": 300, "thermometers": [[0, 1, 2]]}, ".Thermo" + ROW),
            ({"type": 406, "lines": [[0, 1, 2]], "groups": [low, middle, high]}, ".Entropic" + ROW),
            ({"type": 409, "lines": [[0, 1, 2]]}, ".DoubleArrow" + ROW),
            ({"type": 502, "clues": [{"value": 15, "outerCell": 2}]}, ".XSum~C2~15~"),
            ({"type": 200, "clues": [{"value": 1, "edge": 10}]}, ".WhiteDot~R1C2~R2C2"),
            ({"type": 13, "disabled": True}, ""),
        ]:
            self.assertEqual(iss(maker(constraint)), ".Shape~9x9" + expected)

    def test_a_rule_in_javascript_is_named_and_not_run(self):
        script = {"type": 1000, "definition": {"name": "Knapp daneben", "code": "for(;;);"}}
        self.expect(
            run("count", stdin=maker(script)), ["invalid"], 1, "JavaScript ('Knapp daneben')"
        )

    def test_sudoku_studio(self):
        board = studio(thermo={"a": {"0": 0, "1": 1, "2": 2}}, givens={"80": 5}, knight=True)
        self.assertCountEqual(kinds(board), ["thermo", "antiknight"])
        self.assertEqual(game(board)["givens"][80], 5)
        self.assertIn("'snake'", iss(studio(snake={"a": 1})))

    def test_the_words_in_a_link_are_true_of_what_is_drawn(self):
        link = run("convert", "--to", "fpuzzles", ".Entropic" + ROW).stdout
        self.assertIn("low, a middle and a high", game(link)["about"]["rules"])
        self.assertEqual(kinds(link), ["entropic"])


class Drawings(Case):
    DRAWN = fpuzzles(
        ruleset="Digits on the blue line are prime.",
        author="Ada",
        line=[{"lines": [["R1C1", "R1C2"]], "outlineC": "#0000FF", "width": 0.5}],
        text=[{"cells": ["R5C5"], "value": "<b>", "fontC": "#FF0000", "size": 0.5}],
        solution=[*map(int, SOLUTION)],
    )

    def test_they_are_kept_but_nothing_is_reasoned_from_them(self):
        self.expect(run("hint", stdin=self.DRAWN), ["invalid"], 1, "drawings without a meaning")
        kept = game(self.DRAWN, "--ignore-unread")
        line, text = kept["drawings"]
        self.assertEqual((line["points"], line["stroke"]), ([[0.5, 0.5], [1.5, 0.5]], "#0000ffff"))
        self.assertEqual((text["text"], kept["about"]["author"]), ("<b>", "Ada"))
        self.assertEqual(game(json.dumps(kept), "--ignore-unread"), kept)

    def test_a_bulb_without_an_arrow_is_a_drawing(self):
        capsule = fpuzzles(arrow=[{"lines": [], "cells": ["R1C1", "R1C2"]}])
        self.expect(run("count", stdin=capsule), ["invalid"], 1, "1 bulb without an arrow")
        self.assertIn("drawings", game(capsule, "--ignore-unread"))

    def test_fog_is_kept_and_hides_nothing_from_the_solver(self):
        grid = [
            [{"value": int(d), "given": True} if d != "." else {} for d in CLASSIC[at : at + 9]]
            for at in range(0, 81, 9)
        ]
        foggy = fpuzzles(grid=grid, fogofwar=["R1C1"], foglight=["R9C9"])
        self.assertCountEqual(game(foggy)["fog"]["lit"], [0, 1, 9, 10, 80])
        self.expect(run("solve", stdin=foggy), [SOLUTION])


@needs_corpus
class Corpus(Case):
    def test_each_has_its_published_solution_also_as_written(self):
        table = rows("modern.tsv") + rows("sudokumaker.tsv")
        text = "".join(row["puzzle"] + "\n" for row in table)
        solutions = [row["solution"] for row in table]
        self.expect(run("solve", stdin=text), solutions)
        for format in ("iss", "game"):
            written = run("convert", "--to", format, stdin=text).stdout
            self.expect(run("solve", stdin=written), solutions)

    def test_those_of_sudoku_maker_are_explained_and_verified(self):
        text = "".join(row["puzzle"] + "\n" for row in rows("sudokumaker.tsv"))
        paths = run_json("explain", stdin=text)
        self.assertEqual({path["status"] for path in paths}, {"solved"})
        verdicts = run("verify", stdin="".join(json.dumps(path) + "\n" for path in paths))
        self.expect(verdicts, ["verified"] * len(paths))
