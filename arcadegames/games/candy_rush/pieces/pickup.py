"""A mine's pickups, and what their effects do."""

import math
from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from arcadegames.games.candy_rush.world.walker import Walker
from arcadegames.levels.declare import prop, tiled_class
from arcadegames.wiring.pickup import BasePickup

if TYPE_CHECKING:
    from arcadegames.games.candy_rush.rules import CandyRound

MAGNET_REACH = 170
MAGNET_PULL = 5
"""In px a tick."""
BOOTS_PACE = 1.5


class MineEffect(StrEnum):
    MAGNET = "magnet"
    SHIELD = "shield"
    BOOTS = "boots"


@tiled_class
class Pickup(BasePickup):
    """Gives the hero who takes it an effect for some seconds."""

    effect: MineEffect = prop(
        MineEffect.MAGNET,
        "`magnet` draws edible candy in, `shield` keeps off all harm, and `boots` are half as fast again.",
    )


def apply_effects(round_: "CandyRound") -> None:
    """Does what the heroes' effects do on one tick."""
    for hero in round_.heroes:
        hero.set_pace(BOOTS_PACE if round_.has(hero.seat, MineEffect.BOOTS) else 1)
        if shield := round_.effects.get((hero.seat, MineEffect.SHIELD)):
            hero.safe_until = max(hero.safe_until, shield[-1])
    if magnets := [hero for hero in round_.heroes if round_.has(hero.seat, MineEffect.MAGNET)]:
        _attract(round_, magnets)


def _attract(round_: "CandyRound", heroes: Iterable[Walker]) -> None:
    for hero in heroes:
        for candy in round_.candies:
            if candy.color == round_.edible and 0 < (gap := math.dist(hero.at, candy.at)) < MAGNET_REACH:
                share = min(1, MAGNET_PULL / gap)
                floor = round_.world.candy_floor
                dx, dy = share * (hero.at.x - candy.x), share * (hero.at.y - candy.y)
                candy.move_to(floor, *floor.push(candy.x, candy.y, dx, dy))
