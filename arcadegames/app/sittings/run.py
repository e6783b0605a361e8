"""A run's options and results."""

import datetime
from collections.abc import Sequence

from arcadegames.app.dialogs.best import BestScreen
from arcadegames.app.dialogs.name import NameButton
from arcadegames.app.screen import Screen
from arcadegames.app.sittings.sitting import Announcement, Sitting
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.engine.text import counted
from arcadegames.modes.run import Run
from arcadegames.ui import sounds
from arcadegames.ui.stage import Standings
from arcadegames.ui.theme import Icon
from arcadegames.ui.widgets import Button, Choice, Widget

MODES = {False: "Run from level 1", True: "Practice"}


class RunSitting(Sitting[Run]):
    def set_up(self) -> None:
        self.mode.records = self.window.saves if self.is_bundled else None
        self.mode.by_bots = not self.people

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        def show_best() -> None:
            self.window.go(BestScreen(screen, self.game.name, self.view.run_words.unit))

        return [
            Choice(rows[0], "Mode", MODES, lambda: self.mode.practice, self.mode.set_practice),
            NameButton(rows[1], screen, 0),
            Button(rows[2], "Best totals", show_best, Icon.TROPHY),
        ]

    def standings(self) -> Standings:
        run = self.mode
        number = f"{run.index + 1}/{len(run.levels)}  " if len(run.levels) > 1 else ""
        total = None if run.practice else run.total
        return Standings(
            self.view.cast(self.mode.level), bots=self.bots, heading=number + self.level_name, total=total
        )

    def finish(self, round_: Round[Level], slowest: int) -> Announcement:
        run, words, kept = self.mode, self.view.run_words, max(round_.scores)
        run.slowest = min(run.slowest, slowest)
        run.finish(round_)
        sound = sounds.WIN if kept else sounds.LOSE
        portraits = [
            self.view.portrait(round_.level, seat, score > 0) for seat, score in enumerate(round_.scores)
        ]
        saved = f"{counted(kept, words.unit)} saved" if kept else words.all_lost
        if run.practice:
            title = "Level cleared!" if kept else words.lost_title
            return Announcement(title, [saved, "Practice does not count for the totals"], sound, portraits)
        if run.goes_on:
            lines = [saved, f"Total: {run.total}"]
            return Announcement(f"Level {run.index + 1} cleared!", lines, sound, portraits, "Next level")
        place = run.record(self.window.saves.name(0), datetime.date.today().isoformat())
        rank = f"That is number {place} among the best totals" if place else saved
        lines = [f"Total: {counted(run.total, words.unit)}", rank]
        return Announcement("Victory!" if kept else "Game over", lines, sound, portraits)
