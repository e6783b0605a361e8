"""Whether a beach is its own mirror image, so that what holds for one seat holds for the other."""

import dataclasses
from collections.abc import Hashable

from arcadegames.engine.declare import PlayerNumber, field_types
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.level import Piece
from arcadegames.games.fruit_jam.level import Beach


def is_mirrored(level: Beach) -> bool:
    """Every field of every piece counts, so a new property needs no mention here."""

    def seen(value: object, flip: bool) -> Hashable:
        match value:
            case Point(x, y):
                return round(level.width - x if flip else x, 1), round(y, 1)
            case Box():
                return seen(value.corners, flip)
            case tuple():
                return frozenset(seen(each, flip) for each in value)
            case Piece():
                names = (field.name for field in dataclasses.fields(value) if field.compare)
                return type(value), *(seen_field(value, name, flip) for name in names)
            case _:
                return value

    def seen_field(piece: Piece, name: str, flip: bool) -> Hashable:
        value = getattr(piece, name)
        is_player = field_types(type(piece))[name] is PlayerNumber
        return 3 - value if is_player and flip else seen(value, flip)

    layout = (*level.pieces(), *level.solids)
    return not level.wind and seen(layout, flip=False) == seen(layout, flip=True)
