"""No command replaces its own input, and a rerun leaves its own files and no others of ours."""

import os
import resource
import shutil
import signal
import subprocess
import time

import pdf
from harness import CLASSIC, LOKI, PATIENCE, PROGRAM, ROOT, SOLUTION, Case, run, start
from test_streams import limit_to

HEAD = 'version = 1\ntitle = "Test"\n'
SECTION = '[[section]]\ntitle = "One"\nper_page = 1\n'
EXAMPLES = ROOT / "examples"


class InFolder(Case):
    def call(self, *words, **options):
        return run(*words, cwd=self.folder, **options)

    def names(self, folder="."):
        return sorted(os.listdir(self.folder / folder))

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


class Inputs(InFolder):
    def refused(self, *words):
        before = self.contents()
        result = self.call(*words)
        self.expect(result, [], 2, "it is also an input")
        self.assertEqual(self.contents(), before)

    def test_a_book_keeps_every_file_that_it_names(self):
        (self.folder / "out").mkdir()
        listed = self.file("out/puzzles.txt", f"{CLASSIC}\n{LOKI}\n")
        (self.folder / "soft").symlink_to(listed)
        os.link(listed, self.folder / "hard")
        made = SECTION + "count = 1\nstars = 1\n"
        for name in ("out/puzzles.txt", "./out/../out/puzzles.txt", "soft", "hard", listed):
            for text in (
                f'{SECTION}count = 1\nfile = "{name}"\n',
                f'exclude = ["{name}"]\n{made}',
                f'{made}[[text]]\ntitle = "T"\nfile = "{name}"\n',
                f'[cover]\npicture = "{name}"\n{made}',
            ):
                self.refused("book", self.file("book.toml", HEAD + text), "-o", "out")
        self.refused("book", self.file("out/cover.pdf", HEAD + made), "-o", "new/../out")

    def test_a_side_input_is_never_replaced(self):
        for name in ("manifest.json", "round.csv", "times.csv", "answers.txt"):
            shutil.copy(EXAMPLES / name, self.folder)
        self.file("list", CLASSIC)
        for option in ("--exclude", "--near", "--pattern"):
            self.refused("generate", "--seed", 1, option, "list", "-o", "./list")
        for seat in (1, 2):
            self.refused(
                "contest", "check", ".", "answers.txt", "--seat", seat, "-o", "manifest.json"
            )
        retest = ("contest", "retest", "--claimed", "7:00")
        self.refused(*retest, "times.csv", "-o", "times.csv")
        (self.folder / "times.svg").symlink_to("times.csv")
        self.refused(*retest, "times.csv", "--plot", "times.svg")
        shutil.copy(EXAMPLES / "round.csv", self.folder / "ranking.csv")
        self.refused("contest", "mark", ".", "ranking.csv", "-o", ".")

    def test_print_keeps_its_input(self):
        for name in ("a.svg", "a-2.svg"):
            self.file(name, f"{CLASSIC}\n{LOKI}\n")
            self.refused("print", "--bare", name, "-o", "a.svg")
        with open(self.folder / "a.svg") as source:
            words = [PROGRAM, "print", "-o", source.name]
            self.assertEqual(subprocess.run(words, stdin=source, capture_output=True).returncode, 2)

    def test_a_filter_that_succeeds_replaces_its_input(self):
        path = self.file("list", f"{CLASSIC}\n{CLASSIC}\n")
        self.call("dedupe", "list", "-o", "list")
        self.expect(self.call("solve", "list", "-o", "list"), [])
        self.assertEqual(path.read_text(), SOLUTION + "\n")

    def test_a_later_volume_has_none_of_the_variants_of_the_first(self):
        sections = "".join(
            f'{SECTION}count = 3\nsize = 6\nrules = ["{rule}"]\n' for rule in ("killer", "thermo")
        )

        def volume(name, exclude=""):
            self.call("book", self.file("book.toml", HEAD + exclude + sections), "-o", name)
            return (self.folder / name / "puzzles.txt").read_text().splitlines()

        first = volume("one")
        self.assertEqual(volume("again"), first)
        self.expect(self.call("count", "one/puzzles.txt"), ["1"] * 6)
        self.assertEqual(len(set(first + volume("two", 'exclude = ["one/puzzles.txt"]\n'))), 12)


class StaleFiles(InFolder):
    def print(self, count, name, *options):
        options = options or ("--per-page", 1)
        return self.call("print", "--dpi", 20, *options, "-o", name, *[CLASSIC] * count)

    def test_only_the_new_pages_are_left(self):
        for kind in ("svg", "png", "pdf"):
            name = f"a.b.{kind}"
            self.print(3, name, "--bare", "--answers")
            self.assertEqual(len(self.names()), 6)
            if kind == "pdf":
                self.assertEqual(pdf.lines(self.folder / "a.b-2.pdf"), [CLASSIC])
            self.print(2, name, "--bare")
            self.assertEqual(self.names(), [f"a.b-2.{kind}", name])
            (self.folder / name).unlink()
            self.print(1, name)
            self.assertEqual(self.names(), [name])
            (self.folder / name).unlink()

    def test_a_file_that_is_not_such_a_page_stays(self):
        self.print(4, "a.svg")
        with open(self.folder / "a-3.svg", "a") as page:
            page.write("<!-- edited -->")
        shutil.copy(self.folder / "a-2.svg", self.folder / "a-2-kept.svg")
        shutil.copy(self.folder / "a-2.svg", self.folder / "a-7.svg")
        self.file("a-5.svg", "a drawing")
        self.print(2, "a-6.svg")
        self.print(1, "a-answer.svg")
        kept = [name for name in self.names() if name not in ("a-2.svg", "a-4.svg")]
        self.print(1, "a.svg")
        self.assertEqual(self.names(), kept)
        before = self.contents()
        self.expect(self.print(3, "a.svg"), [], 2, "would replace a-3.svg")
        self.assertEqual(self.contents(), before)

    def test_a_pack_leaves_no_booklet_that_is_not_its_own(self):
        pack = ("contest", "pack", CLASSIC, "--seed", 1, "-o", ".", "--seats")
        self.call(*pack, 10, "--one-file")
        self.file("seat-plan.pdf", "a plan")
        kept = [name for name in self.names() if name != "booklets.pdf"]
        self.expect(self.call(*pack, 10), [])
        self.assertEqual(self.names(), kept)
        for name in ("manifest.json", "key.csv", "key.pdf"):
            (self.folder / name).unlink()
        self.expect(self.call(*pack, 2), [], 2, "seat-01.pdf belongs to another pack")

    def test_a_set_may_have_more_files_than_can_be_open(self):
        few = limit_to(resource.RLIMIT_NOFILE, 32)
        self.call("print", "--blank", 100, "--size", 4, "--bare", "-o", "a.svg", preexec_fn=few)
        self.assertEqual(len(self.names()), 100)

    def test_drafts_are_swept_once_their_run_is_dead(self):
        self.file(".ninefold-config", "not ours")
        with start("contest", "pack", CLASSIC, "--seats", 3000, "-o", self.folder) as process:
            while len(self.names()) < 5 and process.poll() is None:
                time.sleep(0.01)
            process.send_signal(signal.SIGSTOP)
            drafts = set(self.names())
            self.call("solve", CLASSIC, "-o", "a")
            survivors = set(self.names())
            process.kill()
            process.wait(PATIENCE)
        self.assertLess(drafts, survivors)
        self.call("solve", CLASSIC, "-o", "a")
        self.assertEqual(self.names(), [".ninefold-config", "a"])


class Limits(InFolder):
    def test_input_past_a_limit_is_refused_in_little_memory(self):
        with open(self.folder / "long", "w") as file:
            file.write('{"puzzle":"' + "1" * (1 << 20))
            file.truncate(200 << 20)
        (self.folder / "in").mkdir()
        os.link(self.folder / "long", self.folder / "in/seat-1.txt")
        made = SECTION + "count = 1\n"
        self.file("a.toml", f'{HEAD}exclude = ["long"]\n{made}')
        self.file("b.toml", f'{HEAD}{made}[[text]]\ntitle = "T"\nfile = "long"\n')
        little = None if "sanitize" in PROGRAM else limit_to(resource.RLIMIT_DATA, 190 << 20)
        for words, limit in [
            (("verify", "--threads", 1, "long"), 32),
            (("contest", "mark", EXAMPLES, "long"), 32),
            (("contest", "mark", EXAMPLES, "in"), 1),
            (("contest", "mark", "long", "long"), 64),
            (("contest", "check", EXAMPLES, "--seat", 1, "--threads", 1, "long"), 16),
            (("contest", "retest", "--claimed", 60, "long"), 32),
            (("contest", "retest", "--claimed", 60, "/dev/zero"), 16),
            (("generate", "--pattern", "long"), 1),
            (("generate", "--exclude", "long"), 16),
            (("generate", "--near", "long"), 16),
            (("book", "long", "-o", "out"), 1),
            (("book", "a.toml", "-o", "out"), 16),
            (("book", "b.toml", "-o", "out"), 1),
        ]:
            with self.subTest(words):
                result = self.call(*words, preexec_fn=little)
                self.assertIn(f"than {limit} MiB", result.stderr)
                self.assertNotEqual(result.returncode, 0)
