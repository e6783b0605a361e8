"""FruitJam's score display: a plate for each player, and the points on their way to it."""

from typing import NamedTuple

from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.games.fruit_jam.rules import HELP_PERCENT, FruitRound
from arcadegames.games.fruit_jam.view.sprites import PORTRAITS
from arcadegames.games.fruit_jam.view.thrower import portrait
from arcadegames.games.fruit_jam.view.wind import GAUGE, WindView
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.effects import ease_out, jiggle
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import BADGES, SCREEN, Badge, Face

TOP_BAND = Box(0, 0, SCREEN.width, 170)
DEADLOCK_HINT = Box.centred(SCREEN.centre.x, 260, 640, 88)
PLATES = Box(70, 12, 360, 84), Box(840, 12, 1130, 84), Box(70, 90, 360, 162), Box(840, 90, 1130, 162)
"""By thrower, so that each plate is on its player's side."""
FLIGHT_SECONDS = 0.7


class Award(NamedTuple):
    points: int
    basket: Point
    lands_at: float


class Scoreboard:
    def __init__(self, stage: Stage[FruitRound], wind: WindView) -> None:
        self._stage, self._wind = stage, wind
        self._awards: list[list[Award]] = [[] for _ in range(stage.round.seats)]

    def award(self, seat: int, points: int, basket: Point) -> None:
        now = self._stage.time
        recent = [award for award in self._awards[seat] if award.lands_at > now - 1]
        self._awards[seat] = [*recent, Award(points, basket, now + FLIGHT_SECONDS)]

    def draw(self, canvas: Canvas, *, is_deadlocked: bool) -> list[Box]:
        """Draws the display, and returns the parts of the screen that it covers."""
        level = self._stage.round.level
        for seat in range(self._stage.round.seats):
            self._draw_plate(canvas, seat)
        if level.gust:
            self._wind.draw_gauge(canvas)
        self._stage.draw_clock(canvas, GAUGE.bottom + 32 if level.gust else 76)
        heading = f"First to {level.target}"
        if level.wind:
            heading += f"   wind {abs(level.wind):g} to the {'right' if level.wind > 0 else 'left'}"
        canvas.text(heading, SCREEN.centre.x, 28, 22, GOLD, fit=340)
        if is_deadlocked and not self._stage.round.finished:
            self._draw_deadlock_hint(canvas)
        for seat in range(self._stage.round.seats):
            for award in self._in_flight(seat):
                self._draw_award(canvas, seat, award)
        return [TOP_BAND, DEADLOCK_HINT] if is_deadlocked else [TOP_BAND]

    def _draw_deadlock_hint(self, canvas: Canvas) -> None:
        left, right = (self._stage.window.key_caption(f"p{player}_throw") for player in (1, 2))
        (x, y), room = DEADLOCK_HINT.centre, DEADLOCK_HINT.width - 30
        theme.face(canvas, DEADLOCK_HINT, Face.SUNKEN)
        canvas.text("Same aim, same moment: your throws keep meeting!", x, y - 16, 22, GOLD, fit=room)
        advice = f"Throw apart, with {left} and {right}, or aim one of them higher."
        canvas.text(advice, x, y + 16, 20, fit=room)

    def _in_flight(self, seat: int) -> list[Award]:
        return [award for award in self._awards[seat] if award.lands_at > self._stage.time]

    def _plate(self, seat: int) -> tuple[Box, int]:
        """A seat's plate, and the sign of x towards the middle of the screen."""
        sling = self._stage.round.players[seat].sling
        return PLATES[sling.spot], sling.forward

    def _score_place(self, seat: int) -> Point:
        plate, inward = self._plate(seat)
        return Point(plate.centre.x + 97 * inward, plate.centre.y)

    def _draw_plate(self, canvas: Canvas, seat: int) -> None:
        stage, look, (plate, inward) = self._stage, self._stage.look(seat), self._plate(seat)
        on_right, y = inward < 0, plate.centre.y
        edge, anchor = (plate.right, RIGHT) if on_right else (plate.left, LEFT)
        score = stage.round.scores[seat] - sum(award.points for award in self._in_flight(seat))
        theme.face(canvas, plate, Face.SUNKEN)
        face = portrait(stage.round.level, look.character)
        canvas.draw(face, edge - 16 * inward, y, scale=1.1, mirror=on_right and face in PORTRAITS.cells)
        if seat in stage.standings.bots:
            canvas.draw(BADGES[Badge.ROBOT], edge - 42 * inward, y + 24, scale=0.42)
        canvas.text(stage.standings.names[seat], edge + 32 * inward, y - 12, 22, anchor=anchor, fit=166)
        gauge = Box.centred(edge + 111 * inward, y + 16, 160, 14)
        theme.bar(canvas, gauge, score / stage.round.level.target, look.color, from_right=on_right)
        swell = 0.4 * sum(jiggle(stage.time - award.lands_at) for award in self._awards[seat])
        canvas.text(str(score), *self._score_place(seat), 44, look.color, fit=76, scale=1 + swell)
        self._draw_extras(canvas, seat)

    def _draw_extras(self, canvas: Canvas, seat: int) -> None:
        """The rounds won and the handicap: beside the plate."""
        stage, (plate, inward) = self._stage, self._plate(seat)
        edge = plate.right if inward > 0 else plate.left
        stage.draw_tally(canvas, seat, Point(edge + 34 * inward, plate.top + 22))
        if steps := stage.round.setup.help_for(seat):
            bonus = f"+{steps * HELP_PERCENT}% a catch"
            canvas.text(bonus, edge + 64 * inward, plate.top + 54, 18, GOLD, fit=120)

    def _draw_award(self, canvas: Canvas, seat: int, award: Award) -> None:
        """The points rise from the basket, slowly enough to be read, and then dart to the plate."""
        share = 1 - (award.lands_at - self._stage.time) / FLIGHT_SECONDS
        start, end = self._stage.on_screen(award.basket), self._score_place(seat)
        x, y = start.toward(end, share**5).x, start.toward(end, ease_out(share**2)).y
        canvas.text(f"+{award.points}", x, y, 44, self._stage.look(seat).color, scale=1 + 0.3 * jiggle(share))
