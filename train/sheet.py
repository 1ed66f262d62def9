"""A flat page or screen to draw on. Places and lengths are in cells, from the grid's corner."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from ink import Array, Rng

Colour = tuple[float, ...]
BLACK: Colour = (0, 0, 0)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(one, other))


def centre_of(cell: int) -> Array:
    return np.array([cell % 9 + 0.5, cell // 9 + 0.5])


def cloud(size: tuple[int, int], grain: float, rng: Rng) -> Array:
    """Smooth noise of this height and width, with spots of about `grain` pixels."""
    height, width = size
    spots = rng.standard_normal((int(height / grain) + 2, int(width / grain) + 2), np.float32)
    return cv2.resize(spots, (width, height), interpolation=cv2.INTER_CUBIC)


@dataclass
class Sheet:
    pixels: Array  # Red, green and blue, from 0 to 255.
    cell: float
    corner: Array  # In pixels.
    # Each typed pencil mark: its digit, its centre, and its width and height.
    marks: list[tuple[int, Array, Array]] = field(default_factory=list)

    @staticmethod
    def blank(colour: Colour, cell: float, margins: tuple[float, float]) -> "Sheet":
        width, height = (round((9 + 2 * margin) * cell) for margin in margins)
        row = np.tile(np.float32(colour), (width, 1))
        return Sheet(np.repeat(row[None], height, 0), cell, np.array(margins) * cell)

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[0], self.pixels.shape[1]

    def crossings(self) -> Array:
        """Where the lines cross, in pixels, by row and column."""
        return self.corner + self.cell * np.indices((10, 10)).T

    def paint(self, cover: Array, left: int, top: int, colour: Colour) -> None:
        under = self.pixels[max(top, 0) :, max(left, 0) :]
        cover = cover[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        under = under[: cover.shape[0], : cover.shape[1]]
        under += (np.float32(colour) - under) * cover[..., None]

    def fill(self, centre: Array, size: Array, colour: Colour, radius: float = 0) -> None:
        """A rectangle, whose corners are rounded by `radius`."""
        x, y = self.corner + self.cell * np.asarray(centre)
        wide, high = self.cell * np.asarray(size) / 2
        left, top = int(x - wide - 1), int(y - high - 1)
        beyond_x = np.float32(abs(np.arange(left, x + wide + 1) + 0.5 - x) - wide)
        beyond_y = np.float32(abs(np.arange(top, y + high + 1) + 0.5 - y) - high)[:, None]
        if radius:
            reach = radius * self.cell
            away = np.hypot(np.maximum(beyond_x + reach, 0), np.maximum(beyond_y + reach, 0))
            cover = (reach + 0.5 - away).clip(0, 1)
        else:
            cover = (0.5 - beyond_x).clip(0, 2 * wide) * (0.5 - beyond_y).clip(0, 2 * high)
            cover = np.minimum(cover, np.minimum(0.5 - beyond_x, 0.5 - beyond_y).clip(0, 1))
        self.paint(cover, left, top, colour)

    def rule(self, lines: list[int], width: float, colour: Colour) -> None:
        for line in lines if width else []:
            self.fill((line, 4.5), (width, 9 + width), colour)
            self.fill((4.5, line), (9 + width, width), colour)

    def stamp(
        self,
        glyph: Array,
        centre: Array,
        height: float,
        colour: Colour,
        strength: float = 1,
        shape: Array = np.eye(2),
    ) -> None:
        """`shape` is a matrix that widens, slants or turns the glyph."""
        pixels = height * self.cell
        if pixels < 0.8 * glyph.shape[0]:
            size = [max(1, round(side * pixels / glyph.shape[0])) for side in glyph.shape[::-1]]
            glyph = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        matrix = shape * pixels / glyph.shape[0]
        sides = np.array(glyph.shape[::-1])
        box = np.int32(abs(matrix) @ sides) + 4
        middle = self.corner + self.cell * np.asarray(centre)
        left, top = start = np.int32(middle - box / 2)
        shift = middle - start - 0.5 - matrix @ (sides - 1) / 2
        cover = cv2.warpAffine(glyph, np.column_stack([matrix, shift]), box.tolist())
        self.paint(cover * np.float32(strength), left, top, colour)

    def type_marks(
        self, cell: int, glyphs: dict[int, Array], layout: str, height: float, colour: Colour
    ) -> None:
        """`layout` is "keypad", where each digit has its place, "corners", "centre" or "top"."""
        count, pitch = len(glyphs), 0.86 * height
        if layout == "centre":
            pitch = min(pitch, 0.84 / max(count, 1))
            height = pitch / 0.86
        across = int(0.86 / pitch)
        for i, (digit, glyph) in enumerate(glyphs.items()):
            if layout == "centre":
                at = np.array([(i - count / 2 + 0.5) * pitch, 0])
            elif layout == "top":
                at = np.array([(i % across + 0.5) * pitch - 0.42, i // across * 0.29 - 0.3])
            else:
                place = digit - 1 if layout == "keypad" else [0, 2, 6, 8, 1, 7, 3, 5, 4][i]
                at = 0.295 * np.array([place % 3 - 1, place // 3 - 1])
            self.stamp(glyph, centre_of(cell) + at, height, colour)
            size = height * np.array([glyph.shape[1] / glyph.shape[0], 1])
            self.marks.append((digit, centre_of(cell) + at, size))

    def layer(self) -> "Sheet":
        """An empty sheet of one channel, on which ink is drawn in the colour (1,)."""
        return Sheet(np.zeros((*self.size, 1), np.float32), self.cell, self.corner)

    def darken(self, ink: Array, colour: Colour = BLACK) -> None:
        """Lays ink of this colour over the sheet, as a filter."""
        self.pixels *= cv2.merge([1 - ink * np.float32(1 - level / 255) for level in colour])
