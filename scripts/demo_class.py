"""Plays as a class of 29 and one broken bot, for the manual's pictures: demo_class.py PORT."""

import asyncio
import json
import random
import sys
from typing import Any

Message = dict[str, Any]

NAMES = [
    f"{kind}-{animal}"
    for animal in ["fox", "owl", "elk", "cat", "eel", "ant"]
    for kind in ["red", "shy", "old", "sly", "big"]
]
GAMES = ["dig 8 8 10", "dig 8 8 10", "hotcold 10 10 5", "hunt"]


async def play(port: int, name: str, is_broken: bool) -> None:
    dice = random.Random(name)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def say(line: str) -> Message:
        writer.write(f"{line}\n".encode())
        while True:
            _, brace, rest = (await reader.readuntil()).partition(b'{"')
            message: Message = json.loads(brace + rest) if brace else {}
            if message.get("type") == "reply":
                return message

    await say("view json")
    await say(f"name {name}")
    while True:
        state = await say(GAMES[0] if is_broken else dice.choice(GAMES))
        while state["to_move"]:
            await asyncio.sleep(0.3 if is_broken else dice.uniform(0.3, 2))
            state = await say("3 3" if is_broken else pick_move(state["game"], dice))
        await say("")


def pick_move(game: Message, dice: random.Random) -> str:
    if game["game"] == "hunt":
        return dice.choice("wassd")
    closed = [
        f"{row} {col}"
        for row, cells in enumerate(game["board"])
        for col, cell in enumerate(cells)
        if cell is None
    ]
    return dice.choice(closed)


async def main(port: int) -> None:
    pupils = [play(port, name, is_broken=False) for name in NAMES[:29]]
    await asyncio.gather(*pupils, play(port, "my-bot", is_broken=True))


asyncio.run(main(int(sys.argv[1])))
