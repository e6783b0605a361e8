"""A journey, as the screens show it."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from arcadegames.app.screen import Screen
from arcadegames.app.screens.best import BestScreen
from arcadegames.app.screens.presenters.presenter import Announcement, Onward, Presenter
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import Round
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.journey import Journey
from arcadegames.modes.medals import is_survived
from arcadegames.modes.mode import RoundPlan
from arcadegames.text import counted, printable
from arcadegames.ui import sounds
from arcadegames.ui.stage import Standings
from arcadegames.ui.view import RunWords
from arcadegames.ui.widgets import Field, Widget

J = TypeVar("J", bound=Journey)


class TotalPresenter(Presenter[J]):
    """Any mode that adds up what is kept on each level that is survived."""

    noun = "run"

    @property
    def level_noun(self) -> str:
        """What the mode calls a level."""
        return "level"

    @property
    def words(self) -> RunWords:
        return game_of(next(filter(is_survived, self.mode.levels))).view().run_words

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        if not any(map(is_survived, self.mode.levels)):
            return []
        totals, unit = self.mode.progress.totals(self.mode.subject, self.mode.board), self.words.unit
        value = counted(totals[0].total, unit) if totals else "None yet"
        board = BestScreen(screen, self.title, totals, unit, self.level_noun)
        return [Field(rows[0], "Best totals", value, lambda: self.window.go(board))]

    def summary(self) -> str:
        where = f"{self.level_noun} {self.mode.index + 1}"
        return (
            f"{where}, with {counted(sum(self.mode.totals), self.words.unit)}" if self.mode.scores else where
        )

    def standings(self, plan: RoundPlan) -> Standings:
        return dataclasses.replace(super().standings(plan), total=sum(self.mode.totals))

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        mode = self.mode
        if is_survived(plan.level):
            notes = [f"Total: {mode.totals[number]}" for number in plan.seated]
            line = (
                f"{counted(sum(round_.scores), self.words.unit)} saved"
                if mode.was_cleared
                else self.words.all_lost
            )
        else:
            line, sound = self.verdict(plan, round_)
            notes = []
            if not mode.was_cleared:
                return Announcement(line, "Win this level to go on", sound, [Onward("Try again")])
        if not mode.is_over:
            title = f"{self.level_noun.title()} {mode.index} cleared!"
            return Announcement(title, line, sounds.WIN, [Onward(f"Next {self.level_noun}")], notes)
        if mode.ranks:
            number = min(mode.ranks, key=mode.ranks.__getitem__)
            who = "That" if len(mode.players) == 1 else mode.players[number].name
            line = f"{who} is number {mode.ranks[number]} among the best totals"
        title, sound = ("Victory!", sounds.WIN) if mode.was_cleared else ("Game over", sounds.LOSE)
        return Announcement(title, line, sound, self._after_the_end(), notes)

    def _after_the_end(self) -> list[Onward]:
        return [Onward("Play again")]


class JourneyPresenter(TotalPresenter[Journey]):
    title = "Journey"
    noun = "journey"
    _introduced: Level | None = None
    """The level whose intro was last shown, so that trying it again does not tell the story again."""

    def banner(self) -> str:
        return f"Level {self.mode.index + 1} of {len(self.mode.levels)}" if len(self.mode.levels) > 1 else ""

    def intro(self) -> str:
        """A map that is played on its own goes straight into its round."""
        level, told, self._introduced = self.mode.level, self._introduced, self.mode.level
        return "" if level is told or self.mode.left_round or self.mode.collection.id is None else level.intro

    def ending(self) -> str:
        collection = self.mode.collection
        if not self.mode.was_cleared or collection.id is None:
            return ""
        return collection.pack.ending if collection.pack else game_of(self.mode.level).ending

    def standings(self, plan: RoundPlan) -> Standings:
        mode, name = self.mode, printable(plan.level.name)
        heading = f"{mode.index + 1}/{len(mode.levels)}  {name}" if len(mode.levels) > 1 else name
        return dataclasses.replace(super().standings(plan), heading=heading)

    def _after_the_end(self) -> list[Onward]:
        mode = self.mode
        from_the_start = partial(mode.pick, 0)
        if self.ending():
            return [Onward("The end")]
        if mode.was_cleared or mode.index == 0:
            return [Onward("Play again", from_the_start)]
        return [Onward("Try again", partial(mode.pick, mode.index)), Onward("From level 1", from_the_start)]
