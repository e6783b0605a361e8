"""The rules of luckyRat."""

from collections.abc import Sequence
from dataclasses import dataclass

from arcadegames.engine.inputs import Input, direction
from arcadegames.engine.round import Event, Metric, Round, Setup
from arcadegames.games.lucky_rat.level import GRACE_TICKS, Block
from arcadegames.games.lucky_rat.sky import Blocked, Dropped, Dropping, Splatted

SLICES_LOST = Metric("slices_lost", "Slices lost", is_difficulty=True)


@dataclass(frozen=True)
class Hit(Event):
    dropping: Dropping


class RatRound(Round[Block]):
    """The score is the slices left. The seed plays no part: the sky comes from the map's own."""

    def __init__(self, level: Block, setup: Setup) -> None:
        super().__init__(level, setup, level.duration)
        self.scores = [level.slices]
        self.place = self.was = level.track.start
        self.safe_until = 0
        self.falling: dict[Dropping, None] = {}  # A set that keeps its order.
        self.awning_hits = [0] * len(level.awnings)
        self._danger, self._events = level.danger, level.sky.events

    @property
    def slices(self) -> int:
        return self.scores[0]

    def metrics(self) -> dict[Metric, float]:
        return {SLICES_LOST: self.level.slices - self.slices}

    def _advance(self, inputs: Sequence[Input]) -> list[Event]:
        self.was = self.place
        self.place = min(max(self.place + direction(inputs[0])[0], 0), self.level.track.last)
        events = list(self._events.get(self.tick, ()))
        for event in events:
            self._follow(event)
        if self.tick > self.safe_until:
            for places, dropping in self._danger.get(self.tick, ()):
                if self.place in places:
                    self.scores[0] -= 1
                    self.safe_until = self.tick + GRACE_TICKS
                    return [*events, Hit(dropping)]
        return events

    def _follow(self, event: Event) -> None:
        match event:
            case Dropped(dropping):
                self.falling[dropping] = None
            case Splatted(dropping):
                del self.falling[dropping]
            case Blocked(dropping, awning):
                del self.falling[dropping]
                self.awning_hits[awning] += 1

    def _settled(self) -> bool:
        return self.slices == 0 or self.tick >= self.last_tick

    def _winner(self) -> int | None:
        return 1 if self.slices else None
