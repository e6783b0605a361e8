"""The wires that show what each switch works, in play and in a preview."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point, merged
from arcadegames.levels.level import Area, Figure, Level, Piece, Spot, TimedSolids
from arcadegames.levels.timing import Schedule
from arcadegames.wiring.switch import Switch

WIRE_COLORS = (GOLD, "#c59bff", "#3dedc0", "#ff6b81", "#6f9bff")
"""None is a seat's."""
WIRES_A_SWITCH = 5
PLUG_GAP = 70
"""Things that lie nearer together than this share a wire."""


class Target(NamedTuple):
    """Something that comes and goes."""

    box: Box
    schedule: Schedule
    piece: Piece | None = None
    """None for art."""


class Wire(NamedTuple):
    end: Point
    makes_appear: bool
    target: Target


def switches_in(level: Level) -> list[Switch]:
    return [piece for piece in level.pieces() if isinstance(piece, Switch)]


def wire_color(level: Level, switch: Switch) -> str:
    return WIRE_COLORS[switches_in(level).index(switch) % len(WIRE_COLORS)]


def targets_in(level: Level) -> list[Target]:
    """Upright walls that touch, and that come and go together, are one target."""
    targets: list[Target] = []
    walls: defaultdict[Schedule, list[Piece]] = defaultdict(list)
    for piece in level.pieces():
        if piece.schedule and piece.is_solid and isinstance(piece, Area):
            walls[piece.schedule].append(piece)
        elif piece.schedule:
            targets += (Target(box, piece.schedule, piece) for box in _boxes(piece))
    for schedule, pieces in walls.items():
        boxes = merged(box for piece in pieces for box in _boxes(piece))
        targets += (Target(box, schedule, pieces[0]) for box in boxes)
    return [*targets, *(Target(art.box, art.schedule) for art in level.timed_art)]


def wires_of(switch: Switch, targets: list[Target]) -> list[Wire]:
    """To the nearest of the pieces that a switch works, or if it works only art, to that."""
    start = switch.box.centre
    linked = [
        Wire(target.box.nearest(*start), timing.appears_with == switch.id, target)
        for target in targets
        for timing in target.schedule
        if switch.id in timing.switches and target.piece is not switch
    ]
    to_pieces = [wire for wire in linked if wire.target.piece]
    wires: list[Wire] = []
    for wire in sorted(to_pieces or linked, key=lambda each: math.dist(each.end, start)):
        if not any(_can_share(wire, other) for other in wires):
            wires.append(wire)
        if len(wires) == WIRES_A_SWITCH:
            break
    return wires


def _can_share(wire: Wire, other: Wire) -> bool:
    """Each wall has a wire of its own, while a flock that comes and goes together has one for all."""
    is_flock = isinstance(wire.target.piece, Spot) and wire.target.schedule == other.target.schedule
    return is_flock or math.dist(wire.end, other.end) < PLUG_GAP


def _boxes(piece: Piece) -> Iterator[Box]:
    if isinstance(piece, TimedSolids):
        yield from (Box.around(outline.points) for outline in piece.outlines)
    elif isinstance(piece, Area | Figure):
        yield Box.around(piece.points)
    elif isinstance(piece, Spot):
        yield Box.centred(*piece.at, 40, 40)
