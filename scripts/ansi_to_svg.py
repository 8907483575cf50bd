"""Turns the output of `tmux capture-pane -e`, on standard input, into an SVG picture."""

import re
import sys
from dataclasses import dataclass, replace
from html import escape

CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 14
PAPER, INK = ("#fdfdfb", "#222222") if "--light" in sys.argv else ("#16181d", "#d8dbe0")
# Fonts leave gaps between block characters, so these are drawn as rectangles: top and height.
BLOCKS = {"▀": (0, 1 / 2), "█": (0, 1)} | {
    sign: (1 - eighths / 8, eighths / 8) for eighths, sign in enumerate("▁▂▃▄▅▆▇", 1)
}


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
        4: pen,
        7: replace(pen, inverse=True),
        27: replace(pen, inverse=False),
        33: replace(pen, text=shade(220)),
        39: replace(pen, text=INK),
        49: replace(pen, back=PAPER),
    }
    return restyled(changes[codes[0]], codes[1:])


def rectangle(fill: str, row: float, column: int, height: float, width: int) -> str:
    x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
    size = f'width="{width * CELL_WIDTH}" height="{height * CELL_HEIGHT:g}"'
    return f'<rect x="{x}" y="{y:g}" {size} fill="{fill}"/>'


def run(pen: Pen, text: str, row: int, column: int) -> str:
    fill, back = (pen.back, pen.text) if pen.inverse else (pen.text, pen.back)
    shapes = [rectangle(back, row, column, 1, len(text))] if back != PAPER else []
    for blocks in re.finditer(f"([{''.join(BLOCKS)}])\\1*", text):
        top, height = BLOCKS[blocks[1]]
        shapes.append(rectangle(fill, row + top, column + blocks.start(), height, len(blocks[0])))
    signs = [
        (at, sign) for at, sign in enumerate(text) if sign not in " \xa0" and sign not in BLOCKS
    ]
    if signs:
        places = " ".join(str(MARGIN + (column + at) * CELL_WIDTH) for at, _ in signs)
        weight = ' font-weight="bold"' if pen.bold else ""
        words = escape("".join(sign for _, sign in signs))
        baseline = MARGIN + row * CELL_HEIGHT + 14
        shapes.append(f'<text x="{places}" y="{baseline}" fill="{fill}"{weight}>{words}</text>')
    return "".join(shapes)


def main() -> None:
    lines = sys.stdin.read().splitlines()
    columns = max(len(re.sub(r"\x1b\[[\d;]*m", "", line)) for line in lines)
    width, height = columns * CELL_WIDTH + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"')
    print(' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"')
    print(' shape-rendering="crispEdges">')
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
