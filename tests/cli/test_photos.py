"""Pictures as input."""

import csv
import json
import os
import struct
import subprocess
import zlib
from pathlib import Path

from harness import CLASSIC, CORPUS, SOLUTION, Case, needs_corpus, run, run_json

# Made by the functions of train/unseen.py. The pictures named classic are of our own print.
PICTURES = Path(__file__).parent.parent / "photo" / "pictures"


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(rows, size=None, more=b""):
    """Of rows of grey bytes."""
    header = struct.pack(">IIBBBBB", *(size or (len(rows[0]), len(rows))), 8, 0, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    chunks = chunk(b"IHDR", header) + more + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def exif_of(orientation, order=">"):
    start = b"MM\0*" if order == ">" else b"II*\0"
    return start + struct.pack(order + "IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)


def with_orientation(jpeg, code):
    exif = b"Exif\0\0" + exif_of(code)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


class Photos(Case):
    def rendered(self, kind, *options, dots=60):
        sheet = self.folder / "sheet.pdf"
        run("print", "-o", sheet, "--title", "Tuesday 12 March", *options)
        return subprocess.check_output(["pdftoppm", kind, "-r", str(dots), "-singlefile", sheet])

    def grey_rows(self):
        _, size, _, pixels = self.rendered("-gray", CLASSIC).split(b"\n", 3)
        return list(zip(*[iter(pixels)] * int(size.split()[0])))

    def read(self, picture):
        path = self.folder / "picture"
        path.write_bytes(picture)
        (result,) = run_json("hint", path)
        return result

    def test_our_own_pages(self):
        for options in ([], ["--candidates"], ["--question-marks"], ["--answers-at", "beside"]):
            result = self.read(self.rendered("-jpeg", CLASSIC, *options))
            self.assertEqual((result["puzzle"], result["unsure"]), (CLASSIC, []), options)
            self.assertEqual(result["position"]["entries"], "." * 81)

    def test_every_turn_and_a_dark_screen(self):
        rows = self.grey_rows()
        for _ in range(4):
            rows = [[255 - level for level in row] for row in zip(*reversed(rows))]
            self.assertEqual(self.read(png(rows))["puzzle"], CLASSIC)

    def test_exif_is_honoured(self):
        jpeg = self.rendered("-jpeg", CLASSIC)
        self.assertEqual(self.read(with_orientation(jpeg, 6))["puzzle"], CLASSIC)
        # Only a mirror shows that it was not just turned back.
        self.assertNotEqual(self.read(with_orientation(jpeg, 2))["puzzle"], CLASSIC)

    def test_a_pngs_orientation_is_honoured(self):
        mirrored = [row[::-1] for row in self.grey_rows()]
        for order in "<>":
            picture = png(mirrored, more=chunk(b"eXIf", exif_of(2, order)))
            self.assertEqual(self.read(picture)["puzzle"], CLASSIC)
        cut_short = png(self.grey_rows(), more=chunk(b"eXIf", exif_of(2)[:13]))
        self.assertEqual(self.read(cut_short)["puzzle"], CLASSIC)

    def test_webp_gif_and_heic(self):
        # The WebP is stored as its mirror image, and its EXIF data says so.
        for kind in ("webp", "gif", "heic"):
            picture = (PICTURES / f"classic.{kind}").read_bytes()
            self.assertEqual(self.read(picture)["puzzle"], CLASSIC, kind)
            self.assertEqual(run("solve", PICTURES / f"classic.{kind}").stderr, "", kind)
            self.assertIn("damaged", self.read(picture[: len(picture) // 2])["error"], kind)

    def test_a_missing_loader_is_named(self):
        loaders = self.file("loaders.cache", "")
        for kind, package in (("webp", "webp-pixbuf-loader"), ("heic", "heif-gdk-pixbuf")):
            environment = {**os.environ, "GDK_PIXBUF_MODULE_FILE": str(loaders)}
            result = run("solve", PICTURES / f"classic.{kind}", env=environment)
            self.assertIn(package, result.stderr)

    def test_themes_marks_and_newsprint(self):
        for name, shown in json.loads((PICTURES / "labels.json").read_text()).items():
            game = json.loads(run("convert", "--to", "game", PICTURES / name).stdout)
            read = {
                "givens": "".join(map(str, game["givens"])),
                "entries": "".join(map(str, game["entries"])),
                "marks": ",".join("".join(map(str, marks)) for marks in game.get("centre", [])),
            }
            self.assertEqual(read, shown, name)

    def test_a_hint_starts_from_the_marks_in_the_picture(self):
        stuck = Path(__file__).parents[2] / "examples" / "stuck.txt"
        picture = self.rendered("-png", stuck, "--candidates", dots=110)
        self.assertEqual(self.read(picture)["hint"], run_json("hint", stuck)[0]["hint"])

    def test_digits_in_another_colour_are_the_players(self):
        picture = self.rendered("-png", CLASSIC, "--answers-at", "inside", "--answer-color", "blue")
        result = self.read(picture)
        self.assertEqual(result["puzzle"], CLASSIC)
        entries = [digit if given == "." else "." for digit, given in zip(SOLUTION, CLASSIC)]
        self.assertEqual(result["position"]["entries"], "".join(entries))

    def test_it_comes_through_a_pipe(self):
        result = run("solve", stdin=self.rendered("-png", CLASSIC))
        self.assertEqual(result.stdout.decode().split(), [SOLUTION])

    def test_refusals_name_their_cause(self):
        jpeg, whole = self.rendered("-jpeg", CLASSIC), self.rendered("-png", CLASSIC)
        for picture, cause in (
            (jpeg[: len(jpeg) * 9 // 10], "damaged"),
            (whole[: len(whole) // 2], "damaged"),
            (png([[200] * 300] * 300), "no whole 9×9 grid"),
            (png([[0]], size=(9000, 9000)), "60 million pixels"),
            (b"\0\0\0\x0cftypheic" + struct.pack(">I4sIII", 20, b"ispe", 0, 9000, 9000), "60 mi"),
            (self.rendered("-png", "--blank", 1, "--size", 16), "no whole 9×9 grid"),
            (self.rendered("-png", "--blank", 1), "holds no puzzle"),
        ):
            self.assertIn(cause, self.read(picture)["error"])

    @needs_corpus
    def test_photos_of_puzzles_that_training_never_saw(self):
        folder = CORPUS / "photos"
        with (folder / "labels.tsv").open() as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        for kind, share in (("printed", 0.95), ("filled", 0.85)):
            held_out = [
                row
                for row in rows
                if row["file"].startswith(kind) and zlib.crc32(row["givens"].encode()) % 5 == 0
            ][:: int(os.environ.get("NINEFOLD_THINNING", 1))]
            results = run_json("solve", *(folder / row["file"] for row in held_out))
            wrong = [one for one, row in zip(results, held_out) if one["puzzle"] != row["givens"]]
            self.assertEqual(len(results), len(held_out))
            self.assertLessEqual(len(wrong), (1 - share) * len(held_out))
            self.assertEqual([one for one in wrong if one.get("unsure") == []], [])
