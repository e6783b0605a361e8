from dataclasses import replace

from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.progress import Progress
from arcadegames.modes.run import Practice, Run
from tests.support.modes import AL, BO, HARD, another_game, begun, lawn, pack_of, win

GAME = another_game("solo", seats=1)
A, B, C, D = (lawn(name, kind=GAME.level) for name in "abcd")


def ladder(*levels):
    return replace(pack_of(*levels, games=[GAME]), id=BUNDLED)


def run_of(*players, levels=(A, B, C, D), store=None, kind=Run):
    return begun(kind, GAME, ladder(*levels), players=players, store=store)


def entered(run):
    return [(total.name, total.total, total.level) for total in run.progress.totals(GAME.name)]


def test_a_run_adds_up_what_is_kept_until_all_is_lost_and_then_enters_its_total():
    run = run_of(AL)
    win(run, 0)
    win(run, 0)
    assert (run.index, run.totals, run.is_over, entered(run)) == (2, [2], False, [])
    win(run)
    assert (run.is_over, run.was_survived, run.ranks, entered(run)) == (True, False, {0: 1}, [("Al", 2, 3)])
    run.begin()
    assert (run.index, run.totals, len(entered(run))) == (0, [0], 1)


def test_surviving_the_last_level_ends_it():
    run = run_of(AL, levels=[A, B])
    win(run, 0)
    win(run, 0)
    assert (run.is_over, run.was_survived, entered(run)) == (True, True, [("Al", 2, 2)])


def test_a_level_stays_open_when_another_is_put_before_it_and_a_packs_are_all_open():
    store = MemoryStore()
    win(run_of(AL, store=store), 0)
    reordered = Run(GAME, ladder(A, C, B), Progress(store))
    assert [reordered.is_open(index) for index in range(3)] == [True, False, True]
    assert Run(GAME, pack_of(A, B, C, games=[GAME]), Progress(store, "pack")).is_open(2)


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
    left = Run(GAME, ladder(D, A, B), Progress(store)).unfinished()
    assert (left.level, left.totals, left.slowest, left.players) == (B, [4], 70, [AL])


def test_starting_over_enters_the_total_of_the_run_that_was_left():
    store = MemoryStore()
    win(run_of(AL, store=store), 0)
    again = run_of(BO, store=store)
    assert (entered(again), again.unfinished(), again.index) == ([("Al", 1, 2)], None, 0)


def test_practice_opens_the_next_level_and_enters_no_total():
    practice = run_of(AL, kind=Practice)
    win(practice)
    assert practice.next_index == 0
    win(practice, 0)
    assert (practice.index, practice.next_index, entered(practice)) == (0, 1, [])


def test_bots_alone_leave_no_record_and_nor_does_a_total_made_with_help():
    for player, opened in ((HARD, False), (replace(AL, help=1), True)):
        run = run_of(player)
        win(run, 0)
        win(run)
        assert (run.totals, run.is_open(1), entered(run)) == ([1], opened, [])
