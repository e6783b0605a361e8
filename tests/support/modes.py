"""Modes on tiny levels of the template game, whose rounds can be won by whichever seat a test likes."""

from dataclasses import replace
from pathlib import Path

from arcadegames.engine.bot import Strength
from arcadegames.engine.geometry import Point
from arcadegames.engine.inputs import Input
from arcadegames.levels.loading import Loaded
from arcadegames.modes.collection import Collection
from arcadegames.modes.documents import MemoryStore
from arcadegames.modes.players import Player
from arcadegames.modes.progress import Progress
from arcadegames.packs import Pack
from tests.contract.template_game import GAME
from tests.contract.template_game.level import Flag, Lawn, Runner

AL, BO, CY, DI = PEOPLE = [Player(name) for name in ("Al", "Bo", "Cy", "Di")]
EASY, NORMAL, HARD, LAZY = map(Player.robot, Strength)


def lawn(title, seats=4, kind=Lawn):
    """Whoever holds Right first is at the flag in five ticks."""
    runners = tuple(Runner(at=Point(50, 50), player=player) for player in range(1, seats + 1))
    return kind(title=title, runners=runners, flags=(Flag(at=Point(100, 50)),), time_limit=0.5)


def another_game(name, seats=2):
    """The template under another name."""
    return replace(GAME, level=type("Lawn", (Lawn,), {"game": name, "seats": seats}))


def pack_of(*levels, games=(GAME,), id_="pack"):
    """Each level's title is also its name."""
    game_of = {game.name: game for game in games}
    maps = [Loaded(Path(f"{each.title}.tmx"), [], None, game_of[each.game], each) for each in levels]
    return Collection.of(Pack(path=Path(), folder=Path(), id=id_, title=id_), maps, games)


def begun(kind, *arguments, players=(AL, BO), store=None, **choices):
    """The last of the arguments is the collection."""
    mode = kind(*arguments, Progress(store or MemoryStore(), arguments[-1].id))
    mode.players = list(players)
    vars(mode).update(choices)
    mode.begin()
    return mode


def win(mode, *players, dawdle=0):
    """Plays the next round, and returns its prize. These players dash for the flag, so two of them tie."""
    plan = mode.next_round
    round_ = plan.start(0)
    while not round_.finished:
        dashing = [number in players and round_.tick >= dawdle for number in plan.seated]
        round_.step([Input.RIGHT if dashes else Input.NONE for dashes in dashing])
    return mode.finish(round_)
