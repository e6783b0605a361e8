"""Free play, as the screens show it."""

import dataclasses
from functools import partial
from typing import TypeVar

from arcadegames.app.screens.presenters.presenter import Announcement, Onward, Presenter
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.free_play import FreePlay
from arcadegames.modes.mode import RoundPlan
from arcadegames.ui.stage import Standings

F = TypeVar("F", bound=FreePlay)


class FreePlayPresenter(Presenter[F]):
    """It shows the rounds won as stars."""

    title = "Free play"

    def standings(self, plan: RoundPlan) -> Standings:
        return dataclasses.replace(super().standings(plan), tally=self.stars(plan))

    def stars(self, plan: RoundPlan) -> list[int]:
        return [self.mode.tally[number] for number in plan.seated]

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        title, sound = self.verdict(plan, round_)
        onward = [Onward("Play again")]
        if self.mode.next_index != self.mode.index:
            onward.append(Onward("Next level", partial(setattr, self.mode, "index", self.mode.next_index)))
        line = "   ·   ".join(
            filter(None, ["Time is up" if round_.timed_out else "", self._head_to_head(plan)])
        )
        return Announcement(title, line, sound, onward, stars=self.stars(plan))

    def _head_to_head(self, plan: RoundPlan) -> str:
        names = [player.name for player in plan.players]
        if len(names) != 2:
            return ""
        (leader, other), (more, fewer) = self.mode.progress.rivalry(*names)
        if more + fewer < 2:
            return ""
        return f"{leader} leads {other} {more} to {fewer}" if more > fewer else f"Level at {more} all"
