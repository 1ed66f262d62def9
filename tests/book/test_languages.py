"""All that is printed goes through a PO file, and ours lack nothing."""

import json
import re
import subprocess

import pdf
from books import HEAD, BookCase, section
from harness import CLASSIC, LOKI, ROOT, run, run_json

PO = ROOT / "po"
HEADER = 'msgid ""\nmsgstr "Language: {}\\nContent-Type: text/plain; charset=UTF-8\\n{}"\n\n'


def entries(path):
    """The English phrases of a PO file, each with its plural and its translations."""
    flat = pdf.tool("msgcat", "--no-wrap", path).decode()
    for block in flat.split("\n\n")[1:]:
        if "#~" not in block:
            texts = [json.loads(text) for text in re.findall(r'^msg\S+ (".*")$', block, re.M)]
            count = 2 if "msgid_plural" in block else 1
            yield texts[:count], [] if "fuzzy" in block else texts[count:]


def blanks(*texts):
    return set(re.findall(r"\{\w+\}", "".join(texts).lower()))


class Catalogues(BookCase):
    def test_the_template_has_the_phrases_of_the_source(self):
        now = subprocess.check_output([ROOT / "scripts" / "update_po.py", "--print"], text=True)
        self.assertEqual((PO / "ninefold.pot").read_text(), now, "run scripts/update_po.py")

    def test_each_language_has_every_phrase_with_its_blanks(self):
        wanted = [english for english, _ in entries(PO / "ninefold.pot")]
        for language in ("de", "es", "fr", "it"):
            found = list(entries(PO / f"{language}.po"))
            self.assertEqual([english for english, _ in found], wanted)
            for english, forms in found:
                with self.subTest(language=language, phrase=english[0]):
                    self.assertTrue(forms and all(forms))
                    self.assertEqual(blanks(*forms), blanks(*english))
                    if len(re.findall(r"\b[a-z]+\b", re.sub(r"\{\w+\}", "", english[0]))) > 2:
                        self.assertNotEqual(forms[0], english[0])


class NoEnglishIsLeft(BookCase):
    """After a translation without Latin letters, any that is left was not translated."""

    def setUp(self):
        super().setUp()
        text = HEADER.format("ru", "")
        for english, _ in entries(PO / "ninefold.pot"):
            own = re.sub(r"\{\w+\}|[A-Za-z]", lambda m: m[0] if len(m[0]) > 1 else "ж", english[-1])
            keys = ("msgid", "msgid_plural")
            text += "".join(
                f"{key} {json.dumps(one, ensure_ascii=False)}\n" for key, one in zip(keys, english)
            )
            for key in ("msgstr",) if len(english) == 1 else ("msgstr[0]", "msgstr[1]"):
                text += f"{key} {json.dumps(own, ensure_ascii=False)}\n"
        self.language = self.file("ru.po", text)

    def check(self, result, *paths):
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertNotIn("lacks", result.stderr)
        for path in paths:
            # Single letters label lines and rows, and a lesson has a line that its setter named.
            words = re.findall(r"[A-Za-z]{2,}", " ".join(pdf.page_texts(path)))
            self.assertEqual(set(words) - {"mm", "factors"}, set(), path)

    def test_in_a_book_with_every_lesson(self):
        lessons = json.dumps([one["id"] for one in run_json("techniques")])
        extras = f'[extras]\nhints = true\nqr_host = "https://example.org/"\nlessons = {lessons}\n'
        sections = [
            section("Ж", 2, "size = 4", 'symbols = "shapes"'),
            section("Ж", 12, 'level = "medium..extreme"'),
            section("Ж", 3, 'rules = "killer"', "stars = [1, 4]"),
            section("Ж", 3, 'rules = "antiknight"'),
        ]
        result = self.make(
            'version = 1\ntitle = "Ж"\nlanguage = "ru.po"\n' + extras + "".join(sections)
        )
        self.check(result, *self.folder.glob("out/*.pdf"))

    def test_on_sheets_and_in_walkthroughs(self):
        out = self.folder / "a.pdf"
        for options, puzzles in (
            (
                ["--answers-at=beside", "--lines=rules,name,date", "--player=Ж", "--source=Ж"],
                CLASSIC,
            ),
            (["--answers", "--per-page=1"], (CLASSIC + "\n") * 24),
            (["--daily=2027-01-31"], (CLASSIC + "\n") * 3),
            (["--steps"], LOKI),
        ):
            result = run("print", "--language", self.language, *options, "-o", out, stdin=puzzles)
            self.check(result, out)

    def test_in_a_contests_pack(self):
        options = ["--seats=2", "--cover", "--points=1,2", "--language", self.language]
        result = run("contest", "pack", *options, CLASSIC, LOKI, "-o", self.folder / "pack")
        self.check(result, *self.folder.glob("pack/*.pdf"))


class Languages(BookCase):
    def sheet(self, language, count=1):
        out = self.folder / "a.pdf"
        result = run(
            "print",
            "--language",
            language,
            "--per-page=1",
            "--no-levels",
            "-o",
            out,
            stdin=(CLASSIC + "\n") * count,
        )
        return result, " ".join(" ".join(pdf.page_texts(out)).split()) if out.exists() else ""

    def test_the_german_example_has_no_english_words(self):
        result = run("book", ROOT / "examples" / "variants.toml", "-o", self.folder / "out")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("Käfig", self.text())
        self.assertNotRegex(
            self.text(), r"(?i)\b(the|and|of|is|row|column|cage|digits?|puzzles?|answers?)\b"
        )

    def test_a_file_corrects_one_of_ours(self):
        own = self.file(
            "own.po",
            HEADER.format("de_CH", "") + 'msgid "Puzzle {number}"\nmsgstr "Chnobelei {number}"\n',
        )
        result, text = self.sheet(own, 22)
        self.assertEqual(result.stderr, "")
        self.assertRegex(text, "22 Rätsel .*Chnobelei 22")

    def test_plurals_follow_the_files_rule_and_what_it_lacks_is_named(self):
        few = "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)"
        rule = f"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : {few} ? 1 : 2);"
        forms = "".join(
            f'msgstr[{i}] "{{count}} {word}"\n'
            for i, word in enumerate(["zagadka", "zagadki", "zagadek"])
        )
        own = self.file(
            "pl.po",
            HEADER.format("pl", rule)
            + f'msgid "{{count}} puzzle"\nmsgid_plural "{{count}} puzzles"\n{forms}',
        )
        for count, words in ((22, "22 zagadki"), (25, "25 zagadek")):
            result, text = self.sheet(own, count)
            self.assertIn(words, text)
            self.assertIn("printed in English: 'Fill the grid", result.stderr)

    def test_a_bad_file_gets_its_place_and_cause(self):
        entry = 'msgid "Puzzle {number}"\nmsgstr "%s"\n'
        for text, message in {
            HEADER.format("de", "") + entry % "N {nummer}": "has the unknown blank '{nummer}'",
            HEADER.format("de", "") + entry % 'N "x': "bad.po:5: ",
            HEADER.format("de", "") + 2 * (entry % "N"): "bad.po:6: duplicate",
            HEADER.format("de", "Plural-Forms: nplurals=2; plural=n +;")
            + entry % "N": "Plural-Forms must be",
            HEADER.format("de", "").replace("UTF-8", "KOI8-R") + entry % "N": "save it as UTF-8",
            (PO / "ninefold.pot").read_text(): "it translates nothing",
        }.items():
            with self.subTest(message):
                self.expect(self.sheet(self.file("bad.po", text))[0], [], 2, message)

    def test_a_book_reworded_for_the_release_gets_no_new_english(self):
        names = (
            "copyright contents how_to_play rules worked_example stars qr_codes lessons notation "
            "spotting reason puzzles puzzle star letters answer_reference hints about_hints "
            "answers puzzle_reference"
        )
        words = (
            "".join(f'{name} = "Ж"\n' for name in names.split())
            + 'hint = "{number} {row} {column} {digit}"\n'
        )
        self.make(
            HEAD.replace("Test", "Ж")
            + f"[extras]\nhints = true\n[words]\n{words}"
            + section("Ж", 4, "stars = 5")
        )
        self.assertNotRegex(self.text() + self.text(part="cover.pdf"), "[A-Za-z]")
