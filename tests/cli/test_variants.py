"""Variants, as setters bring them."""

import base64
import csv
import json
import zlib

from harness import CLASSIC, CORPUS, REPORTS, SOLUTION, Case, needs_corpus, run, run_json

KNIGHTS = ".AntiKnight.AntiKing.AntiConsecutive.~R5C3_1~R6C7_2"  # Mitchell Lee's Miracle
MIRACLE = "483726159726159483159483726837261594261594837594837261372615948615948372948372615"
LAYOUT = "111122223" "111122233" "145522333" "445556633" "444556663" "447556666" "477788899"
LAYOUT += "777888999" "778889999"
# Each row in cages of two, two, two and three cells.
CAGES = [
    range(9 * row + a, 9 * row + b) for row in range(9) for a, b in zip((0, 2, 4, 6), (2, 4, 6, 9))
]


def total(cage):
    return sum(int(SOLUTION[cell]) for cell in cage)


def name(cell):
    return f"R{cell // 9 + 1}C{cell % 9 + 1}"


KILLER = ".Shape~9x9" + "".join(f".Cage~{total(c)}~" + "~".join(map(name, c)) for c in CAGES)


def iss(text, *options):
    result = run("convert", "--to", "iss", *options, stdin=text)
    return result.stdout.strip() if result.returncode == 0 else result.stderr


def fpuzzles(size=9, **keys):
    return json.dumps({"size": size, "grid": [[{}] * size] * size, **keys})


def coach(**state):
    code = base64.b32hexencode(zlib.compress(json.dumps(state).encode()))
    return "SCv7_32_" + code.decode().rstrip("=").lower()


def ipuz(kind="", size=4, **keys):
    heading = {"version": "http://ipuz.org/v2", "kind": [f"http://ipuz.org/sudoku{kind}#1"]}
    return json.dumps({**heading, "puzzle": [[0] * size] * size, **keys})


def rows(file):
    csv.field_size_limit(1 << 20)
    with open(CORPUS / "variants" / file) as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


class Reading(Case):
    def test_a_killer_is_the_same_in_each_spelling(self):
        totals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        places = [[[cell % 9 + 1, cell // 9 + 1] for cell in cage] for cage in CAGES]
        spellings = [
            "3x3::k:" + "".join(f"{total(c) * 256 + c[0]}:" * len(c) for c in CAGES),
            "SumoCueV1" + "".join(f"={total(c)}" + f"+{c[0]}" * (len(c) - 1) for c in CAGES),
            "".join(totals[total(c)] + "<" * (len(c) - 1) for c in CAGES),
            "".join(">" * (len(c) - 1) + totals[total(c)] for c in CAGES),
            "# A title\r\n" + KILLER.lower().replace(".", "\r\n.").replace("~", " ~"),
            f'id,puzzle\n7,"{KILLER}"',
            json.dumps({"puzzle": KILLER}),
            "https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + KILLER.replace("~", "%7E"),
            fpuzzles(
                killercage=[{"cells": [*map(name, c)], "value": f"{total(c)}"} for c in CAGES]
            ),
            ipuz(
                "/killersudoku",
                9,
                cages=[{"cells": p, "value": total(c)} for p, c in zip(places, CAGES)],
            ),
            coach(
                givenConstraints=[
                    {
                        "type": "cage",
                        "segments": [
                            {"cells": [*c], "parameters": {"sum": total(c)}} for c in CAGES
                        ],
                    }
                ]
            ),
            json.dumps(
                {
                    "cells": [[{}] * 9] * 9,
                    "regions": [
                        [[b // 3 * 3 + i // 3, b % 3 * 3 + i % 3] for i in range(9)]
                        for b in range(9)
                    ],
                    "cages": [
                        {"cells": [divmod(cell, 9) for cell in c], "value": total(c)} for c in CAGES
                    ],
                }
            ),
        ]
        spellings += [
            run("convert", "--to", to, KILLER).stdout for to in ("fpuzzles", "sudokupad", "game")
        ]
        for text in spellings:
            with self.subTest(text[:30]):
                self.assertEqual(iss(text), KILLER)

    def test_a_list_has_a_puzzle_on_each_line_and_parts_join(self):
        self.expect(
            run("count", stdin=f"{KNIGHTS}\n.Windoku.AntiKing\n{CLASSIC}\n"), ["1", ">2000", "1"]
        )
        self.expect(run("solve", stdin=KNIGHTS.replace(".", "\n\n.")), [MIRACLE])
        grid = "." * 38 + "1" + "." * 12 + "2" + "." * 29
        rules = ".AntiKnight\n.AntiKing\n.AntiConsecutive\n"
        self.expect(run("solve", stdin=f"{rules}\n{grid}\n"), [MIRACLE])
        self.expect(run("solve", "--from", "iss", stdin=f"{grid}\n\n{rules}"), [MIRACLE])
        self.assertIn("give --from iss", run("solve", stdin=f"{grid}\n\n{rules}").stderr)
        self.expect(
            run("solve", "--rules", "Anti-Knight,antiking, nonconsecutive", grid), [MIRACLE]
        )

    def test_jigsaw_text(self):
        givens = "12" + "." * 79
        expected = iss(f".NoBoxes.Jigsaw~{LAYOUT}.~R1C1_1~R1C2_2")
        self.assertIn(".Jigsaw~0000", expected)
        self.assertEqual(iss(givens + LAYOUT), expected)
        self.assertEqual(iss(f"{givens} {LAYOUT}"), expected)
        lines = [(givens + LAYOUT)[at : at + 9] for at in range(0, 162, 9)]
        self.assertEqual(iss("Monday\n" + "\n".join(lines), "--from", "jigsaw"), expected)
        self.expect(run("solve", stdin=f"{CLASSIC} {LAYOUT}"), [SOLUTION])
        self.assertIn("--from jigsaw", run("solve", LAYOUT).stderr)

    def test_the_reported_files(self):
        self.expect(
            run("convert", "--to", "line", REPORTS / "solo-killer-id.txt"),
            ["invalid"],
            1,
            "variant (killer), and line has no room",
        )
        self.assertEqual(run("count", REPORTS / "solo-killer-id.txt").stdout, "1\n")
        self.assertIn(".GreaterThan~R1C1~R1C2", iss((REPORTS / "greaterthan.ipuz").read_text()))
        self.assertIn(
            ".NoBoxes.~R1C1_1", iss(coach(gridSize=4, givenDigits="1230230030004000", regions=[]))
        )
        prose = REPORTS / "fpuzzles-rule-in-text.txt"
        self.assertIn("give --rules antiking", run("check", prose).stderr)
        self.assertIn("antiking", run_json("solve", prose)[0]["unread"][0])
        self.expect(run("count", "--rules", "antiking", prose), ["0"])

    def test_no_rule_is_dropped(self):
        for text, cause in [
            (".Yinyang~R1C1~R1C2", "does not know: 'Yinyang'"),
            (".Shape~9x9~0-8.AntiKing", "the values 0-8"),
            (".Cage~5~R1C1~R1Ca", "'R1Ca' is not a cell of a 9×9"),
            (".Cage~30~R1C1~R1C2", "the 30 cage at r1c1: its total must be from 3 to 17"),
            (".WhiteDot~R1C1~R3C3", "share an edge"),
            (
                KILLER + "".join(f".Sum~{n}~R1C1~R2C{n % 9 + 1}" for n in range(2, 2002)),
                "more than 2000 rules",
            ),
            (fpuzzles(snake=[{"lines": [["R1C1", "R1C2"]]}]), "'snake'"),
            (fpuzzles(killercage=[{"cells": ["R1C1"], "value": "DR4"}]), "DR4"),
            (fpuzzles(thermometer=[{"lines": [["R1C1", "R0C1"]]}]), "item 1 of `thermometer`"),
            (coach(givenConstraints=[{"type": "snakeLine", "segments": []}]), "'snakeLine'"),
            (
                coach(givenConstraints=[{"type": "ratio", "settings": {"negative": True}}]),
                "negative",
            ),
            (ipuz("/calcudoku"), "'calcudoku'"),
            ("3x3::k:" + "257:" * 80, "80 cells"),
            ("<" * 40 + "999" + "<" * 38, "r1c1 points off the grid"),
        ]:
            with self.subTest(text[:30]):
                self.assertIn(cause, iss("x " + text if text[0] == "<" else text))
        drawn = fpuzzles(line=[{"lines": [["R1C1", "R1C2"]]}])
        self.assertIn("drawings without a meaning (1 line)", run("count", stdin=drawn).stderr)
        stored = fpuzzles(antiking=True, solution=[*map(int, SOLUTION)])
        self.assertIn("break the anti-king rule", run("count", stdin=stored).stderr)
        for format in ("line", "sdk", "ipuz", "csv", "sudokucoach"):
            self.assertIn(
                "has no room for its rules", run("convert", "--to", format, KNIGHTS).stderr
            )
        self.assertIn(
            "has no room for",
            run("convert", "--to", "fpuzzles", ".Sum~9~R1C1~R5C6").stderr,
        )

    def test_a_saved_game_of_each_version_is_written_whole_as_version_3(self):
        for version in (2, 3):
            stored = (
                REPORTS.parents[1] / "formats" / "saved" / f"version{version}.json"
            ).read_text()
            written = run("convert", "--to", "game", stdin=stored).stdout
            self.assertEqual(json.loads(written), {**json.loads(stored), "version": 3})


class Commands(Case):
    def test_a_result_survives_a_pipe(self):
        self.expect(run("solve", stdin=run("count", "--json", KNIGHTS).stdout), [MIRACLE])

    def test_what_is_classic_refuses_with_the_reason(self):
        for command in (
            ["rate", "--scale", "se"],
            ["solve", "--engine", "cover"],
            ["convert", "--to", "lp"],
        ):
            result = run(*command, KNIGHTS)
            self.assertEqual(result.returncode, 1, command)
            self.assertIn("this is a variant, and", result.stderr)

    def test_check_serves_a_setter(self):
        self.expect(
            run("solve", ".AntiKnight.~R1C3_5~R2C5_5"),
            ["invalid"],
            1,
            "the 5 in r1c3 and the 5 in r2c5 break the anti-knight rule",
        )
        clash = run_json("check", ".Cage~3~R1C1~R1C2.Cage~9~R5C5~R5C6.Cage~4~R1C4~R1C5.~R9C9_1")[0]
        self.assertEqual(
            (clash["status"], clash["blamed_rules"], clash["blame"]), ("no solution", [0, 2], [])
        )
        self.assertIn("the 3 cage at r1c1 and the 4 cage at r1c4", clash["text"])
        spare = run_json("check", KNIGHTS + ".Thermo~R1C1~R1C2")[0]
        self.assertEqual(
            (spare["minimal"], 3 in spare["redundant_rules"], 0 in spare["redundant_rules"]),
            (False, True, False),
        )
        loose = run_json("check", ".Cage~3~R1C1~R1C2.AntiKing")[0]
        self.assertEqual(loose["candidates"][:3], [[1, 2], [1, 2], [3, 4, 5, 6, 7, 8, 9]])

    def test_a_deadline_is_kept(self):
        self.expect(
            run("count", "--limit", 10**15, "--timeout", 0.05, ".Windoku.AntiKing"),
            ["timed out"],
            1,
        )


@needs_corpus
class Corpus(Case):
    def test_each_spelling_has_the_published_solution(self):
        letters = str.maketrans("ABCDEFGHIJKLMNOP", "123456789ABCDEFG")
        table = [
            row for row in rows("puzzles.tsv") + rows("solo.tsv") if row["set"] != "mathemagic"
        ]
        for column in ("puzzle", "fpuzzles", "iss"):
            given = [row for row in table if row[column] != "-"]
            solutions = [row["solution"].translate(letters) for row in given]
            text = "".join(row[column] + "\n" for row in given)
            self.expect(run("solve", "--ignore-unread", stdin=text), solutions)
        text = "".join(row["puzzle"] + "\n" for row in table)
        solutions = [row["solution"].translate(letters) for row in table]
        for format in ("iss", "fpuzzles"):
            written = run("convert", "--to", format, "--ignore-unread", stdin=text).stdout
            self.expect(run("solve", "--ignore-unread", stdin=written), solutions)
        # Of them all, one has a drawing that stands for a rule, and one a wrong stored solution.
        results = run_json("solve", stdin=text)
        refused = [row["name"] for row, one in zip(table, results) if one["status"] != "solved"]
        self.assertEqual(refused, ["Executive Function", "Alien"])

    def test_the_edge_cases_are_right_or_time_out(self):
        names = {"multiple": "multiple solutions", "none": "no solution"}
        for row in rows("edge.tsv"):
            if row["status"] in names:
                status = run_json("solve", "--timeout", 1, "--ignore-unread", stdin=row["puzzle"])[
                    0
                ]["status"]
                self.assertIn(status, (names[row["status"]], "timed out"), row["name"])
