from dataclasses import replace

import pytest

from arcadegames.engine.story import Medal, Story
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.free_play import FreePlay
from arcadegames.modes.medals import Prize
from arcadegames.modes.progress import Best, Progress, Rivalry
from tests.contract.template_game import GAME
from tests.support.modes import (
    AL,
    BO,
    CY,
    EASY,
    HARD,
    LAZY,
    NORMAL,
    another_game,
    begun,
    lawn,
    pack_of,
    win,
)

LEVELS = pack_of(lawn("a"), lawn("b"))


def best(mode, name="a"):
    return mode.progress.best(mode.subject, name)


@pytest.mark.parametrize(
    ("players", "winner", "medal"),
    [
        ([AL, EASY], 0, Medal.BRONZE),
        ([NORMAL, AL], 1, Medal.SILVER),
        ([AL, EASY, HARD, BO], 3, Medal.GOLD),
        ([AL, HARD], 1, Medal.NONE),
        ([AL, LAZY], 0, Medal.NONE),
        ([AL, BO], 0, Medal.NONE),
        ([EASY, HARD], 0, Medal.NONE),
        ([replace(AL, help=1), HARD], 0, Medal.NONE),
        ([AL, replace(HARD, help=1)], 0, Medal.GOLD),
    ],
)
def test_a_person_without_help_gets_the_medal_of_the_strongest_bot_beaten(players, winner, medal):
    duel = begun(FreePlay, GAME, LEVELS, players=players)
    assert win(duel, winner).medal == best(duel).medal == medal
    assert best(duel, "b") == Best()


def test_only_a_better_medal_or_a_beaten_best_is_news_and_neither_is_ever_lowered():
    duel = begun(FreePlay, GAME, LEVELS, players=[AL, NORMAL])
    assert [win(duel, 0, dawdle=ticks) for ticks in (4, 6, 2)] == [
        Prize(Medal.SILVER),
        Prize(),
        Prize(is_new_best=True),
    ]
    duel.players = [AL, EASY]
    win(duel, 0, dawdle=9)
    assert best(duel) == Best(Medal.SILVER, 1, 7)


def test_a_game_that_is_survived_gives_its_own_medals_and_only_a_persons_count():
    game = replace(another_game("solo", seats=1), story=lambda _: Story(medals=[Medal.GOLD, Medal.BRONZE]))
    duel = begun(FreePlay, game, pack_of(lawn("a", kind=game.level), games=[game]), players=[HARD, AL])
    win(duel, 0, 1)
    assert best(duel) == Best(Medal.BRONZE, 1)


def test_medals_are_kept_for_each_pack_and_for_no_single_map():
    store = MemoryStore()
    win(begun(FreePlay, GAME, LEVELS, players=[AL, HARD], store=store), 0)
    kept = [Progress(store, id_).best(GAME.name, "a").medal for id_ in ("pack", "other", "")]
    assert kept == [Medal.GOLD, Medal.NONE, Medal.NONE]
    untouched = MemoryStore()
    win(begun(FreePlay, GAME, replace(LEVELS, id=None), players=[AL, HARD], store=untouched), 0)
    assert untouched.document == {}


def test_head_to_head_goes_by_name_whatever_the_seat_or_the_pack():
    store = MemoryStore()
    win(begun(FreePlay, GAME, LEVELS, players=[AL, BO], store=store), 1)
    elsewhere = begun(FreePlay, GAME, replace(LEVELS, id="other"), players=[BO, EASY, EASY, AL], store=store)
    for winner in (0, 3, 1):
        win(elsewhere, winner)
    win(begun(FreePlay, GAME, LEVELS, players=[CY, CY], store=store), 0)
    assert Progress(store).rivalries() == [
        Rivalry(("Bo", "Al"), (2, 1)),
        Rivalry(("Al", "Easy bot"), (1, 1)),
        Rivalry(("Bo", "Easy bot"), (1, 1)),
    ]
