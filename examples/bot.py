#!/usr/bin/env python3
"""Plays ranked games of hotcold through the JSON view, which docs/protocol.md describes.

It registers as a program, and keeps its key in a file of the present folder. After 12 games it has
an average, by which `scores hotcold bots` ranks it.
"""

import argparse
import json
import socket
import sys
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

Cell = tuple[int, int]
Board = list[list[int | str | None]]
Message = dict[str, Any]


def ask(server: TextIO, command: str) -> Message:
    """Sends a command and returns its reply, passing over news and the first screen."""
    print(command, file=server, flush=True)
    for line in server:
        message: Message = json.loads(line) if line.startswith("{") else {}
        if message.get("type") == "reply":
            if message["error"]:
                sys.exit(message["error"]["message"])
            return message
    sys.exit("The server closed the connection.")


def events(reply: Message, name: str) -> list[Message]:
    return [event for event in reply["events"] if event["event"] == name]


def log_in(server: TextIO, name: str, key_file: Path) -> Message:
    # The file is made first: a key that could not be kept would lose the name for good.
    key_file.touch(mode=0o600)
    if key := key_file.read_text().strip():
        return ask(server, f"login {key}")
    reply = ask(server, f"register bot {name}")
    key_file.write_text(events(reply, "key")[0]["key"])
    return reply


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", nargs="?", default="localhost")
    parser.add_argument("port", nargs="?", type=int, default=2323)
    parser.add_argument("--name", default="example-bot")
    parser.add_argument("--games", type=int, default=1)
    args = parser.parse_args()
    key_file = Path(quote(f"{args.name}-{args.host}-{args.port}.key", safe=""))
    with socket.create_connection((args.host, args.port), timeout=30) as connection:
        server = connection.makefile("rw", encoding="utf-8")
        ask(server, "view json")
        reply = log_in(server, args.name, key_file)
        for _ in range(args.games):
            # A game that an earlier run has left is played out, since giving it up would count.
            if not reply["to_move"]:
                reply = ask(server, "hotcold 10 10 5")
            while reply["to_move"]:
                row, col = choose(reply["game"]["board"])
                reply = ask(server, f"dig {row} {col}")
            print(f"score: {reply['game']['score']}")
        for standing in events(reply, "standing"):
            print(standing["text"])


if __name__ == "__main__":
    main()
