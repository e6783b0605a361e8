"""Switches, timers and pickups in a mine: the rules, the bots and the verdict."""

from dataclasses import replace

import pytest

from arcadegames import Input
from arcadegames.engine.findings import errors
from arcadegames.engine.geometry import Point
from arcadegames.games import CANDY_RUSH
from arcadegames.games.candy_rush.events import Poisoned, Released, RunOver, Spilled, WentUnderground
from arcadegames.games.candy_rush.pieces.cart import Cart
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.candy_rush.pieces.pickup import MineEffect, Pickup
from arcadegames.games.candy_rush.pieces.wall import Wall
from arcadegames.levels.replay_file import read_replay
from arcadegames.verdicts.judging import judge
from arcadegames.wiring.events import PickedUp
from arcadegames.wiring.switch import Switch, SwitchKind
from tests.support.levels import NONE, area, bots, hold, mine, of_type, start
from tests.support.mines import belt, cart, laid_out, tunnel_pair
from tests.support.released import SAMPLES

UP, RIGHT = Input.UP, Input.RIGHT
FAR = [(20, 20)]


def switch(x, y, id_=1, kind="once", **values):
    return Switch(box=area(x - 20, y - 20, 40, 40), id=id_, kind=SwitchKind(kind), **values)


def pickup(effect, at=(100, 360), **values):
    return Pickup(at=Point(*at), effect=MineEffect(effect), **values)


def vault(*switches, **door):
    """Three still candies behind a wall with a door in its middle."""
    level = mine([(260, 60), (300, 40), (340, 60)], [(0, 180, 260, 30), (340, 180, 260, 30)])
    walls = (*level.walls, Wall(box=area(260, 180, 80, 30), **door))
    return replace(level, walls=walls, switches=switches, candy_speed=0.0, colors=1, time_limit=12.0)


def faults(level):
    return [f"{each.rule}: {each.message}" for each in errors(judge(CANDY_RUSH, level).findings)]


class TestRules:
    def test_a_door_stops_a_hero_until_its_key_is_taken(self):
        round_ = start(
            replace(
                vault(switch(500, 300), vanishes_with=1), heroes=mine(heroes=((300, 360), (500, 360))).heroes
            )
        )
        hold(round_, 60, UP)
        assert round_.heroes[0].at.y == pytest.approx(224)
        hold(round_, 30, UP, UP)
        assert round_.heroes[0].at.y < 180

    def test_a_wall_waits_for_a_hero_to_leave_and_pushes_candy_out(self):
        walls = (Wall(box=area(80, 340, 40, 40), enter_at=0.5), Wall(box=area(0, 0, 60, 40), enter_at=0.2))
        round_ = start(replace(mine(FAR, candy_speed=0.0), walls=walls))
        hold(round_, 60)
        assert round_.candies[0].at == pytest.approx((20, 50)) and not round_.is_there(walls[0])
        hold(round_, 10, RIGHT), hold(round_, 20, Input.LEFT)
        assert round_.heroes[0].at.x == pytest.approx(134)

    def test_carts_conveyors_and_tunnels_act_only_while_they_are_there(self):
        here, there = tunnel_pair((500, 300), (300, 100))
        round_ = laid_out(
            FAR,
            carts=(Cart(at=Point(160, 360), rails=False, enter_at=2.0),),
            conveyors=(replace(belt("right", 80, 340, 200, 40), leave_at=0.5),),
            tunnels=(replace(here, enter_at=5.0), there),
        )
        assert not of_type(RunOver | WentUnderground, hold(round_, 119, NONE, UP))
        assert round_.heroes[0].at.x == pytest.approx(158)
        assert of_type(RunOver, hold(round_, 1))

    def test_a_cave_that_appears_with_a_switch_starts_from_then(self):
        cave = Cave(at=Point(300, 100), count=2, interval=0.5, appears_with=1)
        round_ = start(mine([], caves=(cave,), switches=(switch(100, 300),)))
        assert not hold(round_, 200)
        hold(round_, 100, UP)
        assert [tick - 206 for tick, event in round_.log if isinstance(event, Released)] == [31, 61]

    def test_the_round_does_not_wait_for_candy_in_a_cave_that_has_shut_for_good(self):
        cave = Cave(at=Point(100, 280), count=9, interval=1.0, leave_at=2.5)
        round_ = start(mine([], heroes=((100, 280), (500, 360)), caves=(cave,), candy_speed=0.0, colors=1))
        hold(round_, 400)
        assert (round_.tick, round_.scores, round_.is_cleared) == (150, [2, 0], True)

    def test_boots_are_half_as_fast_again_until_they_wear_off(self):
        round_ = laid_out(FAR, pickups=(pickup("boots", lasts=0.5),))
        hold(round_, 1), hold(round_, 40, RIGHT)
        assert round_.heroes[0].at.x == pytest.approx(100 + 30 * 7.5 + 10 * 5)

    def test_a_shield_keeps_off_poison_and_carts_until_it_wears_off(self):
        carts = (cart((90, 300), (110, 300)),)
        round_ = laid_out(FAR, [(100, 260)], carts=carts, pickups=(pickup("shield", lasts=1.0),))
        assert not of_type(Poisoned | RunOver, hold(round_, 20, UP) + hold(round_, 41))
        assert of_type(Poisoned, hold(round_, 1))

    def test_a_magnet_draws_edible_candy_but_no_poison_and_nothing_through_a_wall(self):
        heroes, pickups = ((200, 200), (500, 360)), (pickup("magnet", (200, 200)),)
        round_ = laid_out(
            [(200, 60), (320, 200)], [(80, 200)], heroes=heroes, pickups=pickups, walls=[(260, 0, 9, 400)]
        )
        hold(round_, 60)
        assert round_.scores == [1, 0] and round_.candies[-1].at == (80, 200)


def test_recorded_rounds_with_wiring_spills_and_rotated_pads_play_as_recorded():
    events = []
    for path in sorted(SAMPLES.glob("rounds-3/mine-*.replay")):
        replay = read_replay(path, [CANDY_RUSH])
        round_ = replay.play()
        assert (round_.digests, round_.result) == (list(replay.digests), replay.result), path.name
        events += (event for _, event in round_.log)
    assert {event.effect for event in of_type(PickedUp, events)} == set(MineEffect)
    assert of_type(Spilled, events) and of_type(RunOver, events)


class TestBots:
    @pytest.mark.parametrize(
        "level",
        [
            vault(switch(300, 330), vanishes_with=1),
            vault(switch(300, 330, presses=3), vanishes_with=1),
            vault(switch(300, 330, kind="toggle"), vanishes_with=1),
            vault(switch(300, 330, kind="hold", lasts=1.5), vanishes_with=1),
            vault(switch(60, 260, 2), switch(540, 260, appears_with=2), vanishes_with=1),
            vault(leave_at=4.0),
            vault(leave_at=2.0, repeat_every=3.0),
        ],
        ids=["key", "three presses", "toggle", "hold", "two keys", "timer", "repeating timer"],
    )
    @pytest.mark.parametrize("strength", ["easy", "hard"])
    def test_a_bot_gets_through_a_door(self, level, strength):
        round_ = start(level)
        (bot,) = bots(round_, strength)
        while not round_.finished:
            round_.step([bot.choose(), NONE])
        assert round_.is_cleared

    def test_a_bot_takes_a_pickup_near_its_way(self):
        round_ = laid_out([(100, 20)], pickups=(pickup("boots", (160, 280)),))
        (bot,), events = bots(round_, "hard"), []
        while not round_.finished:
            events += round_.step([bot.choose(), NONE])
        assert of_type(PickedUp, events)

    def test_a_bot_leaves_alone_a_pickup_that_is_just_behind_a_wall(self):
        walls = [(0, 150, 190, 10), (180, 0, 10, 160)]
        round_ = laid_out([(500, 40)], walls=walls, pickups=(pickup("boots", (100, 120)),), time_limit=4.0)
        (bot,) = bots(round_, "hard")
        while not round_.finished:
            round_.step([bot.choose(), NONE])
        assert round_.is_cleared

    def test_a_bot_waits_for_spikes_to_go(self):
        spikes = Cart(at=Point(300, 195), rails=False, leave_at=1.5, repeat_every=2.5)
        round_ = start(replace(vault(leave_at=0.1), carts=(spikes,)))
        (bot,) = bots(round_, "hard")
        while not round_.finished:
            assert not of_type(RunOver, round_.step([bot.choose(), NONE]))
        assert round_.is_cleared


class TestVerdict:
    def test_a_key_before_its_door_is_proved(self):
        assert faults(vault(switch(300, 330), vanishes_with=1)) == []

    def test_a_key_behind_its_own_door_is_certainly_unwinnable(self):
        said = judge(CANDY_RUSH, vault(switch(100, 100), vanishes_with=1))
        (finding,) = said.findings
        assert (finding.rule, said.gave_up) == ("unwinnable", False)
        assert finding.message.endswith("Wall goes only with Switch, which no hero can get to")

    def test_a_score_that_cannot_be_had_before_the_door(self):
        (fault,) = faults(vault(switch(300, 330, presses=0, at_score=2), vanishes_with=1))
        assert fault.startswith("unwinnable") and fault.endswith("there is too little candy before it")

    @pytest.mark.parametrize(
        ("switches", "timing", "blamed"),
        [
            ((switch(30, 370),), {"appears_with": 1}, "Switch"),
            ((switch(300, 370),), {"appears_with": 1}, "Switch"),
            ((switch(300, 370, lasts=3.0),), {"vanishes_with": 1}, "Switch"),
            ((), {"enter_at": 3.0}, "Wall"),
            ((switch(30, 370, kind="toggle"),), {"appears_with": 1}, None),
            ((switch(30, 370, lasts=2.0),), {"appears_with": 1}, None),
            ((), {"enter_at": 3.0, "leave_at": 5.0}, None),
        ],
    )
    def test_a_door_that_shuts_a_hero_in_for_good_is_a_dead_end(self, switches, timing, blamed):
        level = vault(*switches, leave_at=0.1)
        closet = Wall(box=area(60, 260, 10, 140)), Wall(box=area(0, 260, 60, 10), **timing)
        said = CANDY_RUSH.prove(replace(level, walls=(*level.walls, *closet)))
        dead_ends = [each.message.split()[0] for each in said.findings if each.rule == "dead-end"]
        assert dead_ends == ([blamed] if blamed else [])
