"""A player's pencil or pen on a page: entries, notes, and what was rubbed or crossed out."""

from dataclasses import dataclass

import cv2
import numpy as np

from games import Game
from ink import Array, Glyphs, Rng, pick
from sheet import Colour, Sheet, centre_of, cloud
from stock import Stock

PENS: list[Colour] = [(25, 45, 150), (50, 70, 190), (20, 20, 30), (20, 20, 30), (190, 35, 45)]
PENCIL: Colour = (40, 40, 45)
INK = (1.0,)


@dataclass
class Writer:
    layer: Sheet
    hand: Glyphs
    rng: Rng

    def __post_init__(self) -> None:
        self.slant, self.wide = self.rng.normal(-0.08, 0.11), self.rng.normal(-0.05, 0.12)
        self.thinning = self.rng.uniform(0.8, 2.5)

    def write(self, digit: int, at: Array, height: float, strength: float = 1) -> None:
        glyph = pick(self.hand[digit], self.rng)
        wide, slant, turn = self.rng.normal((self.wide, self.slant, 0), (0.1, 0.07, 0.05))
        wide = min(np.exp(wide), 0.85 * glyph.shape[0] / glyph.shape[1] / height)
        shape = np.array([[wide, slant - turn], [turn, 1]])
        # A small digit is written with the same pen, so its strokes are not thinner.
        glyph = glyph**self.thinning if height > 0.4 else cv2.dilate(glyph, np.ones((2, 2)))
        self.layer.stamp(glyph, at, height, INK, strength * self.rng.uniform(0.8, 1), shape)

    def strike(self, at: Array, height: float) -> None:
        for _ in range(int(self.rng.integers(1, 4))):
            shape = np.array([[1, self.rng.uniform(-1.2, 0.6)], [0, 1]])
            self.layer.stamp(np.ones((12, 1), np.float32), at, height, INK, 0.9, shape)

    def note(self, cell: int, digits: list[int], layout: str, height: float) -> None:
        height = min(height, 0.26) if len(digits) > 3 or layout == "keypad" else height
        for i, digit in enumerate(digits):
            if layout == "dots":
                at = centre_of(cell) + 0.3 * np.array([(digit - 1) % 3 - 1, (digit - 1) // 3 - 1])
                self.layer.fill(at + self.rng.normal(0, 0.03, 2), (0.08, 0.08), INK, 0.04)
                continue
            if layout in ("keypad", "corners"):
                place = digit - 1 if layout == "keypad" else [0, 2, 6, 8, 1, 7, 3, 5, 4][i]
                at = (0.43 - height / 2) * np.array([place % 3 - 1, place // 3 - 1])
            elif layout == "middle" and 1 < len(digits) < 5:
                at = np.array([(i - len(digits) / 2 + 0.5) * 0.8 * height, 0])
            else:
                at = np.array([i % 4 * 0.78 + 0.45, i // 4 * 1.1 + 0.5]) * height - 0.43
                at[1] *= -1 if layout == "bottom" else 1
            at = centre_of(cell) + at + self.rng.normal(0, 0.022, 2)
            self.write(digit, at, height * self.rng.uniform(0.85, 1.12))
            if self.rng.random() < 0.06:
                self.strike(at, height * 1.1)


def write_on(sheet: Sheet, game: Game, stock: Stock, rng: Rng) -> None:
    is_pencil = rng.random() < 0.55
    writer = Writer(sheet.layer(), pick(stock.hands, rng), rng)
    rubbed = Writer(sheet.layer(), writer.hand, rng)
    height, offset = rng.uniform(0.48, 0.8), rng.normal(0, 0.03, 2)
    layout = pick(["top"] * 3 + ["corners"] * 2 + ["keypad", "bottom", "middle", "dots"], rng)
    note_height = rng.uniform(0.2, 0.35)
    for cell in np.flatnonzero(np.array(game.givens) == 0):
        writer.note(cell, game.marks[cell][: rng.integers(2, 7)], layout, note_height)
        at = centre_of(cell) + offset + rng.normal(0, 0.045, 2)
        if is_pencil and rng.random() < 0.05:
            rubbed.write(int(rng.integers(1, 10)), at + rng.normal(0, 0.06, 2), height)
        if game.entries[cell]:
            if any(game.marks) and layout != "middle" and rng.random() < 0.25:
                left = sorted(rng.choice(9, 2, replace=False) + 1)
                (rubbed if is_pencil and rng.random() < 0.5 else writer).note(
                    cell, left, layout, min(note_height, 0.25)
                )
            writer.write(game.entries[cell], at, height * rng.uniform(0.87, 1.15))
    ink = writer.layer.pixels[..., 0]
    ink += 0.22 * cv2.GaussianBlur(rubbed.layer.pixels, (0, 0), sheet.cell * 0.04)
    pressure = 1 + 0.14 * cloud(sheet.size, sheet.cell / 3, rng)
    pressure += (0.2 if is_pencil else 0.06) * cloud(sheet.size, 1.5, rng)
    strength = rng.uniform(0.3, 0.85) if is_pencil else rng.uniform(0.7, 1.2)
    sheet.darken((ink * pressure * strength).clip(0, 1), PENCIL if is_pencil else pick(PENS, rng))
