"""What holds whatever keys are pressed, and what the bundled levels promise."""

from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from arcadegames import load_level, run_replay
from arcadegames.engine.findings import errors
from arcadegames.engine.geometry import Box, Point
from arcadegames.files import BUNDLED_MAPS
from arcadegames.games import game_of
from arcadegames.games.candy_rush.events import Ate
from arcadegames.games.candy_rush.pieces.cave import Cave
from arcadegames.games.fruit_jam.events import Caught, Threw
from arcadegames.games.lucky_rat.events import Hit
from arcadegames.levels.replay_file import Replay
from tests.support.levels import (
    beach,
    block,
    bot_round,
    mashing,
    mine,
    mirrored,
    of_type,
    pigeon,
    slab,
    start,
)

seeded = settings(max_examples=25, derandomize=True, database=None, deadline=None)
seeds = st.integers(0, 2**40)
walls = st.tuples(st.floats(0, 600), st.floats(0, 300), st.floats(0.5, 200), st.floats(0.5, 40))
mines = st.builds(
    mine,
    candies=st.just([]),
    caves=st.just((Cave(at=Point(300, 250), count=30, interval=0.1),)),
    walls=st.lists(walls, max_size=12),
    speed=st.sampled_from([300.0, 77.7, 1200.0]),
    candy_speed=st.sampled_from([120.0, 0.0, 1200.0]),
    colors=st.integers(1, 3),
)
beaches = st.builds(
    beach,
    st.builds(slab, st.floats(400, 800), st.floats(0, 700), st.just(20), st.just(50), bounce=st.floats(0, 2)),
    baskets=st.just(((300, 720, 400), (900, 720, 400))),
    hop=st.sampled_from([0.0, 40.0]),
    sway=st.sampled_from([0.0, 30.0]),
    wind=st.floats(-200, 200),
    reload=st.sampled_from([0.0, 0.5]),
    throw_cost=st.integers(0, 3),
    max_force=st.just(800.0),
    solids=st.just(()),
)
pigeons = st.builds(
    pigeon,
    st.floats(0, 400),
    speed=st.floats(-300, 300),
    drop_every=st.floats(0.2, 2),
    drop_jitter=st.floats(0, 1),
)
blocks = st.builds(block, pigeons, pigeons, seed=st.integers(0, 99))


def played(level, seed):
    round_ = start(level, seed)
    return round_, [event for keys in mashing(seed, 360, level.seats) for event in round_.step(keys)]


@pytest.mark.parametrize("levels", [mines, beaches, blocks], ids=["candy-rush", "fruit-jam", "lucky-rat"])
@seeded
@given(data=st.data(), seed=seeds)
def test_a_recorded_round_replays_to_the_same_result(tmp_path_factory, levels, data, seed):
    level, path = data.draw(levels), tmp_path_factory.getbasetemp() / "round.replay"
    assume(not errors(level.check()))
    round_, _ = played(level, seed)
    Replay.of(game_of(level), round_).save(path)
    assert run_replay(path) == round_.result


@seeded
@given(mines, seeds)
def test_heroes_and_candies_never_end_up_in_walls(level, seed):
    assume(not errors(level.check()))
    round_ = start(level, seed)
    for keys in mashing(seed, 360):
        round_.step(keys)
        bodies = [(Box.centred(*hero.at, 27.999, 27.999), level.box) for hero in round_.heroes]
        bodies += [(Box.centred(c.x, c.y, 19.999, 19.999), level.field) for c in round_.candies[:3]]
        for body, bounds in bodies:
            assert body.shared_with(bounds) == body and not any(map(body.overlaps, level.world().walls))


@seeded
@given(mines, seeds)
def test_candy_rush_scores_add_up(level, seed):
    round_, events = played(level, seed)
    assert round_.scores == [sum(event.seat == seat for event in of_type(Ate, events)) for seat in (0, 1)]
    assert sum(round_.scores) + round_.edible_left == start(level, seed).edible_left


@seeded
@given(beaches, seeds)
def test_fruit_jam_scores_add_up(level, seed):
    round_, events = played(level, seed)
    catches = of_type(Caught, events)
    assert len({event.projectile for event in catches}) == len(catches)
    for seat in (0, 1):
        caught = [event.projectile.kind for event in catches if event.basket != seat]
        throws = sum(event.projectile.seat == seat for event in of_type(Threw, events))
        assert round_.scores[seat] == sum(kind.points for kind in caught) - throws * level.throw_cost
        assert round_.caught[1 - seat] == caught


@seeded
@given(blocks, seeds)
def test_lucky_rat_slices_add_up(level, seed):
    round_, events = played(level, seed)
    assert round_.scores[0] == level.slices - len(of_type(Hit, events))


@seeded
@given(mines, seeds)
def test_heroes_that_swap_seats_swap_scores(level, seed):
    left, right = level.heroes
    swapped = replace(level, heroes=(replace(right, player=1), replace(left, player=2)))
    one, other = start(level, seed), start(swapped, seed)
    for keys in mashing(seed, 360):
        one.step(keys), other.step(keys[::-1])
    assert one.scores == other.scores[::-1]


@seeded
@given(seeds)
def test_throwers_that_swap_sides_swap_scores(seed):
    level = beach(
        baskets=((300, 720, 400), (900, 720, 400)), solids=(), max_force=800.0, reload=1.0, hop=40.0
    )
    one, other = start(level, seed), start(level, seed)
    for keys in mashing(seed, 360):
        one.step(keys), other.step([mirrored(held) for held in keys[::-1]])
    assert one.scores == other.scores[::-1]


@pytest.mark.parametrize("pattern", ["candy-rush/01*.tmx", "fruit-jam/02*.tmx"])
@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_the_stronger_bot_wins_most_rounds_from_either_seat(pattern, better, worse):
    level = load_level(next(BUNDLED_MAPS.glob(pattern)))
    leads = []
    for seed in range(8):
        seat = seed % 2
        round_ = bot_round(level, seed, *((worse, better) if seat else (better, worse)))
        assert not round_.timed_out
        leads.append(round_.scores[seat] - round_.scores[1 - seat])
    assert sum(lead > 0 for lead in leads) > sum(lead < 0 for lead in leads)
    assert sum(leads[::2]) > 0 and sum(leads[1::2]) > 0
