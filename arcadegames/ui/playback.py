"""A replay on a stage, which can be wound to any tick."""

from collections.abc import Sequence
from typing import Any, Protocol

from arcadegames.engine.geometry import clamp
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Round, Setup
from arcadegames.levels.level import Level
from arcadegames.ui.stage import Host, Stage, Standings
from arcadegames.ui.view import AnyView

TICKS_WOUND_A_FRAME = 1800


class Playable(Protocol):
    """A replay, or anything else that can start a round and give its inputs."""

    @property
    def level(self) -> Level: ...

    @property
    def setup(self) -> Setup: ...

    @property
    def inputs(self) -> Sequence[tuple[Input, ...]]: ...

    def start(self) -> Round[Any]: ...


class Playback:
    """Rules only run forwards, so going back means playing a fresh round up to there, over a few frames."""

    def __init__(self, window: Host, view: AnyView, played: Playable, standings: Standings) -> None:
        self.played, self.level = played, played.level
        self._window, self._view, self._standings = window, view, standings
        self.stage = self._fresh_stage()
        """The stage to draw."""
        self._wound = self.stage
        """The stage that a seek is winding. It becomes `stage` once it reaches `_target`."""
        self._target: int | None = None

    @property
    def length(self) -> int:
        return len(self.played.inputs)

    @property
    def tick(self) -> int:
        """The tick on show, or the one that a seek is winding to."""
        return self.stage.round.tick if self._target is None else self._target

    @property
    def is_winding(self) -> bool:
        return self._target is not None

    @property
    def is_over(self) -> bool:
        return not self.is_winding and self._next_inputs(self.stage) is None

    def seek(self, tick: int) -> None:
        self._target = int(clamp(tick, 0, self.length))
        if self._target < self._wound.round.tick:
            self._wound = self._fresh_stage()

    def wind(self) -> None:
        """Does a frame's share of any seek."""
        if self._target is None:
            return
        stage, start = self._wound, self._wound.round.tick
        stage.skip(self.played.inputs[start : min(self._target, start + TICKS_WOUND_A_FRAME)])
        if stage.round.tick == self._target or stage.round.finished:
            self.stage, self._target = stage, None

    def play(self, seconds: float) -> None:
        if self.is_winding:
            self.wind()
        elif self.is_over:
            self.stage.idle(seconds)
        else:
            self.stage.advance(seconds, lambda: self._next_inputs(self.stage))

    def _next_inputs(self, stage: Stage[Any]) -> Sequence[Input] | None:
        round_ = stage.round
        return None if round_.finished or round_.tick >= self.length else self.played.inputs[round_.tick]

    def _fresh_stage(self) -> Stage[Any]:
        return self._view.stage(self._window, self.played.start(), self._standings)
