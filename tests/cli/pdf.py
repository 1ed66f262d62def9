"""Reads a PDF back with Poppler's tools."""

import html
import re
import subprocess
from dataclasses import dataclass


def tool(*arguments):
    return subprocess.run(list(map(str, arguments)), capture_output=True, check=True).stdout


def info(path):
    lines = tool("pdfinfo", path).decode().splitlines()
    return {key: value.strip() for key, _, value in (line.partition(":") for line in lines)}


def page_texts(path):
    return tool("pdftotext", "-layout", path, "-").decode().split("\f")[:-1]


@dataclass
class Word:
    text: str
    left: float
    top: float
    right: float
    bottom: float


def page_words(path):
    pages = tool("pdftotext", "-bbox", path, "-").decode().split("<page ")[1:]
    pattern = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [
        [Word(html.unescape(text), *map(float, box)) for *box, text in re.findall(pattern, page)]
        for page in pages
    ]


def page_svg(path, number):
    return tool("pdftocairo", "-svg", "-f", number, "-l", number, path, "-").decode()


def frames(path, number):
    """The left, top and side of each square outline on a page, in drawing order."""
    found = []
    for shape in re.findall(r"<path [^>]*stroke-width[^>]*>", page_svg(path, number)):
        points = re.search(r' d="M (\S+) (\S+) L (\S+) \S+ L \S+ (\S+) L \S+ \S+ Z', shape)
        if points:
            matrix = re.findall(r"matrix\((.*?)\)", shape) or ["1,0,0,1,0,0"]
            a, _, _, d, e, f = map(float, matrix[0].split(","))
            x0, y0, x1, y1 = map(float, points.groups())
            found.append((a * min(x0, x1) + e, min(d * y0, d * y1) + f, a * abs(x1 - x0)))
    return found


def grids(path, size=9):
    """For each page, its grids as lines, read from the places of their digits."""
    pages = []
    for number, words in enumerate(page_words(path), 1):
        pages.append([])
        for left, top, side in frames(path, number):
            cells = [""] * size * size
            for word in words:
                column = ((word.left + word.right) / 2 - left) / side * size
                row = ((word.top + word.bottom) / 2 - top) / side * size
                if 0 <= row < size and 0 <= column < size:
                    cells[int(row) * size + int(column)] += word.text
            pages[-1].append([cell or "." for cell in cells])
    return pages


def lines(path, size=9):
    return [("" if size < 36 else " ").join(grid) for page in grids(path, size) for grid in page]
