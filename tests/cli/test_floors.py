"""The source keeps to the floors of docs/architecture.md."""

import re
import unittest

from harness import ROOT

ROWS = re.findall(r"^\| (\d) \| ([^|]*)\|", (ROOT / "docs/architecture.md").read_text(), re.M)
FLOORS = {
    part: int(floor) for floor, cell in ROWS for part in re.findall(r"`(?:src/)?(\w+)`", cell)
}
# The floor of each public header: the lowest that needs its types.
HEADER_FLOORS = {
    f"{name}.hpp": floor
    for floor, names in {
        1: "drawing puzzle range rule stop version",
        2: "step",
        3: "draft models solve symmetry text",
        4: "explain",
        5: "check grade photo rate",
        6: "generate hunt",
        7: "json",
    }.items()
    for name in names.split()
}
BARRED = {
    "logic": {"search", "models", "solve.hpp", "models.hpp"},
    "proof": {"rules", "solve.hpp", "models.hpp", "explain.hpp"},
    "coach": {"search"},
    "generate": {"search"},
}
MOST_FILES = 30


def parts_used_by(folder):
    for file in folder.rglob("*.?pp"):
        for part in re.findall(r'^#include "(\w+)/', file.read_text(), re.M):
            if part not in ("ninefold", folder.name):
                yield part, file.relative_to(ROOT)


class Floors(unittest.TestCase):
    def test_each_part_uses_only_lower_floors(self):
        for folder in [*ROOT.glob("src/*/"), ROOT / "cli"]:
            if not folder.is_dir():
                continue
            self.assertIn(folder.name, FLOORS)
            for part, file in parts_used_by(folder):
                with self.subTest(f"{file} uses {part}"):
                    self.assertLess(FLOORS[part], FLOORS[folder.name])
                    self.assertNotIn(part, BARRED.get(folder.name, ()))

    def test_each_part_uses_no_public_header_from_above(self):
        for file in ROOT.glob("src/*/**/*.?pp"):
            part = file.relative_to(ROOT / "src").parts[0]
            for header in re.findall(r'^#include "ninefold/(.*)"', file.read_text(), re.M):
                with self.subTest(f"{file.relative_to(ROOT)} uses {header}"):
                    self.assertLessEqual(HEADER_FLOORS[header], FLOORS[part])
                    self.assertNotIn(header, BARRED.get(part, ()))

    def test_a_public_header_uses_only_standard_ones_and_public_ones_from_below(self):
        files = list(ROOT.glob("include/ninefold/*"))
        self.assertEqual({file.name for file in files}, set(HEADER_FLOORS))
        for file in files:
            for used in re.findall(r"^#include (?!<\w+>)(\S+)", file.read_text(), re.M):
                with self.subTest(f"{file.name} uses {used}"):
                    self.assertRegex(used, '^"ninefold/')
                    header = used.strip('"').removeprefix("ninefold/")
                    self.assertLessEqual(HEADER_FLOORS[header], HEADER_FLOORS[file.name])

    def test_no_folder_is_a_heap(self):
        for top in ("src", "cli", "include", "web/src"):
            for folder in (ROOT / top).glob("**"):
                files = [path for path in folder.glob("*") if path.is_file()]
                self.assertLessEqual(len(files), MOST_FILES, folder)
