"""Candy Rush's hardest levels."""

import random
from collections.abc import Callable

from arcadegames import limits
from benchmarks.maps import object_layer, piece, properties

SIDE = 8160


def _mine(
    side: int,
    objects: list[str],
    rock: Callable[[int, int], bool] | None = None,
    cell: int = 32,
    /,
    **values: object,
) -> str:
    """A square map, with four heroes along the bottom after the other objects."""
    cells, tile = side // cell, f'tilewidth="{cell}" tileheight="{cell}"'
    heroes = [piece("Hero", side * (0.3 + 0.13 * seat), side - 20, player=seat + 1) for seat in range(4)]
    layer = ""
    if rock:
        data = ",".join(
            str(int(y < cells - 64 / cell and rock(x, y))) for y in range(cells) for x in range(cells)
        )
        layer = (
            f'<tileset firstgid="1" name="rock" {tile} tilecount="1" columns="0">'
            f'<tile id="0">{properties({"solid": "true"})}</tile></tileset>'
            f'<layer name="rock" width="{cells}" height="{cells}"><data encoding="csv">{data}</data></layer>'
        )
    return (
        f'<map orientation="orthogonal" width="{cells}" height="{cells}" {tile}>'
        f"{properties({'game': 'candy-rush'} | values)}{layer}"
        f"{object_layer(objects + heroes)}</map>"
    )


def _strewn(kind: str, count: int, side: int, /, **values: object) -> list[str]:
    dice = random.Random(1)
    return [
        piece(kind, dice.randrange(20, side - 20), dice.randrange(20, side * 7 // 10), **values)
        for _ in range(count)
    ]


def _wiring(side: int) -> list[str]:
    """The switches come first, so that their ids count from 1."""
    switches = [
        piece("Switch", side * (n + 1) / 18, side * 0.8, (40, 40), kind="toggle")
        for n in range(limits.SWITCHES)
    ]
    walls = [
        piece(
            "Wall",
            side * n / 32,
            side * 0.72,
            (side / 32, 20),
            vanishes_with=n % limits.SWITCHES + 1,
            leave_at=1 + n / 10,
            repeat_every=3 + n / 7,
        )
        for n in range(32)
    ]
    return [*switches, *walls, *_strewn("Pickup", limits.PICKUPS, side, returns_after=2)]


def _maze(cells: int) -> Callable[[int, int], bool]:
    """Each corridor cell opens to its right or below, so all of it leads to the bottom."""
    return lambda x, y: (
        (x % 2 and y % 2 == 1)
        or (
            (x + y) % 2 == 1 and x < cells - 1 and random.Random(x // 2 * 1000 + y // 2).randrange(2) == x % 2
        )
    )


def cases() -> dict[str, str]:
    dice, caves = random.Random(2), _strewn("Cave", 8, SIDE)
    slabs = [piece("Wall", n / 3 - 100, n - 100, (SIDE - 1000, 2000)) for n in range(3000)]
    lines = [piece("Wall", *((n, 0, (1, 4000)) if n % 2 else (0, n, (SIDE, 1)))) for n in range(3000)]
    stairs = [piece("Wall", 200 + n % 100 * 75 + n / 99, 200 + n / 2.5, (9, 9)) for n in range(9900)]
    machines = [
        *(piece("Tunnel", 40 + 17 * n, 60 + 90 * (n % 9), to=(n + 7) % 64 + 1) for n in range(64)),
        *(
            piece("Conveyor", 9 * n, 7 * n, (600, 400), direction=("up", "left", "down")[n % 3])
            for n in range(64)
        ),
        *(piece("Cart", 10, 12 * n, points="0,0 700,9", speed=100 + 9 * n) for n in range(64)),
    ]
    rubble = {(x, y) for x in range(255) for y in range(255) if dice.random() < 0.3}
    specks = {
        (x + dice.randrange(3), y + dice.randrange(3)) for x in range(9, 999, 7) for y in range(9, 985, 7)
    }
    return {
        "2,000 candies": _mine(1216, _strewn("Candy", 2000, 1216)),
        "2,000 fast candies for 600 s": _mine(
            1216, _strewn("Candy", 2000, 1216), candy_speed=1200, time_limit=600
        ),
        "2,000 candies round the spawns": _mine(
            1216, [*_strewn("Candy", 2000, 1216), piece("CandyField", 0, 0, (1216, 1216))], time_limit=600
        ),
        "2,000 caves under 3,000 map-sized walls": _mine(
            SIDE, [*slabs, *_strewn("Cave", 2000, 4000, count=1)]
        ),
        "3,000 map-long walls that cross": _mine(SIDE, [*lines, *caves]),
        "9,900 walls in staircases": _mine(SIDE, [*stairs, *caves]),
        "65,000 cells of pillars": _mine(SIDE, caves, lambda x, y: x % 2 == y % 2 == 1),
        "65,000 cells of maze": _mine(SIDE, caves, _maze(255)),
        "65,000 cells of rubble, 2,000 caves": _mine(
            SIDE, _strewn("Cave", 2000, SIDE, count=1), lambda *cell: cell in rubble
        ),
        "64 tunnels, conveyors and carts": _mine(
            1216, [*machines, *_strewn("Cave", 20, 1216, count=100)], dash=True
        ),
        f"{limits.SWITCHES} switches, {limits.PICKUPS} pickups and 32 timed walls": _mine(
            1216, [*_wiring(1216), *_strewn("Cave", 8, 1216)], dash=True
        ),
        "the same wiring in 65,000 cells of pillars": _mine(
            SIDE, [*_wiring(SIDE), *caves], lambda x, y: x % 2 == y % 2 == 1
        ),
        "19,800 specks of rock": _mine(SIDE, caves, lambda x, y: (x, y) in specks, 8),
        "32,000 solid boxes": _mine(SIDE, caves, lambda x, y: (x + y) % 2 == 0),
    }
