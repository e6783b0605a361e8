from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.duel import Duel
from arcadegames.modes.progress import Progress
from tests.contract.template_game import GAME
from tests.support.modes import AL, BO, EASY, PEOPLE, begun, lawn, pack_of, win


def test_free_play_tallies_the_wins_of_every_seat_and_a_tie_counts_for_nobody():
    duel = begun(Duel, GAME, pack_of(lawn("a")), players=PEOPLE)
    for winners in ([3], [2], [3], [0, 1]):
        win(duel, *winners)
    assert duel.tally == [0, 0, 1, 2]
    duel.begin()
    assert duel.tally == [0, 0, 0, 0]


def test_on_a_level_with_too_few_seats_bots_stand_down_first_and_the_tally_stays_with_the_player():
    duel = begun(Duel, GAME, pack_of(lawn("a", seats=2)), players=[EASY, AL, EASY, BO])
    win(duel, 3)
    assert (duel.next_round.seated, duel.tally) == ([1, 3], [0, 0, 0, 1])


def test_the_last_level_is_remembered_by_name_for_each_pack_and_the_first_follows_the_last():
    store, levels = MemoryStore(), [lawn(name) for name in "abc"]
    duel = begun(Duel, GAME, pack_of(*levels), store=store)
    duel.index = 2
    win(duel, 0)
    assert duel.next_index == 0
    assert Duel(GAME, pack_of(lawn("new"), *levels), Progress(store, "pack")).level.title == "c"
    assert Duel(GAME, pack_of(*levels), Progress(store, "other")).level.title == "a"
