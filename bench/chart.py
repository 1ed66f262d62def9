"""Draws docs/speed.svg from the first table on solving in docs/speed.md."""

import re

from timing import ROOT

LEFT, WIDTH, ROW, BAR = 120, 440, 46, 12
COLOURS = ["#2456a6", "#8a93a3", "#c3c8d1"]


def main() -> None:
    page = (ROOT / "docs" / "speed.md").read_text().partition("## Solving")[2]
    table = re.findall(r"(?:^\|.*\n)+", page, re.M)[0]
    header, _, *rows = [
        [cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()
    ]
    sets = {}
    for name, *cells in rows:
        if cells[0]:
            _, *peers, lead = (float(cell.split()[0].replace(",", "")) for cell in cells)
            sets[name] = [lead, *(rate / max(peers) for rate in peers)]
    longest = max(ratios[0] for ratios in sets.values())

    parts = ['<text x="10" y="20">Speed of solving, where the faster peer is 1</text>']
    for i, name in enumerate(header[1:4]):
        parts.append(
            f'<rect x="{350 + 85 * i}" y="10" width="12" height="12" fill="{COLOURS[i]}"/>'
        )
        parts.append(f'<text x="{366 + 85 * i}" y="20">{name}</text>')
    for row, (name, ratios) in enumerate(sets.items()):
        top = 40 + row * ROW
        parts.append(f'<text x="{LEFT - 8}" y="{top + 22}" text-anchor="end">{name}</text>')
        for i, ratio in enumerate(ratios):
            y = top + i * BAR
            width = ratio / longest * WIDTH
            size = f'width="{width:.0f}" height="{BAR - 1}"'
            parts.append(f'<rect x="{LEFT}" y="{y}" {size} fill="{COLOURS[i]}"/>')
            parts.append(f'<text x="{LEFT + width + 4:.0f}" y="{y + 10}">{ratio:.1f}</text>')
    frame = f'width="{LEFT + WIDTH + 50}" height="{40 + len(sets) * ROW}"'
    (ROOT / "docs" / "speed.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" {frame} style="font:12px sans-serif">\n'
        + "\n".join([f'<rect {frame} fill="white"/>', *parts])
        + "\n</svg>\n"
    )


if __name__ == "__main__":
    main()
