"""A round being played: the countdown, the play itself, and the way to pause and to the result."""

import math

from arcadegames.app.devices.controls import Command, share_out
from arcadegames.app.screen import Screen
from arcadegames.app.screens.pause import PauseScreen
from arcadegames.app.screens.result import ResultScreen
from arcadegames.app.screens.round_screen import RoundScreen
from arcadegames.app.sittings.sitting import AnySitting
from arcadegames.engine.art import GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.engine.replay import Replay
from arcadegames.modes.run import FULL_SPEED
from arcadegames.ui import sounds
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.clock import LONGEST_FRAME
from arcadegames.ui.effects import jiggle
from arcadegames.ui.theme import SCREEN, Icon
from arcadegames.ui.widgets import Button, Widget

COUNT_FROM, BEAT = 3, 0.5
GO_SECONDS = 0.35


class PlayScreen(RoundScreen):
    def __init__(self, sitting: AnySitting, exit_to: Screen) -> None:
        super().__init__(sitting.window)
        self.sitting, self.exit_to = sitting, exit_to
        game, session = sitting.game, sitting.session
        self.round = sitting.mode.start_round(session.next_seed())
        self.bots = [
            game.bot(self.round, seat, session.strength) for seat in range(sitting.people, self.round.seats)
        ]
        self.stage = sitting.view.stage(self.window, self.round, sitting.standings())
        self.countdown = COUNT_FROM * BEAT
        self.slowest = FULL_SPEED
        self._beats_sounded = 0
        self.widgets = self.play_buttons()
        self.window.controls.new_round(share_out(sitting.players))

    @property
    def running(self) -> bool:
        return self.window.showing is self

    def play_buttons(self) -> list[Widget]:
        if not self.sitting.view.has_play_buttons:
            return []
        start, stop, reset = (Box.centred(888 + 120 * place, 38, 112, 44) for place in range(3))
        return [
            Button(start, "Start", self.resume, Icon.PLAY, is_relevant=lambda: not self.running),
            Button(stop, "Stop", self.pause, Icon.PAUSE, is_relevant=lambda: self.running),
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
        self.sitting.mode.give_up()
        self.window.go(PlayScreen(self.sitting, self.exit_to))

    def carry_on(self) -> None:
        self.sitting.mode.carry_on()
        self.window.go(PlayScreen(self.sitting, self.exit_to))

    def leave(self) -> None:
        self.sitting.mode.give_up()  # So that the start screen shows the level that Play would start.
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
        self.window.audio.play_music(self.round.level.music, self.round.level.assets.tune)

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
            canvas.text(self.sitting.level_name, x, 250, 48, fit=900)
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
            self.stage.sound(sounds.COUNT if self.countdown > 0 else sounds.GO)
        self.window.controls.forget_taps()

    def _show_result(self) -> None:
        replay = Replay.of(self.sitting.game, self.round)
        try:
            self.sitting.session.save(replay)
        except OSError as error:
            self.window.notices.add(f"The replay cannot be saved: {error.strerror}.")
        self.window.go(ResultScreen(self, self.sitting.finish(self.round, self.slowest), replay))

    def _inputs(self) -> list[Input]:
        people = self.window.controls.take().items()
        return [
            *(self.stage.assist(seat, held) for seat, held in people),
            *(bot.choose() for bot in self.bots),
        ]
