"""Makes whole pictures, and cuts them into the networks' inputs with their classes."""

from dataclasses import dataclass, field, replace

import numpy as np

from camera import Picture, photographed, screenshot
from cells import cell_inputs, mark_inputs
from games import Game, played, random_game
from ink import Array, Rng, pick
from papers import draw_page, random_press, show_reverse
from screens import draw_screen, random_theme
from sheet import BLACK, Sheet, centre_of
from stock import CELL, Stock
from writing import write_on

# As in src/photo/classifier.cpp. A printed digit's class is the digit.
BLANK, HAND, TURNED, MARKS, CLASSES = 0, 9, 19, 20, 21
MARGINS = (0.9, 0.9)
STEPS = 42  # An input is kept as a byte, in so many steps to 1.


@dataclass
class Lessons:
    inputs: list[Array] = field(default_factory=list)
    classes: list[Array] = field(default_factory=list)

    def add(self, inputs: Array, classes: Array) -> None:
        self.inputs.append(np.int8(np.rint(inputs * STEPS)))
        self.classes.append(classes)


def classes_of(game: Game, are_entries_typed: bool = False, are_marks_typed: bool = False) -> Array:
    entries = np.array(game.entries)
    marked = np.array([MARKS if marks and are_marks_typed else BLANK for marks in game.marks])
    return game.givens + entries + (entries > 0) * (0 if are_entries_typed else HAND) + marked


def made_screen(stock: Stock, marks: Lessons, rng: Rng) -> tuple[Picture, Array]:
    game, theme = random_game(rng), random_theme(rng)
    game = replace(game, entries=[entry * (rng.random() < 0.6) for entry in game.entries])
    if any(game.marks):  # Random digits leave few candidates, and an app may show all nine.
        most = pick([4, 6, 10], rng)
        more = [sorted(rng.permutation(9)[: rng.integers(1, most)] + 1) for _ in range(81)]
        game = replace(game, marks=[new if old else [] for old, new in zip(game.marks, more)])
    sheet = draw_screen(game, theme, stock, rng.uniform(30, 62), MARGINS, rng)
    classes = classes_of(game, not theme.has_script_entries, True)
    if rng.random() < 0.15:
        return photographed(sheet, rng), classes
    picture = screenshot(sheet, rng)
    if some := [mark for mark in sheet.marks if mark[2][1] * sheet.cell > 6][:80]:
        marks.add(mark_inputs(picture, some, rng), np.array([mark[0] - 1 for mark in some]))
    return picture, classes


def made_page(stock: Stock, rng: Rng) -> tuple[Picture, Array]:
    game, press = random_game(rng), random_press(rng)
    sheet = draw_page(game, press, stock, rng.uniform(30, 54), MARGINS, rng)
    if rng.random() < 0.04:  # Some sheets ask for a cell with a question mark.
        for cell in np.flatnonzero(classes_of(game) == BLANK)[::2]:
            glyph = pick(pick(stock.families, rng), rng).glyphs[0][0]
            sheet.stamp(glyph, centre_of(cell), press.digit_height, BLACK, rng.uniform(0.3, 1))
    write_on(sheet, game, stock, rng)
    is_scanned = rng.random() < 0.1
    return screenshot(sheet, rng) if is_scanned else photographed(sheet, rng), classes_of(game)


def corpus_page(stock: Stock, rng: Rng) -> tuple[Picture, Array]:
    scan = pick(stock.scans, rng)
    # The photos are dim, and the camera dims them again.
    gain = np.float32(rng.uniform(170, 240) / np.percentile(scan.pixels[::8, ::8], 95))
    sheet = Sheet(scan.pixels * gain, CELL, np.array([CELL, CELL]))
    game = Game(scan.givens, [], scan.entries, [[]] * 81)
    if not any(scan.entries) and rng.random() < 0.8:
        game = played(scan.givens, list(rng.integers(1, 10, 81)), rng)
        write_on(sheet, game, stock, rng)
    if rng.random() < 0.3:
        show_reverse(sheet, rng.uniform(0.02, 0.12), stock, rng)
    if rng.random() < 0.3:
        return screenshot(sheet, rng), classes_of(game)
    return photographed(sheet, rng, 0.6), classes_of(game)


def turn_some(inputs: Array, classes: Array, rng: Rng) -> None:
    """A half turn is left out where it would give a digit again."""
    is_digit = (classes > BLANK) & (classes < TURNED)
    for cell in np.flatnonzero(is_digit & (rng.random(81) < 0.07)):
        is_ambiguous = (classes[cell] - 1) % 9 + 1 in (6, 8, 9) or classes[cell] == HAND + 1
        turns = pick([1, 3] if is_ambiguous else [1, 2, 3], rng)
        inputs[cell], classes[cell] = np.rot90(inputs[cell], turns).copy(), TURNED


def make_lessons(stock: Stock, pictures: int, rng: Rng) -> tuple[Lessons, Lessons]:
    """Those of cells, and those of typed marks."""
    cells, marks = Lessons(), Lessons()
    for kind in rng.random(pictures):
        if kind < 0.27:
            picture, classes = made_screen(stock, marks, rng)
        else:
            picture, classes = (made_page if kind < 0.82 else corpus_page)(stock, rng)
        inputs = cell_inputs(picture, rng)
        turn_some(inputs, classes, rng)
        # Print and a screen's empty cells are soon learnt.
        is_easy = (classes <= HAND) & ((classes == BLANK) == (kind < 0.27))
        is_kept = ~is_easy | (rng.random(81) < 0.55)
        cells.add(inputs[is_kept], classes[is_kept])
    return cells, marks
