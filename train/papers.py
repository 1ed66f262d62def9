"""A printed page, with its reverse showing through."""

from dataclasses import dataclass

import cv2
import numpy as np

from games import BOXES, COLUMNS, ROWS, Game
from ink import Face, Rng, pick
from screens import THICK, THIN
from sheet import Colour, Sheet, centre_of, cloud, mixed
from stock import Stock


@dataclass(frozen=True)
class Press:
    """Lengths are in cells."""

    paper: Colour
    ink: Colour
    lines: Colour
    tint: Colour = (200, 200, 200)
    tinted: str = "none"  # Or "boxes", "clues", "diagonals", "some" or "all".
    is_halftone: bool = False
    thin_width: float = 0.02
    thick_width: float = 0.07
    digit_height: float = 0.55
    reverse: float = 0  # The share of the reverse's ink that shows through.
    grain: float = 0.01


def random_press(rng: Rng) -> Press:
    def colour(least: float, most: float, spread: float) -> Colour:
        return tuple(np.clip(rng.uniform(least, most) + rng.normal(0, spread, 3), 0, 255))

    paper, ink = colour(190, 255, 7), colour(10, 80, 30 if rng.random() < 0.15 else 4)
    return Press(
        paper=paper,
        ink=ink,
        lines=mixed(paper, ink if rng.random() < 0.8 else colour(40, 120, 50), rng.uniform(0.5, 1)),
        tint=colour(150, 240, rng.uniform(0, 35)),
        tinted=pick(["none"] * 5 + ["boxes", "boxes", "clues", "diagonals", "some", "all"], rng),
        is_halftone=rng.random() < 0.5,
        thin_width=rng.uniform(0.008, 0.04),
        thick_width=rng.uniform(0.04, 0.13),
        digit_height=rng.uniform(0.38, 0.76),
        reverse=0 if rng.random() < 0.3 else rng.uniform(0.03, 0.24),
        grain=rng.uniform(0, 0.045),
    )


def print_grid(sheet: Sheet, digits: list[int], face: Face, press: Press, rng: Rng) -> None:
    sheet.rule(THIN, press.thin_width, press.lines)
    sheet.rule(THICK, press.thick_width, press.lines)
    offset, shape = rng.normal(0, (0.012, 0.035)), np.diag([rng.uniform(0.85, 1.12), 1])
    for cell in np.flatnonzero(digits):
        glyph, at = face.glyphs[digits[cell]][0], centre_of(cell) + offset
        sheet.stamp(glyph, at, press.digit_height, press.ink, rng.uniform(0.9, 1), shape)


def show_reverse(sheet: Sheet, share: float, stock: Stock, rng: Rng) -> None:
    """A newspaper has text on its reverse. A book has another grid, often in the same place."""
    if rng.random() < 0.5:
        page = pick(stock.pages, rng)
        scale = sheet.cell / rng.uniform(35, 70)
        matrix = np.column_stack([np.eye(2) * scale, rng.uniform(0, 800, 2)])
        ink = cv2.warpAffine(page, matrix, sheet.size[::-1], borderMode=cv2.BORDER_WRAP)
    else:
        back = sheet.layer()
        back.corner = back.corner + rng.normal(0, pick([0.05, 0.4], rng), 2) * sheet.cell
        digits = rng.integers(1, 10, 81) * (rng.random(81) < rng.uniform(0.3, 0.7))
        press = Press((0,), (1,), (1,), digit_height=rng.uniform(0.45, 0.75))
        print_grid(back, digits, pick(pick(stock.families, rng), rng), press, rng)
        ink = back.pixels[..., 0]
    ink = cv2.GaussianBlur(cv2.flip(ink, 1), (0, 0), sheet.cell * rng.uniform(0.01, 0.04))
    sheet.darken(ink * share * (1 + 0.2 * cloud(sheet.size, 3, rng)))


def tint_cells(sheet: Sheet, game: Game, press: Press, rng: Rng) -> None:
    is_tinted = {
        "boxes": BOXES % 2 == rng.integers(2),
        "clues": np.array(game.givens) > 0,
        "diagonals": (ROWS == COLUMNS) | (ROWS + COLUMNS == 8),
        "some": rng.random(81) < 0.15,
        "all": np.ones(81),
    }[press.tinted]
    matrix = np.column_stack([np.eye(2), sheet.corner])
    side = round(9 * sheet.cell)
    cover = cv2.resize(np.float32(is_tinted).reshape(9, 9), (side, side), None, 0, 0, 0)
    cover = cv2.warpAffine(cover, matrix, sheet.size[::-1])
    if press.is_halftone:
        pitch = rng.uniform(1, 2.4)
        down, across = (np.sin(np.arange(n, dtype=np.float32) * pitch) for n in sheet.size)
        cover *= 1 + rng.uniform(0.3, 1) * np.outer(down, across) + cloud(sheet.size, 2, rng) / 6
    sheet.darken(cover, press.tint)


def draw_page(
    game: Game, press: Press, stock: Stock, cell: float, margins: tuple[float, float], rng: Rng
) -> Sheet:
    sheet = Sheet.blank(press.paper, cell, margins)
    if press.tinted != "none":
        tint_cells(sheet, game, press, rng)
    print_grid(sheet, game.givens, pick(pick(stock.families, rng), rng), press, rng)
    if press.reverse:
        show_reverse(sheet, press.reverse, stock, rng)
    for _ in range(int(rng.integers(12))):  # Specks in the pulp.
        size = rng.uniform(0.02, 0.07, 2)
        sheet.fill(rng.uniform(0, 9, 2), size, mixed(press.paper, press.ink, rng.random()))
    sheet.darken(press.grain * cloud(sheet.size, rng.uniform(1.2, 4), rng))
    return sheet
