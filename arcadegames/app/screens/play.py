"""A round being played: the countdown, the play itself, and the way to pause and to the result."""

import math

from arcadegames.app.canvas import Canvas
from arcadegames.app.clock import LONGEST_FRAME
from arcadegames.app.controls import Command
from arcadegames.app.effects import jiggle
from arcadegames.app.saves import FULL_SPEED
from arcadegames.app.screen import Screen
from arcadegames.app.screens.pause import PauseScreen
from arcadegames.app.screens.result import ResultScreen
from arcadegames.app.series import Series
from arcadegames.app.theme import SCREEN, Icon
from arcadegames.app.widgets import Button, Widget
from arcadegames.engine.art import GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.replay import Replay

COUNT_FROM, BEAT = 3, 0.5
GO_SECONDS = 0.35


class PlayScreen(Screen):
    def __init__(self, series: Series, exit_to: Screen) -> None:
        super().__init__(series.window)
        self.series, self.exit_to = series, exit_to
        game, session = series.game, series.session
        self.round = game.start(series.level, session.next_seed())
        self.bots = [
            game.bot(self.round, seat, session.strength) for seat in range(series.people, series.level.seats)
        ]
        self.stage = series.look.stage(self.window, self.round, series.billing())
        self.countdown = COUNT_FROM * BEAT
        self.slowest = FULL_SPEED
        self._beats_sounded = 0
        self.widgets = self.transport()
        self.window.controls.new_round()

    @property
    def running(self) -> bool:
        return self.window.showing is self

    def transport(self) -> list[Widget]:
        """The start, stop and reset buttons, for a game that has them."""
        if not self.series.look.has_transport:
            return []
        start, stop, reset = (Box.centred(888 + 120 * place, 38, 112, 44) for place in range(3))
        return [
            Button(start, "Start", self.resume, Icon.PLAY, matters=lambda: not self.running),
            Button(stop, "Stop", self.pause, Icon.PAUSE, matters=lambda: self.running),
            Button(reset, "Reset", self.restart, Icon.RESET),
        ]

    def resume(self) -> None:
        if not self.running:
            self.window.go(self)

    def pause(self) -> None:
        if self.running:
            self.window.go(PauseScreen(self))

    interrupt = pause

    def restart(self) -> None:
        self.series.restart()
        self.window.go(PlayScreen(self.series, self.exit_to))

    def carry_on(self) -> None:
        self.series.carry_on()
        self.window.go(PlayScreen(self.series, self.exit_to))

    def leave(self) -> None:
        self.series.restart()  # So that the start screen shows the level that Play would start.
        self.window.go(self.exit_to)

    def takes_key(self, name: str) -> bool:
        if name in ("ESCAPE", self.window.keys["pause"]):
            self.pause()
        return True

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self.pause()

    def on_show_view(self) -> None:
        self.focus = None
        self.window.controls.resume(self.window.keys)
        self.window.audio.play_music(self.series.game.name)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.focus = self.widget_under(x, y)[0]

    def on_update(self, delta_time: float) -> None:
        if self.countdown > 0:
            self._count_down(min(delta_time, LONGEST_FRAME))
            return
        speed = self.window.saves.settings.speed
        self.slowest = min(self.slowest, speed)
        self.stage.advance(min(delta_time, LONGEST_FRAME) * speed / FULL_SPEED, self._inputs)
        if self.round.finished:
            self._show_result()

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(shade)

    def draw_front(self, canvas: Canvas) -> None:
        self.stage.draw_scores(canvas)
        x, since_go = SCREEN.centre.x, self.stage.time - COUNT_FROM * BEAT
        if self.countdown > 0:
            canvas.text(self.series.level_name, x, 250, 48, fit=900)
            age = -self.countdown % BEAT
            canvas.text(str(math.ceil(self.countdown / BEAT)), x, 370, 120, GOLD, scale=1 + 0.2 * jiggle(age))
        elif since_go < GO_SECONDS:
            canvas.text("Go!", x, 370, 120, GOLD, alpha=1 - since_go / GO_SECONDS)

    def _count_down(self, seconds: float) -> None:
        self.countdown -= seconds
        self.stage.idle(seconds)
        beats = COUNT_FROM + 1 - math.ceil(self.countdown / BEAT)
        if beats > self._beats_sounded:
            self._beats_sounded = beats
            self.stage.sound("count" if self.countdown > 0 else "go")
        self.window.controls.forget_taps()

    def _show_result(self) -> None:
        replay = Replay.of(self.series.game, self.round)
        try:
            self.series.session.save(replay)
        except OSError as error:
            self.window.notices.add(f"The replay cannot be saved: {error.strerror}.")
        self.window.go(ResultScreen(self, self.series.finish(self.round, self.slowest), replay))

    def _inputs(self) -> list[Input]:
        return [*self.window.controls.take(self.series.people), *(bot.choose() for bot in self.bots)]
