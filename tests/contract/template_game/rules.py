"""The rules of Flag Dash."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input, direction
from arcadegames.engine.round import Event, Setup
from arcadegames.wiring.round import Touch, WiredRound

from .level import REACH, Lawn

STEP = 5


@dataclass(frozen=True)
class Arrived(Event):
    seat: int


class DashRound(WiredRound[Lawn]):
    def __init__(self, level: Lawn, setup: Setup) -> None:
        super().__init__(level, setup, level.time_limit)
        self.flag = level.flags[0]
        self.places = [runner.at for runner in level.runners[: self.seats]]

    def _play(self, inputs: Sequence[Input]) -> list[Event]:
        events: list[Event] = []
        for seat, held in enumerate(inputs):
            (x, y), (dx, dy) = self.places[seat], direction(held)
            self.places[seat] = self.level.box.nearest(x + STEP * dx, y + STEP * dy)
            if math.dist(self.places[seat], self.flag.at) < REACH:
                self.scores[seat] += self.flag.points
                events.append(Arrived(seat))
        return events

    def _touches(self) -> list[Touch]:
        return [Touch(seat, Box.centred(*at, REACH, REACH), by=seat) for seat, at in enumerate(self.places)]

    def _positions(self) -> list[Sequence[float]]:
        return list(self.places)

    def _settled(self) -> bool:
        return any(self.scores)
