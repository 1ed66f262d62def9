"""`contest retest` judges a person, so it gives no verdict from data that it did not understand."""

import json

from harness import REPORTS, Case, run


def retest(table, claimed, *options):
    text = (REPORTS / table).read_text() if table.endswith(".csv") else table
    result = run("contest", "retest", "--json", "--claimed", claimed, *options, stdin=text)
    return {**json.loads(result.stdout or "{}"), "exit": result.returncode, "said": result.stderr}


class Tables(Case):
    def test_unfinished_attempts_are_evidence_of_slowness(self):
        found = retest("retest-unfinished.csv", "14:00")
        self.assertEqual((found["verdict"], found["chance"]), ("inconclusive", None))
        self.assertIn("7 of 9 attempts were not finished, and C never was", found["text"])
        for row in [">20:00,", "20:00+,", "DNF (20:00),", "20:00,gave up", "dnf at 20:00,erased"]:
            table = "puzzle,time,note\n" + f"A,{row}\n" * 3
            self.assertEqual(retest(table, "5:00")["verdict"], "inconsistent", row)
            self.assertEqual(retest(table, "30:00")["verdict"], "inconclusive", row)
        self.assertEqual(retest("puzzle,time,finished\nA,3:00,no\n", "3:00")["unfinished"], 1)
        self.assertEqual(retest("A,DNF\n", "3:00")["verdict"], "inconclusive")

    def test_what_is_ambiguous_gets_no_verdict(self):
        for table, cause in [
            ("retest-excel.csv", "'3:22:00' may be a spreadsheet's 3:22"),
            ("retest-dots.csv", "'3.22' is ambiguous"),
            ("retest-two-people.csv", "Ann and Bob; choose one with --person"),
            ("Spieler;puzzle;time\nAnn;A;3:00\nBob;A;6:00\n", "--person"),
            ("A,3:00,Ann\nA,6:00,Bob\n", "--person"),
            ("player,time\nAnn,3:00\nBob,6:00\n", "--by"),
            ("puzzle,Ann,Bob\nA,3:00,6:00\n", "no column is named `time`"),
            ("puzzle,time,again\nA,3:00,6:00\n", "further time"),
            ("puzzle,time,again\nA,3:00,6m\n", "further time"),
            ("puzzle,time,Time left\nA,3:00,6m\n", "further time"),
            ("puzzle,time,duration\nA,3:00,3:00\n", "both columns of times"),
            ("puzzle,Remaining\nA,3:00\n", "no column is named `time`"),
            ("A,1:02:10\nA,12:05:00\n", "a spreadsheet's 12:05"),
            ("A,DNF 20:00:00\n", "a spreadsheet's 20:00"),
            ("A,14:02:10\n", "time of day"),
            ("A,3:22:00 AM\n", "time of day"),
            ("A,0.140277778\n", "fraction of a day"),
            ("A,38:10\nA,45\n", "beside the other times"),
            ("puzzle,time\nA,3:00\nA,3,22\n", ":3: "),
            ("puzzle,time\nA,3:00\nA,4\n", "minutes or seconds"),
            ("puzzle,time\nA,3:00\nB,\n", "needs a puzzle and a time"),
            ("A,3:00\nB,2:00\nSumme,5:00\n", "sum of the other times"),
            ("puzzle,time,note\nA,3:00,\nA,20:00,maybe restarted\n", "unclear"),
        ]:
            with self.subTest(table):
                found = retest(table, "3:10")
                self.assertIsNone(found.get("verdict"))
                self.assertNotEqual(found["exit"], 0)
                self.assertIn(cause, found["said"])

    def test_tables_that_mean_the_same(self):
        for table in [
            "A,3:00\na,4:00\n A ,5:00\n",
            "Round 3\nA,3:00,4:00,5:00\n",
            "Puzzle,Try 1,Try 2,Try 3,Best\nA,3:00,4:00,5:00,3:00\nTotal,3:00,4:00,5:00,\n",
            "Puzzle;1;2;3;4\nA;3:00;4:00;5:00;\n",
            "puzzle,attempt,Time (min)\nA,1,3\nA,2,4\nA,3,5\nAverage,,4\n",
            "| Puzzle | Time |\n|---|---|\n| A | 3:00 |\n| A | 0:04:00 |\n| A | 300 |\n",
            "puzzle,Zeit,Errors,Age\nA,3:00,2,34\nA,4:00,0,34\nA,5:00,1,34\n",
            "puzzle,Time (h:mm)\nA,0:03\nA,0:04\nA,0:05\n",
            "Name,Puzzle,Time\nAnn,A,3:00\nann,A,4:00\n,A,5:00\n",
        ]:
            with self.subTest(table):
                found = retest(table, "4:00")
                figures = [found.get(key) for key in ("best", "mean", "worst", "verdict", "exit")]
                self.assertEqual(figures, [180, 240, 300, "consistent", 0], found["said"])

    def test_a_column_of_other_numbers_is_named_once(self):
        found = retest("puzzle,time,scanraid\nA,3:00,165\nA,3:10,165\n", "3:00")
        self.assertEqual((found["exit"], found["said"].count("'scanraid' is not read")), (0, 1))

    def test_reported_tables(self):
        notes = retest("retest-notes.csv", "3:00")
        self.assertEqual((notes["puzzles"][0]["attempts"], notes["verdict"]), (5, "consistent"))
        self.assertIn("'used eraser once' is unclear", notes["said"])
        self.assertEqual(retest("retest-case.csv", "3:10")["verdict"], "consistent")
        wide = retest("retest-wide.csv", "7:00")
        self.assertEqual(
            ([p["attempts"] for p in wide["puzzles"]], wide["verdict"]), ([3, 3], "inconclusive")
        )
        for person, verdict in [("ann", "consistent"), ("Bob", "inconsistent")]:
            self.assertEqual(
                retest("retest-two-people.csv", "3:00", "--person", person)["verdict"], verdict
            )
        self.assertEqual(retest("A,1:05:00\nA,1:02:13\n", "1:03:00")["verdict"], "consistent")
