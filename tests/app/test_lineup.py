import pytest

from arcadegames.app.lineup import Lineup
from arcadegames.engine.bot import Strength
from arcadegames.modes.players import Device, Player

PAD, ARROWS = Device(True, 0), Device(False, 1)


@pytest.fixture
def lineup():
    return Lineup([Player("Al")], ("Al", "Bo", "Cy", "Di").__getitem__, Strength.EASY, fewest=2)


def names(lineup):
    return [player.name for player in lineup.players]


def test_a_button_claims_a_waiting_person_then_a_stand_in_bots_seat_then_a_free_seat_but_only_once(lineup):
    assert names(lineup) == ["Al", "Easy bot"]
    joined = [lineup.join(device) for device in (PAD, ARROWS, ARROWS, None, None, None)]
    assert joined == [True, True, False, True, True, False]
    assert [player.device for player in lineup.players] == [PAD, ARROWS, None, None]
    assert names(lineup) == ["Al", "Bo", "Cy", "Di"]


def test_a_bot_that_was_asked_for_keeps_its_seat_until_there_is_no_other(lineup):
    lineup.add_bot()
    lineup.join(None)
    assert names(lineup) == ["Al", "Easy bot", "Easy bot", "Di"]
    lineup.join(None)
    assert names(lineup) == ["Al", "Bo", "Easy bot", "Di"]


def test_a_stand_in_that_is_made_stronger_still_gives_way(lineup):
    lineup.change(1, Player.robot(Strength.HARD))
    assert names(lineup) == ["Al", "Hard bot"]
    lineup.join(None)
    assert names(lineup) == ["Al", "Bo"]


def test_whoever_takes_a_seat_that_was_left_does_not_take_a_name_in_use(lineup):
    lineup.join(None)
    del lineup.chosen[0]
    lineup.join(None)
    assert names(lineup) == ["Bo", "Cy"]
