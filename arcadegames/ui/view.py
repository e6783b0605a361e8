"""How a game is presented: its stage, and the words that the screens round it need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from arcadegames.engine.game import L, R
from arcadegames.ui.pictures import Sheet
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
    portraits: Sheet
    """One for each seat. A game that is played as a run has a glad one and a sorry one."""
    cast: Sequence[str] = ()
    """The seats' names. Without them, the players give their own."""
    has_play_buttons: bool = False
    """Start, Stop and Reset are on screen."""
    run_words: RunWords = RunWords()


AnyView = GameView[Any, Any]
