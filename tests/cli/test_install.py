"""What is installed works away from the checkout, and other projects can build on it."""

import os
import shutil
from pathlib import Path
from urllib.parse import unquote

import pdf
from harness import CLASSIC, PROGRAM, ROOT, SOLUTION, Outside, commands

BUILD = Path(PROGRAM).parent


class Installing(Outside):
    def install(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first place")
        return (self.folder / "first place").rename(self.folder / "moved here")

    def assert_works(self, prefix):
        program = prefix / "bin" / "ninefold"
        self.assertEqual(self.call(program, "solve", CLASSIC), SOLUTION + "\n")
        self.assertIn("solved after", self.call(program, "explain", CLASSIC))
        self.assertEqual(self.call(program, "solve", "--engine", "ip", CLASSIC), SOLUTION + "\n")
        self.call(program, "print", "-o", "sheet.pdf", CLASSIC)
        self.assertEqual(pdf.lines(self.folder / "sheet.pdf"), [CLASSIC])
        self.assertNotIn(str(ROOT), self.call("readelf", "--dynamic", program))

        os.mkfifo(self.folder / "opened")
        browser = self.file("browser", '#!/bin/sh\necho "$1" >opened\n')
        browser.chmod(0o755)
        address = self.call(program, "play", CLASSIC, BROWSER=str(browser))
        self.assertEqual((self.folder / "opened").read_text(), address)
        page = prefix / "share" / "ninefold" / "ninefold.html"
        self.assertEqual(unquote(address), f"file://{page}#puzzle={CLASSIC}\n")

    def build_examples(self, *options):
        shutil.copytree(ROOT / "examples", self.folder / "project")
        self.call("cmake", "-G", "Ninja", "-S", "project", "-B", "out", *options)
        self.call("cmake", "--build", "out", "--parallel", 2)
        self.assertIn(SOLUTION, self.call("out/embed"))


class Installed(Installing):
    def test_the_installed_program(self):
        self.assert_works(self.install())

    def test_the_manual_page_and_completions(self):
        share = self.install() / "share"
        manual = self.call("groff", "-man", "-Tascii", "-P-cbou", share / "man/man1/ninefold.1")
        for command in commands():
            self.assertIn(f"\n   {' '.join(command)}\n", manual)
        self.assertIn("--per-page N", manual)
        script = share / "bash-completion/completions/ninefold"
        for typed, offer in [
            ("so", "solve"),
            ("contest re", "retest"),
            ("contest pack --sea", "--seats"),
            ("print x.txt --per", "--per-page"),
        ]:
            state = f"COMP_WORDS=(ninefold {typed}) COMP_CWORD={len(typed.split())}"
            offers = self.call("bash", "-c", f". '{script}'; {state}; _ninefold; echo $COMPREPLY")
            self.assertEqual(offers.strip(), offer)

    def test_find_package(self):
        self.build_examples(f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.assertIn("solutions: 1\n", self.call("out/second_opinion"))

    def test_the_cmake_package_holds_no_path_of_this_machine(self):
        files = list(self.install().glob("**/cmake/ninefold/*.cmake"))
        self.assertIn("ninefold-models.cmake", [file.name for file in files])
        for file in files:
            self.assertNotRegex(file.read_text(), r'(?:[";:( ]|-[IL])/\w', file.name)
