"""A round being played: the countdown, the play itself, and the way to pause and to the result."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from arcadegames.app.devices.controls import Command
from arcadegames.app.devices.keyboard import MENU_KEYS
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import Screen
from arcadegames.app.screens.rounds.pause import PauseScreen, draw_hint, play_buttons
from arcadegames.app.screens.rounds.result import ResultScreen
from arcadegames.app.window import GameWindow
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.bot import Bot
from arcadegames.engine.inputs import Input
from arcadegames.games import game_of
from arcadegames.levels.replay_file import Replay
from arcadegames.modes.progress import FULL_SPEED
from arcadegames.text import counted, printable
from arcadegames.ui import legend, sounds
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.effects import jiggle
from arcadegames.ui.legend import PadButton, Prompt
from arcadegames.ui.stage import Stage
from arcadegames.ui.theme import SCREEN

if TYPE_CHECKING:
    from arcadegames.app.screens.rounds.flow import Flow

COUNT_FROM, BEAT_SECONDS = 3, 0.5
GO_SECONDS = 0.35
HURRIED_TICKS = 15
"""The extra ticks that each frame plays while a round of bots is hurried up."""


class PlayScreen(Screen):
    def __init__(self, flow: "Flow") -> None:
        presenter = flow.presenter
        super().__init__(presenter.window)
        self.flow, self.presenter, self.plan = flow, presenter, presenter.mode.next_round
        self.game = game_of(self.plan.level)
        self.view, self.style = self.game.view(), panel_of(self.game)
        left = presenter.mode.round_to_resume()
        self.round = self.plan.start(left.seed if left else presenter.session.next_seed())
        shares_action_key = self.view.shares_action_key(self.plan.level)
        self.window.controls.new_round(presenter.hands(self.plan), shares_action_key=shares_action_key)
        self.stage = self.view.stage(self.window, self.round, presenter.standings(self.plan))
        if ghost := presenter.ghost():
            self.stage.race(ghost)
        if left:
            self.stage.skip(left.inputs())
        self.bots = {
            seat: self.game.bot(self.round, seat, player.bot)
            for seat, player in enumerate(self.plan.players)
            if player.bot
        }
        self.banner = "Where you left off" if left else presenter.banner()
        self.countdown = COUNT_FROM * BEAT_SECONDS
        self._go_at = self.stage.time + self.countdown
        self.slowest = left.speed if left else FULL_SPEED
        self._beats_sounded = 0
        self._can_hurry = presenter.mode.has_people and len(self.bots) == self.round.seats
        """Whether people are waiting while only bots play."""
        self._is_hurried = False
        if self.view.has_play_buttons:
            self.widgets = play_buttons(None, self.pause, lambda: flow.start_over(self._paused()))

    @property
    def covers_window(self) -> bool:
        width, height = self.window.get_size()
        return bool(width * self.round.level.height == height * self.round.level.width)

    @property
    def notices_y(self) -> float | None:
        """Notices keep clear of the score displays in the countdown, and wait during play."""
        return 660 if self.countdown > 0 else None

    def pause(self) -> None:
        self.window.go(self._paused())

    interrupt = pause

    def takes_key(self, name: str) -> bool:
        if name in ("ESCAPE", self.window.keys["pause"]):
            self.pause()
            return True
        return not (self._can_hurry and MENU_KEYS.get(name) is Command.ACCEPT)

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self.pause()
        elif command is Command.ACCEPT and self._can_hurry:
            self._is_hurried = not self._is_hurried

    def on_show_view(self) -> None:
        self.focus = None
        self.window.controls.resume(self.window.keys)
        self.window.audio.play_music(self.round.level.music, self.round.level.assets.tune)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._can_hurry and not self.widget_under(x, y)[0]:
            self.command(Command.ACCEPT)
        super().on_mouse_press(x, y, button, modifiers)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.focus = self.widget_under(x, y)[0]

    def advance(self, seconds: float) -> None:
        if self.countdown > 0:
            self._count_down(seconds)
            return
        speed = self.window.saves.settings.speed
        self.slowest = min(self.slowest, speed)
        if self._is_hurried:
            self.stage.skip(self._inputs() for _ in range(HURRIED_TICKS) if not self.round.finished)
        self.stage.advance(seconds * speed / FULL_SPEED, self._inputs)
        if self.round.finished:
            self._show_result()

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(shade)

    def draw_front(self, canvas: Canvas) -> None:
        self.stage.draw_score_display(canvas)
        x, since_go = SCREEN.centre.x, self.stage.time - self._go_at
        if self.countdown > 0:
            canvas.text(self.banner, x, 186, 30, GOLD, fit=900)
            canvas.text(printable(self.round.level.name), x, 240, 52, fit=900)
            age = -self.countdown % BEAT_SECONDS
            canvas.text(
                str(math.ceil(self.countdown / BEAT_SECONDS)), x, 370, 120, GOLD, scale=1 + 0.2 * jiggle(age)
            )
            self._draw_handicaps(canvas)
        elif since_go < GO_SECONDS:
            canvas.text("Go!", x, 370, 120, GOLD, alpha=1 - since_go / GO_SECONDS)
        if self._can_hurry:
            hurry = Prompt("Slow down" if self._is_hurried else "Hurry them up", ["Enter"], [PadButton.A])
            legend.line(canvas, [hurry], x, 700, is_backed=True)
        if since_go < GO_SECONDS:
            draw_hint(canvas, self.round.level, 530)

    def _draw_handicaps(self, canvas: Canvas) -> None:
        helped = [(seat, steps) for seat, steps in enumerate(self.round.setup.handicaps) if steps]
        for row, (seat, steps) in enumerate(helped):
            words = f"{self.stage.standings.names[seat]} gets {counted(steps, 'step')} of help"
            canvas.text(words, SCREEN.centre.x, 598 + 28 * row, 21, self.stage.look(seat).color, fit=700)

    def _paused(self) -> Screen:
        """Every way out of a round leads through here, so this is where it is stored."""
        self.presenter.mode.leave_round(self.round, self.slowest)
        return PauseScreen(self, self.flow, self.stage, has_play_buttons=self.view.has_play_buttons)

    def _count_down(self, seconds: float) -> None:
        self.countdown -= seconds
        self.stage.idle(seconds)
        beats = COUNT_FROM + 1 - math.ceil(self.countdown / BEAT_SECONDS)
        if beats > self._beats_sounded:
            self._beats_sounded = beats
            self.stage.sound(sounds.COUNT if self.countdown > 0 else sounds.GO)
        self.window.controls.forget_taps()

    def _show_result(self) -> None:
        replay = Replay.of(self.game, self.round)
        if notice := self.presenter.session.save(replay, self.bots):
            self.window.notices.add(notice)
        announcement = self.presenter.finish(self.plan, self.round, self.slowest)
        self.window.go(ResultScreen(self.flow, self.stage, announcement, replay))

    def _inputs(self) -> list[Input]:
        return live_inputs(self.window, self.stage, self.bots)


def live_inputs(window: GameWindow, stage: Stage[Any], bots: Mapping[int, Bot[Any]]) -> list[Input]:
    """One tick's inputs: each bot's choice, and what each person holds."""
    held = window.controls.take()
    return [
        bots[seat].choose() if seat in bots else stage.assist(seat, held[seat])
        for seat in range(stage.round.seats)
    ]
