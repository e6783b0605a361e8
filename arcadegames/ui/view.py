"""How a game is presented: its stage, and the words that the screens round it need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from arcadegames.engine.bot import R
from arcadegames.levels.game import L
from arcadegames.ui.pictures import Picture
from arcadegames.ui.stage import Stage


@dataclass(frozen=True)
class RunWords:
    """How a run speaks of the game's score."""

    unit: str = "point"
    lost_title: str = "Lost!"
    all_lost: str = "Nothing is left"


@dataclass(frozen=True, kw_only=True)
class GameView(Generic[L, R]):
    stage: type[Stage[R]]
    tagline: str
    instructions: Callable[[L], Sequence[str]]
    keys: Callable[[int], Sequence[tuple[str, Sequence[str]]]]
    """For a number of people: what can be done, and the actions whose keys do it."""
    portrait: Callable[[L, int, bool], Picture]
    """Of a seat on a level, glad or else sorry. It is about 64 px across."""
    cast: Callable[[L], Sequence[str]] = lambda _level: ()
    """The name of each seat that a level has. Without them, the players give their own."""
    has_play_buttons: bool = False
    """Start, Stop and Reset are on screen."""
    run_words: RunWords = RunWords()


AnyView = GameView[Any, Any]
