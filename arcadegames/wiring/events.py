"""What can happen to switches, pickups and the things that come and go."""

from dataclasses import dataclass

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import Event
from arcadegames.levels.timing import Schedule


@dataclass(frozen=True)
class Came(Event):
    schedule: Schedule


@dataclass(frozen=True)
class Went(Event):
    schedule: Schedule


@dataclass(frozen=True)
class Pressed(Event):
    switch: int
    seat: int


@dataclass(frozen=True)
class Switched(Event):
    switch: int
    is_on: bool


@dataclass(frozen=True)
class PickedUp(Event):
    seat: int
    effect: str
    at: Point


@dataclass(frozen=True)
class WoreOff(Event):
    seat: int
    effect: str
