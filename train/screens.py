"""An app's screen."""

import colorsys
from dataclasses import dataclass

import numpy as np

from games import BOXES, SEES, Game
from ink import Face, Rng, pick
from sheet import Colour, Sheet, centre_of, mixed
from stock import Stock

THIN, THICK = [1, 2, 4, 5, 7, 8], [0, 3, 6, 9]


@dataclass(frozen=True)
class Theme:
    """Lengths are in cells. A fill that is None is not drawn."""

    paper: Colour
    clue: Colour
    entry: Colour
    mark: Colour
    thin: Colour
    thick: Colour
    chosen: Colour
    around: Colour | None = None  # Outside the grid.
    peers: Colour | None = None  # The row, column and box of the chosen cell.
    twins: Colour | None = None  # The cells with the chosen cell's digit.
    twin_ink: Colour | None = None
    clue_fill: Colour | None = None
    box_fill: Colour | None = None  # Every second box.
    mistake: Colour | None = None
    thin_width: float = 0.02
    thick_width: float = 0.05
    has_frame: bool = True
    has_tiles: bool = False  # Cells are rounded tiles, on a ground of the thin lines' colour.
    has_discs: bool = False  # Clues and twins are filled as discs.
    has_bold_clues: bool = False
    has_script_entries: bool = False
    digit_height: float = 0.52
    mark_height: float = 0.19
    mark_layout: str = "keypad"


def random_theme(rng: Rng) -> Theme:
    is_dark = rng.random() < 0.35

    def colour(least: float, most: float, vividness: float) -> Colour:
        light = rng.uniform(least, most)
        hls = rng.random(), 1 - light if is_dark else light, rng.random() * vividness
        return tuple(255 * level for level in colorsys.hls_to_rgb(*hls))

    def sometimes(chance: float, value: Colour) -> Colour | None:
        return value if rng.random() < chance else None

    paper, clue = colour(0.8, 1, 0.8), colour(0, 0.3, 0.6)
    is_inverse = rng.random() < 0.3
    return Theme(
        paper=paper,
        clue=clue,
        entry=clue if rng.random() < 0.2 else colour(0.2, 0.52, 1),
        mark=colour(0.1, 0.55, 0.5),
        thin=mixed(paper, clue, rng.uniform(0.04, 1) ** 2),
        thick=mixed(paper, colour(0, 0.5, 1), rng.uniform(0.2, 1)),
        chosen=colour(0.62, 0.85, 1),
        around=sometimes(0.4, colour(0, 1, 0.6)),
        peers=sometimes(0.6, colour(0.74, 0.92, 1)),
        twins=colour(0.2, 0.5, 1) if is_inverse else sometimes(0.6, colour(0.62, 0.85, 1)),
        twin_ink=paper if is_inverse else sometimes(0.2, colour(0.15, 0.4, 1)),
        clue_fill=sometimes(0.35, colour(0.62, 0.9, 0.5)),
        box_fill=sometimes(0.2, colour(0.7, 0.92, 0.8)),
        mistake=sometimes(0.6, (230, 50, 50)),
        thin_width=rng.uniform(0.008, 0.04),
        thick_width=rng.uniform(0.025, 0.11),
        has_frame=rng.random() < 0.8,
        has_tiles=rng.random() < 0.15,
        has_discs=rng.random() < 0.2,
        has_bold_clues=rng.random() < 0.3,
        has_script_entries=rng.random() < 0.1,
        digit_height=rng.uniform(0.34, 0.74),
        mark_height=rng.uniform(0.14, 0.26),
        mark_layout=pick(["keypad"] * 4 + ["corners", "centre", "top"], rng),
    )


def faces_for(theme: Theme, stock: Stock, rng: Rng) -> tuple[Face, Face]:
    """Those of the clues, and of all other type."""
    family = pick(stock.families, rng)
    if not theme.has_bold_clues:
        return (pick(family, rng),) * 2
    by_weight = sorted(family, key=lambda face: float(face.glyphs[8][0].mean()))
    return by_weight[-1], pick(by_weight[: max(1, len(family) // 3)], rng)


def draw_screen(
    game: Game, theme: Theme, stock: Stock, cell: float, margins: tuple[float, float], rng: Rng
) -> Sheet:
    sheet = Sheet.blank(theme.around or theme.paper, cell, margins)
    sheet.fill((4.5, 4.5), (9, 9), theme.thin if theme.has_tiles else theme.paper)
    digits = np.array(game.givens) + game.entries
    chosen = int(rng.integers(81)) if rng.random() < 0.75 else None
    is_twin = (digits > 0) & (digits == (0 if chosen is None else digits[chosen]))
    side, radius = (0.92, 0.1) if theme.has_tiles else (1, 0)
    for i in range(81):
        ground = theme.box_fill if theme.box_fill and BOXES[i] % 2 else theme.paper
        own = theme.clue_fill if game.givens[i] else None
        if chosen is not None and theme.peers and SEES[chosen, i]:
            ground, own = theme.peers, own and mixed(own, theme.peers, 0.35)
        own = theme.twins if is_twin[i] and theme.twins else theme.chosen if i == chosen else own
        if own and not theme.has_discs:
            ground = own
        if ground != theme.paper or theme.has_tiles:
            sheet.fill(centre_of(i), (side, side), ground, radius)
        if own and theme.has_discs:
            sheet.fill(centre_of(i), (0.86, 0.86), own, 0.43)
    sheet.rule(THIN, 0 if theme.has_tiles else theme.thin_width, theme.thin)
    sheet.rule(THICK if theme.has_frame else THICK[1:-1], theme.thick_width, theme.thick)

    clue_face, face = faces_for(theme, stock, rng)
    entry_face = pick(stock.scripts, rng) if theme.has_script_entries else face
    offset = rng.normal(0, (0.008, 0.025))
    for i, digit in enumerate(digits):
        marks = {mark: face.glyphs[mark][0] for mark in game.marks[i]}
        sheet.type_marks(i, marks, theme.mark_layout, theme.mark_height, theme.mark)
        if digit:
            ink = theme.clue if game.givens[i] else theme.entry
            ink = theme.mistake if theme.mistake and digit != game.solution[i] else ink
            ink = theme.twin_ink if theme.twin_ink and is_twin[i] else ink
            glyph = (clue_face if game.givens[i] else entry_face).glyphs[digit][0]
            sheet.stamp(glyph, centre_of(i) + offset, theme.digit_height, ink)
    return sheet
