"""Timers, switches and pickups on a street."""

import random
from dataclasses import replace
from itertools import groupby

import pytest

from arcadegames import Input, load_level
from arcadegames.engine.geometry import Point
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games.lucky_rat import rules
from arcadegames.games.lucky_rat.events import Appeared, Baked, Blocked, Dropped, Hit, Shrugged, Spoiled, Took
from arcadegames.games.lucky_rat.pieces.awning import Awning
from arcadegames.games.lucky_rat.pieces.pickup import Pickup, StreetEffect
from arcadegames.games.lucky_rat.pieces.topping import Topping
from arcadegames.levels.level import TimedSolids
from arcadegames.levels.timing import Timing
from arcadegames.wiring.switch import Switch, SwitchKind
from tests.support.levels import (
    area,
    block,
    bot_round,
    complaints,
    hold,
    mashing,
    of_type,
    pigeon,
    start,
    verdict,
)

LEFT, RIGHT, NONE = Input.LEFT, Input.RIGHT, Input.NONE


def pedal(x, id_=1, **values):
    return Switch(id=id_, box=area(x - 20, 350, 40, 26), **values)


def pickup(x, effect, **values):
    return Pickup(at=Point(x, 360), effect=StreetEffect(effect), **values)


def ticks_of(kind, round_):
    return [tick for tick, event in round_.log if isinstance(event, kind)]


def played(level, *holds):
    """Holds each key for its ticks, and then none to the end."""
    round_ = start(level)
    for keys, ticks in (*holds, (NONE, round_.last_tick)):
        hold(round_, ticks, keys)
    return round_


def downpour(at, **values):
    return [pigeon(x, drop_every=at, leave_at=at + 0.1, **values) for x in range(0, 401, 50)]


def test_a_pigeon_that_repeats_starts_its_flight_afresh_each_time():
    bird = pigeon(10, speed=50.0, enter_at=1.0, leave_at=2.1, repeat_every=2.0, drop_every=0.5)
    drops = of_type(Dropped, hold(start(block(bird)), 360))
    assert [(each.dropping.born, round(each.dropping.x)) for each in drops] == [
        *((90, 35), (120, 60), (210, 35), (240, 60), (330, 35), (360, 60))
    ]


def test_a_pigeon_that_a_switch_brings_warns_and_then_flies_and_drops_from_that_moment():
    bird = pigeon(10, speed=50.0, drop_every=1.0, appears_with=1)
    level = block(bird, switches=(pedal(300),))
    assert ticks_of(Dropped, played(level)) == []
    for wait in (0, 100):
        round_ = played(level, (NONE, wait), (RIGHT, 9))
        tick, first = next((tick, event) for tick, event in round_.log if isinstance(event, Dropped))
        assert (tick, round(first.dropping.x)) == (wait + 9 + 45 + 60, 60)


def test_what_is_in_the_air_falls_on_when_its_pigeon_vanishes():
    level = block(pigeon(300, drop_every=1.0, vanishes_with=1), switches=(pedal(300),))
    round_ = played(level, (NONE, 70), (RIGHT, 16))
    assert (ticks_of(Dropped, round_), len(ticks_of(Hit, round_))) == ([60], 1)


def test_an_awning_or_a_solid_stops_only_what_meets_it_while_it_is_there():
    bird, box = pigeon(200, drop_every=1.0), area(150, 150, 100, 100)
    times = {"enter_at": 1.7, "leave_at": 3.0}
    for cover in (
        {"awnings": (Awning(box=box, hits=0, **times),)},
        {"timed_solids": (TimedSolids(outlines=(box.outline,), layer_schedule=(Timing(**times),)),)},
    ):
        round_ = played(block(bird, slices=9, **cover))
        # The first dropping is inside the cover when that appears, and falls on.
        assert [event.dropping.born for _, event in round_.log if isinstance(event, Hit)] == [60, 180, 240]


def test_an_awning_keeps_its_wear_while_a_switch_takes_it_away_and_brings_it_back():
    awning = Awning(box=area(0, 150, 100, 10), hits=3, vanishes_with=1)
    switch = pedal(300, kind=SwitchKind.HOLD)
    level = block(pigeon(50, drop_every=0.5), awnings=(awning,), switches=(switch,))
    round_ = played(level, (NONE, 90), (RIGHT, 10), (NONE, 60), (LEFT, 10))
    blocked = [(tick > 160, event.tore) for tick, event in round_.log if isinstance(event, Blocked)]
    assert blocked == [(False, False), (False, False), (True, True)]


def test_skies_that_look_a_little_ahead_play_as_the_whole_sky_does(monkeypatch):
    def outcome(level, seed):
        round_ = start(level)
        for keys in mashing(seed, 360, 1):
            round_.step(keys)
        return round_.digests, round_.shelter_hits, [(tick, type(event)) for tick, event in round_.log]

    for seed in range(12):
        dice = random.Random(seed)
        times = [{}, {"leave_at": 1.2, "repeat_every": 2.0}, {"enter_at": 0.7, "leave_at": 4.0}]
        birds = [
            pigeon(
                dice.uniform(0, 400),
                200,
                speed=dice.uniform(-200, 200),
                drop_every=dice.uniform(0.2, 0.6),
                drop_jitter=dice.random(),
                drop_count=dice.randint(1, 3),
                drop_angle=dice.choice([0, 170]),
                big=dice.random() < 0.3,
                **dice.choice(times),
            )
            for _ in range(3)
        ]
        boxes = [area(dice.uniform(0, 300), dice.choice([170, 260]), 100, 12) for _ in range(3)]
        awnings = tuple(Awning(box=box, hits=dice.randint(0, 4), **dice.choice(times)) for box in boxes)
        level = block(*birds, awnings=awnings, slices=20)
        whole = outcome(level, seed)
        with monkeypatch.context() as patch:
            patch.setattr(rules.RatRound, "_is_sky_stale", lambda round_: round_.tick % 23 == 0)
            assert outcome(level, seed) == whole, seed


def test_a_topping_comes_back_until_it_is_taken_and_counts_towards_a_switch():
    first = Topping(at=Point(300, 360), stay=0.5, leave_at=1.0, repeat_every=2.0)
    second = Topping(at=Point(300, 360), appears_with=1)
    switch = pedal(10, presses=0, at_score=1)
    level = block(pigeon(0, drop_every=5.9), toppings=(first, second), switches=(switch,))
    round_ = played(level, (NONE, 60), (RIGHT, 16))
    assert [(tick, event) for tick, event in round_.log if isinstance(event, Appeared | Spoiled | Took)] == [
        *((1, Appeared(0)), (31, Spoiled(0)), (120, Appeared(0)), (120, Took(0, 0))),
        *((121, Appeared(1)), (121, Took(0, 1))),
    ]


def test_nothing_hurts_under_an_umbrella_while_it_lasts():
    round_ = played(block(pigeon(200, drop_every=1.0), pickups=(pickup(200, "umbrella", lasts=3.5),)))
    assert (len(ticks_of(Shrugged, round_)), len(ticks_of(Hit, round_))) == (2, 2)


def test_skates_make_a_rat_half_as_fast_again():
    round_ = start(block(pigeon(0), rat=30, pickups=(pickup(30, "skates"),)))
    hold(round_, 1)
    hold(round_, 20, RIGHT)
    assert round_.rats[0].place == 30


def test_an_oven_bakes_lost_slices_back_while_the_rat_is_not_hit():
    birds = [pigeon(200, 380, drop_every=at, leave_at=at) for at in (1.0, 3.0)]
    round_ = played(block(*birds, pickups=(pickup(200, "oven", lasts=14.0),), duration=15.0))
    assert (ticks_of(Baked, round_), round_.scores) == ([359, 539], [4])


SHELTER = Awning(box=area(280, 250, 120, 10), hits=0, appears_with=1)
RESCUES = {
    "a switch that opens an awning": {"switches": (pedal(50),), "awnings": (SHELTER,)},
    "a switch to hold": {"switches": (pedal(340, kind=SwitchKind.HOLD),), "awnings": (SHELTER,)},
    "a switch to press three times": {"switches": (pedal(300, presses=3),), "awnings": (SHELTER,)},
    "an umbrella": {"pickups": (pickup(50, "umbrella"),)},
}


@pytest.mark.parametrize("rescue", RESCUES)
def test_bots_and_the_proof_use_what_saves_them(rescue):
    level = block(*downpour(3.0), slices=1)
    assert verdict(level).proof is None
    level = replace(level, **RESCUES[rescue])
    assert bot_round(level, 0, "hard").winner
    assert complaints(level) == []
    assert "with at least" in verdict(level).proof.summary


def test_bots_and_the_proof_keep_off_a_switch_that_sets_an_ambush():
    ambush = [replace(bird, appears_with=1, drop_every=1.0, leave_at=600.0) for bird in downpour(1.0)]
    level = block(*ambush, pigeon(100, drop_every=1.0), rat=100, switches=(pedal(200),), slices=1)
    assert not played(level, (RIGHT, 60)).winner
    assert bot_round(level, 0, "hard").winner and verdict(level).proof


def test_a_switch_that_waits_for_itself_is_the_certain_cause_and_any_other_loss_is_not_certain():
    level = block(*downpour(3.0), slices=1, awnings=(SHELTER,), switches=(pedal(50, appears_with=1),))
    assert complaints(level) == [
        "unwinnable: every path loses its last slice by 4.0 s, "
        "and Switch, which would change the sky, can never be on"
    ]
    too_late = verdict(replace(level, switches=(pedal(50, enter_at=5.0),)))
    assert too_late.gave_up and "its best try loses its last slice at 4.0 s" in too_late.findings[0].message


def test_an_ambush_from_point_blank_is_beyond_reaction():
    left, right = range(0, 201, 50), range(200, 401, 50)
    birds = [
        pigeon(x, 380, enter_at=at, leave_at=at + 0.6, drop_every=0.5, appears_with=1)
        for at, xs in ((1.0, left), (2.5, right))
        for x in xs
    ]
    level = block(*birds, switches=(pedal(200),), slices=1)
    assert [each.rule for each in verdict(level).findings] == ["beyond-reaction"]


def test_a_switch_or_a_pickup_that_no_rat_can_use_is_a_mistake():
    level = block(
        pigeon(0, appears_with=1, vanishes_with=2),
        switches=(Switch(id=1, box=area(0, 100, 40, 40)), pedal(50, 2, at_score=2)),
        pickups=(Pickup(at=Point(200, 100)),),
    )
    assert [finding.message for finding in level.check()] == [
        "Switch lies where no rat can touch it",
        "Pickup lies where no rat can touch it",
        "Switch waits for 2 toppings, but the street has 0",
    ]


def test_the_baron_is_driven_off_phase_by_phase():
    round_ = bot_round(load_level(BUNDLED_MAPS / "market-day/03-the-baron.tmx"), 0, "hard")
    volleys = [event.dropping for _, event in round_.log if isinstance(event, Dropped)]
    phases = [number for number, _ in groupby(each.dropper for each in volleys if each.is_announced)]
    assert [round_.level.pigeons[number].origin.name for number in phases] == [
        *("The Baron", "The Baron charges", "The Baron rages")
    ]
    assert round_.winner and all(switch.is_on for switch in round_.switches.values())


@pytest.mark.parametrize(
    "help_",
    [
        {"pickups": (pickup(50, "umbrella", lasts=2.0),)},
        {"switches": (pedal(300, lasts=2.5),), "awnings": (SHELTER,)},
        {"pickups": (pickup(50, "oven", lasts=4.0),), "slices": 2, "pigeons": (*downpour(4), *downpour(8.5))},
    ],
    ids=["an umbrella", "a switch", "an oven"],
)
def test_the_proof_saves_a_help_that_would_run_out_too_soon(help_):
    level = replace(block(*downpour(8.5), slices=1, duration=10.0), **help_)
    assert complaints(level) == []


def test_the_proof_tries_a_switch_that_brings_more_pigeons_than_shelter():
    escort = [pigeon(x, appears_with=1) for x in (0, 20)]
    level = block(*escort, *downpour(4.0), slices=1, awnings=(SHELTER,), switches=(pedal(340),))
    assert verdict(level).proof


def test_the_proof_plans_on_skates():
    def curtain(left, right, at):
        return [pigeon(x, drop_every=at, leave_at=at, big=True) for x in range(left, right + 1, 50)]

    level = block(*curtain(250, 1200, 1.5), *curtain(0, 1000, 3.5), rat=100, width=1200, slices=1)
    assert verdict(level).proof is None
    assert complaints(replace(level, pickups=(pickup(100, "skates"),))) == []


def test_a_switch_that_shows_for_less_than_a_reaction_time_is_beyond_reaction():
    level = block(*downpour(4.0), slices=1, awnings=(SHELTER,))
    for leave_at, rules_broken in ((1.2, ["beyond-reaction"]), (1.6, [])):
        flash = replace(level, switches=(pedal(280, enter_at=1.0, leave_at=leave_at),))
        assert [each.rule for each in verdict(flash).findings] == rules_broken


def test_a_hidden_switch_is_unseen_only_if_surviving_takes_knowing_of_it():
    needed = block(*downpour(3.0), slices=1, awnings=(SHELTER,), switches=(pedal(50, draw=False),))
    assert complaints(needed) == [
        "unseen: surviving takes knowing of Switch, which is hidden: "
        "a rat that answers all it sees loses its last slice at 4.0 s near x=200"
    ]
    assert complaints(replace(needed, switches=(pedal(200, draw=False),))) == []
