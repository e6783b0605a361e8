from dataclasses import replace

import pytest

from arcadegames.levels.replay_file import Replay, read_replay
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.match import Match
from arcadegames.modes.players import Device
from arcadegames.modes.progress import Progress
from tests.contract.template_game import GAME
from tests.support.modes import AL, BO, CY, EASY, HARD, begun, lawn, pack_of, win

LEVELS = pack_of(lawn("a"), lawn("b", seats=2), lawn("c"))


def titles(match, rounds):
    return "".join(match.level.title + (win(match, 0, 1) and "") for _ in range(rounds))


@pytest.mark.parametrize("length", [3, 5, 7])
def test_the_first_to_so_many_wins_ends_it_after_match_point(length):
    match = begun(Match, GAME, LEVELS, first_to=length)
    for _ in range(length - 1):
        assert match.at_match_point == []
        win(match, 1)
    win(match, 0, 1)
    assert (match.at_match_point, match.is_over) == ([1], False)
    win(match, 1)
    assert (match.tally, match.is_over, match.unfinished()) == ([0, length], True, None)


def test_levels_take_turns_from_the_one_picked_without_those_left_out_or_too_small():
    assert titles(begun(Match, GAME, LEVELS, index=1), 4) == "bcab"
    assert titles(begun(Match, GAME, LEVELS, skipped=frozenset("a")), 3) == "bcb"
    assert titles(begun(Match, GAME, LEVELS, players=[AL, BO, CY], index=1), 3) == "cac"
    assert titles(begun(Match, GAME, LEVELS, skipped=frozenset("abc")), 3) == "abc"


def test_help_for_whoever_trails_adds_to_a_handicap_up_to_three_steps_and_replays_record_it(tmp_path):
    match = begun(Match, GAME, LEVELS, players=[AL, replace(BO, help=1)], first_to=7, helps_trailers=True)
    given = []
    for winner in (1, 0, 0, 0, 0, 0):
        win(match, winner)
        given.append(match.next_round.handicaps)
    assert given == [[1, 1], [0, 1], [0, 2], [0, 3], [0, 3], [0, 3]]
    round_ = match.next_round.start(1)
    round_.step([0, 0])
    Replay.of(GAME, round_).save(tmp_path / "a.replay")
    assert read_replay(tmp_path / "a.replay", [GAME]).setup.handicaps == (0, 3)


def test_a_match_that_is_left_goes_on_after_a_restart_with_its_own_players_and_rules():
    store, players = MemoryStore(), [replace(AL, device=Device(True, 1)), replace(HARD, help=2)]
    match = begun(Match, GAME, LEVELS, players=players, store=store, first_to=5, helps_trailers=True)
    win(match, 1)
    fresh = Match(GAME, LEVELS, Progress(store, LEVELS.id))
    fresh.first_to = 7
    left = fresh.unfinished()
    assert (left.players, left.tally, left.first_to, left.next_round) == (
        players,
        [0, 1],
        5,
        match.next_round,
    )


def test_bots_alone_do_not_disturb_a_match_that_was_left():
    store = MemoryStore()
    win(begun(Match, GAME, LEVELS, store=store), 0)
    bots = begun(Match, GAME, LEVELS, players=[EASY, HARD], store=store)
    win(bots, 1)
    assert (bots.unfinished().players, bots.unfinished().tally) == ([AL, BO], [1, 0])


def test_a_level_that_is_not_in_rotation_is_left_out_until_it_is_chosen():
    match = begun(Match, GAME, pack_of(lawn("a"), replace(lawn("b"), in_rotation=False), lawn("c")))
    assert match.rotation == [0, 2]
    match.switch(1)
    match.switch(0)
    match.begin()
    win(match, 0)
    assert match.unfinished().rotation == [1, 2]
