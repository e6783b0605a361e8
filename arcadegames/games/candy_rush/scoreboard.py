"""Candy Rush's score display, which stands in the mine: the EAT sign, and a score beside each hero's pad."""

import math

from arcadegames.engine.art import SEAT_COLORS
from arcadegames.engine.geometry import Box, Point, clamp
from arcadegames.games.candy_rush.level import ASSETS
from arcadegames.games.candy_rush.rules import CandyRound
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import PARTICLES, Face, ParticleKind

COLORS = ("#FF0011", "#BA00FF", "#2500FF", "#00FFE8", "#00FF01", "#FFAF00")
CANDIES = Sheet(ASSETS.sprite("candies"), len(COLORS))
INDICATOR = Sheet(ASSETS.sprite("indicator"))


class Scoreboard:
    def __init__(self, stage: Stage[CandyRound]) -> None:
        self._stage = stage
        self._scored_at = [-1.0, -1.0]

    def award(self, seat: int) -> None:
        self._scored_at[seat] = self._stage.time

    def draw(self, canvas: Canvas) -> None:
        round_ = self._stage.round
        self._draw_indicator(canvas, round_.level.indicator)
        for seat, hero in enumerate(round_.heroes):
            self._draw_score(canvas, seat, hero.spawn)

    def _draw_indicator(self, canvas: Canvas, at: Point) -> None:
        stage = self._stage
        if stage.round.tick == 0 and not stage.calm:  # Draws the eye during the countdown.
            share = stage.time * 2 % 1
            canvas.draw(PARTICLES[ParticleKind.RING], at.x + 44, at.y, scale=2.4 + 3 * share, alpha=1 - share)
        canvas.draw(INDICATOR[0], *at)
        canvas.text("EAT", at.x - 34, at.y, 30)
        canvas.draw(CANDIES[stage.round.edible], at.x + 44, at.y, scale=1.5 + 0.06 * math.sin(stage.time * 5))

    def _draw_score(self, canvas: Canvas, seat: int, spawn: Point) -> None:
        stage, level = self._stage, self._stage.round.level
        inward = 1 if spawn.x < level.width / 2 else -1
        x = clamp(spawn.x + 74 * inward, 36, level.width - 36)
        y = clamp(spawn.y, 28, level.height - 28)
        theme.face(canvas, Box.centred(x, y, 64, 50), Face.SUNKEN)
        swell = 0.5 * jiggle(stage.time - self._scored_at[seat])
        canvas.text(str(stage.round.scores[seat]), x, y, 34, SEAT_COLORS[seat], fit=50, scale=1 + swell)
        stage.draw_tally(canvas, seat, Point(x, y - 36))
