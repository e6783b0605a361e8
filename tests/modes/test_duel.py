from arcadegames.engine.game import Strength, play_out
from arcadegames.engine.loading import load
from arcadegames.modes.duel import Duel
from tests.contract.template_game import GAME


def test_a_duel_tallies_the_wins_of_as_many_seats_as_the_level_has():
    duel = Duel(GAME, [load(GAME.starter, [GAME]).level])
    duel.seats_wanted = 9
    duel.begin()
    winners = []
    for seed in range(12):
        round_ = duel.start_round(seed)
        duel.finish(play_out(round_, [GAME.bot(round_, seat, Strength.HARD) for seat in range(4)]))
        winners.append(round_.winner)
    assert duel.tally == [winners.count(player) for player in (1, 2, 3, 4)]
    assert duel.tally[2] and duel.tally[3]
    duel.begin()
    assert duel.tally == [0, 0, 0, 0]
