"""Grids as people and their programs write them. Each must read as the clean one does."""

import json

from harness import CLASSIC, SOLUTION, Case, run

# Rows and columns that count up look like labels.
COUNTING = "123456789" + "456789123"[:4] + "." * 5 + "7.9" + "." * 60
FIRST_COLUMN = "".join(str(row + 1) + "." * 8 for row in range(9))
EMPTY_LAST_ROW = CLASSIC[:72] + "." * 9
DIGITS = "123456789"


def spellings(puzzle):
    rows = [puzzle[at : at + 9] for at in range(0, 81, 9)]

    def table(between, blank=".", start="", end="", top="", labels=None, bold=""):
        lines = [top] if top else []
        for number, row in enumerate(rows):
            cells = [blank if cell == "." else bold + cell + bold for cell in row]
            label = [labels[number]] if labels else []
            lines.append(start.format(number + 1) + between.join(label + cells) + end)
        return "\n".join(lines) + "\n"

    def markdown(names, **options):
        top = "| " + " | ".join(names) + " |\n" + "|---" * len(names) + "|"
        return table(" | ", " ", "| ", " |", top, **options)

    numbers = [[int(cell) for cell in row.replace(".", "0")] for row in rows]
    for between in ["", " ", "\t", ",", ";", ", ", "|", ":", "/", "-", "\u00a0"]:
        yield table(between, "0")
    yield table("\t", "")
    yield table(",", "", top=",".join(DIGITS))
    yield table(",", "", top=",".join("012345678"))
    yield table(",", "0", top=",".join("ABCDEFGHI"))
    yield table(",", "0", top=",".join("c" + digit for digit in DIGITS))
    yield table(",", "0", top="," + ",".join("012345678"), labels="012345678")
    yield table('","', "0", '"', '"', '"","' + '","'.join("V" + d for d in DIGITS) + '"', DIGITS)
    yield table("  ", "0", top="   " + "  ".join("012345678"), labels="012345678")
    yield table("\t", "", top="\t" + "\t".join("ABCDEFGHI"), labels=DIGITS)
    yield table(" ", top="  " + " ".join(DIGITS), labels="ABCDEFGHJ")
    yield table(" ", labels=DIGITS)
    yield markdown(DIGITS)
    yield markdown("ABCDEFGHI", bold="**")
    yield markdown(" " + DIGITS, labels=DIGITS)
    yield markdown(" " + DIGITS, labels="ABCDEFGHI")
    for start in ["r{}: ", "Row {}: ", "R{} ", "{}. ", "{}) ", "{}: ", "> "]:
        yield table("", start=start)
        yield table(" ", "0", start=start)
    yield table(", ", "0", "- [", "]")
    yield "A = [" + table(" ", "0", end=";").rstrip(";\n") + "]"
    yield table(" & ", " ", end=" \\\\ \\hline")
    yield json.dumps(numbers)
    yield json.dumps({"board": numbers}, indent=2)
    yield f"grid = {numbers!r}"
    for date in ["2026-12-25", "20261225", "25.12.26", "25.12.2026,,,", "12/25/2026 10:30"]:
        yield table(",", "", top=date)
        yield table("", top=date)
    yield "/".join(rows)
    yield "A - " + " ".join(rows)
    yield "Puzzle 7: " + " ".join(puzzle.replace(".", "0"))
    yield ",".join(f"c{cell}" for cell in range(81)) + "\n" + ",".join(puzzle.replace(".", "0"))
    yield f'title,puzzle\n"Two\nlines",{puzzle}\n'


class Spellings(Case):
    def test_each_reads_as_the_clean_grid(self):
        for puzzle in [CLASSIC, SOLUTION, COUNTING, FIRST_COLUMN, EMPTY_LAST_ROW]:
            for text in spellings(puzzle):
                with self.subTest(text):
                    self.expect(run("convert", "--to", "line", stdin=text), [puzzle])

    def test_grids_follow_each_other(self):
        for first, second in zip(spellings(COUNTING), spellings(CLASSIC)):
            with self.subTest(first + "\n\n" + second):
                result = run("convert", "--to", "line", stdin=first + "\n\n" + second)
                self.expect(result, [COUNTING, CLASSIC])

    def test_a_first_row_that_counts_up_is_a_row(self):
        rows = [" ".join((COUNTING + CLASSIC)[at : at + 9]) for at in range(0, 162, 9)]
        self.expect(run("convert", "--to", "line", stdin="\n".join(rows)), [COUNTING, CLASSIC])

    def test_spaces_are_blanks_inside_a_frame(self):
        boxes = [" ".join(CLASSIC[at : at + 3].replace(".", " ")) for at in range(0, 81, 3)]
        text = "".join("| " + " | ".join(boxes[at : at + 3]) + " |\n" for at in range(0, 27, 3))
        self.expect(run("convert", "--to", "line", stdin=text), [CLASSIC])

    def test_a_spreadsheets_number_is_named(self):
        result = run("solve", stdin=f"puzzle,solution\n4.3E+78,{SOLUTION}\n")
        self.expect(result, ["invalid"], 1, "spreadsheet")
