"""A power that a rat picks up for a while."""

from enum import StrEnum

from arcadegames.levels.declare import prop, tiled_class
from arcadegames.wiring.pickup import BasePickup


class StreetEffect(StrEnum):
    UMBRELLA = "umbrella"
    SKATES = "skates"
    OVEN = "oven"


@tiled_class
class Pickup(BasePickup):
    """Lies at the rat's height, and gives the rat that touches it an effect for a while."""

    effect: StreetEffect = prop(
        StreetEffect.UMBRELLA,
        "Nothing hurts a rat under an `umbrella`. On `skates` it runs half as fast again. "
        "With an `oven`, each 3 s without a hit bakes a lost slice back.",
    )
