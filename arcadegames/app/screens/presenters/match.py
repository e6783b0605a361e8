"""A match, as the screens show it."""

from collections.abc import Sequence
from functools import partial

from arcadegames.app.screen import Screen
from arcadegames.app.screens.levels import LevelsScreen
from arcadegames.app.screens.presenters.free_play import FreePlayPresenter
from arcadegames.app.screens.presenters.presenter import Announcement, Entrant, Onward
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.match import LENGTHS, Match
from arcadegames.modes.mode import RoundPlan
from arcadegames.modes.players import places
from arcadegames.text import counted
from arcadegames.ui.widgets import Choice, Field, Widget, toggle


class MatchPresenter(FreePlayPresenter[Match]):
    title = "Match"
    noun = "match"

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        match, lengths = self.mode, {wins: counted(wins, "win") for wins in LENGTHS}
        length = Choice(
            rows[0], "First to", lengths, lambda: match.first_to, partial(setattr, match, "first_to")
        )
        taken, every = len(match.rotation), len(match.levels)
        if every == 1:
            return [length]
        value = f"All {every}, in turn" if taken == every else f"{taken} of {every}"
        return [length, Field(rows[1], "Levels", value, partial(self._choose_levels, screen))]

    def lobby_option(self, row: Box) -> Widget:
        switch = partial(setattr, self.mode, "helps_trailers")
        return toggle(row, "Help whoever trails", lambda: self.mode.helps_trailers, switch)

    def summary(self) -> str:
        return f"{' to '.join(map(str, self.mode.tally))}, first to {self.mode.first_to}"

    def banner(self) -> str:
        return "Match point!" if self.mode.at_match_point else f"First to {self.mode.first_to}"

    def table(self) -> list[Entrant]:
        return self._entrants(self.mode.level, self.mode.tally, places(self.mode.tally))

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        match, names = self.mode, dict(zip(plan.seated, self.names(plan), strict=True))
        close = [names[number] for number in match.at_match_point if number in names]
        if match.is_over:
            line, onward = "And that is the match!", "Continue"
        else:
            line = f"Match point for {' and '.join(close)}" if close else f"First to {match.first_to}"
            onward = "Next round" if match.level is plan.level else "Next level"
        announcement = super().announce(plan, round_)
        return announcement._replace(line=line, onward=[Onward(onward)], stars_needed=match.first_to)

    def _choose_levels(self, screen: Screen) -> None:
        self.window.go(
            LevelsScreen(screen, self.mode, self.mode.switch, lambda index: index in self.mode.rotation)
        )
