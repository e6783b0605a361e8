"""Endless and Daily, as the screens show them."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import TypeVar

from arcadegames.app.screen import Screen
from arcadegames.app.screens.presenters.journey import TotalPresenter
from arcadegames.app.screens.presenters.presenter import Announcement, Caption
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.round import Round
from arcadegames.levels.level import Level
from arcadegames.modes.collection import BUNDLED
from arcadegames.modes.endless import Daily, Endless
from arcadegames.modes.mode import RoundPlan
from arcadegames.text import counted
from arcadegames.ui.stage import Standings
from arcadegames.ui.widgets import Field, Widget

E = TypeVar("E", bound=Endless)


class EndlessPresenter(TotalPresenter[E]):
    title = "Endless"

    @property
    def level_noun(self) -> str:
        return self.mode.supply.generator.noun

    def caption(self) -> Caption:
        about = f"Ever harder {self.level_noun}s, each with a way through."
        return Caption("Endless", f"Seed {self.mode.seed}", f"{about} {self._footnote()}")

    def prepare_next(self) -> None:
        upcoming = self.mode.upcoming
        self.window.art_loader.prepare(lambda: self.mode.supply.level(*upcoming))

    @property
    def numbered(self) -> str:
        return f"{self.level_noun.title()} {self.mode.index + 1}"

    def banner(self) -> str:
        return f"{self.numbered} of seed {self.mode.seed}"

    def standings(self, plan: RoundPlan) -> Standings:
        heading = f"{self.mode.index + 1}  {plan.level.name}"
        return dataclasses.replace(super().standings(plan), heading=heading)

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        announcement, run = super().announce(plan, round_), self.mode
        if run.is_over:
            return announcement._replace(title=f"Game over on {self.level_noun} {run.index + 1}")
        extra = sum(run.scores[-1]) - sum(round_.scores)
        line = (
            f"{announcement.line}, and {extra} more for a perfect {self.level_noun}"
            if extra
            else announcement.line
        )
        return announcement._replace(line=line)

    def _footnote(self) -> str:
        run = self.mode
        if run.collection.id == BUNDLED:
            return f"A perfect {self.level_noun} earns an extra {self.words.unit}."
        whose = "this map" if run.collection.id is None else "this pack"
        if any(level is run.supply.scenes[0] for level in run.levels):
            return f"The scenery is from {whose}."
        return f"They fit no scenery in {whose}, so they use the game's own."


class DailyPresenter(EndlessPresenter[Daily]):
    title = "Daily"
    noun = "daily"

    def caption(self) -> Caption:
        ghost = self.mode.ghost
        best = f"Today's best: {counted(sum(ghost.scores), self.words.unit)}" if ghost else "Not yet run"
        about = f"The same {self.level_noun}s for everyone until midnight UTC."
        about += " Your best runs beside you as a ghost."
        return Caption(f"Daily, {self.mode.date}", best, f"{about} {self._footnote()}")

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        streak = counted(self.mode.streak, "day") if self.mode.streak else "None yet"
        return [*super().options(screen, rows), Field(rows[1], "Streak", streak, self._share_best)]

    def _share_best(self) -> None:
        if ghost := self.mode.ghost:
            self.window.copy(self._line_for(ghost.scores))
        else:
            self.window.notices.add("Finish today's run, and this copies a line to paste to a friend.")

    def _line_for(self, scores: Sequence[int]) -> str:
        mode, total = self.mode, counted(sum(scores), self.words.unit)
        each = " ".join(map(str, scores))
        line = f"{mode.game.title} Daily {mode.date}: {total}, {self.level_noun} {len(scores)} ({each})"
        return f"{line}, {mode.streak} days in a row" if mode.streak > 1 else line

    def summary(self) -> str:
        return f"{super().summary()} ({self.mode.date})"

    def banner(self) -> str:
        ghost, index = self.mode.ghost, self.mode.index
        if ghost is None:
            return self.numbered
        race = f"racing {ghost.name}'s ghost" if index < len(ghost.trails) else "further than the ghost got!"
        return f"{self.numbered}: {race}"

    def ghost(self) -> Iterator[Input] | None:
        ghost, index = self.mode.ghost, self.mode.index
        return ghost.inputs(index) if ghost and index < len(ghost.trails) else None

    def announce(self, plan: RoundPlan, round_: Round[Level]) -> Announcement:
        announcement, run = super().announce(plan, round_), self.mode
        if run.is_over and run.has_people:
            announcement = announcement._replace(
                to_share=self._line_for([max(level) for level in run.scores])
            )
        if run.is_new_ghost:
            return announcement._replace(line="The day's best so far: it is now the ghost to race")
        if not (ghost := run.ghost):
            return announcement
        if run.is_over:
            return announcement._replace(
                line=f"The day's best is still {counted(sum(ghost.scores), self.words.unit)}"
            )
        so_far = sum(ghost.scores[: run.index])
        return announcement._replace(notes=[f"{note}   Ghost: {so_far}" for note in announcement.notes])
