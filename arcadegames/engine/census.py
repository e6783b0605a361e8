"""Whether a map has the right number of each class."""

from collections.abc import Iterator, Sequence
from typing import Any

from arcadegames.engine.declare import Slot, slots
from arcadegames.engine.findings import Finding
from arcadegames.engine.level import Level
from arcadegames.engine.text import one_of


def shortages(level: Level, slot: Slot) -> Iterator[Finding]:
    pieces, name = getattr(level, slot.name), slot.piece.__name__
    help_ = f"drag in the {name} template, or set an object's Class to {name}"
    if not slot.per_player:
        serving = [slot, *(other for other in slots(type(level)) if other.name in slot.or_else)]
        if sum(len(getattr(level, each.name)) for each in serving) < slot.at_least:
            names = one_of(each.piece.__name__ for each in serving)
            yield level.finding("missing-object", f"the map has no {names}", help_)
    elif len(pieces) < level.seats:  # With enough pieces, a seat left empty is the fault of a double.
        empty = one_of(str(player) for player in _empty_seats(level, pieces))
        yield level.finding(
            "missing-object", f"the map has no {name} for player {empty}", f'{help_}, and set its "player"'
        )


def surpluses(level: Level, slot: Slot) -> Iterator[Finding]:
    pieces, name = getattr(level, slot.name), slot.piece.__name__
    if slot.per_player:
        empty = _empty_seats(level, pieces)
        seated: dict[int, Any] = {}
        for piece in pieces:
            first = seated.setdefault(piece.player, piece)
            if first is not piece:
                yield piece.finding(
                    "duplicate-object",
                    f"{first.label} and {piece.label} are both player {piece.player}",
                    f'set "player" to {empty.pop(0)} on one of them' if empty else "delete one of them",
                )
    elif slot.at_most is not None:
        for piece in pieces[slot.at_most :]:
            yield piece.finding(
                "duplicate-object",
                f"{piece.label} is one too many: the map already has {pieces[0].label}",
                f"keep one {name} and delete the other",
            )


def _empty_seats(level: Level, pieces: Sequence[Any]) -> list[int]:
    return sorted(set(range(1, level.seats + 1)) - {piece.player for piece in pieces})
