"""A new kind of piece works in the rules, the bots and the proof through its traits alone."""

from arcadegames import Input
from arcadegames.engine.geometry import Point
from arcadegames.games.fruit_jam import GAME
from arcadegames.games.fruit_jam.level import Beach
from arcadegames.levels.declare import objects, tiled_class
from arcadegames.levels.level import Area
from arcadegames.levels.traits import Carries, LeadsTo
from tests.support.levels import area, beach, hold, slab


@tiled_class
class Portal(Area):
    def traits(self):
        yield LeadsTo(self, self.box, Point(1200 - self.box.centre.x, 200))


@tiled_class
class Updraft(Area):
    def traits(self):
        yield Carries(self, self.box, (0, -2))


@tiled_class
class StrangeBeach(Beach):
    portals: tuple[Portal, ...] = objects()
    updrafts: tuple[Updraft, ...] = objects()


def strange(level, **pieces):
    return StrangeBeach(**vars(level) | pieces)


def test_an_area_that_carries_moves_a_throw():
    def height(level):
        return hold(GAME.start(level), 30, Input.THROW)[0].projectile.at.y

    lifted = height(strange(beach(), updrafts=(Updraft(box=area(0, 0, 1200, 800)),)))
    assert round(height(beach()) - lifted) == 60


def test_the_proof_finds_the_way_through_an_area_that_leads_past_a_wall():
    walled = beach(slab(590, -3000, 20, 3760), target=10, min_force=900.0, max_force=920.0)
    said = GAME.prove(strange(walled, portals=(Portal(box=area(300, 300, 100, 200)),)))
    assert said.proof.round.winner == 1 and list(said.doubts) == [1]
