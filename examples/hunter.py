"""A bot for hunt, which has to remember what it has been told.

It keeps the cells in which each diamond can be, and walks to the nearest of those. It avoids the
guards that it has met, but does not yet think about where the others may stand.
"""

import json
import sys

Cell = tuple[int, int]

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def first_step(start: Cell, goals: set[Cell], free: set[Cell]) -> str:
    """Searches outwards from the start, and returns the first step of a shortest way to a goal."""
    ways = [(start, "")]
    for (row, col), first in ways:
        for step, (down, right) in STEPS.items():
            cell = (row + down, col + right)
            if cell in goals and cell in free:
                return first or step
            if cell in free:
                free.remove(cell)
                ways.append((cell, first or step))
    raise ValueError("no diamond can be reached")


places: list[set[Cell]] = []
for line in sys.stdin:
    message = json.loads(line)
    game = message["game"]
    cells = {(row, col) for row in range(game["rows"]) for col in range(game["cols"])}
    if any(event["event"] == "started" for event in message["events"]):
        places = [cells for _ in game["distances"]]
    row, col = game["hunter"]
    # A diamond that has been found has the distance None, and so no cell is left for it.
    places = [
        {cell for cell in possible if abs(cell[0] - row) + abs(cell[1] - col) == distance}
        for possible, distance in zip(places, game["distances"], strict=True)
    ]
    guards = {(row, col) for row, col in game["trail"]["guards"]}
    print(first_step((row, col), set().union(*places), cells - guards), flush=True)
