import pytest

from arcadegames.app.lineup import Lineup
from arcadegames.engine.bot import Strength
from arcadegames.modes.players import Device

PAD, ARROWS = Device(True, 0), Device(False, 1)


@pytest.fixture
def lineup():
    lineup = Lineup(("Al", "Bo", "Cy", "Di").__getitem__, Strength.EASY)
    lineup.set_people(1)
    lineup.set_fewest(2)
    return lineup


def names(lineup):
    return [player.name for player in lineup.players]


def test_bots_make_up_the_seats_and_going_round_the_number_of_players_leaves_none_behind(lineup):
    for people in (2, 3, 4, 0, 1):
        lineup.set_people(people)
    assert names(lineup) == ["Al", "Easy bot"]
    lineup.set_seats(4)
    lineup.set_people(2)
    lineup.set_strength(Strength.HARD)
    assert names(lineup) == ["Al", "Bo", "Hard bot", "Hard bot"]


def test_a_button_claims_a_waiting_person_then_a_stand_in_bot_then_a_free_seat(lineup):
    assert [lineup.join(device) for device in (PAD, ARROWS, None, None, None)] == [0, 1, 2, 3, None]
    assert [player.device for player in lineup.players] == [PAD, ARROWS, None, None]
    assert names(lineup) == ["Al", "Bo", "Cy", "Di"]


def test_a_bot_that_was_asked_for_keeps_its_seat_even_the_first(lineup):
    lineup.put(0, Strength.HARD)
    assert lineup.join(PAD) == 2
    assert names(lineup) == ["Hard bot", "Easy bot", "Cy"]


def test_whoever_takes_a_seat_that_was_left_does_not_take_a_name_in_use(lineup):
    lineup.set_people(3)
    lineup.remove(0)
    lineup.join(None)
    assert names(lineup) == ["Bo", "Cy", "Di"]
