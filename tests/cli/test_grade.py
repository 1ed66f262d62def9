"""`grade`, a position's entries, and prompts."""

import json
import re

from harness import CLASHING, CLASSIC, EMPTY, SOLUTION, UNSOLVABLE, Case, run, run_json

ROWS = [SOLUTION[start : start + 9] for start in range(0, 81, 9)]
SPACED = [" ".join(row) for row in ROWS]
QUOTED = "\n".join(" ".join(CLASSIC[start : start + 9]) for start in range(0, 81, 9))


def framed(rows):
    lines = [f"| {row[:5]} | {row[6:11]} | {row[12:]} |" for row in rows]
    bands = ("\n".join(lines[start : start + 3]) for start in (0, 3, 6))
    return "\n+-------+-------+-------+\n".join(["", *bands, ""])


def grade(puzzle=CLASSIC, **attempt):
    [result] = run_json("grade", stdin=json.dumps({"puzzle": puzzle, **attempt}))
    return result


class Answers(Case):
    def test_as_models_write_them(self):
        plain = "\n".join(SPACED)
        for answer in [
            SOLUTION,
            f"The solution is {SOLUTION}.",
            "\r\n".join(ROWS),
            f"The puzzle is\n{QUOTED}\nStep 1: r5c5 = 5.\n\n```\n{plain}\n```\nAll 9 rows hold.",
            framed(SPACED),
            "\n".join(f"**Row {i}:** {', '.join(row)}" for i, row in enumerate(ROWS, 1)),
            "\n".join(f"{i}. {row}" for i, row in enumerate(SPACED, 1)),
            "| | "
            + " | ".join("123456789")
            + " |\n"
            + "|---" * 10
            + "|\n"
            + "\n".join(f"| **{i}** | {' | '.join(row)} |" for i, row in enumerate(ROWS, 1)),
            r"\boxed{\begin{array}{ccc|ccc|ccc}"
            + r" \\ \hline ".join(map(" & ".join, ROWS))
            + r"\end{array}}",
            str([list(map(int, row)) for row in ROWS]),
            [list(map(int, row)) for row in ROWS],
            f"<think>{plain.replace('5', '4')}</think><answer>\n{plain}\n</answer> or {EMPTY}",
            plain
            + "\nCheck:\n"
            + "\n".join(f"Column {i + 1}: {' '.join(SOLUTION[i::9])}" for i in range(9)),
        ]:
            with self.subTest(answer):
                result = grade(answer=answer)
                self.assertEqual((result["status"], result.get("answer")), ("correct", SOLUTION))

    def test_no_answer_is_incomplete_and_says_why(self):
        for answer, cause in [
            ("I cannot solve this.", "no grid of 9 by 9"),
            ("", "no grid of 9 by 9"),
            (QUOTED + "\nSo:\n" + "\n".join(SPACED[:8]), "8 rows"),
        ]:
            result = grade(answer=answer)
            self.assertEqual((result["status"], result["right"]), ("incomplete", []))
            self.assertIn(cause, result["unreadable"])

    def test_another_valid_grid_overwrites_the_givens(self):
        renamed = SOLUTION.translate(str.maketrans("12", "21"))
        result = grade(answer=renamed)
        self.assertEqual((result["status"], len(result["wrong"])), ("wrong", 18))
        self.assertEqual(len(result["overwritten"]), CLASSIC.count("1") + CLASSIC.count("2"))
        self.expect(run("hint", CLASSIC, "--entries", renamed), ["invalid"], 1, "overwrites")

    def test_an_entry_on_a_given_never_passes_as_solved(self):
        entries = "1" + SOLUTION[1:]
        game = json.loads(run("convert", "--to=game", CLASSIC).stdout)
        for record in (
            {**game, "entries": list(map(int, entries))},
            {"puzzle": CLASSIC, "entries": entries},
        ):
            result = run("hint", stdin=json.dumps(record))
            self.expect(result, ["invalid"], 1, "the entry 1 overwrites the given 5 in r1c1")
        [result] = run_json("hint", stdin=json.dumps({"puzzle": CLASSIC, "entries": SOLUTION}))
        self.assertEqual(result["status"], "solved")

    def test_a_list_of_attempts(self):
        attempts = [{"puzzle": CLASSIC, "answer": answer} for answer in (SOLUTION, CLASSIC)]
        result = run("grade", stdin=json.dumps(attempts, indent=2))
        self.expect(result, ["correct", "incomplete: 51 missing"], 1)

    def test_a_variant_is_graded_by_its_rules(self):
        puzzle = ".Shape~4x4.Thermo~R1C2~R1C1"
        self.expect(run("grade", puzzle, "2143341212344321"), ["correct"])
        self.assertEqual(grade(puzzle, answer="1234341221434321")["status"], "wrong")

    def test_a_bad_puzzle_gets_no_grade_and_the_run_goes_on(self):
        lines = [
            json.dumps({"id": i, "question": puzzle, "answer": "", "response": SOLUTION})
            for i, puzzle in enumerate([CLASHING, UNSOLVABLE, "12", CLASSIC])
        ]
        results = run_json("grade", stdin="\n\n".join(lines))
        self.assertEqual(
            [(result["id"], result["status"]) for result in results],
            list(enumerate(["invalid", "no solution", "invalid", "correct"])),
        )

    def test_files(self):
        files = self.file("puzzle.txt", QUOTED), self.file("answer.txt", framed(SPACED))
        self.expect(run("grade", *files), ["correct"])
        self.expect(run("grade", *files, "-o", files[1]), [], 2)
        self.expect(run("grade", CLASSIC), ["invalid"], 1, "nothing to grade")


class Moves(Case):
    def verdicts(self, **attempt):
        return [(move["status"], move.get("technique")) for move in grade(**attempt)["moves"]]

    def test_each_is_judged_after_the_true_ones_before_it(self):
        expected = [("false", None), ("forced", "naked-single"), ("true", None), ("false", None)]
        for moves in [
            "r5c5=1, r5c5=5, r1c3=4, r1c1=6",
            "R5C5 = 1\nR5C5: 5\n4r1c3; 6r1c1",
            [[5, 5, 1], [5, 5, 5], [1, 3, 4], [1, 1, 6]],
        ]:
            self.assertEqual(self.verdicts(moves=moves), expected)
        self.assertEqual(self.verdicts(moves="r1c3<>4"), [("false", None)])

    def test_entries_count(self):
        entries = SOLUTION[:2] + "." + SOLUTION[3:]
        result = grade(moves="r1c3=4", entries=entries)
        self.assertEqual((result["status"], result["moves"][0]["status"]), ("correct", "forced"))
        [hint] = run_json("hint", CLASSIC, "--entries", "r5c5=5, r1c3=2")
        self.assertEqual(hint["status"], "mistake")

    def test_a_list_that_is_read_in_part_is_not_graded(self):
        result = grade(moves="r5c5=5, then r10c1=3")
        self.assertNotIn("moves", result)
        self.assertIn("is not a move", result["unreadable"])


class Prompts(Case):
    def test_a_killer_can_be_solved_from_the_words(self):
        killer = run("generate", "--rules=killer", "--level=easy", "--seed=1").stdout
        prompt = run("convert", "--to=prompt", stdin=killer).stdout
        cages = "".join(
            f".Cage~{total}~{'~'.join(cells.upper().split())}"
            for cells, total in re.findall(r"^  - ([rc\d ]+), marked (\d+)$", prompt, re.M)
        )
        grid = "".join(re.findall(r"^[.\d ]{17}$", prompt, re.M)).replace(" ", "")
        givens = "".join(f"~R{i // 9 + 1}C{i % 9 + 1}_{c}" for i, c in enumerate(grid) if c != ".")
        rebuilt = run("solve", cages + (givens and "." + givens))
        self.expect(rebuilt, run("solve", stdin=killer).stdout.split())
