"""The end of a match or a cup: the champion, and the rest in their places."""

import math
from functools import partial
from typing import TYPE_CHECKING

from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import Screen
from arcadegames.drawing.palette import CREAM, GOLD, SEAT_COLORS
from arcadegames.engine.geometry import Box, Point
from arcadegames.levels.assets import INTERFACE
from arcadegames.text import counted
from arcadegames.ui import sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Effects, jiggle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.theme import BADGES, SCREEN, Badge, ParticleKind
from arcadegames.ui.widgets import Button

if TYPE_CHECKING:
    from arcadegames.app.screens.rounds.flow import Flow

STEPS, CUP = Sheet(INTERFACE.sprite("podium"), 4), Sheet(INTERFACE.sprite("cup"))
STEP_TOPS = (20, 48, 76, 104)
"""Where each step's top lies within its picture, which is 160 px square."""
SCALE, FLOOR = 1.4, 668
ORDER = (1, 0, 2, 3)
"""From left to right: the champion stands between the second and the third."""
CONFETTI_EVERY = 2.2
DEAF_SECONDS = 1
"""Keys and clicks do nothing at first, so that one press too many does not skip the podium."""


class PodiumScreen(Screen):
    def __init__(self, flow: "Flow") -> None:
        presenter = flow.presenter
        super().__init__(presenter.window)
        self.flow, self.table, self.unit = flow, presenter.table(), presenter.unit
        self.places = [entrant.place for entrant in self.table]
        champions = [entrant.name for entrant in self.table if entrant.place == 0]
        verb = "wins" if len(champions) == 1 else "share"
        self.title = f"{' and '.join(champions)} {verb} the {presenter.noun}!"
        self.effects, self._next_confetti = Effects(), 0.0
        self.focus = Button(Box.centred(480, 736, 220, 58), "Play again", partial(flow.start_over, self))
        self.widgets = [self.focus, Button(Box.centred(720, 736, 220, 58), "Menu", self.back)]
        self.shortcuts = {Command.RESTART: lambda: flow.start_over(self)}
        self.window.audio.play(sounds.WIN)

    def back(self) -> None:
        self.flow.leave(self)

    @property
    def listening(self) -> bool:
        return self.effects.time >= DEAF_SECONDS

    def advance(self, seconds: float) -> None:
        self.effects.advance(seconds)
        if self.effects.time >= self._next_confetti:
            self._next_confetti += math.inf if self.window.calm else CONFETTI_EVERY
            self.effects.confetti(SCREEN)

    def draw_front(self, canvas: Canvas) -> None:
        self.effects.draw(canvas)
        canvas.text(self.title, 600, 84, 60, GOLD, fit=900, scale=1 + 0.1 * jiggle(self.effects.time))
        ranked = sorted(range(len(self.table)), key=self.places.__getitem__)
        for column, rank in enumerate(rank for rank in ORDER if rank < len(ranked)):
            self._draw_step(canvas, ranked[rank], 600 + 158 * SCALE * (column - (len(ranked) - 1) / 2))

    def _draw_step(self, canvas: Canvas, number: int, x: float) -> None:
        player, name, portrait, points, place = self.table[number]
        age = 0 if self.window.calm else self.effects.time
        top, is_champion = FLOOR - (160 - STEP_TOPS[place]) * SCALE, place == 0
        canvas.draw(STEPS[place], x, FLOOR - 80 * SCALE, scale=SCALE)
        sway = math.sin(age * 4.5)
        size, hop, tilt = (140, 16 * abs(sway), 6 * sway) if is_champion else (116, 0, 0)
        y = top - size / 2 + 2 - hop
        if is_champion:
            for ray in (-1, 1):
                sparkle = theme.PARTICLES[ParticleKind.SPARKLE]
                canvas.draw(
                    sparkle, x + 84 * ray, top - 250 + 20 * ray, scale=1 + 0.4 * math.sin(age * 5 + ray)
                )
            canvas.draw(CUP[0], x, top - 272 - 4 * math.sin(age * 2), scale=0.66)
        theme.portrait(canvas, portrait, Point(x, y), size, angle=tilt, is_bot=bool(player.bot))
        if is_champion:
            canvas.draw(BADGES[Badge.CROWN], x - 64, y - 48, scale=0.85, angle=tilt - 32)
        above = top - size - (34 if is_champion else 22)
        canvas.text(name, x, above, 32 if is_champion else 28, SEAT_COLORS[number], fit=214)
        canvas.text(counted(points, self.unit), x, FLOOR + 18, 21, CREAM)
