"""Pictures as input."""

import csv
import os
import struct
import subprocess
import zlib

from harness import CLASSIC, CORPUS, SOLUTION, Case, needs_corpus, run, run_json


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(rows, size=None):
    """Of rows of grey bytes."""
    header = struct.pack(">IIBBBBB", *(size or (len(rows[0]), len(rows))), 8, 0, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + bytes(row) for row in rows))
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def with_orientation(jpeg, code):
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, code, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


class Photos(Case):
    def rendered(self, kind, *options):
        sheet = self.folder / "sheet.pdf"
        run("print", "-o", sheet, "--title", "Tuesday 12 March", *options)
        return subprocess.check_output(["pdftoppm", kind, "-r", "60", "-singlefile", sheet])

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
