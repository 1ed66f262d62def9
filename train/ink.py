"""Digits as ink: maps from 0 to 1, cropped to their strokes."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Sequence, TypeVar

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Array = Any
Rng = Any
Item = TypeVar("Item")
# For each digit its shapes. Those of 0 are a font's question mark.
Glyphs = dict[int, list[Array]]

UNFIT = re.compile(r"math|z003|d050|symbols|hairline|thin|smallcaps|extralight|_[ik]\.|variable")
SLANTED = re.compile(r"italic|oblique|it\.|_r.?i\.")

# Ways to write each digit: strokes, each a list of x and y on a square of 10. A sharp corner is
# given twice.
PEN_PATHS = {
    1: [
        "5,0 5,10",
        "6,0 5,5 5,10",
        "2,4 6,0 6,0 6,10",
        "1,6 6,0 6,0 5,10",
        "1,8 4,4 6,0 6,0 7,10",
        "3,2 5,0 5,0 5,10; 2,10 8,10",
    ],
    2: [
        "2,2 4,0 7,0 8,3 2,10 2,10 9,10",
        "2,2 5,0 8,2 6,8 2,10 1,8 4,7 7,10 9,9",
        "2,1 7,0 7,3 2,10 2,10 5,9 9,9",
        "2,1 7,0 7,0 2,9 2,10 9,9",
        "3,3 2,1 6,0 7,4 3,9 1,9 3,7 6,9 9,10",
    ],
    3: [
        "2,1 6,0 8,2 4,5 4,5 8,5 8,9 5,10 2,9",
        "2,0 8,0 8,0 4,4 4,4 8,5 8,9 4,10 2,9",
        "3,1 7,0 7,3 3,4 3,4 8,5 7,8 2,10",
        "2,2 4,0 8,1 6,4 4,5 6,4 9,7 6,10 1,8",
    ],
    4: [
        "6,0 1,7 1,7 9,7; 7,0 7,10",
        "3,0 2,6 2,6 9,6; 7,1 7,10",
        "5,0 1,7 3,7 9,6; 6,4 6,10",
        "2,0 1,4 4,6 7,4 8,0 8,0 7,10",
        "7,10 7,0 7,0 1,6 1,6 9,6",
        "5,0 2,6 2,6 8,5 8,5 6,10",
        "2,0 2,5 2,5 7,5; 7,0 7,10",
    ],
    5: [
        "8,0 3,0 3,0 2,5 2,5 6,3 9,7 6,10 2,9",
        "3,0 3,4 3,4 8,5 7,10 2,9; 3,1 9,0",
        "8,0 3,1 2,4 7,5 7,9 2,10",
        "3,1 2,5 2,5 7,4 8,8 4,10 1,8; 4,0 9,0",
    ],
    6: [
        "7,0 3,2 2,8 5,10 8,8 7,5 4,5 2,8",
        "6,0 2,6 3,10 7,10 8,6 5,6 4,9",
        "5,0 3,4 2,9 6,10 8,7 6,5 1,7",
        "8,1 5,0 2,4 2,9 6,10 8,7 5,5 2,6",
    ],
    7: [
        "1,0 8,0 8,0 4,10",
        "1,0 8,0 8,0 4,10; 3,5 9,5",
        "2,2 2,0 2,0 8,0 8,0 6,10; 4,5 9,5",
        "2,3 2,0 2,0 8,0 8,0 6,10",
        "1,1 5,1 8,0 8,0 6,5 5,10",
        "2,1 7,0 7,2 5,10; 2,6 9,5",
    ],
    8: [
        "7,1 4,0 2,2 5,5 8,8 5,10 2,8 5,5 8,1",
        "5,5 2,3 3,0 7,0 8,3 5,5; 5,5 2,7 3,10 7,10 8,7 5,5",
        "6,0 2,1 3,4 7,7 5,10 2,9 4,5 9,0",
        "4,4 7,2 5,0 2,2 6,5 8,9 3,10 2,7 5,4",
    ],
    9: [
        "8,1 4,0 1,3 4,6 8,2 8,1 8,1 7,10",
        "8,1 4,0 1,3 4,5 8,3 8,1 8,1 8,8 5,10 2,9",
        "7,1 4,0 2,3 4,5 7,3 8,0 8,0 4,10",
        "7,4 3,5 2,2 5,0 8,2 7,7 4,10",
    ],
}


@dataclass(frozen=True)
class Face:
    path: Path
    glyphs: Glyphs


def pick(items: Sequence[Item], rng: Rng) -> Item:
    return items[int(rng.integers(len(items)))]


def cropped(ink: Array) -> Array:
    x, y, width, height = cv2.boundingRect((ink > 0.25).astype(np.uint8))
    return ink[y:, x:][:height, :width]


def face_at(path: Path) -> Face:
    font = ImageFont.truetype(str(path), 72)
    glyphs = {}
    for digit in range(10):
        sheet = Image.new("L", (144, 144))
        ImageDraw.Draw(sheet).text((24, 12), str(digit or "?"), 255, font)
        glyphs[digit] = [cropped(np.float32(sheet) / 255)]
    return Face(path, glyphs)


def faces_in(fonts: Path, pattern: str) -> list[Face]:
    """The fonts below a folder whose paths match. A family keeps at most one slanted face."""
    paths = [path for path in sorted(fonts.rglob("*.[ot]tf")) if re.search(pattern, str(path))]
    paths = [path for path in paths if not UNFIT.search(path.name.lower())]
    slanted = [path for path in paths if SLANTED.search(path.name.lower())]
    if not paths:
        raise SystemExit(f"no font in {fonts} matches '{pattern}': see docs/photos.md")
    faces = [face_at(path) for path in paths if path not in slanted[1:]]
    return [face for face in faces if all(glyph.size for (glyph,) in face.glyphs.values())]


def pen_digit(digit: int, rng: Rng) -> Array:
    ink = np.zeros((96, 96), np.uint8)
    width = int(rng.integers(2, 7))
    for stroke in pick(PEN_PATHS[digit], rng).split(";"):
        words = stroke.split()
        shake = {word: rng.normal(0, 0.5, 2) for word in words}
        points = np.array([np.float32(word.split(",")) + shake[word] for word in words])
        for _ in range(3):  # Chaikin's corner cutting.
            cuts = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1) / 4
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        cv2.polylines(ink, [np.int32(points * 6 + 18)], False, 255, width, cv2.LINE_AA)
    return cropped(np.float32(ink) / 255)


def wobbled(glyph: Array, rng: Rng) -> Array:
    """The glyph as a hand writes it another time."""
    height = glyph.shape[0]
    ink = np.pad(glyph, height // 4)
    size = ink.shape[::-1]
    shifts = np.float32(rng.normal(0, 0.045 * height, (4, 4, 2)))
    places = np.float32(np.indices(size).T)
    places += cv2.resize(shifts, size, interpolation=cv2.INTER_CUBIC)
    bent = cropped(cv2.remap(ink, places, None, cv2.INTER_LINEAR))
    return bent if bent.size else glyph


def hand_of(face: Face, rng: Rng) -> Glyphs:
    return {d: [wobbled(face.glyphs[d][0], rng) for _ in range(60)] for d in range(1, 10)}
