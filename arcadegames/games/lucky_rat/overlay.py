"""luckyRat's overlay: flight paths, droppings, shelter and toppings, beside a chart."""

import math
from collections.abc import Sequence

from arcadegames.drawing.chart import Key, Mark
from arcadegames.drawing.costumes import costume
from arcadegames.drawing.overlay import MOST_TAGS, Annotations, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, INK
from arcadegames.drawing.pen import Pen, faded, picture
from arcadegames.engine.geometry import Box, Point
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces import ASSETS, Awning, Pigeon
from arcadegames.games.lucky_rat.solver import Solution
from arcadegames.games.lucky_rat.timeline import Timeline

FLIGHT_COLORS = (GOLD, "#7fd8ff", "#ff9ad5", "#c4f06b", "#ffab70", "#c3a6ff", "#6ff0d0", "#ff8f8f", CREAM)
SOLID = "#ff40ff"
PIGEON_ROOM = Point(130, 90)
"""What a pigeon and its label take up."""
MOST_TRAILS = 160
MOST_PATH_POINTS = 600


def draw(level: Block, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend, places = (
        [Key(Mark.LINE, GOLD, "Flight path, one crossing"), Key(Mark.RING, GOLD, "Where it starts")],
        {},
    )
    solution = Solution(level) if simulate and len(level.rats) == 1 else None
    if solution:
        _draw_droppings(board, level)
        legend += [Key(Mark.DOT, CREAM, "Where a dropping lands"), *Timeline(panel, level, solution).draw()]
        for roof in level.sky.roofs:
            board.outline(roof.corners, SOLID)
        if level.sky.roofs:
            legend.append(Key(Mark.LINE, SOLID, "Solid: stops droppings"))
        places = _trouble_spots(level, solution)
    else:
        no_chart(panel)
    for awning in level.awnings:
        _draw_awning(board, awning)
    for rat in level.rats[:1]:
        street = level.street._replace(top=rat.at.y - 28, bottom=rat.at.y + 28)
        board.dashed(street.shared_with(level.box.grown(-2)), CREAM)
        legend.insert(2, Key(Mark.DASHES, CREAM, "Street"))
    for rat in level.rats:
        board.piece(rat, ASSETS.tile("pieces/rat"), rat.at)
    for topping in level.toppings:
        board.piece(topping, ASSETS.tile("pieces/topping"), topping.at)
    _draw_pigeons(board, level)
    for topping in level.toppings[:MOST_TAGS]:
        words = f"{topping.enter_at:g}–{topping.enter_at + topping.stay:g} s"
        board.tag(words, topping.at, GOLD, 30 * board.scale, prefer_below=True)
    for awning in level.awnings[:MOST_TAGS]:
        words = f"stops {awning.hits}" if awning.hits else "never tears"
        board.tag(words, awning.box.centre, CREAM, awning.box.height * board.scale / 2 + 4, prefer_below=True)
    return Annotations(legend, places)


def _trouble_spots(level: Block, solution: Solution) -> dict[str, Point]:
    stands, x = solution.best.last_stands, level.track.x
    xs = {}
    if not solution.route and stands:
        xs["unwinnable"] = x(max(stands.values()).place)
    elif not solution.unhit.ending:
        xs["no-perfect-run"] = x(solution.unhit.last_stands[0].place)
    elif span := solution.safe_span():
        xs["safe-spot"] = sum(span) / 2
    if solution.tightest:
        xs["tight-timing"] = x(solution.tightest.place)
    return {rule: Point(across, level.rat.at.y) for rule, across in xs.items()}


def _color(pigeon: int) -> str:
    return FLIGHT_COLORS[pigeon % len(FLIGHT_COLORS)]


def _draw_droppings(board: Pen, level: Block) -> None:
    droppings = some(level.sky.droppings, MOST_TRAILS)
    opacity = 0.55 - 0.3 * len(droppings) / MOST_TRAILS
    for dropping in droppings:
        moments = (dropping.born + (dropping.gone - dropping.born) * step / 16 for step in range(17))
        board.line(map(dropping.place, moments), faded(_color(dropping.pigeon), opacity), 1)
    for dropping in some(level.sky.droppings, 10 * MOST_TRAILS):
        x, y = dropping.place(dropping.gone)
        for radius, color in ((4, INK), (3, CREAM)):
            board.dot((x, min(y, level.sky.ground)), radius, color)


def _draw_awning(board: Pen, awning: Awning) -> None:
    if awning.draw:
        own = costume(awning)
        board.paste(own.stamp.frames[0] if own else picture(ASSETS.sprite("awning")), awning.box)
    else:
        board.outline(awning.points, CREAM)


def _draw_pigeons(board: Pen, level: Block) -> None:
    pigeons = some(list(enumerate(level.pigeons)), 2 * MOST_TAGS)
    flights = [_flight(pigeon, level) for _, pigeon in pigeons]
    for (index, _), flight in zip(pigeons, flights, strict=True):
        board.line(flight, _color(index), 2.5, inked=True)
        board.ring(flight[0], 7, _color(index))
    perches: list[Point] = []
    for (_, pigeon), flight in zip(pigeons, flights, strict=True):
        step = _clear_step(flight, perches, level.box)
        perches.append(flight[step])
        stand_in = ASSETS.tile("pieces/boss" if pigeon.big else "pieces/pigeon")
        board.piece(pigeon, stand_in, flight[step], mirror=flight[step + 1].x < flight[step].x)
    for (index, pigeon), at in zip(pigeons, perches, strict=True) if len(pigeons) <= MOST_TAGS else ():
        end = min(pigeon.leave_at, level.duration)
        stay = f" · {pigeon.enter_at:g}–{end:g} s" * (pigeon.enter_at > 0 or end < level.duration)
        board.tag(pigeon.label + stay, at, _color(index), (80 if pigeon.big else 30) * board.scale)


def _clear_step(flight: Sequence[Point], others: Sequence[Point], board: Box) -> int:
    """How far along to draw a pigeon. Many start half off the map, or on top of one another."""
    inside = board.grown(-PIGEON_ROOM.y / 2)

    def room(step: int) -> float:
        x, y = flight[step]
        apart = (max(abs(x - other.x) / PIGEON_ROOM.x, abs(y - other.y) / PIGEON_ROOM.y) for other in others)
        return min([1, *apart]) if inside.holds(x, y) else -1

    return max(range(len(flight) - 1), key=room)


def _flight(pigeon: Pigeon, level: Block) -> list[Point]:
    """To the far edge, or once along its path. Every crossing of a long stay would be a scribble."""
    ahead = level.width - pigeon.at.x if pigeon.speed > 0 else pigeon.at.x
    way = ahead if ahead > level.width / 2 else ahead + level.width
    if pigeon.circuit:
        way = pigeon.circuit[0].length
    crossing = way / abs(pigeon.speed) if pigeon.speed else pigeon.period
    seconds = max(0, min(crossing, min(pigeon.leave_at, level.duration) - pigeon.enter_at))
    steps = min(MOST_PATH_POINTS, 60 + math.ceil(32 * seconds / pigeon.period))
    return [pigeon.place(pigeon.enter_at + seconds * n / steps, level.width) for n in range(steps + 1)]
