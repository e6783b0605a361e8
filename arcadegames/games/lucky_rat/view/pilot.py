"""A fallen rat on the pigeon that it flies against its rivals."""

import math

from arcadegames.engine.geometry import Box, sign
from arcadegames.engine.round import ticks
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.view.pigeon import FLAPS, PIGEONS, STRAINS, Plumage
from arcadegames.games.lucky_rat.view.rat_figure import portrait
from arcadegames.games.lucky_rat.world.runner import PILOT_REST, pilot_y
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import ease_out
from arcadegames.ui.stage import Stage

TAKE_OFF_TICKS = ticks(0.9)
RIDER_SIDE = 52
WHITE_PIGEON = Plumage.FANNING * (FLAPS + STRAINS)
"""Its first frame. White takes the player's colour best."""


class Pilot:
    def __init__(self, stage: Stage[RatRound], seat: int) -> None:
        self._stage, self._rat, self._look = stage, stage.round.rats[seat], stage.look(seat)
        self._rider = portrait(stage.round.level, self._look.character, glad=True)
        self._x = self._last_x = 0.0
        self._facing = 1

    def on_tick(self) -> None:
        rat = self._rat
        x = self._stage.round.track.x(rat.place) if rat.pigeon_x is None else rat.pigeon_x
        self._last_x, self._x = self._x, x
        self._facing = sign(x - self._last_x) or self._facing

    def draw(self, canvas: Canvas) -> None:
        """It rises from where the rat fell. A gauge shows when it can drop again."""
        stage, rat, track = self._stage, self._rat, self._stage.round.track
        if rat.pigeon_x is None or rat.out_at is None:
            return
        risen = ease_out(min(1, (stage.moment - rat.out_at) / TAKE_OFF_TICKS))
        x = self._last_x + (self._x - self._last_x) * stage.share
        y = track.y + (pilot_y(track) - track.y) * risen + 4 * math.sin(stage.time * 5 + rat.seat)
        faces_left, rider = self._facing < 0, self._rider
        canvas.draw(rider, x - 12 * self._facing, y - 46, scale=RIDER_SIDE / rider.width, mirror=faces_left)
        canvas.draw(
            PIGEONS[WHITE_PIGEON + int(stage.time * 11) % FLAPS],
            x,
            y - 10,
            mirror=faces_left,
            tint=self._look.color,
        )
        canvas.text(str(self._look.number + 1), x - 12 * self._facing, y - 82, 24, self._look.color)
        rested = 1 - max(0, rat.acts_from - stage.moment) / PILOT_REST
        if 0 <= rested < 1 and not stage.round.finished:
            theme.bar(canvas, Box.centred(x, y + 32, 48, 10), rested, self._look.color)
