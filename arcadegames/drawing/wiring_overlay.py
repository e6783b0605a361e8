"""What `preview` draws of any game's switches, pickups and things that come and go."""

import math
from collections import defaultdict

from arcadegames.drawing.chart import Key, Mark
from arcadegames.drawing.costumes.costume import costume
from arcadegames.drawing.overlay import TAGS_SHOWN, some
from arcadegames.drawing.palette import CREAM
from arcadegames.drawing.pen import Pen, fitted
from arcadegames.drawing.sprites import SpriteFile
from arcadegames.drawing.wires import WIRE_COLORS, Target, switches_in, targets_in, wire_color, wires_of
from arcadegames.engine.geometry import Box
from arcadegames.levels.level import Level
from arcadegames.levels.timing import Schedule, Timing, switches_of
from arcadegames.limits import ROUND_SECONDS
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.switch import Switch

TIMED_COLOR = "#9fe8ff"
TAG_WIDTH = 320
BOXES_MARKED = 400


def draw_wiring(level: Level, board: Pen) -> list[Key]:
    """Returns the legend's entries for what it has drawn."""
    targets, switches = targets_in(level), switches_in(level)[:TAGS_SHOWN]
    pickups = [piece for piece in level.pieces() if isinstance(piece, BasePickup)][:TAGS_SHOWN]
    colors = {switch.id: wire_color(level, switch) for switch in switches}
    for target in some(targets, BOXES_MARKED):
        if target.box.overlaps(board.box):
            board.dashed(target.box, _color_of(target.schedule, colors))
    for switch in switches:
        _draw_wires(board, switch, targets, colors[switch.id])
    for switch in switches:
        _draw_switch(board, level, switch, colors[switch.id])
    for pickup in pickups:
        _draw_pickup(board, level, pickup)
    _tag_times(board, targets, colors)
    legend = [Key(Mark.DASHES, TIMED_COLOR, "Comes and goes")] if targets else []
    if switches:
        legend += [
            Key(Mark.RING, WIRE_COLORS[0], "Appears with a switch"),
            Key(Mark.CROSS, WIRE_COLORS[0], "Vanishes with it"),
        ]
    return legend


def _draw_wires(board: Pen, switch: Switch, targets: list[Target], color: str) -> None:
    for wire in wires_of(switch, targets):
        board.line([switch.box.centre, wire.end], color, 2.5, inked=True)
        (board.ring if wire.makes_appear else board.cross)(wire.end, 7, color)


def _draw_switch(board: Pen, level: Level, switch: Switch, color: str) -> None:
    box = switch.box
    board.outline(box.corners, color)
    if switch.draw:
        name, columns = ("key", 1) if switch.is_key else ("switch", 2)
        _draw_piece(board, level, switch, name, columns, 0)
    words = ["key" if switch.is_key else switch.kind.value] if switch.presses else []
    if switch.presses > 1:
        words.append(f"{switch.presses} presses")
    if switch.at_score:
        words.append(f"at score {switch.at_score}")
    if switch.lasts:
        words.append(f"for {switch.lasts:g} s")
    if not switch.draw:
        words.append("hidden")
    gap = box.height * board.scale / 2 + 4
    board.tag(f"{switch.label}: {', '.join(words) or 'never on'}", box.centre, color, gap, prefer_below=True)


def _draw_pickup(board: Pen, level: Level, pickup: BasePickup) -> None:
    _draw_piece(board, level, pickup, "pickups", len(pickup.effects), pickup.effects.index(pickup.effect))
    back = f", back after {pickup.returns_after:g} s" if pickup.returns_after else ""
    words = f"{pickup.effect} for {pickup.lasts:g} s{back}"
    board.tag(words, pickup.box.centre, CREAM, 30 * board.scale, prefer_below=True)


def _draw_piece(
    board: Pen, level: Level, piece: Switch | BasePickup, name: str, columns: int, cell: int
) -> None:
    sprite = SpriteFile.of(level, name)
    if costume(piece):
        board.piece(piece, sprite.path, piece.box.centre)
    else:
        board.stand(sprite.cells(columns, density=1)[cell], piece.box.centre)


def _tag_times(board: Pen, targets: list[Target], colors: dict[int, str]) -> None:
    """One tag for each schedule, on the one of its things that is nearest to their middle."""
    together: defaultdict[Schedule, list[Target]] = defaultdict(list)
    for target in targets:
        together[target.schedule].append(target)
    for schedule, things in some(list(together.items()), TAGS_SHOWN):
        middle = Box.around(each.box.centre for each in things).centre
        box = min((each.box for each in things), key=lambda box: math.dist(box.centre, middle))
        words = fitted("; ".join(map(in_words, schedule)), 13, TAG_WIDTH)
        gap = min(box.height * board.scale / 2, 60) + 4
        board.tag(words, board.box.nearest(*box.centre), _color_of(schedule, colors), gap)


def _color_of(schedule: Schedule, colors: dict[int, str]) -> str:
    return next((colors[switch] for switch in sorted(switches_of(schedule)) if switch in colors), TIMED_COLOR)


def in_words(timing: Timing) -> str:
    """As in "2–5 s, every 8 s, with #7, unless #9", where the numbers are those of switches."""
    words = []
    if timing.leave_at < ROUND_SECONDS:
        words.append(f"{timing.enter_at:g}–{timing.leave_at:g} s")
    elif timing.enter_at:
        words.append(f"from {timing.enter_at:g} s")
    if timing.repeat_every:
        words.append(f"every {timing.repeat_every:g} s")
    if timing.appears_with is not None:
        words.append(f"with #{timing.appears_with}")
    if timing.vanishes_with is not None:
        words.append(f"unless #{timing.vanishes_with}")
    return ", ".join(words)
