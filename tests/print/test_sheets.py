"""Sheets for a class, and a newspaper's run."""

import pdf
from harness import CLASSIC, LOKI, SOLUTION, Case, run, run_json


class Sheets(Case):
    def pages(self, *options, stdin):
        result = run("print", *options, "-o", self.folder / "a.pdf", stdin=stdin)
        self.expect(result, [])
        self.assertEqual(result.stderr, "")
        return [" ".join(page.split()) for page in pdf.page_texts(self.folder / "a.pdf")]

    def test_a_classs_sheets_are_loose_and_each_has_its_lines(self):
        pages = self.pages("--lines=Rules,name,date", "--per-page=1", stdin=(CLASSIC + "\n") * 25)
        self.assertEqual(len(pages), 25)
        for page in pages:
            self.assertRegex(
                page, r"^Name Date Puzzle \d+ easy Each row, column and box holds 1 to 9 once"
            )

    def test_shapes_take_the_place_of_digits(self):
        small = run("generate", "--size=6", "--seed=1").stdout
        self.assertEqual(
            self.pages("--symbols=shapes", "--no-levels", stdin=small), ["Puzzle 1 Symbols:"]
        )
        refused = run("print", "--symbols=shapes", CLASSIC, "-o", self.folder / "b.pdf")
        self.expect(refused, [], 1, "a 9×9 needs 9 symbols")

    def test_each_day_has_the_answer_of_the_issue_before(self):
        options = ["--daily=2028-02-26", "--weekdays=sat..Monday", "--paper=90x140mm"]
        pages = self.pages(*options, stdin=f"{LOKI}\n{LOKI}\n{CLASSIC}\n{LOKI}")
        days = [
            "Saturday 26 February",
            "Sunday 27 February",
            "Monday 28 February",
            "Saturday 4 March",
        ]
        for page, day in zip(pages, days):
            self.assertRegex(page, f"^{day} 2028")
        for page, day in zip(pages[1:], days, strict=True):
            self.assertIn(f"Answer for {day} 2028", page)
        self.assertEqual(pdf.lines(self.folder / "a.pdf")[5:7], [LOKI, SOLUTION])
        places = run_json("print", "--daily=2027-01-01", CLASSIC, "-o", self.folder / "a.pdf")
        self.assertEqual((places[0]["page"], places[0]["answer_page"]), (1, 2))

    def test_a_date_in_doubt_is_refused(self):
        for date in ("01/02/2027", "2027-02-29", "27-01-02"):
            self.expect(
                run("print", "--daily", date, CLASSIC, "-o", self.folder / "a.pdf"),
                [],
                2,
                "is not a date",
            )
