#!/usr/bin/env python3
"""Plays hotcold, or duels, through the JSON view, which docs/protocol.md describes.

It registers as a program, and keeps its key in a file of the present folder. After 12 games it has
an average, by which `scores hotcold bots` ranks it. With --duel it duels, and `scores duel bots`
has its rating.
"""

import argparse
import json
import socket
import sys
import time
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

Cell = tuple[int, int]
Board = list[list[int | str | None]]
Message = dict[str, Any]

ABSENT_OR_BUSY = ("no_such_player", "not_invitable")


def receive(server: TextIO) -> Message:
    """Reads the next JSON message. The text of the first screen is skipped."""
    for line in server:
        if line.startswith("{"):
            message: Message = json.loads(line)
            return message
    sys.exit("The server closed the connection.")


def ask(server: TextIO, command: str, retry_seconds: int = 0) -> Message:
    """Sends a command and returns its reply, with the events of the notices that came before it.

    If the player that it names is absent or busy, it is sent again for `retry_seconds` seconds.
    """
    print(command, file=server, flush=True)
    reply = receive(server)
    while reply["type"] != "reply":
        earlier, reply = reply, receive(server)
        reply["events"] = earlier["events"] + reply["events"]
    if retry_seconds and reply["error"] and reply["error"]["code"] in ABSENT_OR_BUSY:
        time.sleep(1)
        return ask(server, command, retry_seconds - 1)
    # An opponent may give up while a dig is on its way.
    if reply["error"] and not events(reply, "duel_ended"):
        sys.exit(reply["error"]["message"])
    return reply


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


def choose_in_hotcold(board: Board) -> Cell:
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


def choose_in_duel(board: Board, left: int) -> Cell:
    """The likeliest cell, going by one number at a time. It ignores what a miss would hand over."""
    tiles = {(row, col): tile for row, line in enumerate(board) for col, tile in enumerate(line)}
    chances: dict[Cell, list[float]] = {cell: [] for cell, tile in tiles.items() if tile is None}
    for (row, col), clue in tiles.items():
        around = [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        closed = [cell for cell in around if cell in chances]
        if isinstance(clue, int):
            hidden = clue - sum(tiles.get(cell) == "treasure" for cell in around)
            for cell in closed:
                chances[cell].append(hidden / len(closed))
    density = left / len(chances)

    def estimate(cell: Cell) -> float:
        is_proven_empty = 0 in chances[cell]
        return 0 if is_proven_empty else max(chances[cell], default=density)

    return max(chances, key=estimate)


def play_hotcold(server: TextIO, reply: Message) -> Message:
    # A game that an earlier run has left is played out, since giving it up would count.
    if not reply["to_move"]:
        reply = ask(server, "hotcold 10 10 5")
    while reply["to_move"]:
        row, col = choose_in_hotcold(reply["game"]["board"])
        reply = ask(server, f"dig {row} {col}")
    print(f"score: {reply['game']['score']}")
    return reply


def play_duel(server: TextIO, message: Message, opponent: str) -> Message:
    if not (message["duel"] and message["duel"]["turn"]):
        message = ask(server, f"duel {opponent}", retry_seconds=60)
    while not events(message, "duel_ended"):
        for closed in events(message, "duel_closed") + events(message, "rematch_lapsed"):
            sys.exit(closed["text"])
        if message["to_move"]:
            row, col = choose_in_duel(message["game"]["board"], message["game"]["left"])
            message = ask(server, f"dig {row} {col}")
        else:
            message = receive(server)
    print("{result} against {opponent}, {found[0]} to {found[1]}".format(**message["duel"]))
    return message


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("host", nargs="?", default="localhost")
    parser.add_argument("port", nargs="?", type=int, default=2323)
    parser.add_argument("--name", default="example-bot")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument(
        "--duel", nargs="?", const="", metavar="WHOM", help='a name, "bot hard", or else anybody'
    )
    args = parser.parse_args()
    key_file = Path(quote(f"{args.name}-{args.host}-{args.port}.key", safe=""))
    with socket.create_connection((args.host, args.port), timeout=600) as connection:
        server = connection.makefile("rw", encoding="utf-8")
        ask(server, "view json")
        reply = log_in(server, args.name, key_file)
        for _ in range(args.games):
            if args.duel is None:
                reply = play_hotcold(server, reply)
            else:
                reply = play_duel(server, reply, args.duel)
        for standing in events(reply, "standing") + events(reply, "rating"):
            print(standing["text"])


if __name__ == "__main__":
    main()
