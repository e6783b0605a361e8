"""The tools: `validate` and `preview` beside Tiled's own, and how `validate` grows."""

import math
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from arcadegames.files import ASSETS, BUNDLED_MAPS, find_maps
from benchmarks.measure import ARCADEGAMES, Row, race

VALIDATE = (*ARCADEGAMES, "validate")


def validate(scratch: Path) -> Iterator[Row]:
    exports = [
        ("tiled", "--export-map", "json", path, scratch / "map.tmj") for path in find_maps(BUNDLED_MAPS)
    ]
    ours, tiled = race([(*VALIDATE, BUNDLED_MAPS)], exports)
    yield Row("validate maps/, against tiled --export-map", ours.seconds, tiled.seconds, "s", 0.5)
    yield Row("memory of a validate process", ours.megabytes, None, "MB", 150)


def preview(scratch: Path) -> Iterator[Row]:
    pictures = [("tmxrasterizer", path, scratch / "map.png") for path in find_maps(BUNDLED_MAPS)]
    ours, tiled = race(
        [(*ARCADEGAMES, "preview", "--plain", BUNDLED_MAPS, "-o", scratch / "plain")], pictures
    )
    yield Row("preview --plain maps/, against tmxrasterizer", ours.seconds, tiled.seconds, "s", 1)


def growth(scratch: Path) -> Iterator[Row]:
    shutil.copytree(ASSETS, scratch / "copies/assets", ignore=shutil.ignore_patterns("source", "sounds"))
    for copy in range(10):
        shutil.copytree(BUNDLED_MAPS, scratch / f"copies/maps-{copy}")
    cases = {"maps": (scratch / "copies", scratch / "copies/maps-0")}
    makers: dict[str, Callable[[int], str]] = {
        "cells": lambda times: _mine(cells=6000 * times, candies=30),
        "candies and walls": lambda times: _mine(cells=6000, candies=100 * times),
        "pigeons": lambda times: _street(pigeons=100 * times),
    }
    for what, make in makers.items():
        cases[what] = scratch / f"{what} 10.tmx", scratch / f"{what} 1.tmx"
        for path, times in zip(cases[what], (10, 1), strict=True):
            path.write_text(make(times))
    for what, (large, usual) in cases.items():
        more, less = race([(*VALIDATE, large)], [(*VALIDATE, usual)], repeats=1)
        yield Row(f"validate, ten times the {what}: time", more.seconds, less.seconds, "s", 12)
        yield Row(f"validate, ten times the {what}: memory", more.megabytes, less.megabytes, "MB", 12)


def _object(kind: str, x: float, y: float, size: int = 0, **properties: float) -> str:
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    place = f'x="{x}" y="{y}" width="{size}" height="{size}"'
    return f'<object type="{kind}" {place}><properties>{listed}</properties></object>'


def _map(game: str, side: int, tile: int, objects: list[str], layers: str = "") -> str:
    numbered = (each.replace("<object", f'<object id="{number}"') for number, each in enumerate(objects, 1))
    return (
        f'<map orientation="orthogonal" width="{side}" height="{side}" '
        f'tilewidth="{tile}" tileheight="{tile}">'
        f'<properties><property name="game" value="{game}"/></properties>'
        f"{layers}<objectgroup>{''.join(numbered)}</objectgroup></map>"
    )


def _mine(cells: int, candies: int) -> str:
    """A field of one-tile pillars, with a small Wall object for each candy."""
    side, tile = math.isqrt(cells), 16
    data = ",".join(str(int(x % 10 == y % 10 == 5)) for y in range(side) for x in range(side))
    layers = (
        f'<tileset firstgid="1" name="rock" tilewidth="{tile}" tileheight="{tile}" tilecount="1" columns="0">'
        '<tile id="0"><properties><property name="solid" value="true"/></properties></tile></tileset>'
        f'<layer name="rock" width="{side}" height="{side}"><data encoding="csv">{data}</data></layer>'
    )
    width = side * tile
    objects = [
        _object("Hero", width * (0.2 + 0.6 * seat) // 160 * 160, width - 20, player=seat + 1)
        for seat in (0, 1)
    ]
    for number in range(candies):
        x, y = 20 + number * 37 % (width - 40), 160 * (1 + number % (width // 240))
        objects += [
            _object("Candy", x, y),
            _object("Wall", x // 160 * 160 + 76 + number % 9, y - 84, size=12),
        ]
    return _map("candy-rush", side, tile, objects, layers)


def _street(pigeons: int) -> str:
    """The pigeons hover clear of one end, so that it stays winnable."""
    flock = [
        _object("Pigeon", 300 + number * 7 % 880, 200, speed=0, drop_every=2) for number in range(pigeons)
    ]
    return _map("lucky-rat", 30, 40, [_object("Rat", 100, 1100), *flock])
