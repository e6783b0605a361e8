"""An earlier run's rat, which plays a round of its own beside the real one."""

from collections.abc import Iterator

from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Setup
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.games.lucky_rat.rules import RatRound
from arcadegames.games.lucky_rat.view.rat_figure import RatFigure
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.stage import Stage

ALPHA, COLOR = 0.55, "#bfeaff"
FADING_TICKS = 90


class GhostRat:
    def __init__(self, stage: Stage[RatRound], inputs: Iterator[Input]) -> None:
        self._stage, self._inputs = stage, inputs
        self.round = RatRound(stage.round.level, Setup(0, 1))
        self._figure = RatFigure(self.round, 0, stage.look(0))

    def on_tick(self) -> None:
        if any(isinstance(event, Hit) for event in self.round.step([next(self._inputs, Input.NONE)])):
            self._figure.hit_at = self._stage.time
        self._figure.on_tick()

    def draw(self, canvas: Canvas) -> None:
        """The ghost fades once it has lost its last slice."""
        stage, level = self._stage, self.round.level
        opacity = 1 - (stage.round.tick - self.round.tick) / FADING_TICKS
        if opacity > 0:
            share = 1 if self.round.finished else stage.share
            self._figure.draw(canvas, share, stage.time, ALPHA * opacity)
            y = min(self.round.track.ground + (22 if stage.round.seats == 1 else 12), level.height - 12)
            canvas.text("Ghost", self._figure.at(share).x, y, 18, COLOR, alpha=opacity)
