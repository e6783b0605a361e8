"""What can happen in a mine."""

from dataclasses import dataclass

from arcadegames.engine.geometry import Point
from arcadegames.engine.round import Event


@dataclass(frozen=True)
class Ate(Event):
    seat: int
    at: Point
    color: int


@dataclass(frozen=True)
class SentHome(Event):
    seat: int
    at: Point
    by: int | None = None
    """The seat whose shove did it."""


@dataclass(frozen=True)
class Poisoned(SentHome):
    """It touched a candy that is not edible."""


@dataclass(frozen=True)
class RunOver(SentHome):
    """It touched a piece that hurts."""


@dataclass(frozen=True)
class Spilled(Event):
    """A hero who was sent home dropped some of its candy here."""

    seat: int
    at: Point
    count: int


@dataclass(frozen=True)
class Released(Event):
    """A candy came out."""

    at: Point


@dataclass(frozen=True)
class Opened(Event):
    """A cave's `enter_at` has come."""

    at: Point


@dataclass(frozen=True)
class Dashed(Event):
    seat: int
    at: Point


@dataclass(frozen=True)
class Shoved(Event):
    seat: int
    at: Point
    by: int


@dataclass(frozen=True)
class WentUnderground(Event):
    """A hero stepped into a passage, and will come out at `to`."""

    seat: int
    at: Point
    to: Point


@dataclass(frozen=True)
class Tied(Event):
    """The golden candy is about to come out here."""

    at: Point
