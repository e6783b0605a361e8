"""Candy Rush's pieces, rounds and walk sheets, each in a line."""

from PIL import Image, ImageDraw

from arcadegames.engine.directions import Direction
from arcadegames.engine.geometry import Point, Polyline
from arcadegames.games.candy_rush.pieces.cart import Cart
from arcadegames.games.candy_rush.pieces.conveyor import Conveyor
from arcadegames.games.candy_rush.pieces.tunnel import Tunnel
from arcadegames.games.candy_rush.world.swarm import COLORS
from tests.support.levels import area, mine, start

FOUR = ((100, 360), (500, 360), (200, 360), (400, 360))
INKS = {
    "up": (255, 0, 255),
    "right": (0, 255, 255),
    "down": (255, 0, 0),
    "left": (0, 0, 255),
    "-": (90, 90, 90),
}


def laid_out(edible, poison=(), seed=0, handicaps=(), **values):
    """A round of every hero, with still candies of a known kind."""
    level = mine([*edible, *poison], candy_speed=0.0, colors=1, **values)
    round_ = start(level, seed, level.max_seats, handicaps)
    for candy in round_.candies[len(edible) :]:
        candy.color = (round_.edible + 1) % COLORS
        round_.edible_left -= 1
        round_.edible_out -= 1
    return round_


def cart(*points, closed=False, at=None, speed=300.0):
    path = Polyline(tuple(Point(*point) for point in points), closed)
    return Cart(at=Point(*at or points[0]), path=path, speed=speed)


def belt(direction, *box, speed=120.0):
    return Conveyor(box=area(*box), direction=Direction(direction), speed=speed)


def tunnel_pair(a, b, both_ways=True):
    return Tunnel(at=Point(*a), to=Point(*b)), Tunnel(at=Point(*b), to=Point(*a) if both_ways else None)


def walk_sheet(columns, facings, cell=(16, 16)):
    """Each frame is a block in its facing's ink, with its column in the alpha: 255 less ten for each."""
    (width, height), rows = cell, facings.split()
    sheet = Image.new("RGBA", (columns * width, len(rows) * height))
    for row, facing in enumerate(rows):
        for column in range(columns):
            box = area(column * width, row * height, width - 1, height - 1).grown(-3)
            ImageDraw.Draw(sheet).rectangle(box, (*INKS[facing], 255 - 10 * column))
    return sheet
