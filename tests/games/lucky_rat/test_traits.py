"""A new kind of piece works in the rules, the bots and the proof through its traits alone."""

from pathlib import Path

from arcadegames import Input
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import Actor
from arcadegames.games import LUCKY_RAT
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.games.lucky_rat.level import Block
from arcadegames.games.lucky_rat.pieces.rat import Rat
from arcadegames.games.lucky_rat.world.traits import Drops, Fan, Feeds, Rhythm
from arcadegames.levels.declare import objects, tiled_class
from arcadegames.levels.level import Piece, Spot
from arcadegames.levels.traits import Blocks, Hurts
from tests.support.levels import bot_round, hold, of_type, pigeon


@tiled_class
class Cat(Spot):
    def traits(self):
        """It walks right for three seconds, and sits down."""
        yield Hurts(self, lambda tick: Box.centred(self.at.x + 1.2 * min(tick, 180), self.at.y, 40, 30))


@tiled_class
class Drain(Spot):
    def traits(self):
        yield Drops(self, lambda *_: self.at, Rhythm(0, 600, 1.0), Fan(1, 0, 0, 120, 300), Path())


@tiled_class
class Cheese(Spot):
    def traits(self):
        yield Feeds(self, self.at, 5, Path())


@tiled_class
class Ledge(Spot):
    def traits(self):
        yield Blocks(self, Box.centred(*self.at, 60, 10).outline)


class Baking(Actor):
    def __init__(self, round_):
        self._round = round_

    def act(self):
        self._round.scores[0] = self._round.level.slices
        return ()


@tiled_class
class Oven(Spot):
    def actor(self, round_):
        return Baking(round_)


@tiled_class
class Alley(Block):
    novelties: tuple[Piece, ...] = objects()


def alley(*novelties, pigeons=(), slices=4):
    rats = (Rat(at=Point(200, 360)),)
    return Alley(
        rats=rats, pigeons=pigeons, novelties=novelties, width=400, height=400, duration=6.0, slices=slices
    )


def hits_standing_still(level):
    return len(of_type(Hit, hold(LUCKY_RAT.start(level), 360, Input.NONE)))


def test_what_hurts_or_drops_costs_slices_and_is_dodged_by_bots_and_proof():
    for piece in (Cat(at=Point(0, 360)), Drain(at=Point(200, 60))):
        level = alley(piece)
        assert hits_standing_still(level) == 4
        assert bot_round(level, 0, "hard").scores == LUCKY_RAT.prove(level).proof.round.scores == [4]


def test_what_blocks_is_a_roof_and_what_feeds_is_a_topping():
    level = alley(Drain(at=Point(200, 60)), Ledge(at=Point(200, 200)), Cheese(at=Point(40, 360)))
    assert hits_standing_still(level) == 0
    assert bot_round(level, 0, "hard").rats[0].toppings == [0]
    assert LUCKY_RAT.prove(level).proof.summary.endswith("can take 1 topping unhit")


def test_play_has_the_last_word_over_the_solver_when_a_piece_acts():
    downpour = tuple(pigeon(x, 380, drop_every=1.0) for x in range(0, 401, 50))
    assert LUCKY_RAT.prove(alley(pigeons=downpour)).proof is None
    assert LUCKY_RAT.prove(alley(Oven(at=Point(0, 0)), pigeons=downpour)).proof
