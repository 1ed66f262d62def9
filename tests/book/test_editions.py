"""A rerun of `book` keeps the puzzles that are on sale."""

import json
import re

from books import HEAD, BookCase, section
from harness import CLASSIC, ROOT, run

EASY = section("Easy", 4, "stars = 1")
HARD = section("Hard", 3, 'level = "hard"')
SMALL = section("Small", 4, "size = 4")
RETITLED = HEAD.replace("Test", "Mended")
RELEASED = ROOT / "tests" / "book" / "released"


class Editions(BookCase):
    def setUp(self):
        super().setUp()
        self.make(HEAD + EASY + HARD + SMALL)
        self.first = self.puzzles()

    def test_new_words_keep_the_puzzles_and_redraw_does_not(self):
        result = self.make(
            RETITLED
            + EASY.replace("stars = 1", 'level = "easy"')
            + HARD.replace("Hard", "Tough")
            + SMALL
        )
        self.assertIn("kept 11 of the 11 puzzles", result.stderr)
        self.assertEqual(self.puzzles(), self.first)
        self.make(RETITLED + EASY + HARD + SMALL, "out", "--redraw")
        self.assertFalse(set(self.puzzles()[:7]) & set(self.first))

    def test_only_a_section_whose_order_changed_is_drawn_anew(self):
        result = self.make(RETITLED + SMALL + EASY + HARD + "clues = [24, 30]\n")
        self.assertIn("section 'Hard': drew 3 puzzles anew", result.stderr)
        self.assertEqual(self.puzzles()[:8], self.first[7:] + self.first[:4])
        self.assertFalse(set(self.puzzles()[8:]) & set(self.first))

    def test_a_new_count_keeps_the_first_puzzles(self):
        result = self.make(RETITLED + EASY.replace("4", "6") + HARD.replace("3", "2") + SMALL)
        self.assertRegex(result.stderr, "(?s)added 2 new puzzles.*left out its last 1 puzzle")
        now = self.puzzles()
        self.assertEqual(now[:4] + now[6:], self.first[:6] + self.first[7:])

    def test_an_excluded_puzzle_is_replaced_in_its_place(self):
        self.file("used.txt", run("shuffle", "--seed", 1, self.first[1]).stdout)
        result = self.make(RETITLED + 'exclude = "used.txt"\n' + EASY + HARD + SMALL)
        self.assertIn("puzzles.txt:2 repeats used.txt:1", result.stderr)
        self.assertEqual(
            [a == b for a, b in zip(self.puzzles(), self.first)], [i != 1 for i in range(11)]
        )

    def test_the_stars_in_print_stay(self):
        record = self.folder / "out/edition.toml"
        record.write_text(record.read_text().replace("'1111'", "'6111'"))
        self.make(HEAD + EASY + HARD + SMALL)
        self.assertRegex(self.text(), "Puzzle 1 ★{6}")

    def test_a_list_that_an_editor_saved_or_changed_is_kept(self):
        lines = [CLASSIC, *self.first[1:]]
        (self.folder / "out/puzzles.txt").write_text("\r\n\r\n".join(lines), encoding="utf-16")
        self.make(RETITLED + EASY + HARD + SMALL)
        self.assertEqual(self.puzzles(), lines)

    def test_a_damaged_list_stops_the_run(self):
        for line in (self.first[1][:-1], re.sub(r"\d", ".", self.first[1], 25)):
            text = "\n".join([self.first[0], line, *self.first[2:]])
            self.file("out/puzzles.txt", text)
            result = self.make(HEAD + EASY + HARD + SMALL)
            self.expect(result, [], 2, "out/puzzles.txt:2: ")
            self.assertIn("--redraw", result.stderr)
            self.assertEqual((self.folder / "out/puzzles.txt").read_text(), text)


def givens_of(line):
    return json.loads(run("convert", "--to=game", stdin=line).stdout)["givens"]


class Released(BookCase):
    """Release 76ac724 wrote the list from the book's file beside it."""

    def rerun(self, *change):
        (self.folder / "out").mkdir(exist_ok=True)
        (self.folder / "out/edition.toml").unlink(missing_ok=True)
        old = (
            self.file("out/puzzles.txt", (RELEASED / "puzzles.txt").read_text()).read_text().split()
        )
        result = self.make((RELEASED / "book.toml").read_text().replace(*change))
        now = [givens_of(line) for line in self.puzzles()]
        kept = [
            number
            for number, line in enumerate(old, 1)
            if line.strip(".") and givens_of(line) in now
        ]
        return kept, result.stderr

    def test_its_whole_lines_are_kept(self):
        kept, said = self.rerun('"Old"', '"Mended"')
        self.assertEqual(kept, [1, 2, 5, 6, 7, 8, 9, 10, 11])
        self.assertIn("section 'K': drew 2 puzzles anew, since puzzles.txt lacks their rules", said)

    def test_a_changed_order_or_count_is_noticed(self):
        self.assertEqual(self.rerun('"hard"', '"easy"')[0], [5, 6, 7, 8, 9, 10, 11])
        self.assertEqual(
            self.rerun("count = 2\nsize = 6", "count = 3\nsize = 6")[0],
            [1, 2, 5, 6, 7, 8, 9, 10, 11],
        )
