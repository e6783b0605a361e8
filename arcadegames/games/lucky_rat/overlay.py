"""luckyRat's overlay: flight paths, and a chart of street against time with the danger and the safe route."""

import functools
import itertools
import math
import operator
from collections.abc import Sequence

from PIL import Image

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.overlay import MOST_TAGS, Annotations, heading, no_chart, some
from arcadegames.drawing.pen import GREEN, Pen, faded, picture
from arcadegames.engine.art import CREAM, GOLD, INK, RED
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.level import ASSETS, Block
from arcadegames.games.lucky_rat.pieces import Awning, Pigeon
from arcadegames.games.lucky_rat.proof import Solution
from arcadegames.tiled import stamp

FLIGHT_COLORS = (GOLD, "#7fd8ff", "#ff9ad5", "#c4f06b", "#ffab70", "#c3a6ff", "#6ff0d0", "#ff8f8f", CREAM)
REACHABLE = "#27504f"
PIGEON_ROOM = Point(130, 90)
"""What a pigeon and its label take up."""
MOST_TRAILS = 160
MOST_PATH_POINTS = 600
DANGER_PIXELS = 3
"""A dropping is low enough to hit for only a few ticks, which would be too thin to see."""


def draw(level: Block, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend, places = (
        [Key(Mark.LINE, GOLD, "Flight path, one crossing"), Key(Mark.RING, GOLD, "Where it starts")],
        {},
    )
    solution = Solution(level) if simulate and len(level.rats) == 1 else None
    if solution:
        _draw_droppings(board, level)
        legend += [Key(Mark.DOT, CREAM, "Where a dropping lands"), *_draw_chart(panel, level, solution)]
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
        board.actor(ASSETS.tile("pieces/rat"), rat.at)
    _draw_pigeons(board, level)
    for awning in level.awnings[:MOST_TAGS]:
        words = f"stops {awning.hits}" if awning.hits else "never tears"
        board.tag(words, awning.box.centre, CREAM, awning.box.height * board.scale / 2 + 4, prefer_below=True)
    return Annotations(legend, places)


def _trouble_spots(level: Block, solution: Solution) -> dict[str, Point]:
    xs = {}
    if not solution.route:
        _, xs["unwinnable"] = solution.last_stand(solution.layers[-1])
    elif solution.best_slices < level.slices:
        _, xs["no-perfect-run"] = solution.last_stand(solution.layers[0])
    elif span := solution.safe_span():
        xs["safe-spot"] = sum(span) / 2
    return {rule: Point(x, level.rat.at.y) for rule, x in xs.items()}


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
        own = awning.origin and stamp(awning.origin)
        board.paste(own.frames[0] if own else picture(ASSETS.sprite("awning")), awning.box)
    else:
        board.outline(awning.points, CREAM)


def _draw_pigeons(board: Pen, level: Block) -> None:
    pigeons = some(list(enumerate(level.pigeons)), 2 * MOST_TAGS)
    flights = [_flight(pigeon, level) for _, pigeon in pigeons]
    for (index, pigeon), flight in zip(pigeons, flights, strict=True):
        board.line(flight, _color(index), 2.5, inked=True)
        board.ring(pigeon.at, 7, _color(index))
    perches: list[Point] = []
    for flight in flights:
        step = _clear_step(flight, perches, level.box)
        perches.append(flight[step])
        board.actor(ASSETS.tile("pieces/pigeon"), flight[step], mirror=flight[step + 1].x < flight[step].x)
    for (index, pigeon), at in zip(pigeons, perches, strict=True) if len(pigeons) <= MOST_TAGS else ():
        end = min(pigeon.leave_at, level.duration)
        stay = f" · {pigeon.enter_at:g}–{end:g} s" * (pigeon.enter_at > 0 or end < level.duration)
        board.tag(pigeon.label + stay, at, _color(index), 30 * board.scale)


def _clear_step(flight: Sequence[Point], others: Sequence[Point], board: Box) -> int:
    """How far along to draw a pigeon. Many start half off the map, or on top of one another."""
    inside = board.grown(-PIGEON_ROOM.y / 2)

    def room(step: int) -> float:
        x, y = flight[step]
        apart = (max(abs(x - other.x) / PIGEON_ROOM.x, abs(y - other.y) / PIGEON_ROOM.y) for other in others)
        return min([1, *apart]) if inside.holds(x, y) else -1

    return max(range(len(flight) - 1), key=room)


def _flight(pigeon: Pigeon, level: Block) -> list[Point]:
    """From its spot to the far edge. Every crossing of a long stay would be a scribble."""
    ahead = level.width - pigeon.at.x if pigeon.speed > 0 else pigeon.at.x
    way = ahead if ahead > level.width / 2 else ahead + level.width
    crossing = way / abs(pigeon.speed) if pigeon.speed else pigeon.period
    seconds = max(0, min(crossing, min(pigeon.leave_at, level.duration) - pigeon.enter_at))
    steps = min(MOST_PATH_POINTS, 60 + math.ceil(32 * seconds / pigeon.period))
    return [pigeon.place(pigeon.enter_at + seconds * n / steps, level.width) for n in range(steps + 1)]


def _draw_chart(panel: Pen, level: Block, solution: Solution) -> list[Key]:
    caption = "Across is where the rat stands, in px; time runs down. The rat is hit wherever it meets red."
    heading(panel, "Street against time", caption)
    track, box = level.track, Box(62, 100, panel.box.width - 26, panel.box.height - 40)
    chart = Chart(
        panel, box, Span(track.x(-0.5), track.x(track.last + 0.5)), Span(0, solution.end * TICK, " s")
    )
    chart.ground()
    panel.tint(_mask(solution.layers[0].exposed, track.last + 1, box, 0), REACHABLE, box)
    chart.mark_across(6)
    chart.mark_down(8)
    panel.tint(_mask(solution.danger, track.last + 1, box, DANGER_PIXELS), RED, box)
    keys = [Key(Mark.PATCH, RED, "Danger"), Key(Mark.PATCH, REACHABLE, "Within reach, unhit")]
    if not solution.route:
        return keys + _draw_last_stands(chart, solution)
    route = [chart.at(track.x(place), tick * TICK) for tick, place in enumerate(solution.route)]
    panel.line(route, GREEN, 2.5, inked=True)
    for tick in solution.played()[1]:
        panel.ring(route[tick], 8, CREAM)
    if solution.best_slices < level.slices:
        return [*keys, Key(Mark.LINE, GREEN, "Best route"), Key(Mark.RING, CREAM, "It loses a slice")]
    return [*keys, Key(Mark.LINE, GREEN, "Safe route")]


def _draw_last_stands(chart: Chart, solution: Solution) -> list[Key]:
    *earlier, (tick, x) = map(solution.last_stand, solution.layers)
    end = chart.at(x, tick * TICK)
    chart.pen.rectangle(
        chart.box._replace(top=min(end.y + DANGER_PIXELS, chart.box.bottom)), faded(INK, 0.65)
    )
    for when, where in earlier:
        chart.pen.ring(chart.at(where, when * TICK), 8, CREAM)
    chart.pen.cross(end, 9, CREAM)
    chart.pen.tag(f"No path lasts past {tick * TICK:.1f} s", end, CREAM, 18, prefer_below=True)
    keys = [Key(Mark.RING, CREAM, "Every path has lost another slice")] * bool(earlier)
    return [*keys, Key(Mark.CROSS, CREAM, "The last path dies")]


def _mask(by_tick: Sequence[int], places: int, box: Box, thickness: int) -> Image.Image:
    """Bit sets of places as a picture, with time running down."""
    mask = Image.new("L", (round(box.width), round(box.height)))
    starts = [row * (len(by_tick) - 1) / mask.height for row in range(mask.height + 1)]
    more = max(0, thickness - 1) * starts[1] / 2
    for row, (start, end) in enumerate(itertools.pairwise(starts)):
        members = functools.reduce(operator.or_, by_tick[max(0, round(start - more)) : round(end + more) + 1])
        bits = Image.frombytes("1", (places, 1), members.to_bytes(places // 8 + 1, "little"), "raw", "1;R")
        mask.paste(bits.convert("L").resize((mask.width, 1), Image.Resampling.BOX), (0, row))
    return mask
