"""What `preview` draws over a street: flights, droppings, shelter and toppings, beside a chart of routes."""

import math
from collections.abc import Iterable, Iterator, Sequence

from PIL import Image, ImageDraw

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.costumes.costume import costume
from arcadegames.drawing.overlay import TAGS_SHOWN, Annotations, heading, no_chart, some
from arcadegames.drawing.palette import CREAM, GOLD, INK, RED
from arcadegames.drawing.pen import GREEN, Pen, faded, picture
from arcadegames.engine.budget import Budget
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.events import Appeared, Hit
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof.reach import Reach
from arcadegames.games.lucky_rat.proof.routes import played
from arcadegames.games.lucky_rat.proof.search import STEPS
from arcadegames.games.lucky_rat.proof.solution import Solution
from arcadegames.games.lucky_rat.proof.sweep import Outlook
from arcadegames.games.lucky_rat.proof.toppings import ToppingSearch
from arcadegames.games.lucky_rat.proof.trials import Trail, Trials, can_be_changed, prospects_of
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.world.overhead import roofs_of
from arcadegames.games.lucky_rat.world.sky import Danger, Sky, fullest_sky, sky_of
from arcadegames.games.lucky_rat.world.stays import stays_by_clock
from arcadegames.games.lucky_rat.world.track import Edges, runs_of
from arcadegames.games.lucky_rat.world.traits import Drops, Feeds, Shelters
from arcadegames.levels.traits import Hurts

FLIGHT_COLORS = (GOLD, "#7fd8ff", "#ff9ad5", "#c4f06b", "#ffab70", "#c3a6ff", "#6ff0d0", "#ff8f8f", CREAM)
SOLID, REACHABLE, TIGHTEST = "#ff40ff", "#27504f", "#7fd8ff"
FLIER_ROOM = Point(130, 90)
"""What a pigeon and its label take up."""
TRAILS_DRAWN, POINTS_A_FLIGHT = 160, 600
DANGER_PIXELS = 3
"""A dropping is low enough to hit for only a few ticks, which would be too thin to see on the chart."""
COMFORTABLE_MARGIN_MS = 80


def draw(level: Block, board: Pen, panel: Pen, *, simulate: bool) -> Annotations:
    legend = [Key(Mark.LINE, GOLD, "Flight path, one crossing"), Key(Mark.RING, GOLD, "Where it starts")]
    if level.rats:
        legend.append(Key(Mark.DASHES, CREAM, "Street"))
    if simulate and len(level.rats) == 1:
        _draw_droppings(board, fullest_sky(level))
        legend += [Key(Mark.DOT, CREAM, "Where a dropping lands"), *Timeline(panel, level).draw()]
        if roofs := roofs_of(level):
            legend.append(Key(Mark.LINE, SOLID, "Solid: stops droppings"))
        for roof in roofs:
            board.outline(roof.box.corners, SOLID)
    else:
        no_chart(panel)
    shelters, toppings, hazards = level.traits(Shelters), level.traits(Feeds), level.traits(Hurts)
    for shelter in shelters:
        _draw_shelter(board, shelter)
    for hazard in hazards:
        board.outline(hazard.box_on(0).corners, RED)
    if hazards:
        legend.append(Key(Mark.LINE, RED, "Hurts to touch"))
    _draw_rats(board, level)
    for topping in toppings:
        assert topping.piece
        board.piece(topping.piece, topping.picture, topping.at)
    _draw_fliers(board, level)
    for topping in toppings[:TAGS_SHOWN]:
        board.tag(f"for {topping.stay:g} s", topping.at, GOLD, 30 * board.scale, prefer_below=True)
    for shelter in shelters[:TAGS_SHOWN]:
        words, box = f"stops {shelter.hits}" if shelter.hits else "never tears", shelter.box
        board.tag(words, box.centre, CREAM, box.height * board.scale / 2 + 4, prefer_below=True)
    return Annotations(legend)


def _color(dropper: int) -> str:
    return FLIGHT_COLORS[dropper % len(FLIGHT_COLORS)]


def _draw_droppings(board: Pen, sky: Sky) -> None:
    droppings = some(sky.droppings, TRAILS_DRAWN)
    opacity = 0.55 - 0.3 * len(droppings) / TRAILS_DRAWN
    for dropping in droppings:
        moments = (dropping.born + (dropping.gone - dropping.born) * step / 16 for step in range(17))
        board.line(map(dropping.place, moments), faded(_color(dropping.dropper), opacity), 1)
    for dropping in some(sky.droppings, 10 * TRAILS_DRAWN):
        x, y = dropping.place(dropping.gone)
        for radius, color in ((4, INK), (3, CREAM)):
            board.dot((x, min(y, sky.track.ground)), radius, color)


def _draw_shelter(board: Pen, shelter: Shelters) -> None:
    if shelter.piece and shelter.picture:
        own = costume(shelter.piece)
        board.paste(own.walk().standing.frames[0] if own else picture(shelter.picture), shelter.box)
    else:
        board.outline(shelter.outline.points, CREAM)


def _draw_rats(board: Pen, level: Block) -> None:
    if level.rats:
        street = level.street._replace(top=level.rat.at.y - 28, bottom=level.rat.at.y + 28)
        board.dashed(street.shared_with(level.box.grown(-2)), CREAM)
    for rat in level.rats:
        board.piece(rat, rat.stand_ins[0], rat.at)


def _draw_fliers(board: Pen, level: Block) -> None:
    """The pieces that drop, each on the line of its flight."""
    fliers = some(list(enumerate(level.traits(Drops))), 2 * TAGS_SHOWN)
    flights = [_flight(drops, level) for _, drops in fliers]
    for (number, _), flight in zip(fliers, flights, strict=True):
        board.line(flight, _color(number), 2.5, inked=True)
        board.ring(flight[0], 7, _color(number))
    perches: list[Point] = []
    for (number, drops), flight in zip(fliers, flights, strict=True):
        assert drops.piece
        step = _roomiest_step(flight, perches, level.box)
        perch = flight[step]
        perches.append(perch)
        board.piece(drops.piece, drops.picture, perch, mirror=flight[step + 1].x < perch.x)
        if len(fliers) <= TAGS_SHOWN:
            words = drops.piece.label
            enters, leaves = drops.rhythm.enter_at, min(drops.rhythm.leave_at, level.duration)
            if not drops.schedule and (enters > 0 or leaves < level.duration):
                words += f" · {enters:g}–{leaves:g} s"
            board.tag(words, perch, _color(number), (80 if drops.is_announced else 30) * board.scale)


def _flight(drops: Drops, level: Block) -> list[Point]:
    """One crossing. Every crossing of a long stay would be a scribble."""
    enters, leaves = drops.rhythm.enter_at, min(drops.rhythm.leave_at, level.duration)
    seconds = max(0, min(drops.crossing_seconds(level.width), leaves - enters))
    steps = min(POINTS_A_FLIGHT, 60 + math.ceil(30 * seconds))
    return [drops.place(seconds * step / steps, level.width) for step in range(steps + 1)]


def _roomiest_step(flight: Sequence[Point], others: Sequence[Point], board: Box) -> int:
    """How far along its flight to draw a piece. Many start half off the map, or on top of one another."""
    inside = board.grown(-FLIER_ROOM.y / 2)

    def room(step: int) -> float:
        x, y = flight[step]
        apart = (max(abs(x - other.x) / FLIER_ROOM.x, abs(y - other.y) / FLIER_ROOM.y) for other in others)
        return min([1, *apart]) if inside.holds(x, y) else -1

    return max(range(len(flight) - 1), key=room)


class Timeline:
    """The chart of street against time, with the danger, the toppings and the routes."""

    def __init__(self, panel: Pen, level: Block) -> None:
        self._panel, self._level, self._sky = panel, level, sky_of(level)
        self._budget = Budget(STEPS)
        across = Span(self._x(-0.5), self._x(self._sky.track.last + 0.5))
        box = Box(62, 100, panel.box.width - 26, panel.box.height - 40)
        self._chart = Chart(panel, box, across, Span(0, self._sky.last_tick * TICK, " s"))

    def draw(self) -> list[Key]:
        panel, chart = self._panel, self._chart
        caption = (
            "Across is where the rat stands, in px; time runs down. The rat is hit wherever it meets red."
        )
        heading(panel, "Street against time", caption)
        chart.ground()
        if can_be_changed(self._level, prospects_of(self._level)):
            return self._draw_best_trial()
        solution = Solution(self._level, self._budget)
        panel.tint(self._mask(self._within_reach(), 1), REACHABLE, chart.box)
        stays = stays_by_clock(self._sky.last_tick)
        toppings = self._level.traits(Feeds)
        lying = [(each, span) for each in toppings for span in each.spans(stays, self._sky.last_tick)]
        keys = self._draw_street(self._sky.danger, lying)
        keys.insert(1, Key(Mark.PATCH, REACHABLE, "Within reach, unhit"))
        if solution.best.gets_through:
            return keys + self._draw_routes(solution)
        return keys + self._draw_last_stands(solution)

    def _x(self, place: float) -> float:
        return self._level.in_tiled(*self._sky.track.point(place)).x

    def _at(self, tick: float, place: float) -> Point:
        return self._chart.at(self._x(place), tick * TICK)

    def _within_reach(self) -> Iterator[tuple[int, Edges]]:
        danger, places, start, last_tick = Outlook.of(self._sky)
        reach = Reach(places, start)
        for tick in range(last_tick + 1):
            reach.dodge(tick, danger.get(tick, ()))
            yield tick, reach.edges(tick)

    def _mask(self, by_tick: Iterable[tuple[int, Edges]], thickness: int) -> Image.Image:
        """Sets of places as a picture, with time running down."""
        box = self._chart.box
        mask = Image.new("L", (round(box.width), round(box.height)))
        across, down = mask.width / len(self._sky.track.places), mask.height / self._sky.last_tick
        pen, half_height = ImageDraw.Draw(mask), max(thickness - 1, down) / 2
        for tick, edges in by_tick:
            top, bottom = tick * down - half_height, tick * down + half_height
            for start, stop in runs_of(edges):
                pen.rectangle((start * across, top, max(start * across, stop * across - 1), bottom), 255)
        return mask

    def _draw_street(self, danger: Danger, lying: Sequence[tuple[Feeds, range]]) -> list[Key]:
        """The axes, each topping on the ticks for which it lies there, and the danger."""
        self._chart.mark_across(6)
        self._chart.mark_down(8)
        for topping, span in lying:
            if places := topping.places_on(self._sky.track):
                corners = self._at(span[0], places[0] - 0.5), self._at(span[-1], places[-1] + 0.5)
                self._panel.rectangle(Box.around(corners), faded(GOLD, 0.45), 3)
        self._panel.tint(self._mask(danger.items(), DANGER_PIXELS), RED, self._chart.box)
        keys = [Key(Mark.PATCH, RED, "Danger")]
        return [*keys, Key(Mark.PATCH, faded(GOLD, 0.45), "Topping")] if lying else keys

    def _draw_best_trial(self) -> list[Key]:
        """Where a rat can change the sky, the chart is of the best round that was played."""
        best = Trials(self._level, self._budget).best
        trail = Trail.of(best)
        appeared = [
            (best.toppings[event.topping], tick) for tick, event in best.log if isinstance(event, Appeared)
        ]
        lying = [
            (topping, topping.ticks_during(range(tick, best.last_tick + 1))) for topping, tick in appeared
        ]
        keys = self._draw_street(trail.danger, lying)
        line = [self._at(*each) for each in enumerate(trail.route)]
        self._panel.line(line, GREEN, 2.5, inked=True)
        return [*keys, Key(Mark.LINE, GREEN, "Best round found"), *self._draw_hits(best, line)]

    def _draw_hits(self, round_: RatRound, line: Sequence[Point]) -> list[Key]:
        hits = [tick for tick, event in round_.log if isinstance(event, Hit)]
        for tick in hits:
            self._panel.ring(line[tick], 8, CREAM)
        return [Key(Mark.RING, CREAM, "It loses a slice")] if hits else []

    def _draw_routes(self, solution: Solution) -> list[Key]:
        panel, level, keys = self._panel, self._level, []
        if level.traits(Feeds) and (route := self._topping_route()):
            panel.line([self._at(*each) for each in enumerate(route)], GOLD, 1.5, inked=True)
            keys.append(Key(Mark.LINE, GOLD, "Every topping, unhit"))
        line = [self._at(*each) for each in enumerate(solution.route)]
        panel.line(line, GREEN, 2.5, inked=True)
        keys.append(Key(Mark.LINE, GREEN, "Roomiest route"))
        if solution.best.hits:
            keys += self._draw_hits(played(level, solution.route), line)
        if tightest := solution.tightest_tick:
            panel.ring(line[tightest], 11, TIGHTEST)
            words = f"{solution.margin_ms} ms to spare at {tightest * TICK:.1f} s"
            panel.tag(words, line[tightest], TIGHTEST, 18)
            keys.append(Key(Mark.RING, TIGHTEST, "Its tightest moment"))
        return keys

    def _topping_route(self) -> Sequence[int]:
        """A route that takes every topping: one that a person could follow, if there is one."""
        comfortable = ToppingSearch(self._level, self._budget, COMFORTABLE_MARGIN_MS)
        return comfortable.route or ToppingSearch(self._level, self._budget).route

    def _draw_last_stands(self, solution: Solution) -> list[Key]:
        if not solution.best.is_exact:
            return []
        panel, box = self._panel, self._chart.box
        *earlier, last = sorted(solution.best.last_stands.values(), key=lambda gate: gate.tick)
        end = self._at(last.tick, last.left)
        panel.rectangle(box._replace(top=min(end.y + DANGER_PIXELS, box.bottom)), faded(INK, 0.65))
        for stand in earlier:
            panel.ring(self._at(stand.tick, stand.left), 8, CREAM)
        panel.cross(end, 9, CREAM)
        panel.tag(f"No path lasts past {last.tick * TICK:.1f} s", end, CREAM, 18, prefer_below=True)
        keys = [Key(Mark.RING, CREAM, "Every path has lost another slice")] if earlier else []
        return [*keys, Key(Mark.CROSS, CREAM, "The last path dies")]
