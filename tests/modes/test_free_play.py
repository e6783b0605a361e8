from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.free_play import FreePlay
from arcadegames.modes.progress import Progress
from tests.contract.template_game import GAME
from tests.support.modes import AL, BO, EASY, PEOPLE, begun, lawn, pack_of, win


def test_free_play_tallies_the_wins_of_every_seat_and_a_tie_counts_for_nobody():
    play = begun(FreePlay, GAME, pack_of(lawn("a")), players=PEOPLE)
    for winners in ([3], [2], [3], [0, 1]):
        win(play, *winners)
    assert play.tally == [0, 0, 1, 2]
    play.begin()
    assert play.tally == [0, 0, 0, 0]


def test_on_a_level_with_too_few_seats_bots_stand_down_first_and_the_tally_stays_with_the_player():
    play = begun(FreePlay, GAME, pack_of(lawn("a", seats=2)), players=[EASY, AL, EASY, BO])
    win(play, 3)
    assert (play.next_round.seated, play.tally) == ([1, 3], [0, 0, 0, 1])


def test_the_last_level_is_remembered_by_name_for_each_pack_and_the_first_follows_the_last():
    store, levels = MemoryStore(), [lawn(name) for name in "abc"]
    play = begun(FreePlay, GAME, pack_of(*levels), store=store)
    play.index = 2
    win(play, 0)
    assert play.next_index == 0
    assert FreePlay(GAME, pack_of(lawn("new"), *levels), Progress(store, "pack")).level.title == "c"
    assert FreePlay(GAME, pack_of(*levels), Progress(store, "other")).level.title == "a"
