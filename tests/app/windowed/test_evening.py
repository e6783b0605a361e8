"""A match and a cup, from their start screens to the podium."""

import pytest

from arcadegames import Input
from arcadegames.engine.story import Medal
from arcadegames.games import GAMES
from tests.support.gamepad import Gamepad
from tests.support.maps import point, write_beach, write_block, write_mine
from tests.support.short_levels import write_short_levels


@pytest.fixture
def mines(tmp_path):
    """The first seat wins by holding Up."""
    candy = point("Candy", 100, 310)
    return [write_mine(tmp_path, file=f"{name}.tmx", candy=candy, candy_speed=0) for name in "ab"]


def walk_up(player):
    player.press("W")
    said = player.finish()
    player.release("W")
    return said


def test_a_match_rotates_its_levels_calls_match_point_and_crowns_a_champion(player, mines):
    player.open_menu(*mines, mode="match")
    player.tap("ENTER", "ENTER")
    seen = []
    for _ in range(3):
        seen.append((player.screen.round.level.name, player.screen.banner, walk_up(player).line))
        player.tap("ENTER")
    assert seen == [
        ("a", "First to 3", "First to 3"),
        ("b", "First to 3", "Match point for Player 1"),
        ("a", "Match point!", "And that is the match!"),
    ]
    assert player.reads("Player 1 wins the match!")


def test_one_key_on_a_result_starts_the_next_level_within_three_seconds_and_the_picker_has_the_medal(
    player, mines
):
    player.open_menu(*mines)
    player.tap("ENTER", "ENTER")
    assert walk_up(player).prize.medal is Medal.SILVER
    assert player.reads("Silver medal!")
    player.click("Next level")
    player.wait(1.6)
    assert (player.screen.round.level.name, player.screen.round.tick > 0) == ("b", True)
    player.tap("P")
    player.click("Menu")
    assert not player.reads("Best")
    player.click_at(478, 254)
    assert player.reads("1. a") and player.reads("Best: 1 · 0.")


def test_a_match_on_a_single_map_is_not_kept_so_leaving_it_asks(player, mines):
    player.open_map(mines[0], mode="match")
    walk_up(player)
    player.tap("ESCAPE")
    assert player.reads("Leave this match?")


def test_a_handicap_and_a_bot_in_the_first_seat_reach_the_round(player, mines):
    player.open_menu(*mines, people=0)
    player.tap("ENTER")
    for label in ("Players", "No help", "Join", "Done", "Play"):
        player.click(label)
    assert player.reads("Normal bot gets 1 step of help")
    round_ = player.count_down()
    player.press("A")
    player.wait(1 / 60)
    assert (list(player.screen.bots), round_.setup.handicaps, round_.history[0][1]) == (
        [0],
        (1, 0),
        Input.LEFT,
    )


def test_pads_and_keys_join_a_cup_and_keep_their_players_in_pairs_and_after_a_restart(new_player, tmp_path):
    def open_cup():
        player, pads = new_player(), [Gamepad(), Gamepad()]
        for pad in pads:
            player.window.pads.on_connect(pad.controller)
        player.open_menu(write_beach(tmp_path, time_limit=0.1), mode="cup")
        return player, pads

    def heat():
        """Each device holds a direction of its own."""
        player.tap("ENTER")
        player.press("J")
        pads[0].set(dpup=True)
        pads[1].set(dpdown=True)
        round_ = player.count_down()
        player.finish()
        player.release("J")
        for pad in pads:
            pad.set(dpup=False, dpdown=False)
        return round_.history[-1]

    player, pads = open_cup()
    pads[1].tap("a")
    player.tap("H")
    pads[0].tap("a", "start")
    assert heat() == (Input.DOWN, Input.LEFT)
    player, pads = open_cup()
    assert player.reads("Player 3") and player.reads("Pad 2")
    player.tap("ENTER")
    assert player.reads("Level 1 of 6, heat 2 of 3")
    assert heat() == (Input.DOWN, Input.UP)


def test_a_cup_goes_round_all_the_games_to_a_podium_with_a_pad_alone(player, tmp_path):
    player.open_menu(*write_short_levels(tmp_path, seconds=0.1).values())
    pad, games = Gamepad(), []
    player.window.pads.on_connect(pad.controller)
    pad.tap(*["dpright"] * 3, "a", *["dpup"] * 3, "dpleft", "start")
    while player.showing == "Board":
        pad.tap("a")
        games.append(player.screen.game.name)
        if player.screen.plan.seated[0] == 0:
            player.win_for(0)
        player.finish()
        pad.tap("a")
    assert list(dict.fromkeys(games)) == ["candy-rush", "fruit-jam", "lucky-rat"]
    assert player.reads("Player 1 wins the cup!") and player.reads("3 points")


def test_a_heat_between_bots_can_be_hurried(player, tmp_path):
    player.open_menu(write_beach(tmp_path, time_limit=4), mode="cup", seats=4)
    player.click("Play")
    player.tap("ENTER")
    round_ = player.count_down()
    assert list(player.screen.bots) == [0, 1] and player.reads("Hurry them up")
    player.tap("ENTER")
    player.wait(0.5)
    assert round_.finished


def test_enter_on_join_seats_its_player_once_and_never_closes_the_lobby(player, mines):
    player.open_menu(*mines)
    player.tap("ENTER")
    player.click("Players")
    player.tap("F", "ENTER", "ENTER", "SPACE", "ENTER")
    devices = [str(each.device) for each in player.screen.lineup.players]
    assert (player.showing, devices) == ("Lobby", ["keys 1", "keys 2"])


def test_people_keep_their_seats_from_game_to_game_and_their_characters_after_a_restart(new_player, tmp_path):
    def seats_in(game):
        player.open_game(game)
        player.click("Play")
        standings = player.screen.stage.standings
        player.tap("P")
        player.click("Menu")
        player.tap("ESCAPE")
        return standings.names, standings.looks

    player, levels = new_player(), write_short_levels(tmp_path).values()
    player.open_menu(*levels)
    player.tap("ENTER")
    player.click("Players")
    player.tap("F", "H")
    player.click("Ninja")
    player.tap("ESCAPE", "ESCAPE")
    assert seats_in("candy-rush") == (["Player 1", "Player 2"], [(0, 1), (1, 0)])
    assert seats_in("fruit-jam") == (["Player 1", "Player 2"], [(0, 0), (1, 1)])
    player = new_player()
    player.open_menu(*levels)
    assert seats_in("candy-rush") == (["Player 1", "Normal bot"], [(0, 1), (1, 0)])


def test_a_notice_waits_while_a_round_is_played(player, mines):
    player.open_map(mines[0], people=2)
    player.window.pads.on_connect(Gamepad().controller)
    player.wait(10)
    assert not player.reads("Gamepad 1")
    player.tap("P")
    assert player.reads("Gamepad 1")


@pytest.mark.parametrize("dash", [True, False])
def test_the_legend_has_a_dash_key_only_where_there_is_a_dash(player, tmp_path, dash):
    player.open_menu(write_mine(tmp_path, dash=dash))
    player.tap("ENTER")
    assert player.reads("Space") == dash


def test_the_legend_has_a_barge_key_for_each_person_among_rivals_and_none_for_a_bot(player, tmp_path):
    street = write_block(tmp_path, rivalry=True)
    for people, seats, keys in (1, 1, set()), (1, 2, {"Space", "Enter"}), (2, 4, {"F", "Enter"}):
        player.open_menu(street, people=people, seats=seats)
        player.tap("ENTER")
        words = {text for text, _ in player.words()}
        assert ("Barge" in words, words & {"Space", "F", "Enter", "H", "Num 0"}) == (bool(keys), keys)


def test_no_rules_are_cut_short_beside_the_keys_of_four_people(player):
    player.open_menu(people=4)
    for game in GAMES:
        player.open_game(game.name)
        assert not player.reads("…")
        player.tap("ESCAPE")
