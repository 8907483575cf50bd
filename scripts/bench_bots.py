#!/usr/bin/env python3
"""Measures `treasured bot`, for the figures in docs/bots.md and docs/reference/performance.md.

    scripts/bench_bots.py BINARY [levels] [speed] [order]

As `bench_bots.py play FILE`, it is itself the bot that FILE's name describes.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from statistics import mean, median
from typing import Any

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
sys.path.insert(0, str(EXAMPLES))
sys.dont_write_bytecode = True

import good  # noqa: E402

Game = dict[str, Any]


def closed_cells(game: Game) -> list[good.Cell]:
    return [cell for cell, tile in good.read_tiles(game).items() if tile is None]


def rough_chances(game: Game) -> dict[good.Cell, float]:
    """Goes by one number at a time."""
    clues = good.read_clues(good.read_tiles(game), game["variant"])
    closed = closed_cells(game)

    def chance(cell: good.Cell) -> float:
        told = [clue.treasures / len(clue.cells) for clue in clues if cell in clue.cells]
        return 0 if 0 in told else max(told, default=game["left"] / len(closed))

    return {cell: chance(cell) for cell in closed}


def exact_chances(game: Game) -> dict[good.Cell, float]:
    tiles = good.read_tiles(game)
    return good.count_layouts(tiles, good.read_clues(tiles, game["variant"]), game["left"])[0]


def likeliest(chances: dict[good.Cell, float]) -> good.Cell:
    return max(chances, key=lambda cell: chances[cell])


LEVELS: dict[str, Callable[[Game], good.Cell]] = {
    "first-closed": lambda game: closed_cells(game)[0],
    "not-ruled-out": lambda game: next(cell for cell, p in rough_chances(game).items() if p > 0),
    "one-number": lambda game: likeliest(rough_chances(game)),
    "exact-odds": lambda game: likeliest(exact_chances(game)),
    "openings": lambda game: good.choose(game)[0],
}


def play(name: str) -> None:
    """The name is a level, or the percentage of blind digs that are mixed into the best level."""
    dice = random.Random()
    for line in sys.stdin:
        game = json.loads(line)["game"]
        # The dice depend on the bot and the position alone, so a seed's table can be repeated.
        dice.seed(f"{name} {game['id']} {game['board']}")
        is_blind = name not in LEVELS and dice.uniform(0, 100) < float(name)
        choose = LEVELS.get(name, LEVELS["openings"])
        print(*dice.choice(closed_cells(game)) if is_blind else choose(game), flush=True)


def grade(binary: str, game: str, names: list[str], games: int, seed: int) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            Path(folder, name).touch()
        run = f"'{sys.executable}' '{Path(__file__).resolve()}' play {{}}"
        flags = [f"--games={games}", f"--seed={seed}", "--move-time=1m", "--feedback=pages"]
        command = [binary, "bot", "grade", game, "--format=json", "--run", run, *flags, *names]
        table = subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout
    rows: list[dict[str, Any]] = json.loads(table)["bots"]
    assert not any(row["faults"] for row in rows)
    return rows


def levels(binary: str) -> None:
    for row in reversed(grade(binary, "dig", list(LEVELS), games=1000, seed=1)):
        print("{name:15}score {score} +/-{score_margin}, cost {cost} +/-{margin}".format(**row))


def timed(command: list[str]) -> tuple[float, float]:
    """Returns the seconds that the command takes, and those of CPU that it and its children use."""
    before, began = os.times(), time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    return time.perf_counter() - began, cpu


def speed(binary: str) -> None:
    """The reviews' time is the CPU that a run with them takes beyond the same run without."""
    runs = []
    for seed in range(1, 8):
        test = [binary, "bot", "test", "dig", "--games=100", f"--seed={seed}"]
        starter = ["--", sys.executable, str(EXAMPLES / "starter.py")]
        bare, bare_cpu = timed([*test, "--no-review", *starter])
        whole, whole_cpu = timed([*test, *starter])
        spread = (whole_cpu - bare_cpu) / len(os.sched_getaffinity(0))
        runs.append((bare, whole, whole / spread))
    bare, whole, ratio = map(median, zip(*runs, strict=True))
    print(f"{bare:.2f} s with --no-review, and {whole:.2f} s with them")
    print(f"{ratio:.2f} x the reviews' time, spread over all cores")


def order(binary: str) -> None:
    """25 bots dig blindly in 0%, 2%, ... 48% of their moves, which is their true order."""
    names = [str(2 * step) for step in range(25)]
    shares = []
    for seed in (1, 2, 3):
        rows = {row["name"]: row for row in grade(binary, "dig", names, games=100, seed=seed)}
        pairs = [(rows[better], rows[worse]) for better, worse in combinations(names, 2)]
        shares.append(mean(better["rank"] < worse["rank"] for better, worse in pairs))
        costs = f"{rows[names[0]]['cost']} to {rows[names[-1]]['cost']}"
        print(f"seed {seed}: {shares[-1]:.1%} of pairs in their true order; costs from {costs}")
    print(f"in all: {mean(shares):.1%}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    elif sys.argv[1] == "play":
        play(sys.argv[2])
    else:
        for section in (levels, speed, order):
            if section.__name__ in sys.argv[2:] or not sys.argv[2:]:
                section(str(Path(sys.argv[1]).resolve()))
