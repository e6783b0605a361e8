"""A piece needs only its own files: rules, bots and the proof go by its traits."""

import re
from pathlib import Path

import arcadegames
import arcadegames_editor
from arcadegames import Input
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import CANDY_RUSH
from arcadegames.games.candy_rush.events import RunOver
from arcadegames.games.candy_rush.level import Mine
from arcadegames.games.candy_rush.pieces.base import MinePiece
from arcadegames.levels.declare import objects, tiled_class
from arcadegames.levels.level import Area
from arcadegames.levels.traits import Hurts
from tests.support.levels import NONE, area, bots, hold, mine, of_type
from tests.support.mines import laid_out


@tiled_class
class Spikes(Area, MinePiece):
    def traits(self):
        yield Hurts(self, lambda _tick: self.box)


@tiled_class
class SpikyMine(Mine):
    spikes: tuple[Spikes, ...] = objects()


def spiky(width):
    plain = mine([(100, 100)], candy_speed=0.0, time_limit=6.0)
    return SpikyMine(**vars(plain), spikes=(Spikes(box=area(0, 200, width, 20)),))


def test_tunnels_are_named_in_at_most_six_source_files():
    folders = (Path(package.__file__).parent for package in (arcadegames, arcadegames_editor))
    sources = [path for folder in folders for path in folder.rglob("*.py")]
    naming = [path for path in sources if re.search("tunnel", path.read_text("utf-8"), re.IGNORECASE)]
    assert 0 < len(naming) <= 6, naming


def test_a_new_piece_that_hurts_sends_a_hero_home():
    assert of_type(RunOver, hold(CANDY_RUSH.start(spiky(300)), 30, Input.UP)) == [RunOver(0, Point(100, 230))]


def test_a_bot_walks_round_it_and_the_verdict_names_it_if_there_is_no_way():
    won = CANDY_RUSH.prove(spiky(300)).proof.round
    assert won.is_cleared and not of_type(RunOver, (event for _, event in won.log))
    (finding,) = CANDY_RUSH.prove(spiky(600)).findings
    assert finding.message.endswith("Spikes never leaves the way")


def test_walls_can_come_and_go_in_a_round_and_a_bot_follows():
    round_ = laid_out([(100, 100)], walls=[(0, 200, 600, 20)])
    (bot,) = bots(round_, "hard")
    for _ in range(60):
        round_.step([bot.choose(), NONE])
    assert round_.scores == [0, 0]
    round_.change_world(mine(walls=[(80, 90, 40, 20), (490, 350, 20, 20)]).world())
    assert not Box(80, 90, 120, 110).grown(9.9).holds(*round_.candies[0].at)
    assert not round_.heroes[1].box.grown(-0.01).overlaps(Box(490, 350, 510, 370))
    for _ in range(120):
        round_.step([bot.choose(), NONE])
    assert round_.scores == [1, 0]
