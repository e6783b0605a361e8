"""The result of a round: a second of cheering, the deciding moment again, and then the scorecards."""

from functools import partial
from typing import TYPE_CHECKING, Any

from arcadegames.app.devices.controls import Command
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import DIMMED, Screen
from arcadegames.app.screens.presenters.presenter import Announcement, Onward
from arcadegames.app.screens.prompts import BACK, prompt
from arcadegames.app.screens.replay import ReplayScreen, keep_replay
from arcadegames.app.screens.rounds.scorecards import Scorecards
from arcadegames.app.screens.rounds.slow_motion import SlowMotionScreen
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import game_of
from arcadegames.levels.replay_file import Replay
from arcadegames.ui import legend, sounds, theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import Effects, jiggle
from arcadegames.ui.pictures import text_width
from arcadegames.ui.playback import Playback
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import MEDALS, SCREEN, Icon
from arcadegames.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from arcadegames.app.screens.rounds.flow import Flow

CHEER_SECONDS = 1.3
"""Keys that are still being mashed as the round ends do nothing for this long."""
DEAF_SECONDS = 0.25
"""Keys do nothing for this long after the slow motion, in case the key that skipped it is pressed twice."""
ONWARD_BUTTON_WIDTH, BUTTON_WIDTH = 184, 136


class ResultScreen(Screen):
    def __init__(self, flow: "Flow", stage: Stage[Any], announcement: Announcement, replay: Replay) -> None:
        super().__init__(flow.presenter.window)
        self.flow, self.stage, self.announcement, self.replay = flow, stage, announcement, replay
        game = game_of(replay.level)
        story = game.story(stage.round)
        self.style = panel_of(game)
        self.cards = Scorecards(stage.round, stage.standings, story, announcement)
        self.age = 0.0
        """The seconds since the round ended."""
        self.shown_at = float("inf")
        """The age at which the scorecards came up."""
        self._confetti = Effects()
        self.shortcuts = {Command.RESTART: lambda: flow.start_over(self)}
        self._slow_motion = None
        if story.deciding_tick is not None:
            playback = Playback(self.window, game.view(), replay, stage.standings)
            self._slow_motion = SlowMotionScreen(self, playback, story.deciding_tick)
        prize_row = 58 if any(announcement.prize) else 0
        self._head = 118 if announcement.line else 76
        height = self._head + 6 + self.cards.height + prize_row + 104
        self._buttons = self._make_buttons(SCREEN.centre.y + 14 + height / 2 - 62)
        width = max(self.cards.width, self._buttons[-1].box.right - self._buttons[0].box.left) + 80
        self.panel = Box.centred(SCREEN.centre.x, SCREEN.centre.y + 14, width, height)
        self.window.audio.play(announcement.sound.on(stage.round.level))
        flow.presenter.prepare_next()

    @property
    def is_showing_cards(self) -> bool:
        return self.age >= self.shown_at

    @property
    def listening(self) -> bool:
        return self.age >= self.shown_at + DEAF_SECONDS

    def back(self) -> None:
        self.flow.leave(self)

    def on_show_view(self) -> None:
        if self.age >= CHEER_SECONDS and not self.is_showing_cards:
            self.shown_at, self.widgets, self.focus = self.age, self._buttons, self._buttons[0]
            if self.announcement.sound is sounds.WIN:
                self._confetti.confetti(SCREEN)

    def advance(self, seconds: float) -> None:
        self.age += seconds
        self.stage.idle(seconds)
        self._confetti.advance(seconds)
        if self._slow_motion and self._slow_motion.playback.is_winding:
            self._slow_motion.playback.wind()
        if self.age >= CHEER_SECONDS and not self.is_showing_cards:
            slow_motion, self._slow_motion = self._slow_motion, None
            self.window.go(slow_motion or self)

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(min(shade, DIMMED + 0.1) if self.is_showing_cards else shade)

    def draw_front(self, canvas: Canvas) -> None:
        announcement, x = self.announcement, SCREEN.centre.x
        if not self.is_showing_cards:
            self.stage.draw_score_display(canvas)
            canvas.text(announcement.title, x, 300, 76, GOLD, fit=1000, scale=1 + 0.2 * jiggle(self.age))
            return
        age, top = self.age - self.shown_at, self.panel.top
        self._confetti.draw(canvas)
        theme.panel(canvas, self.panel, self.style)
        width = min(text_width(announcement.title, 56), self.panel.width - 140)
        theme.panel(canvas, Box.centred(x, top, width + 76, 92), self.style)
        canvas.text(announcement.title, x, top - 2, 56, GOLD, fit=width + 2, scale=1 + 0.06 * jiggle(age))
        canvas.text(announcement.line, x, top + 68, 22, fit=self.panel.width - 80)
        self.cards.draw(canvas, top + self._head, age, calm=self.window.calm)
        if any(announcement.prize):
            self._draw_prize(canvas, top + self._head + self.cards.height + 34, age)
        prompts = [prompt(self.window, "Start over", ["restart"]), BACK._replace(what="Menu")]
        legend.line(canvas, prompts, x, min(self.panel.bottom + 26, 778), is_backed=True)

    def _draw_prize(self, canvas: Canvas, y: float, age: float) -> None:
        medal, is_new_best = self.announcement.prize
        news = [f"{medal.name.title()} medal!"] if medal else []
        if is_new_best:
            news.append("A new best on this level!")
        words = "   ".join(news)
        picture = MEDALS[medal] if medal else theme.ICONS[Icon.TROPHY]
        theme.captioned(
            canvas, picture, words, Point(SCREEN.centre.x, y), 26, 50 + 24 * jiggle(age - 0.5), GOLD
        )

    def _make_buttons(self, y: float) -> list[Widget]:
        line = self.announcement.to_share
        sharing = [Button(SCREEN, "Share", partial(self.window.copy, line))] if line else []
        buttons = [
            *(Button(SCREEN, each.label, partial(self._go_on, each)) for each in self.announcement.onward),
            *sharing,
            Button(SCREEN, "Replay", self._watch, Icon.FILM),
            Button(SCREEN, "Save", partial(keep_replay, self.window, self.replay), Icon.SAVE),
            Button(SCREEN, "Menu", self.back),
        ]
        onward = len(self.announcement.onward)
        widths = [ONWARD_BUTTON_WIDTH] * onward + [BUTTON_WIDTH] * (len(buttons) - onward)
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
        self.window.go(ReplayScreen(self.window, self.replay, close, self.stage.standings))
