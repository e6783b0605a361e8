"""A game with nothing but wiring: its players are put wherever a test wants them."""

from dataclasses import replace
from enum import StrEnum

from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Setup, ticks
from arcadegames.levels.declare import objects, prop, tiled_class
from arcadegames.levels.level import Area, Level, Spot, Timed
from arcadegames.levels.loading import load
from arcadegames.levels.traits import Blocks
from arcadegames.wiring.pickup import BasePickup
from arcadegames.wiring.round import Touch, WiredRound
from arcadegames.wiring.switch import Switch
from tests.contract.template_game import GAME
from tests.support.maps import write_level

AWAY = (390, 390)


class Effect(StrEnum):
    WINGS = "wings"


@tiled_class
class Pickup(BasePickup):
    effect: Effect = prop(Effect.WINGS, "")


@tiled_class
class Gate(Area, Timed):
    def traits(self):
        return [Blocks(self, self.box.outline)]


@tiled_class
class Lamp(Spot, Timed):
    pass


@tiled_class
class Post(Spot):
    pass


@tiled_class
class Yard(Level):
    game = "yard"
    seats = 2
    switches: tuple[Switch, ...] = objects()
    pickups: tuple[Pickup, ...] = objects()
    gates: tuple[Gate, ...] = objects()
    lamps: tuple[Lamp, ...] = objects()
    posts: tuple[Post, ...] = objects()


class YardRound(WiredRound[Yard]):
    def __init__(self, level):
        super().__init__(level, Setup(0, 2), 60)
        self.places = [AWAY, AWAY]

    def stand(self, seconds, first=AWAY, second=AWAY):
        """Keeps the players there for so long, and at least for a tick. Returns the events."""
        self.places = [first, second]
        return [event for _ in range(max(1, ticks(seconds))) for event in self.step([Input.NONE] * 2)]

    def _touches(self):
        return [Touch(seat, Box.centred(*at, 10, 10), by=seat) for seat, at in enumerate(self.places)]

    def _play(self, inputs):
        return []

    def _positions(self):
        return self.places

    def _settled(self):
        return False


def load_yard(folder, *placed, **changes):
    """400×400. Its objects are numbered from 1."""
    path = write_level(folder, {}, *placed, size=(400, 400), file="yard.tmx", game="yard", **changes)
    return load(path, [replace(GAME, level=Yard)])


def yard_round(folder, *placed, **changes):
    loaded = load_yard(folder, *placed, **changes)
    assert {finding.rule for finding in loaded.findings} <= {"unused-switch"}
    return YardRound(loaded.level)
