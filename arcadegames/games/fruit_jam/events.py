"""What can happen on a tick of FruitJam."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcadegames.engine.round import Event

if TYPE_CHECKING:
    from arcadegames.games.fruit_jam.world.projectiles import Projectile


@dataclass(frozen=True)
class Threw(Event):
    projectile: Projectile


@dataclass(frozen=True)
class Bounced(Event):
    projectile: Projectile
    jolt: float
    """The change in its velocity, in px/s."""


@dataclass(frozen=True)
class Smashed(Event):
    """A bottle met another projectile, and both are gone."""

    projectiles: tuple[Projectile, Projectile]


@dataclass(frozen=True)
class Blocked(Event):
    """This seat destroyed a bottle that a rival threw first."""

    seat: int
    projectile: Projectile
    """What it threw at the bottle."""


@dataclass(frozen=True)
class Caught(Event):
    projectile: Projectile
    basket: int
    """Its index in the round's `baskets`."""


@dataclass(frozen=True)
class Vanished(Event):
    """A projectile left the map or came to rest."""

    projectile: Projectile


@dataclass(frozen=True)
class WindChanged(Event):
    gust: float
