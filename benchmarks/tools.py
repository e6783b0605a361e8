"""The tools: `validate` and `preview` beside Tiled's own, and how `validate` grows."""

import json
import math
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from arcadegames.files import ASSETS, BUNDLED_MAPS, find_maps
from arcadegames.games import GAMES
from benchmarks.maps import map_of, object_layer, piece, properties
from benchmarks.measure import ARCADEGAMES, Command, Row, cost, race

VALIDATE = (*ARCADEGAMES, "validate")


def validate(scratch: Path) -> Iterator[Row]:
    """A second run, in one process and with its sets in another order, stands for another machine."""
    proofs = scratch / "proofs"

    def command(hash_seed: int, *options: str) -> Command:
        report = ("--format", "json", "--proofs", proofs)
        return ("env", f"PYTHONHASHSEED={hash_seed}", *VALIDATE, BUNDLED_MAPS, *report, *options)

    maps = find_maps(BUNDLED_MAPS)
    tiled = cost(*(("tiled", "--export-map", "json", path, scratch / "map.tmj") for path in maps))
    ours = cost(command(1))
    yield Row("validate maps/, against tiled --export-map", ours.seconds, "s", tiled.seconds, limit=4)
    yield Row("  its memory", ours.megabytes, "MB")
    first = _verdicts(ours.output)
    shutil.rmtree(proofs)
    second = _verdicts(cost(command(2, "--jobs", "1")).output)
    differing = sum(one != other for one, other in zip(first, second, strict=True))
    yield Row("verdicts that differ under another hash seed and job count", differing, "maps", limit=0)


def _verdicts(report: str) -> list[tuple[object, bytes]]:
    """Each map's entry in a JSON report, with the replay that proves it."""
    return [(entry, Path(entry["proof"]["replay"]).read_bytes()) for entry in json.loads(report)["maps"]]


def preview(scratch: Path) -> Iterator[Row]:
    command = (*ARCADEGAMES, "preview", "--plain", BUNDLED_MAPS, "-o", scratch / "plain")
    pictures = [("tmxrasterizer", path, scratch / "map.png") for path in find_maps(BUNDLED_MAPS)]
    ours, tiled = race([command], pictures)
    yield Row("preview --plain maps/, against tmxrasterizer", ours.seconds, "s", tiled.seconds, limit=0.5)


def growth(scratch: Path) -> Iterator[Row]:
    copies = _copies_of_first_levels(scratch / "copies")
    inputs = {"maps": (copies, copies[: len(GAMES)])}
    makers: dict[str, Callable[[int], str]] = {
        "cells": lambda times: _mine(cells=6000 * times, candies=30, seconds=120),
        "candies and walls": lambda times: _mine(cells=6000, candies=100 * times, seconds=10),
        "pigeons": lambda times: _street(pigeons=100 * times),
    }
    for what, make in makers.items():
        large, usual = scratch / f"{what} 10.tmx", scratch / f"{what} 1.tmx"
        large.write_text(make(10))
        usual.write_text(make(1))
        inputs[what] = [large], [usual]
    for what, both in inputs.items():
        more, less = (cost((*VALIDATE, *paths, "--jobs", "1")) for paths in both)
        yield Row(f"validate, ten times the {what}", more.seconds, "s", less.seconds, limit=12)
        yield Row("  its memory", more.megabytes, "MB", less.megabytes, limit=12)


def _copies_of_first_levels(folder: Path) -> list[Path]:
    """Ten copies of each game's first level, one copy of them all after another."""
    shutil.copytree(ASSETS, folder / "assets", ignore=shutil.ignore_patterns("source", "sounds"))
    copies = [shutil.copytree(BUNDLED_MAPS, folder / f"maps-{number}") for number in range(10)]
    return [find_maps(copy / game.name)[0] for copy in copies for game in GAMES]


def _mine(cells: int, candies: int, seconds: int) -> str:
    """A field of one-tile pillars, with a small Wall object for each candy."""
    side, tile = math.isqrt(cells), 16
    width = side * tile
    objects = [
        piece("Hero", width * (0.2 + 0.6 * seat) // 160 * 160, width - 20, player=seat + 1) for seat in (0, 1)
    ]
    for number in range(candies):
        x, y = 20 + number * 37 % (width - 40), 160 * (1 + number % (width // 240))
        objects += [piece("Candy", x, y), piece("Wall", x // 160 * 160 + 76 + number % 9, y - 84, (12, 12))]
    data = ",".join(str(int(x % 10 == y % 10 == 5)) for y in range(side) for x in range(side))
    tile_size = f'tilewidth="{tile}" tileheight="{tile}"'
    return (
        f'<map class="Mine" orientation="orthogonal" width="{side}" height="{side}" {tile_size}>'
        f"{properties({'allow': 'unseen', 'time_limit': seconds})}"
        f'<tileset firstgid="1" name="rock" {tile_size} tilecount="1" columns="0">'
        '<tile id="0"><properties><property name="solid" value="true"/></properties></tile></tileset>'
        f'<layer name="rock" width="{side}" height="{side}"><data encoding="csv">{data}</data></layer>'
        f"{object_layer(objects)}</map>"
    )


def _street(pigeons: int) -> str:
    """The pigeons hover clear of one end, so that it stays winnable."""
    flock = [piece("Pigeon", 300 + number * 7 % 880, 200, speed=0, drop_every=2) for number in range(pigeons)]
    return map_of("Block", (1200, 1200), [piece("Rat", 100, 1100), *flock], {})
