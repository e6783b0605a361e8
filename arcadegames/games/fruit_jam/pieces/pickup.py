"""The Pickup, which a throw takes by flying through it."""

from enum import StrEnum

from arcadegames.levels.declare import prop, tiled_class
from arcadegames.wiring.pickup import BasePickup

TRIPLE_SPREAD = 4
"""The two extra apples leave this many steps of power harder and softer."""
RAPID_SHARE = 1 / 3
"""Of the reload."""


class BeachEffect(StrEnum):
    TRIPLE = "triple"
    LID = "lid"
    RAPID = "rapid"


@tiled_class
class Pickup(BasePickup):
    """Gives an effect for some seconds to the player whose throw flies through it."""

    effect: BeachEffect = prop(
        BeachEffect.TRIPLE,
        "`triple` adds two free apples to each throw, `lid` covers the player's own basket, "
        "and `rapid` reloads three times as fast.",
    )
