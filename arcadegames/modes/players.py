"""Who plays."""

from dataclasses import dataclass
from typing import NamedTuple

from arcadegames.engine.game import Strength


class Device(NamedTuple):
    """One of the four sets of keys, or of the four pads."""

    is_pad: bool
    number: int


@dataclass(frozen=True)
class Player:
    name: str
    bot: Strength | None = None
    """None for a person."""
    help: int = 0
    """The steps of their handicap."""
    device: Device | None = None
    """What a person joined with, if they did so by pressing a button."""
