#!/usr/bin/env python3
"""Plays a ranked game of hotcold through the JSON view, which docs/protocol.md describes.

Usage: bot.py [HOST [PORT]]
"""

import json
import socket
import sys
from typing import Any, TextIO

Cell = tuple[int, int]
Board = list[list[int | str | None]]


def ask(server: TextIO, command: str) -> dict[str, Any]:
    """Sends a command and returns its reply, passing over news and the first screen."""
    print(command, file=server, flush=True)
    for line in server:
        message: dict[str, Any] = json.loads(line) if line.startswith("{") else {}
        if message.get("type") == "reply":
            if message["error"]:
                sys.exit(message["error"]["message"])
            return message
    sys.exit("The server closed the connection.")


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def choose(board: Board) -> Cell:
    """The closed cell that would explain the most numbers, of those that no number rules out."""
    tiles = {(row, col): tile for row, line in enumerate(board) for col, tile in enumerate(line)}
    clues = {cell: tile for cell, tile in tiles.items() if isinstance(tile, int)}
    found = [cell for cell, tile in tiles.items() if tile == "treasure"]
    unexplained = [at for at in clues if all(distance(at, cell) != clues[at] for cell in found)]
    possible = [
        cell
        for cell, tile in tiles.items()
        if tile is None and all(distance(at, cell) >= clues[at] for at in clues)
    ]
    return max(possible, key=lambda c: sum(distance(at, c) == clues[at] for at in unexplained))


def main(host: str = "localhost", port: str = "2323") -> None:
    with socket.create_connection((host, int(port)), timeout=30) as connection:
        server = connection.makefile("rw", encoding="utf-8")
        ask(server, "view json")
        reply = ask(server, "hotcold 10 10 5")
        while reply["to_move"]:
            row, col = choose(reply["game"]["board"])
            reply = ask(server, f"dig {row} {col}")
        print(f"score: {reply['game']['score']}")
        if reply["question"] == "name":
            events = ask(server, "name example-bot")["events"]
            print("rank:", next(event["rank"] for event in events if event["event"] == "rank"))


if __name__ == "__main__":
    main(*sys.argv[1:])
