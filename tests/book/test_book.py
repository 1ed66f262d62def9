"""`book`, and the bare grids and word Sudoku of `print`."""

import re
import struct

import pdf
from harness import CLASSIC, LOKI, REPORTS, ROOT, Case, run, run_json

HEAD = 'version = 1\ntitle = "Test"\n'
SECTION = '[[section]]\ntitle = "One"\ncount = 16\nstars = 1\nper_page = 1\n'


class Books(Case):
    def make(self, text, name="out"):
        return run("book", self.file("book.toml", text), "-o", self.folder / name)

    def pages(self, name="out"):
        return [
            " ".join(page.split()) for page in pdf.page_texts(self.folder / name / "interior.pdf")
        ]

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

        count = int(pdf.info(self.folder / "out/interior.pdf")["Pages"])
        width, _, height = pdf.info(self.folder / "out/cover.pdf")["Page size"].split()[:3]
        self.assertAlmostEqual(float(width) / 72, 12.25 + 0.002252 * count, places=3)
        self.assertEqual(float(height) / 72, 9.25)

    def test_the_same_file_gives_the_same_book(self):
        for name in ("a", "b"):
            self.assertEqual(self.make(HEAD + SECTION, name).returncode, 0)
        for part in ("interior.pdf", "cover.pdf"):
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

    def test_a_hint_gives_a_true_digit_and_a_code_opens_its_puzzle(self):
        self.file("own.txt", CLASSIC)
        extras = '[extras]\nhints = true\nqr_host = "https://example.org/n.html"\n'
        book = self.file("b.toml", HEAD + extras + '[[section]]\ntitle = "A"\nfile = "own.txt"\n')
        page = str(run_json("book", book, "-o", self.folder / "out")[0]["page"])
        row, column, digit = re.search(
            r"1\. Row (.), column (.) is (.)", " ".join(self.pages())
        ).groups()
        cell = 9 * int(row) + int(column) - 10
        self.assertEqual((CLASSIC[cell], run("solve", CLASSIC).stdout[cell]), (".", digit))
        picture = self.folder / "page"
        pdf.tool(
            "pdftoppm",
            "-r",
            "300",
            "-f",
            page,
            "-l",
            page,
            "-singlefile",
            "-png",
            self.folder / "out/interior.pdf",
            picture,
        )
        self.assertEqual(
            pdf.tool("zbarimg", "-q", "--raw", "--nodbus", f"{picture}.png").decode().strip(),
            f"https://example.org/n.html#puzzle={CLASSIC}",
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
            "binds 24 to 828",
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
