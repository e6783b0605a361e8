"""How well each strength of bot plays."""

from typing import NamedTuple

from arcadegames.engine.bot import Strength


class Skill(NamedTuple):
    look_every: int
    """Ticks between two looks at the screen."""
    choose_every: int
    """Ticks between two choices of a candy."""
    lead: float
    """How much of a candy's coming movement it allows for."""
    foresight: int
    """Ticks ahead in which it sees harm coming; 0 if it does not care."""
    blur: float
    """Its error in judging a poison's place, in px."""
    is_canny: bool
    """It gives up a lost race, and keeps clear of where candy comes out."""
    chewing: int
    """Ticks for which it stands and enjoys a candy."""
    haste: float
    """The share that it takes of its chances to dash for a candy."""
    spite: float
    """The share that it takes of its chances to shove."""

    def wary(self) -> "Skill":
        """The same skill, but looking often and exactly."""
        return self._replace(look_every=min(self.look_every, 4), blur=0)


SKILLS = {
    Strength.EASY: Skill(
        14, 56, lead=0.2, foresight=13, blur=12, is_canny=False, chewing=60, haste=0.02, spite=0.1
    ),
    Strength.NORMAL: Skill(
        8, 24, lead=0.6, foresight=14, blur=7, is_canny=True, chewing=14, haste=0.1, spite=0.5
    ),
    Strength.HARD: Skill(2, 8, lead=1, foresight=10, blur=0, is_canny=True, chewing=0, haste=1, spite=1),
    Strength.LAZY: Skill(2, 8, lead=0, foresight=0, blur=0, is_canny=False, chewing=0, haste=1, spite=0),
}
