"""A run through luckyRat's levels, or practice on one, and the best totals."""

import datetime
from collections.abc import Sequence

from arcadegames.app import theme
from arcadegames.app.canvas import LEFT, RIGHT, Canvas
from arcadegames.app.saves import FULL_SPEED, Total
from arcadegames.app.screen import Overlay, Screen
from arcadegames.app.screens.name import NameButton
from arcadegames.app.series import Outcome, Series
from arcadegames.app.stage import Billing
from arcadegames.app.theme import ICONS, MUTED, Icon
from arcadegames.app.widgets import Button, Choice, Widget
from arcadegames.engine.art import CREAM, GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.level import Level
from arcadegames.engine.round import Round
from arcadegames.engine.text import counted

MODES = {False: "Run from level 1", True: "Practice"}


class Run(Series):
    practice = False
    total = 0
    slowest = FULL_SPEED
    _cleared = False

    @property
    def counts(self) -> bool:
        """Only a person's run of the bundled levels is recorded."""
        return self.is_bundled and self.people > 0 and not self.practice

    def is_open(self, index: int) -> bool:
        return not self.is_bundled or index < self.window.saves.reached(self.game.name)

    def pick(self, index: int) -> None:
        self.index, self.practice = index, index > 0

    def options(self, screen: Screen, rows: Sequence[Box]) -> list[Widget]:
        return [
            Choice(rows[0], "Mode", MODES, lambda: self.practice, self._set_mode),
            NameButton(rows[1], screen, 0),
            Button(
                rows[2],
                "Best totals",
                lambda: self.window.go(BestScreen(screen, self.game.name)),
                Icon.TROPHY,
            ),
        ]

    def restart(self) -> None:
        self.total, self.slowest, self._cleared = 0, FULL_SPEED, False
        if not self.practice:
            self.index = 0

    begin = restart

    def carry_on(self) -> None:
        if self._cleared:
            self.index, self._cleared = self.index + 1, False
        else:
            self.restart()

    def billing(self) -> Billing:
        number = f"{self.index + 1}/{len(self.levels)}  " if len(self.levels) > 1 else ""
        return Billing(
            self.look.cast, heading=number + self.level_name, total=None if self.practice else self.total
        )

    def finish(self, round_: Round[Level], slowest: int) -> Outcome:
        slices, (glad, sorry) = round_.scores[0], self.look.portraits.cells
        sound, portraits = ("win", [glad]) if slices else ("lose", [sorry])
        saved = f"{counted(slices, 'slice')} saved" if slices else "The pizza is gone"
        if self.practice:
            title = "Level cleared!" if slices else "Splat!"
            return Outcome(title, [saved, "Practice does not count for the totals"], sound, portraits)
        self.total, self.slowest = self.total + slices, min(self.slowest, slowest)
        self._cleared = slices > 0 and self.index + 1 < len(self.levels)
        if self._cleared:
            if self.counts:
                self.window.saves.reach(self.game.name, self.index + 2)
            lines = [saved, f"Total: {self.total}"]
            return Outcome(f"Level {self.index + 1} cleared!", lines, sound, portraits, "Next level")
        lines = [f"Total: {counted(self.total, 'slice')}", self._record() or saved]
        return Outcome("Victory!" if slices else "Game over", lines, sound, portraits)

    def _record(self) -> str | None:
        if not (self.counts and self.total):
            return None
        saves, today = self.window.saves, datetime.date.today().isoformat()
        place = saves.add_total(
            self.game.name, Total(self.total, self.index + 1, self.slowest, saves.name(0), today)
        )
        return f"That is number {place} among the best totals" if place else None

    def _set_mode(self, practice: bool) -> None:
        self.practice, self.index = practice, self.index if practice else 0


class BestScreen(Overlay):
    def __init__(self, under: Screen, game: str) -> None:
        super().__init__(under)
        self.totals = self.window.saves.best(game)
        self.focus = Button(Box.centred(600, 650, 230, 56), "Back", self.back)
        self.widgets = [self.focus]

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, Box(220, 80, 980, 712))
        canvas.text("Best totals", 600, 136, 44, GOLD)
        if not self.totals:
            canvas.draw(ICONS[Icon.TROPHY], 600, 330, scale=2)
            canvas.text("None yet. Save a slice in a run from level 1.", 600, 410, 24)
        for row, (total, level, speed, name, date) in enumerate(self.totals):
            y, color = 200 + 42 * row, CREAM if row else GOLD
            canvas.text(f"{row + 1}.", 296, y, 22, MUTED, anchor=RIGHT)
            canvas.text(name, 310, y, 24, color, anchor=LEFT, fit=220)
            canvas.text(str(total), 590, y, 28, color, anchor=RIGHT, fit=52)
            canvas.text(f"level {level}", 612, y, 19, MUTED, anchor=LEFT, fit=84)
            canvas.text(date, 706, y, 19, MUTED, anchor=LEFT, fit=104)
            if speed < FULL_SPEED:
                canvas.text(f"slowed {speed}%", 940, y, 19, GOLD, anchor=RIGHT)
