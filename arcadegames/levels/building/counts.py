"""Whether a map has the right number of each class."""

from collections.abc import Iterator
from typing import Any

from arcadegames.engine.checks import DUPLICATE_OBJECT, MISSING_OBJECT
from arcadegames.engine.findings import Finding
from arcadegames.levels.declare import Slot, slots
from arcadegames.levels.level import Level
from arcadegames.text import one_of


def shortages(level: Level, slot: Slot) -> Iterator[Finding]:
    pieces, name = getattr(level, slot.name), slot.piece.__name__
    help_ = f"drag in the {name} template, or set an object's Class to {name}"
    if not slot.seated_by:
        serving = [slot, *(other for other in slots(type(level)) if other.name in slot.or_else)]
        if sum(len(getattr(level, each.name)) for each in serving) < slot.at_least:
            names = one_of(each.piece.__name__ for each in serving)
            yield level.finding(MISSING_OBJECT, f"the map has no {names}", help_)
    elif len(pieces) < _seats_wanted(level, slot):  # With enough pieces, an empty seat is a double's fault.
        empty = one_of(str(player) for player in _empty_seats(level, slot))
        yield level.finding(
            MISSING_OBJECT,
            f"the map has no {name} for player {empty}",
            f'{help_}, and set its "{slot.seated_by}"',
        )


def surpluses(level: Level, slot: Slot) -> Iterator[Finding]:
    pieces, name = getattr(level, slot.name), slot.piece.__name__
    if slot.seated_by:
        empty = _empty_seats(level, slot)
        seated: dict[int, Any] = {}
        for piece in pieces:
            first = seated.setdefault(slot.player_of(piece), piece)
            if first is not piece:
                yield piece.finding(
                    DUPLICATE_OBJECT,
                    f"{first.label} and {piece.label} are both player {slot.player_of(piece)}",
                    f'set "{slot.seated_by}" to {empty.pop(0)} on one of them'
                    if empty
                    else "delete one of them",
                )
    elif slot.at_most is not None:
        for piece in pieces[slot.at_most :]:
            yield piece.finding(
                DUPLICATE_OBJECT,
                f"{piece.label} is one too many: the map already has {pieces[0].label}",
                f"keep one {name} and delete the other",
            )


def _seats_wanted(level: Level, slot: Slot) -> int:
    """The seats are filled from the first, so a piece for player 4 needs one for player 3."""
    return max([level.seats, *map(slot.player_of, getattr(level, slot.name))])


def _empty_seats(level: Level, slot: Slot) -> list[int]:
    taken = set(map(slot.player_of, getattr(level, slot.name)))
    return [player for player in range(1, _seats_wanted(level, slot) + 1) if player not in taken]
