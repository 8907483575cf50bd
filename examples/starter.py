"""A first bot: it digs the first closed cell.

Try it with `treasured bot test dig -- python3 starter.py`.
"""

import json
import sys

for line in sys.stdin:
    board = json.loads(line)["game"]["board"]
    # A cell is None while it is closed, and then "treasure" or its number.
    closed = [(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell is None]
    row, col = closed[0]
    print(row, col, flush=True)
