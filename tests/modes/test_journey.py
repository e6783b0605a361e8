import json
from dataclasses import replace

import pytest

from arcadegames.engine.inputs import Input
from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.journey import Journey
from arcadegames.modes.progress import Progress
from tests.support.modes import AL, BO, HARD, another_game, begun, lawn, pack_of, win

GAME = another_game("solo", seats=1)
A, B, C, D = (lawn(name, kind=GAME.level) for name in "abcd")


def ladder(*levels):
    return replace(pack_of(*levels, games=[GAME]), id=BUNDLED)


def run_of(*players, levels=(A, B, C, D), store=None, kind=Journey):
    return begun(kind, GAME, ladder(*levels), players=players, store=store)


def entered(run):
    return [(total.name, total.total, total.level) for total in run.progress.totals(GAME.name)]


def test_a_run_adds_up_what_is_kept_until_all_is_lost_and_then_enters_its_total():
    run = run_of(AL)
    win(run, 0)
    win(run, 0)
    assert (run.index, run.totals, run.is_over, entered(run)) == (2, [2], False, [])
    win(run)
    assert (run.is_over, run.was_cleared, run.ranks, entered(run)) == (True, False, {0: 1}, [("Al", 2, 3)])
    run.begin()
    assert (run.index, run.totals, len(entered(run))) == (0, [0], 1)


def test_surviving_the_last_level_ends_it():
    run = run_of(AL, levels=[A, B])
    win(run, 0)
    win(run, 0)
    assert (run.is_over, run.was_cleared, entered(run)) == (True, True, [("Al", 2, 2)])


def test_a_level_stays_open_when_another_is_put_before_it_and_a_packs_open_in_turn_too():
    store = MemoryStore()
    win(run_of(AL, store=store), 0)
    reordered = Journey(GAME, ladder(A, C, B), Progress(store))
    assert [reordered.is_open(index) for index in range(3)] == [True, False, True]
    assert not Journey(GAME, pack_of(A, B, C, games=[GAME]), Progress(store, "pack")).is_open(2)


def test_one_survivor_carries_the_others_on_but_a_total_counts_only_up_to_its_owners_first_fall():
    run = run_of(AL, BO, HARD)
    for survivors in ([0, 1], [1], [0, 1], [2]):
        assert not run.is_over
        win(run, *survivors)
    assert (run.is_over, run.totals) == (True, [2, 3, 1])
    assert (entered(run), run.ranks) == ([("Bo", 3, 4), ("Al", 1, 2)], {1: 1, 0: 2})


def test_a_run_that_is_left_goes_on_after_a_restart_even_if_a_level_was_added():
    store = MemoryStore()
    run = run_of(AL, store=store)
    round_ = run.next_round.start(0)
    round_.scores = [4]
    run.finish(round_, speed=70)
    left = Journey(GAME, ladder(D, A, B), Progress(store)).unfinished()
    assert (left.level, left.totals, left.slowest, left.players) == (B, [4], 70, [AL])


def test_starting_over_enters_the_total_of_the_run_that_was_left():
    store = MemoryStore()
    win(run_of(AL, store=store), 0)
    again = run_of(BO, store=store)
    assert (entered(again), again.unfinished(), again.index) == ([("Al", 1, 2)], None, 0)


def test_a_journey_from_a_later_level_opens_the_next_and_enters_no_total():
    journey = begun(Journey, GAME, ladder(A, B, C), players=[AL], first=1)
    win(journey, 0)
    journey = journey.unfinished()
    win(journey)
    assert (journey.is_over, journey.is_open(2), entered(journey)) == (True, True, [])


def test_a_packs_journey_goes_across_games_against_rivals_that_grow_stronger_and_must_be_beaten():
    duel = another_game("duel")
    first, second, third = (lawn(name, kind=duel.level) for name in "xyz")
    journey = begun(Journey, duel, pack_of(first, A, second, third, games=[duel, GAME]), players=[AL])
    played = []
    for winner in (1, None, 0, 0, 0, 0):
        plan = journey.next_round
        played.append((plan.level.title, *(player.name for player in plan.players[1:])))
        win(journey, winner)
    assert played == [*[("x", "Easy rival")] * 3, ("a",), ("y", "Normal rival"), ("z", "Hard rival")]
    assert (journey.is_over, journey.totals, journey.progress.totals("solo")[0].total) == (True, [1], 1)


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_round_that_is_left_comes_back_at_its_tick_unless_its_level_has_changed(is_changed):
    store, long = MemoryStore(), replace(A, time_limit=9)
    journey = run_of(AL, levels=[long], store=store)
    round_ = journey.next_round.start(5)
    for held in [Input.DOWN] * 20 + [Input.NONE] * 50:
        round_.step([held])
    journey.leave_round(round_, 80)
    store.document = json.loads(json.dumps(store.document))
    moved = tuple(replace(runner, at=runner.at._replace(x=20)) for runner in long.runners)
    level = replace(long, runners=moved) if is_changed else long
    left = Journey(GAME, ladder(level), Progress(store)).unfinished().round_to_resume()
    assert (
        left is None
        if is_changed
        else (left.seed, left.speed, list(left.inputs())) == (5, 80, round_.history)
    )


def test_bots_alone_leave_no_record_and_nor_does_a_total_made_with_help():
    for player, opened in ((HARD, False), (replace(AL, help=1), True)):
        run = run_of(player)
        win(run, 0)
        win(run)
        assert (run.totals, run.is_open(1), entered(run)) == ([1], opened, [])
