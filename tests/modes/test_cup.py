import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcadegames.engine.inputs import Input
from arcadegames.games import GAMES as GAMES_THAT_SHIP
from arcadegames.levels.loading import load
from arcadegames.modes.cup import Cup
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.progress import Progress
from tests.support.maps import write_block
from tests.support.modes import PEOPLE, another_game, begun, lawn, pack_of, win

RACE, DUEL, SOLO = GAMES = another_game("race"), another_game("duel"), another_game("solo", seats=1)
RACES = [lawn(f"race {number}", kind=RACE.level) for number in range(3)]
LEVELS = pack_of(
    *RACES,
    lawn("small race", 2, RACE.level),
    lawn("duel", 2, DUEL.level),
    lawn("solo", 1, SOLO.level),
    games=GAMES,
)


def cup_of(players, levels=LEVELS, length=3, store=None):
    return begun(Cup, levels, players=PEOPLE[:players], length=length, store=store)


def schedule(cup, *favourites):
    """Plays it out. Each round goes to the first of the favourites who is in it."""
    played = []
    while not cup.is_over:
        plan = cup.next_round
        played.append((plan.game.name, *plan.seated))
        win(cup, next((number for number in favourites if number in plan.seated), None))
    return played


def test_four_play_together_where_they_can_and_else_in_every_pair_or_in_turn():
    cup = cup_of(4)
    assert schedule(cup, 2, 3)[:11] == [
        ("race", 0, 1, 2, 3),
        ("duel", 1, 3),
        *(("duel", *pair) for pair in [(0, 2), (0, 1), (0, 3), (1, 2), (2, 3)]),
        *(("solo", number) for number in range(4)),
    ]
    assert cup.points == [0, 0, 3 + 3 + 2, 2 + 2]


def test_with_three_each_pair_meets_and_a_win_is_a_point():
    cup = cup_of(3)
    assert schedule(cup, 1, 0)[1:4] == [("duel", 0, 1), ("duel", 0, 2), ("duel", 1, 2)]
    assert cup.points == [1 + 1, 2 + 2 + 1, 0]


def test_no_level_comes_twice_before_all_that_seat_everyone_have_come():
    cup, seen = cup_of(4, pack_of(*LEVELS.levels(RACE), games=GAMES), length=6), []
    while not cup.is_over:
        seen.append(cup.next_round.level)
        win(cup, 0)
    assert sorted(level.title for level in seen[:3]) == [level.title for level in RACES]
    assert seen[3:6] == seen[:3]


def test_deciders_part_all_who_are_level_and_everyone_plays_them():
    cup = cup_of(4, pack_of(*RACES, games=GAMES))
    for _ in range(3):
        win(cup, 1, 3)
    assert (cup.is_decider, cup.is_over, cup.next_round.seated) == (True, False, (0, 1, 2, 3))
    win(cup, 3)
    assert (cup.is_over, cup.places) == (False, [2, 1, 2, 0])
    cup = cup.unfinished()
    win(cup, 2)
    assert (cup.is_over, cup.places, cup.points) == (True, [3, 1, 2, 0], [0, 6, 0, 6])


def test_a_level_that_is_not_in_rotation_is_left_out():
    cup = cup_of(2, pack_of(RACES[0], replace(RACES[1], in_rotation=False), games=GAMES))
    while not cup.is_over:
        assert cup.next_round.level is RACES[0]
        win(cup, 0)


def test_a_cup_of_nothing_but_ties_is_shared_after_three_deciders():
    assert len(schedule(cup_of(2, pack_of(*RACES, games=GAMES)))) == 6


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_cup_goes_on_from_any_round_after_a_restart_and_is_forgotten_once_over(players):
    store, dice = MemoryStore(), random.Random(players)
    cup = cup_of(players, length=6, store=store)
    while not cup.is_over:
        store.document = json.loads(json.dumps(store.document))
        left = Cup(LEVELS, Progress(store, LEVELS.id)).unfinished()
        assert (left.players, left.points, left.next_round) == (cup.players, cup.points, cup.next_round)
        win(cup, dice.randrange(players))
    assert cup.unfinished() is None


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 20) | st.floats() | st.sampled_from(["pad 1", "hard", ""]),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(["bot", "device", "help"]), inner)
    ),
    max_leaves=12,
)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.sampled_from(["players", "length", "seed", "legs", "points", "heats", "deciders", "round"]), JUNK)
def test_a_stored_cup_that_was_edited_into_nonsense_is_dropped_or_can_be_played_out(field, value):
    store = MemoryStore()
    cup = cup_of(4, store=store)
    win(cup, 0)
    win(cup, 1, 2)
    store.document["packs"][LEVELS.id]["cup"]["left"]["cup"][field] = value
    if left := cup.unfinished():
        assert schedule(left, 0, 1)


def test_rats_that_all_fall_are_placed_by_how_long_they_lasted(tmp_path):
    street = load(write_block(tmp_path, duration=0.1), GAMES_THAT_SHIP).level
    cup = cup_of(3, pack_of(street, games=GAMES_THAT_SHIP))
    round_ = cup.next_round.start(0)
    round_.scores[:] = 0, 0, 0
    for rat, tick in zip(round_.rats, (20, 30, 10), strict=True):
        rat.out_at = tick
    round_.step([Input.NONE] * 3)
    cup.finish(round_)
    assert cup.points == [1, 2, 0]
