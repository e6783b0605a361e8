"""What happens in a round of luckyRat. Pieces are given by their numbers, as `world/traits.py` explains."""

from dataclasses import dataclass

from arcadegames.engine.round import Event
from arcadegames.games.lucky_rat.world.dropping import Dropping


@dataclass(frozen=True)
class Announced(Event):
    """A piece marks where its next drop will land."""

    dropper: int


@dataclass(frozen=True)
class Dropped(Event):
    dropping: Dropping


@dataclass(frozen=True)
class Splatted(Event):
    """A dropping ends on the ground or on a solid, or leaves the map."""

    dropping: Dropping


@dataclass(frozen=True)
class Blocked(Event):
    """A shelter stops a dropping."""

    dropping: Dropping
    shelter: int
    tore: bool


@dataclass(frozen=True)
class Hit(Event):
    seat: int
    dropping: Dropping | None
    """None if the rat touched a piece that hurts."""
    on_umbrella: bool


@dataclass(frozen=True)
class Dodged(Event):
    """A near miss, told once it has passed."""

    seat: int
    gap: float


@dataclass(frozen=True)
class Appeared(Event):
    topping: int


@dataclass(frozen=True)
class Took(Event):
    seat: int
    topping: int


@dataclass(frozen=True)
class Spoiled(Event):
    """Nobody took a topping in time."""

    topping: int


@dataclass(frozen=True)
class Shrugged(Event):
    """An umbrella that a rat has picked up keeps something off it."""

    seat: int


@dataclass(frozen=True)
class Baked(Event):
    """An oven gives a rat a slice back."""

    seat: int


@dataclass(frozen=True)
class Barged(Event):
    seat: int
    shoved: tuple[int, ...]
    """The seats of the rivals that were near enough."""
