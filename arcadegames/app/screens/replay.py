"""Watching a recorded round."""

from collections.abc import Callable

from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import Screen
from arcadegames.app.window import GameWindow
from arcadegames.engine.art import GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.replay import Replay
from arcadegames.engine.text import printable
from arcadegames.games import game_of
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.stage import Standings
from arcadegames.ui.view import AnyView
from arcadegames.ui.widgets import Button


class Playback(Screen):
    """The round and its scores alone, as an export draws them."""

    def __init__(
        self, window: GameWindow, view: AnyView, replay: Replay, standings: Standings | None = None
    ) -> None:
        super().__init__(window)
        self.replay, self.view = replay, view
        names = self.view.cast(replay.level) or [f"Player {seat + 1}" for seat in range(replay.setup.seats)]
        self.standings = standings or Standings(names, heading=printable(replay.level.name))
        self.rewind()

    @property
    def over(self) -> bool:
        round_ = self.stage.round
        return bool(round_.finished or round_.tick >= len(self.replay.inputs))

    def rewind(self) -> None:
        self.stage = self.view.stage(self.window, self.replay.start(), self.standings)
        self._inputs = iter(self.replay.inputs)

    def on_update(self, delta_time: float) -> None:
        if self.over:
            self.stage.idle(delta_time)
        else:
            self.stage.advance(delta_time, lambda: next(self._inputs, None))

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(shade)

    def draw_front(self, canvas: Canvas) -> None:
        self.stage.draw_scores(canvas)


class ReplayScreen(Playback):
    def __init__(
        self, window: GameWindow, replay: Replay, standings: Standings | None, close: Callable[[], None]
    ) -> None:
        super().__init__(window, game_of(replay.level).view(), replay, standings)
        self.close, self.paused = close, False
        self.pause_button = Button(Box.centred(888, 122, 112, 44), "Pause", self._switch_pause)
        self.focus = Button(Box.centred(1128, 122, 112, 44), "Close", close)
        self.widgets = [
            self.pause_button,
            Button(Box.centred(1008, 122, 112, 44), "Again", self._again),
            self.focus,
        ]

    def back(self) -> None:
        self.close()

    def command(self, command: Command) -> None:
        actions = {Command.PAUSE: self._switch_pause, Command.RESTART: self._again}
        if command in actions:
            actions[command]()
        else:
            super().command(command)

    def on_show_view(self) -> None:
        self.window.audio.play_music(self.replay.level.music, self.replay.level.assets.tune)

    def on_update(self, delta_time: float) -> None:
        if not self.paused:
            super().on_update(delta_time)

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        canvas.text("Replay", 24, 122, 28, GOLD, anchor=LEFT)
        if self.over:
            drift = self.replay.drift(self.stage.round.result)
            canvas.text(
                "The replay has drifted from its recording" if drift else "End of replay", 600, 330, 44, GOLD
            )

    def _again(self) -> None:
        self.rewind()
        if self.paused:
            self._switch_pause()

    def _switch_pause(self) -> None:
        self.paused = not self.paused
        self.pause_button.label = "Resume" if self.paused else "Pause"
