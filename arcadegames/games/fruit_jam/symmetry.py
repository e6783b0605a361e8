"""Whether a beach is its own mirror image, so that what holds for one seat holds for the other."""

import dataclasses
from collections.abc import Hashable

from arcadegames.engine.geometry import Box, Point, Polyline
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.games.fruit_jam.outlines import sides
from arcadegames.games.fruit_jam.pieces import Flag
from arcadegames.levels.declare import PlayerNumber, field_types
from arcadegames.levels.level import Figure, Piece


def is_mirrored(level: Beach) -> bool:
    """On every tick of every round. Every field of every piece counts, so only one that a mirror changes
    needs a mention here."""

    def seen(value: object, flip: bool) -> Hashable:
        match value:
            case Point(x, y):
                return round(level.width - x if flip else x, 1), round(y, 1)
            case Box():
                return seen(value.corners, flip)
            case Polyline():
                return value.closed, seen(tuple(sides(value)), flip)
            case tuple():
                return frozenset(seen(each, flip) for each in value)
            case Piece():
                names = (field.name for field in dataclasses.fields(value) if field.compare)
                return type(value), *(seen_field(value, name, flip) for name in names)
            case _:
                return value

    def seen_field(piece: Piece, name: str, flip: bool) -> Hashable:
        value = getattr(piece, name)
        if name == "points" and isinstance(piece, Figure):
            return seen(Polyline(piece.points, piece.closed), flip)
        if name == "path" and value:  # The order of its points is the way that it is travelled.
            return value.closed, *(seen(point, flip) for point in value.points)
        if flip and name == "spin":
            return -float(value)
        is_player = field_types(type(piece))[name] is PlayerNumber
        return 3 - value if is_player and flip else seen(value, flip)

    if level.wind or level.gust:
        return False
    pieces = (piece for piece in level.pieces() if not isinstance(piece, Flag))
    layout = (*pieces, *level.solids, *level.solid_shapes)
    return seen(layout, flip=False) == seen(layout, flip=True)


def seats_are_alike(level: Beach) -> bool:
    """Over a whole round. Each gust is followed by its opposite, so gusts favour nobody."""
    return is_mirrored(dataclasses.replace(level, gust=0))
