"""Names that a user types: of techniques and the like, and of the file to write."""

import os

from harness import CLASSIC, Case, commands, run


class Mistyped(Case):
    def test_the_nearest_name_is_offered(self):
        for call, name in [
            ("rate --requires xwing", "x-wing"),
            ("rate --needs swordfsh", "swordfish"),
            ("rate --requires subset", "subsets"),
            ("generate --requires X-Wing", "x-wing"),
            ("generate --needs mwing", "m-wing"),
            ("hint --techniques singles,fihs", "fish"),
            ("techniques skyscrapper", "skyscraper"),
            ("generate --level feindish", "fiendish"),
            ("rate --stars hard..exprt", "expert"),
            ("generate --symmetry rotate-180", "rotate180"),
            ("rate --scale efort", "effort"),
            ("solve --engine lane", "lanes"),
            ("generate --rules kiler", "killer"),
            ("genrate", "generate"),
            ("minimize", "minimise"),
            ("pack", "contest pack"),
            ("contest pakc", "pack"),
        ]:
            with self.subTest(call):
                self.expect(run(*call.split(), stdin=CLASSIC), [], 2, f"did you mean {name}")


class Pictures(Case):
    def test_only_print_writes_under_a_pictures_name(self):
        for command in set(commands()) - {("print",), ("contest",)}:
            for name in ["x.pdf", "x.SVG", "x.Png", "x.jpg"]:
                with self.subTest(command=command, name=name):
                    result = run(*command, "-o", self.folder / name, stdin=CLASSIC)
                    self.expect(result, [], 2, "promises a picture")
        self.assertEqual(os.listdir(self.folder), [])

    def test_the_refusal_names_a_command_that_works(self):
        target = self.folder / "x.PDF"
        self.expect(run("generate", "-o", target), [], 2, f"`ninefold print -o {target}`")
        self.expect(run("print", "-o", target, CLASSIC), [])
        self.assertEqual(target.read_bytes()[:4], b"%PDF")
