"""`book`, and the bare grids and word Sudoku of `print`."""

import re
import struct

import pdf
from books import HEAD, SECTION, BookCase, section
from harness import CLASSIC, LOKI, REPORTS, ROOT, Case, run, run_json


class Books(BookCase):
    def test_the_example_is_a_whole_book_whose_references_are_true(self):
        places = run_json("book", ROOT / "examples" / "book.toml", "-o", self.folder / "out")
        pages = self.pages()
        self.assertEqual(len(places), 120)
        for number, place in enumerate(places, 1):
            self.assertRegex(pages[place["page"] - 1], rf"Puzzle {number}\b")
            self.assertIn(f"Answer on p. {place['answer_page']}", pages[place["page"] - 1])
            self.assertRegex(pages[place["answer_page"] - 1], rf"Puzzle {number}\b")
        contents = pdf.page_texts(self.folder / "out/interior.pdf")[2]
        chapters = re.findall(r"^(\S.*?) +(\d+)$", contents, re.M)
        self.assertEqual(len(chapters), 12)
        for title, page in chapters:
            self.assertIn(title, pages[int(page) - 1])
        self.assertEqual(len(run("dedupe", self.folder / "out/puzzles.txt").stdout.split()), 120)

        self.check_hints_of_the_example(" ".join(pages))

        count = int(pdf.info(self.folder / "out/interior.pdf")["Pages"])
        width, _, height = pdf.info(self.folder / "out/cover.pdf")["Page size"].split()[:3]
        self.assertAlmostEqual(float(width) / 72, 12.25 + 0.002252 * count, places=3)
        self.assertEqual(float(height) / 72, 9.25)

    def check_hints_of_the_example(self, text):
        terms, _, rest = text.rpartition("likeliest to be stuck")[2].partition(" 1. About")
        rest = re.sub(r" \d+ (Hints|Sudoku, Step by Step) ", " ", " 1. About" + rest)
        hints = re.findall(
            r" \d+\. About (\d+) cells left\. (.*?) Row (.), column (.) is (.)\.", rest
        )
        self.assertEqual(len(hints), 120)
        listed = self.folder / "out/puzzles.txt"
        solutions = run("solve", listed).stdout.split()
        at_the_start = 0
        for (empty, idea, row, column, digit), puzzle, solution in zip(
            hints, self.puzzles(), solutions
        ):
            cell = 9 * int(row) + int(column) - 10
            self.assertEqual((puzzle[cell], solution[cell]), (".", digit))
            at_the_start += int(empty) == puzzle.count(".")
            name = re.match(r"(.*?)(?<! \(p)\. (Look|Start)", idea)
            if name and "(p. " not in name[1]:
                self.assertIn(f"{name[1]}: ", terms)
        self.assertLess(at_the_start, 12)

    def test_a_variants_hint_names_no_trial(self):
        self.make(
            HEAD + "[extras]\nhints = true\n" + section("A", 6, 'rules = "antiknight"', "stars = 6")
        )
        self.assertRegex(self.text(), r"Try \d in row \d, column \d, and see what goes wrong")
        self.assertNotRegex(self.text(), "(?i)trial|net through")

    def test_the_same_file_gives_the_same_book(self):
        for name in ("a", "b", "b"):
            self.assertEqual(
                self.make(HEAD + "[extras]\nhints = true\n" + SECTION, name).returncode, 0
            )
        for part in ("interior.pdf", "cover.pdf", "cover-template.pdf", "edition.toml"):
            self.assertEqual(*((self.folder / name / part).read_bytes() for name in "ab"))

    def test_a_section_takes_the_criteria_of_a_filter(self):
        self.make(HEAD + SECTION.replace("stars = 1", "te = 1\nbackdoor = [1, 1]"))
        ratings = run_json("rate", "--scale=te,backdoor", self.folder / "out/puzzles.txt")
        self.assertEqual([(one["te_depth"], one["backdoor"]) for one in ratings], [(1, 1)] * 16)

    def test_an_earlier_volume_is_left_out(self):
        self.make(HEAD + SECTION, "first")
        self.make(HEAD + 'exclude = "first/puzzles.txt"\n' + SECTION, "second")
        both = run("dedupe", self.folder / "first/puzzles.txt", self.folder / "second/puzzles.txt")
        self.assertEqual(len(both.stdout.split()), 32)

    def test_a_code_opens_its_puzzle(self):
        self.file("own.txt", CLASSIC)
        extras = '[extras]\nqr_host = "https://example.org/n.html"\n'
        own = '[[section]]\ntitle = "A"\nfile = "own.txt"\n'
        book = self.file(
            "b.toml", HEAD + extras + own + section("K", 1, 'rules = "killer"', "stars = [1, 3]")
        )
        classic, killer = (one["page"] for one in run_json("book", book, "-o", self.folder / "out"))
        self.assertEqual(self.scan(classic, 300), f"https://example.org/n.html#puzzle={CLASSIC}")
        link = self.scan(killer, 200)
        self.assertLess(len(link), 220)
        self.assertEqual(run("convert", "--to", "iss", link).stdout.strip(), self.puzzles()[1])

    def test_how_to_play_has_the_sizes_and_rules_of_the_book(self):
        self.make(
            HEAD + section("A", 1, "size = 4") + section("B", 1, "size = 6", 'rules = "thermo"')
        )
        told = " ".join(page for page in self.pages()[3:] if "Puzzle 1" not in page).partition(
            "Answer on"
        )[0]
        for words in ("The 4×4 puzzles", "once: 1 2 3 4 ", "holds 1 to 6 once", "grey thermometer"):
            self.assertIn(words, told)
        self.assertNotIn("9×9", told)

    def test_lessons_in_large_print_have_no_small_type(self):
        lessons = '["xy-chain", "naked-quad", "cage-combinations", "quadruple"]'
        for trim in ("6x9", "8.5x11"):
            pages = f'[pages]\ntrim = "{trim}"\nlarge_print = true\n[extras]\nlessons = {lessons}\n'
            result = self.make(HEAD + pages + SECTION.replace("16", "8"), trim)
            self.assertEqual(result.returncode, 0, result.stderr)
            words = sum(pdf.page_words(self.folder / trim / "interior.pdf"), [])
            # A line of Noto Sans is 1.36 times as high as its type.
            self.assertGreater(
                min(word.bottom - word.top for word in words if word.text != "★"), 16 * 1.35
            )

    def test_the_small_examples_pass_the_preflight(self):
        for name in ("children", "variants"):
            result = run("book", ROOT / "examples" / f"{name}.toml", "-o", self.folder / name)
            self.assertEqual(result.returncode, 0, result.stderr)
        first_puzzles = next(page for page in self.pages("children") if "Symbols" in page)
        self.assertNotRegex(re.sub(r"(Puzzle|p\.) \d+|\d+$", "", first_puzzles), r"\d")

    def test_the_most_pages_depend_on_trim_and_paper(self):
        text = "[[text]]\ntitle = 'T'\nbody = 'x'\n"
        for trim, paper, most in (
            ("8.5x11", "white", None),
            ("8.5x11", "cream", 550),
            ("6x9", "cream", None),
        ):
            result = self.make(
                HEAD
                + f'[pages]\ntrim = "{trim}"\npaper = "{paper}"\n'
                + 540 * text
                + section("A", 1)
            )
            self.assertEqual(
                re.findall(r"binds 24 to (\d+)", result.stderr), [str(most)] if most else []
            )

    def test_all_wording_can_be_replaced(self):
        names = re.search(
            "there are key, (.*)", self.make(HEAD + "[words]\nx = 1\n" + SECTION).stderr
        )[1]
        words = "[words]\n" + "".join(f'{name} = "Ж"\n' for name in names.split(", "))
        lesson = "".join(
            f'{key} = "Ж"\n' for key in ("name", "idea", "spotting", "reason", "example")
        )
        self.make(
            'version = 1\ntitle = "Ж"\n[extras]\nhints = true\nlessons = ["x-wing"]\n'
            + f'{words}[words.key]\nremoved = "Ж"\n"in the pattern" = "Ж"\n'
            + f"[techniques.x-wing]\n{lesson}"
            + SECTION.replace("One", "Ж")
        )
        self.assertNotRegex(" ".join(self.pages()), "[A-Za-z]")

    def test_a_mistake_gets_its_line_and_cause_and_nothing_is_written(self):
        self.file("twice.txt", LOKI + "\n" + run("shuffle", "--seed", 1, LOKI).stdout)
        own = '[[section]]\ntitle = "A"\nfile = "twice.txt"\n'
        for text, message in {
            'title = "T"\n': ":1: 'version' is missing",
            "version = 2\n": ":1: 'version' is that of a newer",
            HEAD + "titel = 1\n": ":3: 'titel' is not a key",
            HEAD + "author = Ada\n": ":3: ",
            HEAD + '[pages]\ntrim = "big"\n' + SECTION: ":4: 'big' is not a paper",
            HEAD
            + '[pages]\nfont = "No Such"\n'
            + SECTION: ":4: the font 'No Such' is not installed",
            HEAD + '[cover]\npicture = "twice.txt"\n' + SECTION: ":4: the picture is damaged",
            HEAD + '[words]\npuzzle = "{n}"\n' + SECTION: ":4: 'puzzle' has no blank '{n}'",
            HEAD + '[words.key]\nremovd = "x"\n' + SECTION: ":4: 'removd' is not a key here",
            HEAD + 'language = "nl"\n' + SECTION: ":3: 'nl' is not a language here",
            HEAD + '[cover]\ndesign = "loud"\n' + SECTION: ":4: 'design' must be \"bold\",",
            HEAD + '[cover.type.title]\ntop = "12in"\n' + SECTION: ":4: 'top' must be a length",
            HEAD + SECTION + 'symbols = "shapes"\n': ":8: a 9×9 needs 9 symbols",
            HEAD + SECTION + 'needs = "y-fish"\n': ":8: 'y-fish' is not a technique",
            HEAD + SECTION + 'level = "hard"\n': ":6: the level 'hard' and the stars '1' disagree",
            HEAD + own: ":5: twice.txt:2: this puzzle repeats twice.txt:1",
            HEAD + "a." * 100_000 + "a = 1\n": ":3: a line may have at most",
        }.items():
            with self.subTest(message):
                self.expect(self.make(text), [], 2, "book.toml" + message)
                self.assertFalse((self.folder / "out").exists())

    def test_the_preflight_names_each_broken_rule(self):
        run("print", "--bare", CLASSIC, "-o", self.folder / "small.png")
        result = self.make(
            'version = 1\ntitle = "Fun 🙂"\n[pages]\ntrim = "a3"\n[cover]\npicture = "small.png"\n'
            + SECTION.replace("16", "2")
        )
        self.assertEqual(result.returncode, 1)
        for rule in (
            "binds 24 to 590",
            "the trim is 11.69 by 16.54",
            "has an emoji",
            "ask for 300",
        ):
            self.assertIn(rule, result.stderr)


class ForEditors(Case):
    def test_print_warns_of_a_book_that_cannot_be_bound(self):
        result = run(
            "print",
            "--paper",
            "a3",
            "--per-page",
            1,
            "-o",
            self.folder / "a.pdf",
            stdin=(CLASSIC + "\n") * 30,
        )
        self.expect(result, [], 0, "the trim is")

    def test_a_bare_grid_has_a_file_for_each_puzzle_and_answer(self):
        run(
            "print",
            "--bare",
            "--answers",
            "--width",
            "3in",
            CLASSIC,
            LOKI,
            "-o",
            self.folder / "g.pdf",
        )
        names = {path.name for path in self.folder.iterdir()}
        self.assertEqual(names, {"g.pdf", "g-2.pdf", "g-answer.pdf", "g-answer-2.pdf"})
        self.assertEqual(pdf.info(self.folder / "g.pdf")["Page size"], "216 x 216 pts")
        for name, digits in (("g-2.pdf", 81 - LOKI.count(".")), ("g-answer.pdf", 81)):
            self.assertRegex(
                "".join(pdf.page_texts(self.folder / name)[0].split()), rf"^\d{{{digits}}}$"
            )

    def test_a_png_records_its_resolution(self):
        run("print", "--bare", "--dpi", 254, CLASSIC, "-o", self.folder / "g.png")
        chunk = (self.folder / "g.png").read_bytes().partition(b"pHYs")[2]
        self.assertEqual(struct.unpack(">IIB", chunk[:9]), (10_000, 10_000, 1))

    def test_a_word_sudoku_is_an_argument_and_its_sheet_lists_its_letters(self):
        made = run("generate", "--alphabet", "WORDGAMES", "--seed", 1).stdout.strip()
        self.assertRegex(made, r"^[WORDGAMES.]{81} alphabet=WORDGAMES$")
        for line in (made, (REPORTS / "letters.txt").read_text().strip()):
            run("print", "--alphabet", "WORDGAMES", line, "-o", self.folder / "w.pdf")
            self.assertIn(
                "Letters:WORDGAMES", "".join(pdf.page_texts(self.folder / "w.pdf")[0].split())
            )
