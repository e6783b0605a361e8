"""Things come and go by the clock and with switches."""

import json
import random

import pytest

from arcadegames.engine.geometry import Box
from arcadegames.levels.level_data import level_from_data, level_to_data
from arcadegames.levels.timing import Timing, next_stay
from tests.support.maps import box, point
from tests.support.tiled import layer, obj, objects, prop, tag, tileset, write_noise
from tests.wiring.yard import Yard, YardRound, load_yard, yard_round

ON_SWITCH, IN_GATE = (20, 20), (120, 120)


def switch(**values):
    return box("Switch", 0, 0, 40, 40, **values)


def gate(**values):
    return box("Gate", 100, 100, 40, 40, **values)


def ticks_there(round_, piece, seconds):
    there = []
    while round_.tick < 60 * seconds:
        round_.stand(0)
        if round_.is_there(piece):
            there.append(round_.tick)
    return there


def test_it_is_there_between_its_times_and_again_with_its_period(tmp_path):
    round_ = yard_round(tmp_path, gate(enter_at=1, leave_at=1.5, repeat_every=2))
    assert ticks_there(round_, round_.level.gates[0], 4) == [*range(60, 90), *range(180, 210)]


def test_the_next_stay_agrees_with_counting_tick_by_tick():
    dice = random.Random(1)
    for _ in range(100):
        times = [(dice.randrange(5), dice.randrange(1, 9), dice.choice([0, 3, 4, 7])) for _ in range(2)]
        schedule = tuple(Timing(enter_at=a, leave_at=b, repeat_every=period) for a, b, period in times)
        for second in range(20):
            holds = all(second >= a and ((second - a) % (p or 99)) < b - a for a, b, p in times)
            assert (60 * second in next_stay(schedule, 60 * second)) == holds, times


def test_what_is_harmless_follows_its_switch_at_once_and_what_blocks_warns_first(tmp_path):
    round_ = yard_round(
        tmp_path, switch(), gate(appears_with=1), point("Lamp", 9, 9, appears_with=1, enter_at=0.01)
    )
    (solid,), (lamp,) = round_.level.gates, round_.level.lamps
    round_.stand(0, ON_SWITCH)
    round_.stand(0)
    assert (round_.is_there(lamp), round_.is_there(solid)) == (True, False)
    assert round_.presence.comes_in(solid.schedule) == 44
    assert ticks_there(round_, solid, 1)[0] == 46


def test_a_solid_waits_until_nobody_is_inside_it(tmp_path):
    round_ = yard_round(tmp_path, gate(enter_at=1))
    round_.stand(3, IN_GATE)
    assert not round_.is_there(round_.level.gates[0])
    round_.stand(0)
    assert round_.is_there(round_.level.gates[0])


def test_a_switch_that_undoes_itself_ticks_over_predictably(tmp_path):
    round_ = yard_round(tmp_path, switch(kind="hold", vanishes_with=1))
    states = []
    for _ in range(6):
        round_.stand(0, ON_SWITCH)
        states.append(round_.switches[1].is_on)
    assert states == [True, False] * 3


def rock_layer(folder, *properties):
    write_noise(folder / "sheet.png")
    settings = tag("properties", tag("property", name="solid", value="true"), *properties)
    return tileset(), layer([1, 1], settings, width=40, height=40)


def test_a_solid_layer_is_solid_only_while_it_is_there_and_a_replay_keeps_that(tmp_path):
    rock = rock_layer(tmp_path, tag("property", name="Vanishes With", type="object", value=1))
    level = load_yard(tmp_path, box("Switch", 200, 200, 40, 40), tilesets=rock).level
    assert level.solids == ()
    assert [each.outlines for each in level.timed_solids] == [(Box(0, 0, 20, 10).outline,)]
    stored = level_from_data(json.loads(json.dumps(level_to_data(level))), Yard, 1)
    assert stored == level
    round_ = YardRound(stored)
    assert round_.is_there(stored.timed_solids[0])
    round_.stand(0.1, (220, 220))
    assert not round_.is_there(stored.timed_solids[0])


def test_a_piece_is_there_only_while_its_layer_and_its_group_are(tmp_path):
    lamp = objects(prop("leave_at", 3), obj(prop("enter_at", 1), id=9, type="Lamp"))
    round_ = yard_round(tmp_path, tilesets=[tag("group", prop("enter_at", "2"), lamp)])
    assert ticks_there(round_, round_.level.lamps[0], 4) == list(range(120, 180))


@pytest.mark.parametrize(
    ("placed", "layers", "message"),
    [
        ([point("Post", 9, 9, enter_at=3)], [], "Post 1 cannot come and go, so its enter_at does nothing"),
        (
            [],
            [objects(prop("enter_at", 3), obj(type="Post"))],
            "Post 1 cannot come and go, but lies on a layer that does",
        ),
        ([gate(enter_at=5, leave_at=2)], [], "Gate 1 is never there: it enters at 5 s and leaves at 2 s"),
        (
            [gate(leave_at=4, repeat_every=3)],
            [],
            "Gate 1 repeats every 3 s but stays for 4 s, so it never goes",
        ),
        (
            [gate(appears_with=2), point("Post", 9, 9)],
            [],
            "Gate 1's appears_with is a link to object 2, which is no Switch",
        ),
        ([], [objects(prop("enter_at", "soon"))], 'the "" layer\'s enter_at is "soon", not a number'),
        ([switch(presses=0)], [], "Switch 1 can never be on: its presses and its at_score are both 0"),
    ],
)
def test_a_mistake_in_timing_is_an_error_and_the_map_still_loads(placed, layers, message, tmp_path):
    loaded = load_yard(tmp_path, *placed, tilesets=layers)
    assert [(each.rule, each.severity, each.message) for each in loaded.findings] == [
        ("bad-timing", "error", message)
    ]
    assert loaded.level


def test_a_misspelt_time_on_a_layer_is_pointed_out(tmp_path):
    (finding,) = load_yard(tmp_path, tilesets=[objects(prop("entr_at", 3))]).findings
    assert (finding.rule, finding.help) == ("unknown-property", 'did you mean "enter_at"?')
