"""Turns the output of `tmux capture-pane -e`, on standard input, into an SVG picture."""

import re
import sys
from dataclasses import dataclass, replace
from html import escape

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 19, 14
COLUMNS = 80
PAPER, INK = ("#fdfdfb", "#222222") if "--light" in sys.argv else ("#16181d", "#d8dbe0")


@dataclass(frozen=True)
class Pen:
    text: str = INK
    back: str = PAPER
    bold: bool = False
    inverse: bool = False


def shade(index: int) -> str:
    """One of xterm's 256 colours, past the 16 that a theme decides."""
    if index >= 232:
        levels = [8 + 10 * (index - 232)] * 3
    else:
        steps = [(index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6]
        levels = [step and 55 + 40 * step for step in steps]
    return "#" + "".join(f"{level:02x}" for level in levels)


def restyled(pen: Pen, codes: list[int]) -> Pen:
    match codes:
        case []:
            return pen
        case [38, 5, index, *rest]:
            return restyled(replace(pen, text=shade(index)), rest)
        case [48, 5, index, *rest]:
            return restyled(replace(pen, back=shade(index)), rest)
    changes = {
        0: Pen(),
        1: replace(pen, bold=True),
        7: replace(pen, inverse=True),
        39: replace(pen, text=INK),
        49: replace(pen, back=PAPER),
    }
    return restyled(changes[codes[0]], codes[1:])


def run(pen: Pen, text: str, row: int, column: int) -> str:
    fill, back = (pen.back, pen.text) if pen.inverse else (pen.text, pen.back)
    x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
    size = f'width="{len(text) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
    tile = f'<rect x="{x}" y="{y}" {size} fill="{back}"/>' if back != PAPER else ""
    places = " ".join(str(x + at * CELL_WIDTH) for at, c in enumerate(text) if c != " ")
    weight = ' font-weight="bold"' if pen.bold else ""
    signs = escape(text.replace(" ", ""))
    words = f'<text x="{places}" y="{y + 14}" fill="{fill}"{weight}>{signs}</text>'
    return tile + (words if signs else "")


def main() -> None:
    lines = sys.stdin.read().splitlines()
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"')
    print(' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">')
    print(f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>')
    pen = Pen()
    for row, line in enumerate(lines):
        column = 0
        for codes, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b]+)", line):
            if text:
                print(run(pen, text, row, column), end="")
                column += len(text)
            else:
                pen = restyled(pen, [int(code or 0) for code in codes.split(";")])
        print()
    print("</svg>")


if __name__ == "__main__":
    main()
