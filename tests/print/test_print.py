"""`print`: what is read back from the file is what was asked for."""

import re
import resource
import struct
import xml.etree.ElementTree as xml

import pdf
from harness import CLASHING, CLASSIC, LOKI, SOLUTION, UNSOLVABLE, Case, run, run_json

SMALLEST_WORD = 1.36  # a word's height for each point of its type
OPEN = CLASSIC[:40] + "." * 41


def generate(count, *options):
    return run("generate", "-n", count, "--seed", 8, *options).stdout


class Printing(Case):
    def print(self, text, *options, name="out.pdf"):
        result = run("print", "-o", self.folder / name, *options, stdin=text)
        self.assertEqual((result.returncode, result.stdout), (0, ""), result.stderr)
        self.messages = result.stderr
        return self.folder / name


class Books(Printing):
    def test_digits_read_back_in_every_layout(self):
        text = generate(7)
        expected = text.split() + run("solve", stdin=text).stdout.split()
        for per_page, paper in [(1, "6x9"), (2, "letter"), (4, "a4"), (6, "200x280mm")]:
            with self.subTest(per_page):
                book = self.print(text, "--answers", "--per-page", per_page, "--paper", paper)
                self.assertEqual(pdf.lines(book), expected)
                self.assertEqual(len(pdf.frames(book, 1)), per_page)
                self.assertEqual(int(pdf.info(book)["Pages"]) % 2, 0)

    def test_every_size(self):
        for size in (4, 6, 12, 16):
            text = generate(1, "--size", size)
            self.assertEqual(pdf.lines(self.print(text), size), text.split())
        numbers = " ".join([str(value) for value in range(1, 37)] + ["."] * 35 * 36)
        self.assertEqual(pdf.lines(self.print(numbers, "--any", "--paper", "a3"), 36), [numbers])

    def test_references_lead_to_the_right_pages(self):
        book = self.folder / "book.pdf"
        places = run_json("print", "--answers", "--per-page", 1, "-o", book, stdin=generate(25))
        pages = pdf.page_texts(book)
        self.assertIn("25 puzzles with answers", pages[0])
        for number, place in enumerate(places, 1):
            page, answer_page = place["page"], place["answer_page"]
            self.assertRegex(pages[page - 1], rf"Puzzle {number}\b")
            self.assertIn(f"Answer on p. {answer_page}\n", pages[page - 1])
            self.assertRegex(pages[answer_page - 1], rf"Puzzle {number} +p\. {page}\b")
            self.assertEqual(pages[page - 1].split()[-1], str(page))

    def test_levels_are_those_of_rate(self):
        text = CLASSIC + "\n" + generate(1, "--level", "fiendish") + LOKI
        levels = re.findall(r"Puzzle \d +(\w+)", "".join(pdf.page_texts(self.print(text))))
        self.assertEqual(levels, ["easy", "fiendish", "extreme"])

    def test_the_gutter_is_mirrored_and_grows_with_the_book(self):
        for count, gutter in [(4, 0.375), (152, 0.5), (302, 0.625), (702, 0.875)]:
            book = self.print("", "--blank", count, "--per-page", 1, "--paper", "6x9in")
            self.assertEqual(pdf.info(book)["Page size"], "432 x 648 pts")
            (odd, _, side), (even, _, _) = pdf.frames(book, 3)[0], pdf.frames(book, 4)[0]
            self.assertAlmostEqual(odd, 432 - even - side, 1)
            self.assertGreater(odd, max(gutter * 72, even))
            self.assertGreater(even, 0.25 * 72)

    def test_it_meets_the_printers_rules(self):
        title = "Судоку 数独 Ωmega <b>&"
        book = self.print(generate(13), "--answers", "--per-page", 6, "--title", title)
        self.assertEqual(self.messages, "")
        self.assertIn("".join(title.split()), "".join(pdf.page_texts(book)[0].split()))
        for font in pdf.tool("pdffonts", book).decode().splitlines()[2:]:
            self.assertEqual(font.split()[-5], "yes", font)
        self.assertFalse({"Producer", "CreationDate", "Title"} & set(pdf.info(book)))
        self.assertNotRegex(book.read_bytes(), rb"/Transparency|/SMask|/Annots|/Outlines")
        widths = re.findall(r'stroke-width[=:]"?([\d.]+)', pdf.page_svg(book, 4))
        self.assertGreaterEqual(min(map(float, widths)), 0.75)

    def test_smallest_text(self):
        for points, options in [(7, []), (16, ["--large-print"])]:
            book = self.print(generate(5), "--answers", "--title", "T", "--paper", "6x9", *options)
            height = min(word.bottom - word.top for page in pdf.page_words(book) for word in page)
            self.assertGreaterEqual(height, points * SMALLEST_WORD)
        self.print(generate(6), "--per-page", 6, "--paper", "a5", "--large-print")
        self.assertIn("smaller than 16 pt", self.messages)


class Views(Printing):
    def test_heading_and_question_marks(self):
        sheet = self.print(CLASSIC, "--question-marks", "--player", "Ada", "--source", "The Paper")
        self.assertEqual(pdf.lines(sheet), [CLASSIC.replace(".", "?")])
        self.assertIn("Player: Ada · Source: The Paper", pdf.page_texts(sheet)[0])
        game = run("convert", "--to", "game", "--player", "Bo", CLASSIC).stdout
        self.assertIn("Player: Bo", pdf.page_texts(self.print(game))[0])

    def test_answers_on_the_same_page_in_a_colour(self):
        sheet = self.print(CLASSIC, "--answers-at", "beside", "--answer-colour", "red")
        self.assertEqual(pdf.grids(sheet), [[list(CLASSIC), list(SOLUTION)]])
        self.assertRegex(pdf.page_svg(sheet, 1), r"rgb\(100%, ?0%, ?0%\)")
        self.assertEqual(pdf.lines(self.print(CLASSIC, "--answers-at", "inside")), [SOLUTION])

    def test_blank_grids(self):
        self.assertEqual(pdf.lines(self.print("", "--blank", 3, "--size", 6), 6), ["." * 36] * 3)

    def test_candidates(self):
        position = run_json("hint", CLASSIC)[0]["position"]
        expected = ["".join(map(str, values)) for values in position["candidates"]]
        cells = pdf.grids(self.print(CLASSIC, "--candidates"))[0][0]
        self.assertEqual(["".join(sorted(cell)) for cell in cells], expected)

    def test_walkthrough_draws_each_hard_step(self):
        families = {t["id"]: t["family"] for t in run_json("techniques")}
        steps = run_json("explain", LOKI)[0]["steps"]
        easy = ("singles", "intersections", "subsets")
        hard = [n for n, step in enumerate(steps, 1) if families[step["technique"]] not in easy]
        book = self.print(LOKI, "--steps")
        headings = re.findall(r"^ *Step (\d+)\. ([^:\n]*)$", "".join(pdf.page_texts(book)), re.M)
        self.assertEqual([int(number) for number, _ in headings], hard)
        self.assertEqual(headings[0][1], "Tridagon")
        self.assertEqual(pdf.lines(book)[-1], run("solve", LOKI).stdout.strip())


class Files(Printing):
    def test_the_same_input_gives_the_same_bytes(self):
        text = generate(5)
        for kind in ("pdf", "svg", "png"):
            one = self.print(text, "--answers", "--threads", 1, name=f"a.{kind}")
            two = self.print(text, "--answers", "--threads", 4, name=f"b.{kind}")
            self.assertEqual(one.read_bytes(), two.read_bytes())

    def test_pictures_have_a_file_for_each_page(self):
        self.print(CLASSIC, "--answers", name="p.svg")
        for name in ("p.svg", "p-2.svg"):
            self.assertTrue(xml.parse(self.folder / name).getroot().tag.endswith("svg"))
        picture = self.print(CLASSIC, "--paper", "4x5", "--dpi", 100, name="p.png")
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (400, 500))

    def test_only_a_puzzle_with_one_solution_is_printed_unasked(self):
        sheet = self.folder / "out.pdf"
        for puzzle, advice in [(OPEN, "--any prints it"), ("." * 81, "--blank")]:
            self.expect(run("print", "-o", sheet, CLASSIC, puzzle), [], 1, advice)
            self.assertFalse(sheet.exists())
        self.assertEqual(pdf.lines(self.print(OPEN, "--any")), [OPEN])
        self.assertEqual(run("print", "--any", "--answers", "-o", sheet, OPEN).returncode, 1)

    def test_a_failure_leaves_the_old_file(self):
        old = self.file("book.pdf", "old")
        for bad in (CLASHING, UNSOLVABLE, CLASSIC[:80], OPEN):
            result = run("print", "--answers", "-o", old, stdin=f"{CLASSIC}\n{bad}\n{LOKI}\n")
            self.expect(result, [], 1, "<stdin>:2: ")

        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        self.expect(run("print", "-o", old, CLASSIC, preexec_fn=limit_files), [], 2, "cannot write")
        self.assertEqual((old.read_text(), list(self.folder.iterdir())), ("old", [old]))

    def test_wrong_calls(self):
        for options, cause in [
            (["--paper", "a9"], "not a paper"),
            (["--paper", "210x297"], "without a unit"),
            (["--answer-colour", "blurple"], "not a colour"),
            (["--page", 2], "only 1 page"),
            (["--per-page", 0], "from 1"),
        ]:
            self.expect(run("print", "-o", self.folder / "x.pdf", CLASSIC, *options), [], 2, cause)
        self.expect(run("print", CLASSIC), [], 2, "needs -o")
        self.expect(run("print", "-o", self.folder / "x.doc", CLASSIC), [], 2, ".pdf")
