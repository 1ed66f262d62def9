"""Every technique of the catalogue can be found by --requires, or else is refused with a reason."""

from harness import CLASSIC, CORPUS, Case, needs_corpus, run, run_json

# The paths from the givens of some examples go another way, so other puzzles stand in.
ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
STAND_INS = {
    "turbot-fish": (
        ".4.2...87....75.3.......61.5....9..6..1..78....9..43.....6.8............72......9"
    ),
    "bug-3": ".4...1...8.....3...213..79.76...35................46.861.5...2...9.....6...7..4..",
    "bug-4": ESCARGOT,
    "3d-medusa": ESCARGOT,
    "oddagon-chain": (
        ".9.37.6...1...8..........4.....8...77.3.5....9....6.3.5...3...86.2...7...8.2....4"
    ),
    "confined-digit": (
        ".Shape~9x9.Cage~13~R1C1~R1C2~R2C1.Cage~28~R1C3~R1C4~R2C4~R3C4.Cage~17~R1C5~R1C6~R1C7~R1C"
        "8~R2C7.Cage~27~R1C9~R2C8~R2C9~R3C9.Cage~15~R2C2~R2C3.Cage~6~R2C5~R2C6~R3C5.Cage~8~R3C1~R"
        "3C2~R3C3.Cage~16~R3C6~R3C7.Cage~21~R3C8~R4C6~R4C7~R4C8.Cage~26~R4C1~R4C2~R4C3~R4C4~R4C5."
        "Cage~14~R4C9~R5C8~R5C9.Cage~18~R5C1~R5C2~R6C1.Cage~25~R5C3~R5C4~R5C5~R5C6~R5C7.Cage~12~R"
        "6C2~R6C3~R6C4~R7C2.Cage~26~R6C5~R6C6~R6C7~R6C8~R6C9.Cage~21~R7C1~R8C1~R8C2~R9C1.Cage~8~R"
        "7C3~R7C4.Cage~21~R7C5~R8C4~R8C5.Cage~19~R7C6~R8C6~R9C6~R9C7.Cage~20~R7C7~R7C8~R7C9.Cage~"
        "27~R8C3~R9C2~R9C3~R9C4~R9C5.Cage~7~R8C7~R8C8.Cage~10~R8C9~R9C8~R9C9"
    ),
    "extreme-total": (
        ".Shape~6x6.Arrow~R4C1~R5C2~R6C2.Arrow~R4C6~R5C5~R6C5.Arrow~R2C3~R1C3~R1C2.Arrow~R2C4~R1C"
        "4~R1C5.~R4C4_2~R5C3_5"
    ),
    "equal-cells": (
        ".Shape~6x6.NoBoxes.Jigsaw~000111200311220313222333444445455555.Diagonal~-1.Diagonal~1.~R"
        "1C4_2~R4C2_4~R4C4_6~R6C2_1~R6C4_5"
    ),
    "short-trial": (
        ".Shape~6x6.Arrow~R2C5~R3C5~R4C4.Arrow~R2C2~R3C2~R4C3.Arrow~R3C6~R4C6~R5C5~R6C4.Arrow~R3C"
        "1~R4C1~R5C2~R6C3.~R6C4_2~R6C5_3"
    ),
}
# The same for the rarest, by a file of the corpus and its line.
IN_THE_CORPUS = {
    "remote-triple": ("hardest/mith_tridagon.tsv", 82),
    "bivalue-oddagon": ("hardest/mith_tridagon.tsv", 82),
    "fireworks": ("speed/top1465.txt", 1169),
    "remote-triple-chain": ("hardest/mith_tridagon.tsv", 2),
    "tridagon-chain": ("hardest/mith_tridagon.tsv", 32),
    "double-exocet": ("hardest/eleven_se.tsv", 182),
    "senior-exocet": ("rated/unbiased_se.tsv", 13842),
    "tridagon-forcing-chain": ("hardest/mith_tridagon.tsv", 22),
    "msls": ("hardest/eleven_se.tsv", 12),
    "multi-fish": ("hardest/eleven_se.tsv", 182),
    "template-delete": ("rated/unbiased_se.tsv", 23663),
    "cell-forcing-net": ("hardest/mith_tridagon.tsv", 22),
    "house-forcing-net": ("hardest/eleven_se.tsv", 1072),
    "tridagon-net": ("hardest/mith_tridagon.tsv", 22),
    "avoidable-rectangle-2": ("rated/unbiased_se.tsv", 4100),
}
FOR_LARGER_GRIDS = ["naked-subset", "hidden-subset", "large-fish"]


class Requires(Case):
    def expect_found(self, technique, puzzle):
        self.assertNotEqual(run("rate", "--requires", technique, puzzle).stdout, "", technique)
        line = run_json("count", puzzle)[0]["puzzle"] if puzzle.startswith(":") else puzzle
        steps = run_json("explain", line)[0]["steps"]
        self.assertIn(technique, [step["technique"] for step in steps])

    def test_each_technique_is_found_in_its_example_or_refused(self):
        for known in run_json("techniques", *(one["id"] for one in run_json("techniques"))):
            name = known["id"]
            with self.subTest(name):
                puzzle = STAND_INS.get(name, known.get("example", CLASSIC))
                if "is never needed" not in run("rate", "--requires", name, CLASSIC).stderr:
                    if name not in IN_THE_CORPUS:
                        self.expect_found(name, puzzle)
                    continue
                for option in ["--requires", "--needs"]:
                    self.expect(run("generate", option, name), [], 2, "is never needed")
                    status = 1 if name in FOR_LARGER_GRIDS else 2
                    self.expect(run("rate", option, name, puzzle), [], status, "is never needed")

    @needs_corpus
    def test_the_rarest_are_found(self):
        for name, (path, line) in IN_THE_CORPUS.items():
            with self.subTest(name):
                self.expect_found(name, (CORPUS / path).read_text().splitlines()[line - 1][:81])

    def test_a_large_subset_is_found_in_a_large_grid(self):
        order = ["generate", "--size", 16, "--seed", 1, "--requires", "naked-subset"]
        self.expect_found("naked-subset", run(*order).stdout.strip())

    def test_a_family_is_for_filters_and_a_book_names_the_line(self):
        self.expect(run("generate", "--requires", "fish"), [], 2, "is a family; give one of")
        section = '[[section]]\ntitle = "One"\ncount = 1\nrequires = "siamese-fish"\n'
        plan = self.file("book.toml", 'version = 1\ntitle = "T"\n' + section)
        result = run("book", plan, "-o", self.folder / "book")
        self.expect(result, [], 2, ":6: 'siamese-fish' is never needed")
