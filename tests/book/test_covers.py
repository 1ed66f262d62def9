"""The designs, pictures and type of a cover, and its template."""

import pdf
from books import HEAD, BookCase, section
from harness import CLASSIC, run

BOOK = 'author = "Ada"\nsubtitle = "Sub"\n' + section("A", 16, "stars = 1", "per_page = 1")


class Covers(BookCase):
    def cover(self, table, name="out"):
        return self.make(HEAD + BOOK + "[cover]\n" + table, name)

    def pixels(self, name="out"):
        """The cover at 8 dots to the inch, as rows of colours."""
        _, size, _, data = pdf.tool("pdftoppm", "-r", 8, self.folder / name / "cover.pdf").split(
            b"\n", 3
        )
        width = int(size.split()[0])
        colours = [tuple(data[at:][:3]) for at in range(0, len(data), 3)]
        return [colours[at:][:width] for at in range(0, len(colours), width)]

    def words(self):
        return pdf.page_words(self.folder / "out/cover.pdf")[0]

    def test_each_design_has_the_type_and_passes_the_preflight(self):
        looks = []
        for design in ("bold", "classic", "tiles"):
            self.assertEqual(self.cover(f'design = "{design}"\n').returncode, 0)
            self.assertLessEqual(
                {"Test", "Sub", "Ada", "16", "puzzles"}, {word.text for word in self.words()}
            )
            self.assertNotIn(self.pixels(), looks)
            looks.append(self.pixels())

    def test_a_picture_runs_into_the_bleed(self):
        run("print", "--blank", 1, "--bare", "--dpi", 20, "-o", self.folder / "white.png")
        for area, left_is_white in (("front", False), ("wrap", True)):
            result = self.cover(
                f'colour = "black"\npicture = "white.png"\npicture_area = "{area}"\ntype = false\n'
            )
            self.assertIn("printers ask for 300", result.stderr)
            self.assertEqual(self.words(), [])
            rows = self.pixels()
            for column, is_white in ((0, left_is_white), (-2, True)):
                self.assertEqual(max(min(row[column]) for row in rows) > 100, is_white)
            self.assertGreater(max(min(colour) for colour in rows[0]), 100)

    def test_type_can_be_placed_sized_and_left_off(self):
        result = self.cover(
            "[cover.type]\nauthor = false\nback = false\n"
            'title = { top = "50%", left = "1in", size = 20, align = "left" }\n'
        )
        self.assertEqual(result.returncode, 0)
        (title,) = (word for word in self.words() if word.text == "Test")
        width = float(pdf.info(self.folder / "out/cover.pdf")["Page size"].split()[0])
        self.assertAlmostEqual(title.left, width - 5.125 * 72, delta=0.5)
        self.assertAlmostEqual(title.top, 4.625 * 72, delta=2)
        self.assertAlmostEqual(title.bottom - title.top, 20 * 1.36, delta=1)
        self.assertNotIn("Ada", [word.text for word in self.words()])
        self.expect(
            self.cover('[cover.type.title]\ntop = "1mm"\n'), [], 1, "title comes within 0.25 in"
        )

    def test_the_template_has_the_covers_size_and_says_it(self):
        self.cover("")
        cover, guides = (
            pdf.info(self.folder / "out" / name)["Page size"]
            for name in ("cover.pdf", "cover-template.pdf")
        )
        self.assertEqual(cover, guides)
        self.assertIn(
            f"{float(cover.split()[0]) / 72:.3f}″ × 9.250″", self.text(part="cover-template.pdf")
        )

    def test_pictures_stand_for_digits(self):
        names = [f"{digit}.png" for digit in range(4)]
        for digit, name in enumerate(names):
            run(
                "print",
                "--bare",
                "--any",
                "--dpi",
                120,
                "." * digit + CLASSIC[digit:].replace("7", ".", digit),
                "-o",
                self.folder / name,
            )
        result = self.make(
            HEAD
            + section("A", 13, "size = 4", "per_page = 1", f"symbols = {names}")
            + section("B", 2, "size = 6")
        )
        self.assertEqual(result.returncode, 0, result.stderr)
        images = (
            pdf.tool("pdfimages", "-list", self.folder / "out/interior.pdf")
            .decode()
            .splitlines()[2:]
        )
        self.assertEqual(len({line.split()[10] for line in images}), 4)
