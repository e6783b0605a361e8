"""A run, as the screens show it."""

import dataclasses
from typing import TypeVar

from arcadegames.app.screen import Screen
from arcadegames.app.screens.best import BestScreen
from arcadegames.app.screens.presenters.duel import numbered
from arcadegames.app.screens.presenters.presenter import Announcement, Onward, Option, Presenter
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Round
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.mode import RoundPlan
from arcadegames.modes.run import Run
from arcadegames.text import counted
from arcadegames.ui import sounds
from arcadegames.ui.stage import Standings
from arcadegames.ui.view import RunWords
from arcadegames.ui.widgets import Field, Widget

R = TypeVar("R", bound=Run)


class TotalPresenter(Presenter[R]):
    """Any mode that adds up what is kept on each level."""

    noun = "run"

    @property
    def level_noun(self) -> str:
        """What the mode calls a level."""
        return "level"

    @property
    def words(self) -> RunWords:
        return game_of(self.mode.levels[0]).view().run_words

    def options(self, screen: Screen) -> list[Option]:
        def best(box: Box) -> Widget:
            totals, unit = self.mode.progress.totals(self.mode.subject, self.mode.board), self.words.unit
            value = counted(totals[0].total, unit) if totals else "None yet"
            board = BestScreen(screen, self.title, totals, unit, self.level_noun)
            return Field(box, "Best totals", value, lambda: self.window.go(board))

        return [best]

    def summary(self) -> str:
        return (
            f"{self.level_noun} {self.mode.index + 1}, with {counted(sum(self.mode.totals), self.words.unit)}"
        )

    def standings(self, plan: RoundPlan) -> Standings:
        return dataclasses.replace(super().standings(plan), total=sum(self.mode.totals))

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        run, words = self.mode, self.words
        notes = [f"Total: {run.totals[number]}" for number in plan.seated]
        line = f"{counted(sum(round_.scores), words.unit)} saved" if run.was_survived else words.all_lost
        if not run.is_over:
            return Announcement(
                f"{self.level_noun.title()} {run.index} cleared!",
                line,
                sounds.WIN,
                [Onward("Next level")],
                notes,
            )
        if run.ranks:
            number = min(run.ranks, key=run.ranks.__getitem__)
            who = "That" if len(run.players) == 1 else run.players[number].name
            line = f"{who} is number {run.ranks[number]} among the best totals"
        title, sound = ("Victory!", sounds.WIN) if run.was_survived else ("Game over", sounds.LOSE)
        return Announcement(title, line, sound, [Onward("Play again")], notes)


class RunPresenter(TotalPresenter[Run]):
    title = "Run"

    def prepare_next(self) -> None:
        self._prepare(self.mode.levels[0] if self.mode.is_over else self.mode.level)

    def standings(self, plan: RoundPlan) -> Standings:
        return dataclasses.replace(super().standings(plan), heading=numbered(self.mode))
