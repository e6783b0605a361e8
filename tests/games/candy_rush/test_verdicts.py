"""Mines that a designer could break without noticing, and some that only look broken."""

import random
from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.findings import errors
from arcadegames.engine.geometry import Point
from arcadegames.games import CANDY_RUSH
from arcadegames.games.candy_rush.events import Poisoned, RunOver, WentUnderground
from arcadegames.games.candy_rush.pieces.candy import Candy
from arcadegames.games.candy_rush.pieces.candy_field import CandyField
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.pieces.wall import Wall
from arcadegames.verdicts.judging import judge
from tests.support.levels import area, mashing, mine, start
from tests.support.mines import belt, cart, tunnel_pair

CLOSET = [(0, 310, 70, 10), (60, 310, 10, 90)]
"""Walls that seal the bottom left corner."""
PEN = [(0, 280, 160, 10), (150, 280, 10, 120)]
"""Walls that seal player 1 in."""
DOORWAY = [(0, 200, 280, 30), (320, 200, 280, 30)]
"""A wall across the mine, with a gap in the middle."""


def cave_mine(walls=(), x=300, **values):
    cave = Cave(at=Point(x, 80), count=9, interval=0.3)
    return mine([], walls, **{"caves": (cave,), "colors": 1, "time_limit": 8.0} | values)


def still_mine(walls=(), **values):
    candies = [(260, 60), (300, 40), (340, 60)]
    return mine(candies, walls, **{"candy_speed": 0.0, "colors": 1, "time_limit": 10.0} | values)


def faults(level):
    return errors(judge(CANDY_RUSH, level).findings)


def failure(level, finding):
    """The round that shows a finding, played again."""
    return CANDY_RUSH.play_again(level, finding.failure.setup, finding.failure.inputs)


def slowed(level):
    return replace(level, heroes=(replace(level.heroes[0], speed=1.0), level.heroes[1]))


def walled(level, walls):
    return replace(level, walls=(*level.walls, *(Wall(box=area(*wall)) for wall in walls)))


def trapped(level):
    return replace(walled(level, CLOSET), tunnels=tunnel_pair((300, 370), (30, 360), both_ways=False))


def hurried(level):
    return replace(level, colors=6, caves=(replace(level.caves[0], count=24, interval=1.5),), time_limit=3.0)


def with_sealed_candy(level):
    return replace(walled(level, [(0, 50, 60, 10), (50, 0, 10, 60)]), candies=(Candy(at=Point(20, 20)),))


BREAKS = {
    "slow hero": (slowed, "hopeless-seat"),
    "penned hero": (lambda level: walled(level, PEN), "hopeless-seat"),
    "too little time": (hurried, "hopeless-seat"),
    "trap": (trapped, "dead-end"),
    "sealed candy": (with_sealed_candy, "cut-off"),
    "sealed heroes": (lambda level: walled(level, [(0, 290, 600, 30)]), "unwinnable"),
}


@pytest.mark.parametrize(("seed", "name"), list(enumerate(BREAKS)))
def test_breaking_a_sound_mine_turns_the_verdict(seed, name):
    dice = random.Random(seed)
    x, y, side = dice.randrange(100, 220), dice.randrange(120, 200), dice.randrange(10, 50)
    sound = cave_mine([(x, y, side, side), (600 - x - side, y, side, side)])
    damage, rule = BREAKS[name]
    assert faults(sound) == []
    found = faults(damage(sound))
    assert {finding.rule for finding in found} == {rule}
    assert all(finding.failure and finding.second is not None and finding.help for finding in found)


def test_rotating_the_pads_does_not_hide_a_hopeless_one():
    pen_with_a_slot = [(0, 270, 70, 10), (94, 270, 66, 10), (150, 270, 10, 130)]
    level = cave_mine(pen_with_a_slot, rotate_pads=True, time_limit=4.0)
    (finding,) = faults(level)
    assert finding.rule == "hopeless-seat" and finding.message.startswith("player 1 of 2 ")


def test_a_slow_hero_is_told_its_speed():
    (finding,) = faults(slowed(cave_mine()))
    assert finding.message.startswith("player 1 of 2 ")
    assert finding.message.endswith("its speed is 1 px/s, and a rival's 300")


def test_a_hero_who_is_penned_in_with_one_candy_has_nothing_to_do_in_most_deals():
    caves = (Cave(at=Point(300, 80), count=24, interval=0.1),)
    field = CandyField(box=area(0, 0, 600, 330))
    level = mine([(40, 305)], PEN, caves=caves, fields=(field,), time_limit=8.0)
    (finding,) = faults(level)
    assert "in 81% of 1,000 deals, no edible candy comes within its reach" in finding.message
    assert failure(level, finding).scores[0] == 0


def test_a_cart_that_plugs_a_heros_only_door_gets_the_error_that_a_wall_there_gets():
    pen = [(0, 280, 70, 10), (130, 280, 30, 10), (150, 280, 10, 120)]
    (by_wall,) = faults(still_mine([*pen, (70, 280, 60, 10)]))
    (by_cart,) = faults(still_mine(pen, carts=(cart((95, 285), (105, 285)),)))
    assert by_wall.rule == by_cart.rule == "hopeless-seat"
    assert by_cart.message.endswith("Cart never leaves the way")


def test_bots_go_round_a_door_that_a_cart_plugs():
    walls = [(0, 200, 70, 30), (130, 200, 150, 30), (320, 200, 280, 30)]
    assert faults(still_mine(walls, carts=(cart((95, 215), (105, 215)),))) == []


@pytest.mark.parametrize(("speed", "length"), [(300.0, 30), (500.0, 30), (320.0, 160)])
def test_a_conveyor_that_only_a_dash_beats_is_dashed_across(speed, length):
    walls = [(0, 120, 280, length), (320, 120, 280, length)]
    level = still_mine(walls, conveyors=(belt("down", 280, 120, 40, length, speed=speed),))
    assert faults(replace(level, dash=True)) == []
    said = judge(CANDY_RUSH, level)
    assert said.gave_up and said.findings[0].message.endswith("Conveyor runs against the way too fast")


def test_a_long_wait_for_the_only_cave_is_a_note():
    cave = Cave(at=Point(300, 80), count=9, interval=0.2, enter_at=20.0)
    said = judge(CANDY_RUSH, cave_mine(caves=(cave,), time_limit=40.0))
    assert said.proof and [finding.rule for finding in said.findings] == ["long-wait"]


class TestDeadEnd:
    def test_its_round_takes_a_hero_in_and_leaves_it_there(self):
        level = trapped(cave_mine())
        (finding,) = faults(level)
        round_ = failure(level, finding)
        assert finding.message.startswith("Tunnel leaves player 1 at (30, 360) at ")
        assert [tick for tick, event in round_.log if isinstance(event, WentUnderground)] == [
            round(finding.second * 60)
        ]
        assert area(0, 320, 60, 80).holds(*round_.heroes[0].at)

    def test_a_conveyor_can_make_one(self):
        conveyors = (belt("down", 0, 250, 60, 70, speed=600.0),)
        (finding,) = faults(cave_mine([(60, 250, 10, 150)], conveyors=conveyors))
        assert (finding.rule, finding.message[:15]) == ("dead-end", "Conveyor leaves")

    def test_one_candy_in_it_does_not_make_it_a_place_to_play(self):
        field = CandyField(box=area(0, 0, 600, 400))
        (finding,) = faults(
            replace(trapped(cave_mine()), candies=(Candy(at=Point(20, 380)),), fields=(field,))
        )
        assert finding.message.endswith("no way out and only 1 of the 10 candies")

    def test_a_way_back_or_a_cart_that_sends_the_hero_home_is_a_way_out(self):
        level = trapped(cave_mine())
        assert faults(replace(level, tunnels=tunnel_pair((300, 370), (30, 340)))) == []
        assert faults(replace(level, carts=(cart((20, 20), (20, 380)),))) == []

    def test_a_one_way_entrance_to_the_mine_is_none(self):
        assert (
            faults(cave_mine([(0, 290, 600, 30)], tunnels=tunnel_pair((300, 360), (300, 250), False))) == []
        )


class TestBeyondReaction:
    def test_poison_that_starts_on_a_hero(self):
        field = CandyField(box=area(0, 0, 600, 400))
        level = mine([(100, 335)] * 12 + [(300, 100)] * 12, fields=(field,), time_limit=4.0)
        (finding,) = (each for each in faults(level) if each.rule == "beyond-reaction")
        assert finding.message.startswith("Hero (player 1) is poisoned ") and finding.second < 0.25
        assert any(isinstance(event, Poisoned) for _, event in failure(level, finding).log)

    @pytest.mark.parametrize(("swing", "is_too_tight"), [(72, True), (200, False)])
    def test_a_cart_that_leaves_the_only_door_too_briefly(self, swing, is_too_tight):
        level = still_mine(
            DOORWAY, carts=(cart((300, 215), (300 + swing, 215), speed=360.0),), time_limit=4.0
        )
        found = [each for each in CANDY_RUSH.prove(level).findings if each.rule == "beyond-reaction"]
        assert len(found) == is_too_tight
        for finding in found:
            assert "gets past Cart unhurt only with timing finer than 50 ms" in finding.message
            assert isinstance(failure(level, finding).log[-1][1], RunOver)

    def test_such_a_door_is_no_fault_beside_an_open_one(self):
        walls = [(0, 200, 280, 30), (320, 200, 220, 30)]
        level = still_mine(walls, carts=(cart((300, 215), (372, 215), speed=360.0),))
        assert "beyond-reaction" not in [each.rule for each in CANDY_RUSH.prove(level).findings]


def test_a_mine_that_random_keys_win_is_never_certainly_unwinnable():
    won = 0
    for seed in range(12):
        dice = random.Random(seed)
        level = mine(
            [(dice.randrange(20, 580), dice.randrange(20, 180)) for _ in range(6)],
            [(0, 200, 280, 20), (280 + dice.choice([0, 24, 60]), 200, 400, 20), (300, 0, 10, 200)],
            conveyors=(belt("down", 280, 200, 60, 20, speed=dice.choice([100.0, 400.0])),),
            tunnels=tunnel_pair((100, 320), (100, 100))[: dice.choice([0, 2])],
            colors=1,
            dash=True,
            time_limit=3.0,
        )
        round_ = start(level, seed)
        for held in mashing(seed, 180):
            round_.step([Input.UP if round_.tick < 10 else held[0], held[1]])
        if round_.winner:
            won += 1
            said = CANDY_RUSH.prove(level)
            assert said.proof or said.gave_up
    assert won >= 3
