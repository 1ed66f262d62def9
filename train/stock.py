"""The material of made pictures. That of the benchmark shares nothing with that of training."""

import argparse
import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ink import Array, Face, Glyphs, Rng, cropped, faces_in, hand_of, pen_digit, pick

ROOT = Path(__file__).resolve().parent.parent

# Families, by patterns for their paths.
PRINT_FONTS = """/dejavu/ /liberation2/ /freefont/ /urw-base35/ /roboto/ /roboto/ /open-sans/ /lato/
    /inter/ Carlito /cantarell/ /cabin/ /quicksand/ /league-spartan/ /clear-sans/ /oxygen/ /b612/
    /fonts-go/ /comic-neue/ /comfortaa/ /dosis/ /jura/ cmun(rm|bx|ss|sx|tt) /vollkorn/ /firacode/
    /play/ /yanone-kaffeesatz/ GilliusADF Lin(Libertine|Biolinum)_R /liberation2/.*Sans
    NimbusSans""".split()
HAND_FONTS = """/fifthhorseman/ /breip/ /bwht/ /humor-sans/ /rufscript/ /kristi/ /sjfonts/ /klee/
    /kiloji/ /seto/ Purisa""".split()
UNSEEN_PRINT_FONTS = """/manrope/ /karla/ /paratype/ /sora/ Caladea /jetbrains-mono/
    /national-park/ UniversalisADF""".split()
UNSEEN_HAND_FONTS = "/yusei-magic/ /tomsontalks/ /ecolier-court/ YOzRS_".split()

CELL = 52  # Pixels, in a straightened photo. It has one cell of margin.


@dataclass(frozen=True)
class Scan:
    """A photo of the corpus, straightened."""

    pixels: Array
    givens: list[int]
    entries: list[int]


@dataclass(frozen=True)
class Stock:
    families: list[list[Face]]
    scripts: list[Face]
    hands: list[Glyphs]
    pages: list[Array]
    scans: list[Scan]


def add_stock_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--photos", type=Path, default=ROOT.parent / "shared/corpus/photos")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))


def is_held_out(givens: str) -> bool:
    """A fifth of the puzzles. As bench/photos.py has it."""
    return zlib.crc32(givens.encode()) % 5 == 0


def straightened(path: Path, corners: str) -> Array:
    source = np.float32(corners.split(",")).reshape(4, 2)
    target = (np.float32([[0, 0], [9, 0], [9, 9], [0, 9]]) + 1) * CELL
    warp = cv2.getPerspectiveTransform(source, 2 * target)
    photo = cv2.imread(str(path))[..., ::-1]
    flat = cv2.warpPerspective(photo, warp, (22 * CELL,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(flat, (11 * CELL,) * 2, interpolation=cv2.INTER_AREA)


def cells_of(pixels: Array) -> Array:
    grey = np.float32(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))[CELL:-CELL, CELL:-CELL]
    return grey.reshape(9, CELL, 9, CELL).swapaxes(1, 2).reshape(81, CELL, CELL)


def fits(cells: Array, givens: list[int]) -> bool:
    """The corners of a few photos are wrong, and the ink is then not where the clues are."""
    middle = slice(CELL // 4, -CELL // 4)
    darkest = np.argsort(-cells[:, middle, middle].std((1, 2)))[: np.count_nonzero(givens)]
    return bool(sum(givens[cell] == 0 for cell in darkest) <= 2)


def digits_of(text: str) -> list[int]:
    return [int(symbol) for symbol in text.replace(".", "0")]


def read_corpus(photos: Path, held_out: bool) -> tuple[list[Scan], Glyphs]:
    """Its photos, and their handwriting alone, so that it can be written with any pen."""
    with (photos / "labels.tsv").open() as table:
        rows = {row["file"]: row for row in csv.DictReader(table, delimiter="\t")}
    scans = []
    hand: Glyphs = {digit: [] for digit in range(1, 10)}
    for name, row in rows.items():
        if not row["corners"] or is_held_out(row["givens"]) != held_out:
            continue
        givens, bare = digits_of(row["givens"]), straightened(photos / name, row["corners"])
        if not fits(cells_of(bare), givens):
            continue
        scans.append(Scan(bare, givens, [0] * 81))
        twin = rows.get(name.replace("printed", "filled"))
        if twin is None or twin["givens"] != row["givens"]:
            continue
        filled = straightened(photos / twin["file"], row["corners"])
        added = cells_of(bare) - cells_of(filled)
        if np.median(abs(added)) > 3:  # It is not the same photo.
            continue
        entries = [0 if given else d for given, d in zip(givens, digits_of(twin["all_digits"]))]
        scans.append(Scan(filled, givens, entries))
        for ink, digit in zip(added, entries):
            if digit and ink.max() > 35:
                hand[digit].append(cropped(np.clip(ink / ink.max() * 1.4 - 0.2, 0, 1)))
    return scans, hand


def page_of_text(face: Face, rng: Rng) -> Array:
    """Ink from 0 to 1: lines of random words, with headlines and dark blocks."""
    side, top = 800, 0
    page = Image.new("L", (side, side))
    draw = ImageDraw.Draw(page)
    letters = list("eeeettaaooiinnsshrdlucmfwypgb      ETASB0123456789.,")
    while top < side:
        size = int(rng.integers(14, 28) if rng.random() < 0.7 else rng.integers(36, 90))
        font = ImageFont.truetype(str(face.path), size)
        for _ in range(int(rng.integers(1, 240 // size + 1))):
            draw.text((0, top), "".join(rng.choice(letters, 2200 // size)), 255, font)
            top += size * 5 // 4
    for x, y, width, height in rng.integers(0, side, (rng.integers(3), 4)):
        draw.rectangle((x, y, x + width // 2, y + height // 2), int(rng.integers(256)))
    return np.float32(page) / 255


def with_a_pen(face: Face) -> Face:
    """A calligraphic face has hairlines, which no pen draws and no photo shows."""
    if face.glyphs[8][0].mean() > 0.2:
        return face
    traced = {d: np.pad(glyph * 4, 1).clip(0, 1) for d, (glyph,) in face.glyphs.items()}
    return Face(face.path, {d: [cv2.dilate(ink, np.ones((2, 2)))] for d, ink in traced.items()})


def gather(arguments: argparse.Namespace, is_unseen: bool, rng: Rng) -> Stock:
    patterns = (UNSEEN_PRINT_FONTS, UNSEEN_HAND_FONTS) if is_unseen else (PRINT_FONTS, HAND_FONTS)
    families, written = ([faces_in(arguments.fonts, one) for one in some] for some in patterns)
    scripts = [pick(family, rng) for family in written for _ in range(1 if is_unseen else 2)]
    if is_unseen:
        scripts = [with_a_pen(face) for face in scripts]
    scans, real = read_corpus(arguments.photos, is_unseen)
    hands = [hand_of(face, rng) for face in scripts] + [real] * len(scripts)
    if not is_unseen:
        drawn = {digit: [pen_digit(digit, rng) for _ in range(2500)] for digit in range(1, 10)}
        hands += [drawn] * (len(scripts) * 3 // 2)
    pages = [page_of_text(pick(family, rng), rng) for family in families]
    return Stock(families, scripts, hands, pages, scans)
