"""Makes the pictures for bench/made_photos.py, from themes and fonts that training never saw."""

import argparse
import json
import subprocess
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from camera import Picture, photographed, screenshot
from games import Game, played
from ink import Rng, pick
from papers import Press, draw_page, print_grid
from screens import Theme, draw_screen
from sheet import Colour, Sheet
from stock import ROOT, Stock, add_stock_options, digits_of, gather
from writing import write_on


def rgb(code: int) -> Colour:
    return tuple(code.to_bytes(3, "big"))


def theme(*codes: int) -> Theme:
    """From the colours that every theme has, in their order."""
    paper, clue, entry, mark, thin, thick, chosen = map(rgb, codes)
    return Theme(paper, clue, entry, mark, thin, thick, chosen)


THEMES = {
    "blue on white": replace(
        theme(0xFFFFFF, 0x344861, 0x2F62C9, 0x6E7C8C, 0xBEC6D4, 0x344861, 0xBBDEFB),
        peers=rgb(0xE2EBF3),
        twins=rgb(0xC3D7EA),
        mistake=rgb(0xE55C6C),
    ),
    "shaded clues": replace(
        theme(0xFFFFFF, 0x000000, 0x000000, 0x5A5A5A, 0x979797, 0x121212, 0xFFDA00),
        clue_fill=rgb(0xDFDFDF),
        peers=rgb(0xF9EAC2),
        digit_height=0.56,
    ),
    "dark, mixed fills": replace(
        theme(0x16181D, 0xE8E8E8, 0x7FB4FF, 0xA0A4AA, 0x2C2F36, 0x000000, 0x2F4F7F),
        clue_fill=rgb(0x3A3E47),
        peers=rgb(0x23272F),
        around=rgb(0x101010),
    ),
    "faint lines": replace(
        theme(0xFAF7F0, 0x4A4238, 0xB5651D, 0x8D8578, 0xF1EEE7, 0xE0DACC, 0xF3E3C0),
        has_frame=False,
        thin_width=0.014,
        thick_width=0.03,
        digit_height=0.44,
    ),
    "tiles": replace(
        theme(0xF4E9D8, 0x3B2A1A, 0x1E7A46, 0x6B5A48, 0xB08D62, 0xB08D62, 0xFFD27F),
        has_tiles=True,
        around=rgb(0x7A5A38),
        twins=rgb(0xF6D9A0),
        thick_width=0.12,
    ),
    "night discs": replace(
        theme(0x000000, 0xFFFFFF, 0xF0B050, 0xB0B0B0, 0x303030, 0xB07828, 0x504020),
        clue_fill=rgb(0x2E2E2E),
        has_discs=True,
        has_frame=False,
        digit_height=0.4,
        mark_layout="centre",
        mark_height=0.22,
    ),
    "bold clues": replace(
        theme(0xFFFFFF, 0x111111, 0x111111, 0x444444, 0xAAAAAA, 0x000000, 0xD0E8FF),
        has_bold_clues=True,
        box_fill=rgb(0xEEF2F6),
        digit_height=0.6,
    ),
    "grey entries": replace(
        theme(0xF2F2F2, 0x101010, 0x707070, 0x505050, 0xC8C8C8, 0x606060, 0xC8E6C9),
        peers=rgb(0xE0EEE0),
        mark_layout="top",
    ),
    "setter's": replace(
        theme(0xFFFFFF, 0x000000, 0x1D6AE5, 0x1D6AE5, 0x000000, 0x000000, 0xFFEE99),
        digit_height=0.58,
        mark_layout="centre",
        mark_height=0.22,
    ),
    "slate": replace(
        theme(0x263238, 0xECEFF1, 0x80CBC4, 0x90A4AE, 0x455A64, 0x90A4AE, 0x00695C),
        box_fill=rgb(0x2F3E46),
        twins=rgb(0x3F5F6A),
        mistake=rgb(0xFF7060),
        mark_layout="corners",
    ),
}

NEWSPRINT = Press(rgb(0xDCD8CC), rgb(0x2C2A2A), rgb(0x3C3A38), reverse=0.14, grain=0.03)
PRESSES = {
    "newsprint": NEWSPRINT,
    "thin newsprint": replace(NEWSPRINT, reverse=0.2, digit_height=0.62, thick_width=0.1),
    "tinted boxes": replace(NEWSPRINT, tinted="boxes", tint=rgb(0xB8D0E8), is_halftone=True),
    "salmon": replace(NEWSPRINT, paper=rgb(0xF5D9C0), tinted="clues", tint=rgb(0xD0D0D0)),
    "pulp book": Press(rgb(0xEADFC4), rgb(0x302C28), rgb(0x504A40), reverse=0.11, grain=0.035),
    "magazine": Press(rgb(0xFAFAFA), rgb(0x182858), rgb(0x3060A8), rgb(0xFFF0A0), "all"),
    "office print": Press(rgb(0xFFFFFF), rgb(0x181818), rgb(0x181818), digit_height=0.46),
}


def lay_text(sheet: Sheet, colour: Colour, stock: Stock, rng: Rng) -> None:
    """Above and below the grid."""
    scale = sheet.cell / 50
    text = cv2.resize(pick(stock.pages, rng), None, fx=scale, fy=scale)
    top = int(sheet.corner[1] - 0.4 * sheet.cell)
    sheet.paint(text[:top], 0, 0, colour)
    sheet.paint(text[top:], 0, int(top + 9.8 * sheet.cell), colour)


def unseen_screen(game: Game, name: str, stock: Stock, rng: Rng) -> Picture:
    margins = pick([(0.2, 5), (0.2, 5), (5, 1), (0.3, 0.3)], rng)  # A phone, a desktop, a crop.
    sheet = draw_screen(game, THEMES[name], stock, rng.uniform(50, 118), margins, rng)
    if margins[1] > 0.5:
        lay_text(sheet, THEMES[name].mark, stock, rng)
    return screenshot(sheet, rng)


def unseen_photo(game: Game, name: str, stock: Stock, rng: Rng) -> Picture:
    press, has_answer = PRESSES[name], rng.random() < 0.2
    margins = (5.5 if has_answer else rng.uniform(1, 2.5), rng.uniform(1.5, 3.5))
    sheet = draw_page(game, press, stock, rng.uniform(40, 80), margins, rng)
    lay_text(sheet, press.ink, stock, rng)
    if has_answer:
        small = Sheet(sheet.pixels, 0.45 * sheet.cell, sheet.corner + [9.5 * sheet.cell, 0])
        print_grid(small, game.solution[::-1], pick(stock.families, rng)[0], press, rng)
    write_on(sheet, game, stock, rng)
    return photographed(sheet, rng)


def games(count: int, seed: int, rng: Rng) -> list[Game]:
    """Half of the puzzles are symmetric, and half have more clues than they need."""

    def ninefold(*words: str, text: str = "") -> list[str]:
        command = [str(ROOT / "build/ninefold"), *words, "--threads", "1"]
        return subprocess.check_output(command, input=text, text=True).split()

    order = ["generate", "-n", str(count // 4 + 1), "--seed", str(seed), "--symmetry"]
    puzzles = [
        puzzle
        for symmetry in ("none", "rotate180")
        for clues in ("22..30", "32..38")
        for puzzle in ninefold(*order, symmetry, "--clues", clues)
    ]
    puzzles = list(rng.permutation(puzzles)[:count])
    solutions = ninefold("solve", text="\n".join(puzzles))
    return [played(digits_of(p), digits_of(s), rng) for p, s in zip(puzzles, solutions)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_stock_options(parser)
    parser.add_argument("--out", type=Path, default=ROOT / "build/made-photos")
    parser.add_argument("--each", type=int, default=300, help="so many screens, and photos")
    parser.add_argument("--seed", type=int, default=3)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    rng = np.random.default_rng(arguments.seed)
    stock = gather(arguments, True, rng)
    arguments.out.mkdir(parents=True, exist_ok=True)
    labels = []
    for i, game in enumerate(games(2 * arguments.each, arguments.seed, rng)):
        is_screen = i < arguments.each
        names = list(THEMES) if is_screen else list(PRESSES)
        name = names[i % len(names)]
        picture = (unseen_screen if is_screen else unseen_photo)(game, name, stock, rng)
        file = f"{i}.png" if is_screen else f"{i}.jpg"
        cv2.imwrite(str(arguments.out / file), picture.pixels[..., ::-1])
        labels.append(
            {
                "file": file,
                "kind": "screens" if is_screen else "photos",
                "theme": name,
                "givens": game.givens,
                "entries": game.entries,
                "marks": game.marks if is_screen else [[]] * 81,
            }
        )
    (arguments.out / "labels.json").write_text(json.dumps(labels))


if __name__ == "__main__":
    main()
