"""luckyRat's score display: each rat's pizza and toppings, the level, the clock, and a run's total."""

import functools
import math

from PIL import Image, ImageDraw

from arcadegames.drawing.images import ART_DENSITY
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import Event
from arcadegames.games.lucky_rat.events import Hit, Took
from arcadegames.games.lucky_rat.pieces import ASSETS
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.view import sounds
from arcadegames.games.lucky_rat.view.rat_figure import SLICE, portrait
from arcadegames.games.lucky_rat.view.topping import topping_icon
from arcadegames.levels.timing import next_stay
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Picture, Sheet, as_level_shows, clipped
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import SCREEN, Face

PIZZA, PIZZA_TRAY = Sheet(ASSETS.sprite("pizza")), Sheet(ASSETS.sprite("tray"))
PIE, TOTAL = Point(50, 46), Point(782, 38)
TRAY = Box(372, 14, 532, 62)
CARD_WIDTH, CARD_HEIGHT, CARD_PITCH = 288, 38, 298
CARDS_BELOW, CARDS_ABOVE = 780, 92
NAME_WIDTH = 120
TRAY_SLOTS = 5
COUNTING_BEAT, FLIGHT_SECONDS = 0.2, 0.4
SLICES_WITH_GAPS = 16
"""A pizza of more slices than this is drawn uncut, or it would be all gaps."""


@functools.lru_cache(maxsize=64)
def _pie(tray: Picture, uncut: Picture, left: int, whole: int) -> Picture:
    pizza = uncut.image
    mask = Image.new("L", (pizza.width * 2, pizza.height * 2))
    pen, box = ImageDraw.Draw(mask), (0, 0, *mask.size)
    sweep, gap = 360 / whole, 4 if 1 < whole <= SLICES_WITH_GAPS else 0
    for index in range(left):
        pen.pieslice(box, index * sweep - 90, (index + 1) * sweep - 90, fill=255, outline=0, width=gap)
    slices = Image.composite(pizza, Image.new("RGBA", pizza.size), mask.reduce(2))
    return Picture(Image.alpha_composite(tray.image, slices), ART_DENSITY)


class Scoreboard:
    """The score display leaves the right-hand end of the top bar to the buttons."""

    def __init__(self, stage: Stage[RatRound]) -> None:
        self._stage, seats = stage, range(stage.round.seats)
        self._icons = [topping_icon(each, number) for number, each in enumerate(stage.round.toppings)]
        self._faces = [
            [portrait(stage.round.level, stage.look(seat).character, glad) for glad in (False, True)]
            for seat in seats
        ]
        self._hit_at, self._fed_at = [-1.0 for _ in seats], [-1.0 for _ in seats]
        """When each seat last lost a slice, and took a topping."""
        self._departures: list[float] = []
        """When each saved slice is sent to the total."""
        self._counted = 0
        self._counted_at = -1.0

    def react(self, event: Event) -> None:
        if isinstance(event, Hit) and not event.on_umbrella:
            self._hit_at[event.seat] = self._stage.time
        elif isinstance(event, Took):
            self._fed_at[event.seat] = self._stage.time

    def start_counting(self) -> None:
        """Sends the slices that were saved to the run's total, one by one."""
        stage = self._stage
        if stage.standings.total is not None:
            self._departures = [stage.time + COUNTING_BEAT * n for n in range(max(stage.round.scores))]

    def count_arrivals(self) -> None:
        now = self._stage.time
        if self._counted < sum(at + FLIGHT_SECONDS <= now for at in self._departures):
            self._counted, self._counted_at = self._counted + 1, now
            self._stage.sound(sounds.SLICE, pitch=1 + 0.06 * min(self._counted, 8))

    def draw(self, canvas: Canvas) -> None:
        stage, is_alone = self._stage, self._stage.round.seats == 1
        heading = stage.standings.heading or printable(stage.round.level.name)
        right = TRAY.left - 10 if is_alone and stage.round.toppings else TRAY.right
        theme.face(canvas, TRAY._replace(left=56 if is_alone else 14, right=right), Face.SUNKEN)
        canvas.text(heading, 102 if is_alone else 34, 38, 22, anchor=LEFT, fit=right - 116)
        stage.draw_clock(canvas, shows_from=math.inf)
        if is_alone:
            self._draw_pie(canvas, 0, 1.05)
            self._draw_tray(canvas)
        else:
            for seat in range(stage.round.seats):
                self._draw_card(canvas, seat)
        if stage.standings.total is not None:
            self._draw_total(canvas, stage.standings.total + self._counted)

    @property
    def plates(self) -> list[Box]:
        """The parts of the display that may reach into the sky."""
        seats = self._stage.round.seats
        return [Box.centred(*PIE, 84, 84)] if seats == 1 else [self._card(seat) for seat in range(seats)]

    def _card(self, seat: int) -> Box:
        """Cards go under the street, where they hide no pigeon, unless the rats run there."""
        x = SCREEN.centre.x + CARD_PITCH * (seat - (self._stage.round.seats - 1) / 2)
        stage = self._stage
        has_room = stage.on_screen(Point(0, stage.round.track.ground)).y <= CARDS_BELOW - CARD_HEIGHT * 0.8
        return Box.centred(x, CARDS_BELOW if has_room else CARDS_ABOVE, CARD_WIDTH, CARD_HEIGHT)

    def _pie_place(self, seat: int) -> Point:
        card = self._card(seat)
        return PIE if self._stage.round.seats == 1 else Point(card.right - 92, card.centre.y)

    def _draw_pie(self, canvas: Canvas, seat: int, scale: float) -> None:
        round_, swell = self._stage.round, 0.25 * jiggle(self._stage.time - self._hit_at[seat])
        tray, pizza = (as_level_shows(round_.level, sheet[0]) for sheet in (PIZZA_TRAY, PIZZA))
        pie = _pie(tray, pizza, round_.scores[seat], round_.level.slices)
        canvas.draw(pie, *self._pie_place(seat), scale=scale + swell)

    def _draw_tray(self, canvas: Canvas) -> None:
        """A slot for each topping in the order that they come, or a count if they are many."""
        round_ = self._stage.round
        toppings, taken = round_.toppings, round_.rats[0].toppings
        if not toppings:
            return
        theme.face(canvas, TRAY, Face.SUNKEN)
        swell = 1 + 0.6 * jiggle(self._stage.time - self._fed_at[0])
        if len(toppings) > TRAY_SLOTS:
            self._draw_icon(canvas, 0, TRAY.left + 30, 38, 40 * swell)
            canvas.text(f"{len(taken)}/{len(toppings)}", TRAY.left + 102, 38, 24, fit=96)
            return
        order = sorted(range(len(toppings)), key=lambda index: next_stay(toppings[index].schedule, 0).start)
        for index, slot in zip(order, TRAY.grown(-8).columns(len(order)), strict=True):
            if index in taken:
                self._draw_icon(canvas, index, *slot.centre, 40 * (swell if index == taken[-1] else 1))
            else:
                self._draw_icon(canvas, index, *slot.centre, 32, alpha=0.3)

    def _draw_icon(
        self, canvas: Canvas, topping: int, x: float, y: float, side: float, alpha: float = 1
    ) -> None:
        icon = self._icons[topping]
        canvas.draw(icon, x, y, scale=side / max(icon.width, icon.height), alpha=alpha)

    def _draw_card(self, canvas: Canvas, seat: int) -> None:
        stage, card = self._stage, self._card(seat)
        round_, names, color = stage.round, stage.standings.names, stage.look(seat).color
        y, is_in = card.centre.y, round_.scores[seat] > 0
        theme.face(canvas, card, Face.SUNKEN)
        face_at, is_bot = Point(card.left + 20, y), seat in stage.standings.bots
        theme.portrait(canvas, self._faces[seat][is_in], face_at, 44, is_bot=is_bot)
        name = clipped(names[seat], 16, NAME_WIDTH)
        canvas.text(name, card.left + 52, y, 20, color if is_in else theme.FAINT, anchor=LEFT, fit=NAME_WIDTH)
        stage.draw_tally(canvas, seat, Point(card.left + 92, card.top - 4))
        self._draw_pie(canvas, seat, 0.52)
        if round_.toppings:
            taken, swell = round_.rats[seat].toppings, 1 + 0.6 * jiggle(stage.time - self._fed_at[seat])
            self._draw_icon(canvas, taken[-1] if taken else 0, card.right - 52, y, 32 * swell)
            canvas.text(str(len(taken)), card.right - 22, y, 24, CREAM, fit=24, scale=swell)

    def _draw_total(self, canvas: Canvas, total: int) -> None:
        now, scores = self._stage.time, self._stage.round.scores
        theme.face(canvas, Box(668, 14, 822, 62), Face.SUNKEN)
        canvas.text("Total", 686, 38, 21, theme.MUTED, anchor=LEFT)
        canvas.text(str(total), *TOTAL, 30, GOLD, fit=56, scale=1 + 0.5 * jiggle(now - self._counted_at))
        for departure in self._departures:
            if 0 <= (share := (now - departure) / FLIGHT_SECONDS) < 1:
                x, y = self._pie_place(scores.index(max(scores))).toward(TOTAL, share)
                canvas.draw(SLICE[0], x, y + 70 * math.sin(math.pi * share), scale=1.5, angle=360 * share)
