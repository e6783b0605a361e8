"""The result of a round: a second of cheering, the deciding moment again, and then the scorecards."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from arcadegames.app.devices.controls import Command
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import DIMMED, Screen
from arcadegames.app.screens.presenters.presenter import Announcement, Onward
from arcadegames.app.screens.prompts import BACK, prompt
from arcadegames.app.screens.replay import ReplayScreen, keep_replay
from arcadegames.app.screens.rounds.course import Course
from arcadegames.app.screens.rounds.scorecards import Scorecards
from arcadegames.app.screens.rounds.slow_motion import SlowMotionScreen
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import game_of
from arcadegames.levels.replay_file import Replay
from arcadegames.modes.players import Player
from arcadegames.ui import legend, sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import LONGEST_FRAME
from arcadegames.ui.effects import Effects, jiggle
from arcadegames.ui.playback import Playback
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import MEDALS, SCREEN, Icon
from arcadegames.ui.widgets import Button, Widget

CHEER_SECONDS = 1.3
"""Keys that are still being mashed as the round ends do nothing for this long."""
DEAF_SECONDS = 0.25
"""Nor does a second press of the key that skipped the slow motion."""
BUTTON_WIDTHS = {True: 184, False: 136}
"""By whether it leads to another round."""


class ResultScreen(Screen):
    def __init__(
        self, flow: Course, stage: Stage[Any], players: Sequence[Player], said: Announcement, replay: Replay
    ) -> None:
        super().__init__(flow.presenter.window)
        self.flow, self.stage, self.announcement, self.replay = flow, stage, said, replay
        game = game_of(replay.level)
        story = game.story(stage.round)
        self.style = panel_of(game)
        self.cards = Scorecards(stage.round, game.view(), stage.standings.names, players, story, said)
        self.age, self.shown_at = 0.0, float("inf")
        """Since the round ended; and the age at which the scorecards came up."""
        self._confetti = Effects()
        self._moment = None
        if story.deciding_tick is not None:
            playback = Playback(self.window, game.view(), replay, stage.standings)
            self._moment = SlowMotionScreen(self, playback, story.deciding_tick)
        has_prize = any(said.prize)
        self._head = 118 if said.line else 76
        height = self._head + 6 + self.cards.height + 58 * has_prize + 104
        self._buttons = self._make_buttons(SCREEN.centre.y + 14 + height / 2 - 62)
        width = max(self.cards.width, self._buttons[-1].box.right - self._buttons[0].box.left) + 80
        self.panel = Box.centred(SCREEN.centre.x, SCREEN.centre.y + 14, width, height)
        self.window.audio.play(said.sound)
        self._prepare()

    @property
    def is_showing_cards(self) -> bool:
        return self.age >= self.shown_at

    @property
    def listening(self) -> bool:
        return self.age >= self.shown_at + DEAF_SECONDS

    def widget_under(self, x: int, y: int) -> tuple[Widget | None, Point]:
        widget, at = super().widget_under(x, y)
        return widget if self.listening else None, at

    def command(self, command: Command) -> None:
        if not self.listening:
            return
        if command is Command.RESTART:
            self.flow.start_over(self)
        else:
            super().command(command)

    def back(self) -> None:
        self.flow.leave(self)

    def on_show_view(self) -> None:
        if self.age >= CHEER_SECONDS and not self.is_showing_cards:
            self.shown_at, self.widgets, self.focus = self.age, self._buttons, self._buttons[0]
            if self.announcement.sound is sounds.WIN:
                self._confetti.confetti(SCREEN)

    def on_update(self, delta_time: float) -> None:
        self.age += min(delta_time, LONGEST_FRAME)
        self.stage.idle(delta_time)
        self._confetti.advance(min(delta_time, LONGEST_FRAME))
        if self._moment and self._moment.playback.is_winding:
            self._moment.playback.wind()
        elif self.flow.presenter.work_ahead():
            self._prepare()
        if self.age >= CHEER_SECONDS and not self.is_showing_cards:
            moment, self._moment = self._moment, None
            self.window.go(moment or self)

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(min(shade, DIMMED + 0.1) if self.is_showing_cards else shade)

    def draw_front(self, canvas: Canvas) -> None:
        said, x = self.announcement, SCREEN.centre.x
        if not self.is_showing_cards:
            self.stage.draw_scores(canvas)
            canvas.text(said.title, x, 300, 76, GOLD, fit=1000, scale=1 + 0.2 * jiggle(self.age))
            return
        age, top = self.age - self.shown_at, self.panel.top
        self._confetti.draw(canvas)
        theme.panel(canvas, self.panel, self.style)
        canvas.text(
            said.title, x, top + 6, 66, GOLD, fit=self.panel.width - 100, scale=1 + 0.06 * jiggle(age)
        )
        canvas.text(said.line, x, top + 66, 22, fit=self.panel.width - 80)
        self.cards.draw(canvas, top + self._head, age, calm=self.window.calm)
        if any(said.prize):
            self._draw_prize(canvas, top + self._head + self.cards.height + 34, age)
        prompts = [prompt(self.window, "Start over", ["restart"]), BACK._replace(what="Menu")]
        legend.line(canvas, prompts, x, min(self.panel.bottom + 26, 778), is_backed=True)

    def _prepare(self) -> None:
        self.window.art_loader.prepare([*self.flow.presenter.coming(), self.replay.level])

    def _draw_prize(self, canvas: Canvas, y: float, age: float) -> None:
        medal, is_new_best = self.announcement.prize
        news = [f"{medal.name.title()} medal!"] * bool(medal) + ["A new best on this level!"] * is_new_best
        words = "   ".join(news)
        picture = MEDALS[medal] if medal else theme.ICONS[Icon.TROPHY]
        theme.captioned(
            canvas, picture, words, Point(SCREEN.centre.x, y), 26, 50 + 24 * jiggle(age - 0.5), GOLD
        )

    def _make_buttons(self, y: float) -> list[Widget]:
        buttons = [
            *(Button(SCREEN, each.label, partial(self._go_on, each)) for each in self.announcement.onward),
            Button(SCREEN, "Replay", self._watch, Icon.FILM),
            Button(SCREEN, "Save", partial(keep_replay, self.window, self.replay), Icon.SAVE),
            Button(SCREEN, "Menu", self.back),
        ]
        widths = [BUTTON_WIDTHS[place < len(self.announcement.onward)] for place in range(len(buttons))]
        left = SCREEN.centre.x - (sum(widths) + 10 * (len(widths) - 1)) / 2
        for button, width in zip(buttons, widths, strict=True):
            button.box = Box(left, y - 27, left + width, y + 27)
            left += width + 10
        return list(buttons)

    def _go_on(self, onward: Onward) -> None:
        onward.prepare()
        self.flow.carry_on()

    def _watch(self) -> None:
        close = partial(self.window.go, self)
        self.window.go(ReplayScreen(self.window, self.replay, self.stage.standings, close, can_save=True))
