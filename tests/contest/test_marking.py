"""`contest mark`, and the keys, points and covers of a pack."""

import csv
import re

import pdf
from harness import CLASSIC, LOKI, REPORTS, ROOT, Case, run, run_json

RESULT = [(1, 2, "Bo", 50, 700), (2, 1, "Ada", 50, 750), (3, 3, "Cy", 20, 60)]


class Round(Case):
    def setUp(self):
        super().setUp()
        self.pack = self.folder / "pack"
        run(
            "contest",
            "pack",
            CLASSIC,
            LOKI,
            "--seats",
            4,
            "--seed",
            1,
            "--points",
            "20,30",
            "--cover",
            "--one-file",
            "-o",
            self.pack,
        )
        with (self.pack / "key.csv").open() as table:
            self.copies = {
                (int(row["seat"]), int(row["number"])): row for row in csv.DictReader(table)
            }

    def key(self, seat, puzzle, column="key"):
        return self.copies[seat, puzzle][column]

    def rows(self):
        return [
            ["1", "Ada", "12:30", self.key(1, 1), self.key(1, 2)],
            ["2", "Bo", "11:40", self.key(2, 1), self.key(2, 2, "solution")],
            ["3", "Cy", "1:00", self.key(3, 1), self.key(1, 2)],
        ]

    def table(self, rows, header="seat,name,time,1,2", separator=","):
        return self.file(
            "answers.csv", header + "\n" + "".join(separator.join(row) + "\n" for row in rows)
        )

    def result(self, answers):
        keys = ("rank", "seat", "name", "points", "seconds")
        return [
            tuple(map(one.get, keys)) for one in run_json("contest", "mark", self.pack, answers)
        ]

    def test_the_key_is_the_rows_that_the_sheet_marks(self):
        words = pdf.page_words(self.pack / "seat-1.pdf")[2]
        marks = [word for word in words if word.text in "AB"]
        rows = [
            "".join(
                word.text
                for word in sorted(words, key=lambda w: w.left)
                if word.text.isdigit() and abs(word.top - mark.top) < 15
            )
            for mark in marks
        ]
        solution, puzzle = self.key(1, 1, "solution"), self.key(1, 1, "puzzle")
        starts = [
            re.findall("." * 9, solution).index(row) * 9 for row in self.key(1, 1).split(" / ")
        ]
        self.assertEqual(rows, [puzzle[at : at + 9].replace(".", "") for at in starts])

    def test_a_cover_hides_the_first_puzzle_in_every_booklet(self):
        pages = pdf.page_texts(self.pack / "booklets.pdf")
        for seat in range(4):
            self.assertIn(f"Seat {seat + 1}", pages[4 * seat])
            self.assertIn("50 points", pages[4 * seat])
            self.assertEqual(pages[4 * seat + 1].strip(), "")
            self.assertIn("Puzzle 1 · 20 points", pages[4 * seat + 2])

    def test_tables_and_a_folder_give_one_ranking(self):
        rows = self.rows()
        self.assertEqual(self.result(self.table(rows)), RESULT)
        header = "Round 1\n\nSeat;NAME;Time;Puzzle 1;Puzzle 2"
        self.assertEqual(self.result(self.table(rows, header, ";")), RESULT)
        halves = [row[:3] + row[3].split(" / ") + row[4:] for row in rows]
        self.assertEqual(self.result(self.table(halves, "seat,name,time,1A,1B,2")), RESULT)
        long = [
            [*row[:2], row[2] if n == 1 else "", str(n), row[2 + n]] for row in rows for n in (1, 2)
        ]
        self.assertEqual(self.result(self.table(long, "seat,name,time,puzzle,answer")), RESULT)
        (self.folder / "in").mkdir()
        for seat, name, time, *answers in rows:
            self.file(
                f"in/Seat 0{seat}.txt", "\n".join([f"Name: {name}", f"time: {time}", *answers])
            )
        self.assertEqual(self.result(self.folder / "in"), RESULT)

    def test_a_copied_key_is_named(self):
        shown = run("contest", "mark", self.pack, self.table(self.rows())).stdout
        self.assertRegex(shown, "seat 3, puzzle 2: wrong .* it fits the copy of seat 1, puzzle 2")

    def test_equal_results_share_a_rank_and_names_stay_text(self):
        rows = self.rows()
        rows[1][1:3] = "=1+1", "12:30"
        run("contest", "mark", self.pack, self.table(rows), "-o", self.folder / "out")
        self.assertEqual(
            (self.folder / "out/ranking.csv").read_text().splitlines()[1:],
            ["1,1,Ada,50,0:12:30,20,30", "1,2,'=1+1,50,0:12:30,20,30", "3,3,Cy,20,0:01:00,20,0"],
        )
        self.assertIn("=1+1", pdf.page_texts(self.folder / "out/ranking.pdf")[0])

    def test_no_ranking_comes_from_a_table_understood_in_part(self):
        for column, text, message in (
            (0, "9", "is not one of the pack's 4 seats"),
            (0, "1", "in an earlier row too"),
            (2, "3.22", "3.22"),
            (3, "1.23457E+17", "rounded"),
            (3, "123456789123456000", "rounded"),
            (3, "12345", "has 5 symbols"),
        ):
            rows = self.rows()
            rows[1][column] = text
            result = run("contest", "mark", self.pack, self.table(rows))
            self.expect(result, [], 1, message)
            self.assertIn("answers.csv:3: ", result.stderr)
        result = run("contest", "mark", self.pack, self.table([], "seat,name,1"))
        self.expect(result, [], 1, "a column for each of the 2 puzzles")

    def timed(self, heading, *times):
        rows = [[*row[:2], time, *row[3:]] for row, time in zip(self.rows(), times)]
        return self.table(rows, f"seat,name,{heading},1,2")

    def test_times_are_read_in_the_unit_and_language_of_their_column(self):
        for heading, times, seconds in [
            ("Zeit", ("12:30", "0:11:40", "1m"), [700, 750, 60]),
            ("Time taken (mm:ss)", ("12:30", "700", "15:00"), [700, 750, 900]),
            ("Duration (h:mm)", ("1:05", "0:58", "1:30"), [3480, 3900, 5400]),
            ("time (ms)", ("750000", "700500", "60000"), [700.5, 750, 60]),
            ("Minuten", ("12.5", "11", "1"), [660, 750, 60]),
            ("time", ("1:00:00", "58:10", "1:02:10"), [3490, 3600, 3730]),
            ("time,Club,Notes,Sprache", ["12:30,1860,at 9:15,de"] * 3, [750] * 3),
            ("Start,End,time", ["9:00,9:12,12:30"] * 3, [750] * 3),
        ]:
            found = self.result(self.timed(heading, *times))
            self.assertEqual([row[4] for row in found], seconds, heading)

    def test_a_doubtful_time_or_column_gives_no_ranking(self):
        for heading, times, cause in [
            ("time", ("12:30:00", "11:40:00", "1:00:00"), "a spreadsheet's 12:30; write 0:12:30"),
            ("time", ("1:02:10", "2:05:00", "3:10"), "a spreadsheet's 2:05"),
            ("time", ("12:58:10", "1:02:10", "1:05:30"), "may be a time of day"),
            ("time", ("4:15:00 PM", "12:30", "12:30"), "is a time of day"),
            ("time", ("0.677083333", "12:30", "12:30"), "fraction of a day"),
            ("minutes", ("0.677083333", "0.5", "0.5"), "fraction of a day"),
            ("time", ("45", "38:10", "12:30"), "ambiguous beside the other times"),
            ("Time left", ["12:30"] * 3, "column 'Time left' is not understood"),
            ("Ergebnis", ["750"] * 3, "name it `time`"),
            ("Score", ["12:30"] * 3, "column 'Score'"),
            ("", ["12:30"] * 3, "column 3 is not understood"),
            ("time,Penalty", ("12:30,", "12:30,5", "12:30,"), "column 'Penalty'"),
            ("time,Disqualified", ("12:30,", "12:30,yes", "12:30,"), "column 'Disqualified'"),
            ("Start,time", ["10:05,10:30"] * 3, "column 'Start'"),
            ("time,duration", ["12:30,11:00"] * 3, "of the same kind"),
        ]:
            with self.subTest(heading=heading, times=times):
                self.expect(
                    run("contest", "mark", self.pack, self.timed(heading, *times)), [], 1, cause
                )
        for name, cause in [("hms", "a spreadsheet's 16:15"), ("finish-column", "column 'Finish'")]:
            result = run("contest", "mark", ROOT / "examples", REPORTS / f"round-{name}.csv")
            self.expect(result, [], 1, cause)

    def test_sums_of_times_must_be_comparable(self):
        for times, cause in [
            (("5:00", "6:00", "7:00", ""), ":5: this answer has no time"),
            (("9:00", "9:00", "12:00", ""), "repeated in the seat's other rows"),
        ]:
            sheets = zip([(1, 1), (1, 2), (2, 1), (2, 2)], times)
            rows = [[*map(str, sheet), time, self.key(*sheet)] for sheet, time in sheets]
            table = self.table(rows, "seat,puzzle,time,answer")
            self.expect(run("contest", "mark", self.pack, table), [], 1, cause)

    def test_a_seats_file_has_no_time_that_is_passed_over(self):
        (self.folder / "in").mkdir()
        grid = "\n".join(re.findall("." * 9, self.key(1, 1, "solution")))
        self.file("in/1.txt", f"Zeit: 12:30\n{grid}")
        self.assertEqual(self.result(self.folder / "in"), [(1, 1, "", 20, 750)])
        for line in ("Finish: 12:30", "12:30", "took 12:30", "time: 12:30:00"):
            self.file("in/1.txt", f"{line}\n{grid}")
            self.expect(run("contest", "mark", self.pack, self.folder / "in"), [], 1, "1.txt:1: ")

    def test_a_copy_is_found_among_many_seats_through_slips(self):
        pack = self.folder / "large"
        run("contest", "pack", CLASSIC, "--seats", 150, "--seed", 1, "-o", pack)
        with (pack / "key.csv").open() as table:
            copies = list(csv.DictReader(table))
        rows = []
        for seat, copy in enumerate(copies):
            answer = list(copies[(seat + 70) % 150]["solution"])
            blanks = [at for at in range(81) if copy["puzzle"][at] == "."]
            for at in blanks[seat % 40 :][: seat % 7]:
                answer[at] = str(int(answer[at]) % 9 + 1)
            rows.append([copy["seat"], " ".join(answer)])
        found = run_json("contest", "mark", pack, self.table(rows, "seat,1"))
        self.assertEqual(
            [(one["marks"][0]["fits"] or {}).get("seat") for one in found],
            [(seat + 70) % 150 + 1 if seat % 7 <= 5 else None for seat in range(150)],
        )
