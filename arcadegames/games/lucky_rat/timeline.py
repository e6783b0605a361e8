"""The chart in luckyRat's preview: street against time, with the danger, the toppings and the routes."""

from collections.abc import Iterable, Iterator, Sequence

from PIL import Image, ImageDraw

from arcadegames.drawing.chart import Chart, Key, Mark, Span
from arcadegames.drawing.overlay import heading
from arcadegames.drawing.palette import CREAM, GOLD, INK, RED
from arcadegames.drawing.pen import GREEN, Pen, faded
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICK
from arcadegames.games.lucky_rat.harvest import Harvest
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.proof import played
from arcadegames.games.lucky_rat.reach import Reach
from arcadegames.games.lucky_rat.rules import Hit
from arcadegames.games.lucky_rat.solver import Solution
from arcadegames.games.lucky_rat.track import Edges, runs_of

REACHABLE, TIGHTEST = "#27504f", "#7fd8ff"
DANGER_PIXELS = 3
"""A dropping is low enough to hit for only a few ticks, which would be too thin to see."""


class Timeline:
    def __init__(self, panel: Pen, level: Block, solution: Solution) -> None:
        self._panel, self._level, self._solution = panel, level, solution
        left, right = (level.in_tiled(level.track.x(place), 0).x for place in (-0.5, level.track.last + 0.5))
        box = Box(62, 100, panel.box.width - 26, panel.box.height - 40)
        self._chart = Chart(panel, box, Span(left, right), Span(0, solution.end * TICK, " s"))

    def draw(self) -> list[Key]:
        panel, chart = self._panel, self._chart
        caption = (
            "Across is where the rat stands, in px; time runs down. The rat is hit wherever it meets red."
        )
        heading(panel, "Street against time", caption)
        chart.ground()
        panel.tint(self._mask(self._within_reach(), 1), REACHABLE, chart.box)
        chart.mark_across(6)
        chart.mark_down(8)
        keys = [Key(Mark.PATCH, RED, "Danger"), Key(Mark.PATCH, REACHABLE, "Within reach, unhit")]
        keys += self._draw_toppings()
        panel.tint(self._mask(self._level.danger.items(), DANGER_PIXELS), RED, chart.box)
        return keys + (self._draw_routes() if self._solution.route else self._draw_last_stands())

    def _at(self, tick: float, place: float) -> Point:
        return self._chart.at(self._level.in_tiled(self._level.track.x(place), 0).x, tick * TICK)

    def _within_reach(self) -> Iterator[tuple[int, Edges]]:
        reach = Reach.from_start(self._level.track)
        for tick in range(self._solution.end + 1):
            reach.dodge(tick, self._level.danger.get(tick, ()))
            yield tick, reach.edges(tick)

    def _mask(self, by_tick: Iterable[tuple[int, Edges]], thickness: int) -> Image.Image:
        """Sets of places as a picture, with time running down."""
        box = self._chart.box
        mask = Image.new("L", (round(box.width), round(box.height)))
        across, down = mask.width / (self._level.track.last + 1), mask.height / self._solution.end
        pen, more = ImageDraw.Draw(mask), max(thickness - 1, down) / 2
        for tick, edges in by_tick:
            top, bottom = tick * down - more, tick * down + more
            for start, stop in runs_of(edges):
                pen.rectangle((start * across, top, max(start * across, stop * across - 1), bottom), 255)
        return mask

    def _draw_toppings(self) -> list[Key]:
        for topping in self._level.toppings:
            span, places = self._level.ticks_of(topping), self._level.places_of(topping)
            if span and places:
                corners = self._at(span[0], places[0] - 0.5), self._at(span[-1], places[-1] + 0.5)
                self._panel.rectangle(Box.around(corners), faded(GOLD, 0.45), 3)
        return [Key(Mark.PATCH, faded(GOLD, 0.45), "Topping")] if self._level.toppings else []

    def _draw_routes(self) -> list[Key]:
        panel, level, solution, keys = self._panel, self._level, self._solution, []
        if level.toppings and (route := _roomy_harvest(level)):
            panel.line([self._at(*each) for each in enumerate(route)], GOLD, 1.5, inked=True)
            keys.append(Key(Mark.LINE, GOLD, "Every topping, unhit"))
        line = [self._at(*each) for each in enumerate(solution.route)]
        panel.line(line, GREEN, 2.5, inked=True)
        keys.append(Key(Mark.LINE, GREEN, "Roomiest route"))
        if solution.best_slices < level.slices:
            for tick, event in played(level, solution.route).log:
                if isinstance(event, Hit):
                    panel.ring(line[tick], 8, CREAM)
            keys.append(Key(Mark.RING, CREAM, "It loses a slice"))
        if tightest := solution.tightest:
            panel.ring(line[tightest.tick], 11, TIGHTEST)
            words = f"{solution.margin_ms} ms to spare at {tightest.tick * TICK:.1f} s"
            panel.tag(words, line[tightest.tick], TIGHTEST, 18)
            keys.append(Key(Mark.RING, TIGHTEST, "Its tightest moment"))
        return keys

    def _draw_last_stands(self) -> list[Key]:
        if not self._solution.best.is_exact:
            return []
        panel, box = self._panel, self._chart.box
        *earlier, last = sorted(self._solution.best.last_stands.values())
        end = self._at(*last)
        panel.rectangle(box._replace(top=min(end.y + DANGER_PIXELS, box.bottom)), faded(INK, 0.65))
        for moment in earlier:
            panel.ring(self._at(*moment), 8, CREAM)
        panel.cross(end, 9, CREAM)
        panel.tag(f"No path lasts past {last.tick * TICK:.1f} s", end, CREAM, 18, prefer_below=True)
        keys = [Key(Mark.RING, CREAM, "Every path has lost another slice")] if earlier else []
        return [*keys, Key(Mark.CROSS, CREAM, "The last path dies")]


def _roomy_harvest(level: Block) -> Sequence[int]:
    """One that a person could follow, if there is one."""
    return Harvest(level, margin_ms=80).route or Harvest(level).route
