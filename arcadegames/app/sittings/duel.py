"""Free play and practice, as the screens show them."""

import dataclasses
from functools import partial
from typing import TypeVar

from arcadegames.app.sittings.sitting import Announcement, Onward, Sitting
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.duel import Duel
from arcadegames.modes.mode import Fixture, GameMode
from arcadegames.modes.run import Practice
from arcadegames.text import printable
from arcadegames.ui.stage import Standings

D = TypeVar("D", bound=Duel)


class TallySitting(Sitting[D]):
    """Any mode that counts the rounds won as stars."""

    def standings(self, fixture: Fixture) -> Standings:
        return dataclasses.replace(super().standings(fixture), tally=self.stars(fixture))

    def stars(self, fixture: Fixture) -> list[int]:
        return [self.mode.tally[number] for number in fixture.seated]

    def coming(self) -> list[Level]:
        return [*super().coming(), self.mode.levels[self.mode.next_index]]

    def announce(self, fixture: Fixture, round_: Round[Level]) -> Announcement:
        title, sound = self.verdict(fixture, round_)
        onward = [Onward("Play again")]
        if self.mode.next_index != self.mode.index:
            onward.append(Onward("Next level", partial(setattr, self.mode, "index", self.mode.next_index)))
        line = "   ·   ".join(filter(None, ["Time is up" * round_.timed_out, self._head_to_head(fixture)]))
        return Announcement(title, line, sound, onward, stars=self.stars(fixture))

    def _head_to_head(self, fixture: Fixture) -> str:
        names = [self.mode.players[number].name for number in fixture.seated]
        if len(names) != 2:
            return ""
        (leader, other), (more, fewer) = self.mode.progress.rivalry(*names)
        if more + fewer < 2:
            return ""
        return f"{leader} leads {other} {more} to {fewer}" if more > fewer else f"Level at {more} all"


class DuelSitting(TallySitting[Duel]):
    title = "Free play"


class PracticeSitting(TallySitting[Practice]):
    title = "Practice"

    def standings(self, fixture: Fixture) -> Standings:
        return dataclasses.replace(super().standings(fixture), heading=numbered(self.mode))

    def announce(self, fixture: Fixture, round_: Round[Level]) -> Announcement:
        said = super().announce(fixture, round_)
        onward = said.onward[::-1] if any(round_.scores) else said.onward
        return said._replace(line="Practice does not count for the totals", onward=onward)


def numbered(mode: GameMode) -> str:
    number = f"{mode.index + 1}/{len(mode.levels)}  " if len(mode.levels) > 1 else ""
    return number + printable(mode.level.name)
