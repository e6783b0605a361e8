"""A mine's pickups, and what their effects do."""

import math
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
    for (seat, effect), span in round_.effects.items():
        hero = round_.heroes[seat]
        if effect == MineEffect.BOOTS:
            hero.fast_until = span[-1]
        elif effect == MineEffect.SHIELD:
            hero.safe_until = max(hero.safe_until, span[-1])
        else:
            _attract(round_, hero)


def _attract(round_: "CandyRound", hero: Walker) -> None:
    floor = round_.world.candy_floor
    for candy in round_.candies:
        if candy.color == round_.edible:
            dx, dy = hero.at.x - candy.x, hero.at.y - candy.y
            if 0 < (gap := math.hypot(dx, dy)) < MAGNET_REACH:
                share = min(1, MAGNET_PULL / gap)
                candy.move_to(floor, *floor.push(candy.x, candy.y, share * dx, share * dy))
