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
    pass


@dataclass(frozen=True)
class RunOver(SentHome):
    pass


@dataclass(frozen=True)
class Released(Event):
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
class Tunnelled(Event):
    seat: int
    at: Point
    to: Point


@dataclass(frozen=True)
class Tied(Event):
    """The golden candy is about to come out here."""

    at: Point
