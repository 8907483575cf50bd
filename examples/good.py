"""A good bot for dig, hotcold and duels, on boards of about the usual size.

It counts all the layouts that fit the board, which gives each cell's exact chance of a treasure.
To read its reasons: `treasured bot test dig --games 1 --show -- python3 good.py`.
"""

import json
import sys
from collections import Counter
from math import comb, prod
from typing import Any, NamedTuple

Cell = tuple[int, int]
Tiles = dict[Cell, int | str | None]
# A layout that is partly made: the treasures left to place, and how many each clue still needs.
Partial = tuple[int, tuple[int, ...]]

# What an opening is worth for each cell that it opens, in treasures. Trying values found this one.
OPENING_WORTH = 0.3
# In hotcold, a dig tells mostly about the cells within this distance. Each treasure that is
# expected there is worth so much.
REACH = 4
NEARBY_WORTH = 0.1


class Clue(NamedTuple):
    """These closed cells hold so many treasures: exactly so many, or else at least."""

    cells: list[Cell]
    treasures: int
    is_exact: bool


def neighbours(cell: Cell, tiles: Tiles) -> list[Cell]:
    around = [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return [other for other in around if other in tiles and other != cell]


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def read_clues(tiles: Tiles, variant: str) -> list[Clue]:
    """Turns each number on the board into what it says about the closed cells."""
    clues = []
    for at, number in tiles.items():
        if not isinstance(number, int):
            continue
        if variant == "dig":
            told = [(neighbours(at, tiles), number, True)]
        else:
            # In hotcold no treasure is nearer than the number, and at least one is just that far.
            away = {cell: distance(cell, at) for cell in tiles}
            nearer = [cell for cell in tiles if away[cell] < number]
            told = [(nearer, 0, True), ([cell for cell in tiles if away[cell] == number], 1, False)]
        for cells, treasures, is_exact in told:
            hidden = treasures - sum(tiles[cell] == "treasure" for cell in cells)
            closed = [cell for cell in cells if tiles[cell] is None]
            if closed and (is_exact or hidden > 0):
                clues.append(Clue(closed, hidden, is_exact))
    return clues


def decide(partial: Partial, cell: Cell, treasure: int, clues: list[Clue]) -> Partial | None:
    """Puts 0 or 1 treasures in the next cell. Returns None if the layout could then not fit."""
    left, needs = partial[0] - treasure, list(partial[1])
    for index, clue in enumerate(clues):
        if cell in clue.cells:
            needs[index] -= treasure
            is_too_many = needs[index] < 0 and clue.is_exact
            is_too_few = needs[index] > 0 and cell == clue.cells[-1]
            if is_too_many or is_too_few:
                return None
            needs[index] = max(needs[index], 0)
    return (left, tuple(needs)) if left >= 0 else None


def count_layouts(tiles: Tiles, clues: list[Clue], left: int) -> tuple[dict[Cell, float], int]:
    """Returns each closed cell's chance of a treasure, and the number of layouts that fit.

    There are far too many to list. So the cells are decided one by one, and partial layouts that
    leave the same needs are counted as one: first the ways to reach each, then to complete it.
    """
    chances = {cell: 0.0 for cell, tile in tiles.items() if tile is None}
    told = sorted({cell for clue in clues for cell in clue.cells})
    untold = len(chances) - len(told)
    ways_to = [Counter({(left, tuple(clue.treasures for clue in clues)): 1})]
    steps: list[list[tuple[Partial, int, Partial]]] = []
    for cell in told:
        tried = [(old, put, decide(old, cell, put, clues)) for old in ways_to[-1] for put in (0, 1)]
        steps.append([(old, put, new) for old, put, new in tried if new])
        ways_to.append(Counter())
        for old, _, new in steps[-1]:
            ways_to[-1][new] += ways_to[-2][old]

    # The treasures that are still left may lie in any of the cells that no clue tells of.
    ways_on = Counter({last: comb(untold, last[0]) for last in ways_to[-1]})
    layouts = sum(ways * ways_on[last] for last, ways in ways_to[-1].items())
    elsewhere = sum(ways * ways_on[last] * last[0] for last, ways in ways_to[-1].items())
    for cell in chances.keys() - told:
        chances[cell] = elsewhere / (layouts * untold)
    for index in reversed(range(len(told))):
        later, ways_on, with_treasure = ways_on, Counter(), 0
        for old, put, new in steps[index]:
            ways_on[old] += later[new]
            with_treasure += put * ways_to[index][old] * later[new]
        chances[told[index]] = with_treasure / layouts
    return chances, layouts


def chance_of_zero(cell: Cell, tiles: Tiles, chances: dict[Cell, float]) -> float:
    """This is rough, since it takes the cells as independent."""
    around = [cell, *neighbours(cell, tiles)]
    return prod(1 - chances.get(other, tiles[other] == "treasure") for other in around)


def expected_nearby(cell: Cell, tiles: Tiles, chances: dict[Cell, float]) -> float:
    """A found treasure still counts in hotcold, and so hides all that is further away than it."""
    found = [distance(cell, other) for other, tile in tiles.items() if tile == "treasure"]
    reach = min([REACH + 1, *found]) - 1
    return sum(chance for other, chance in chances.items() if distance(cell, other) <= reach)


def read_tiles(game: dict[str, Any]) -> Tiles:
    return {(r, c): tile for r, row in enumerate(game["board"]) for c, tile in enumerate(row)}


def choose(game: dict[str, Any]) -> tuple[Cell, str]:
    """Returns the cell to dig, and the reason."""
    tiles = read_tiles(game)
    chances, layouts = count_layouts(tiles, read_clues(tiles, game["variant"]), game["left"])
    likeliest = max(chances, key=lambda cell: chances[cell])
    fit = f"{layouts:,} layouts fit."
    # Every treasure has to be dug anyway, so only a miss costs anything.
    if chances[likeliest] == 1:
        return likeliest, f"{fit} All of them have a treasure at {likeliest}."
    if game["variant"] == "hotcold":
        near = {cell: expected_nearby(cell, tiles, chances) for cell in chances}
        best = max(chances, key=lambda cell: chances[cell] + NEARBY_WORTH * near[cell])
        odds = f"{best} is a treasure in {chances[best]:.0%}"
        return best, f"{fit} {odds}, and has about {near[best]:.1f} treasures in reach."

    # A 0 opens its neighbours for free. In a duel, it is the opponent who gains by that.
    worth = -OPENING_WORTH if game["game"] == "duel" else OPENING_WORTH
    zero = {cell: chance_of_zero(cell, tiles, chances) for cell in chances}
    opens = {cell: sum(other in chances for other in neighbours(cell, tiles)) for cell in chances}
    best = max(chances, key=lambda cell: chances[cell] + worth * zero[cell] * opens[cell])
    return best, f"{fit} {best} is a treasure in {chances[best]:.0%}, and a 0 in {zero[best]:.0%}."


if __name__ == "__main__":
    for line in sys.stdin:
        cell, reason = choose(json.loads(line)["game"])
        print(reason, file=sys.stderr)
        print(*cell, flush=True)
