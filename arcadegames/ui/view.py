"""How a game is presented: its stage, and the words that the screens round it need."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from arcadegames.engine.bot import R
from arcadegames.engine.inputs import Input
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
    instructions: Callable[[L, int], Sequence[str]]
    """Gives the rules of a level, for so many seats."""
    moves: Callable[[L, int], Mapping[str, Input]]
    """Gives what a player can do on a level with so many seats, and the inputs that do it."""
    portrait: Callable[[L, int, bool], Picture]
    """Gives a character's portrait on a level, glad if True and sorry if False. It is about 64 px across."""
    cast: Callable[[L], Sequence[str]] = lambda _level: ()
    """The names of the characters that players can choose on a level. Without them, there is one a seat."""
    shares_action_key: Callable[[L], bool] = lambda _level: False
    """Whether Space acts for both of the first two players on a level. Otherwise it is the first's."""
    has_play_buttons: bool = False
    """Whether Start, Stop and Reset are on screen."""
    run_words: RunWords = RunWords()


AnyView = GameView[Any, Any]
