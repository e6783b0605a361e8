"""Watching a recorded round."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from arcadegames.app.devices.controls import Command
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import DIMMED, Screen
from arcadegames.app.storage.replays import save_replay
from arcadegames.app.window import GameWindow
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.engine.round import TICKS_PER_SECOND, ticks
from arcadegames.games import game_of
from arcadegames.levels.replay_file import Replay
from arcadegames.text import printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.playback import Playback
from arcadegames.ui.stage import Stage, Standings
from arcadegames.ui.theme import ICONS, Icon
from arcadegames.ui.view import AnyView
from arcadegames.ui.widgets import Button, Widget

PICTURE = Box.centred(600, 334, 948, 632)
PANEL = Box(100, 668, 1100, 796)
SLOW_SPEED = 0.25
SEEK_SECONDS = 2


def keep_replay(window: GameWindow, replay: Replay) -> None:
    try:
        save_replay(replay)
    except OSError as error:
        window.notices.add(f"The replay cannot be saved: {error.strerror}.")
    else:
        window.notices.add("Saved. It is under Replays in the main menu.")


def clock_time(tick: int) -> str:
    minutes, seconds = divmod(tick / TICKS_PER_SECOND, 60)
    return f"{int(minutes)}:{int(seconds):02}"


class BareReplayScreen(Screen):
    """A replay's round and scores with no controls, as an export draws them."""

    def __init__(
        self, window: GameWindow, view: AnyView, replay: Replay, standings: Standings | None = None
    ) -> None:
        super().__init__(window)
        names = view.cast(replay.level) or [f"Player {seat + 1}" for seat in range(replay.setup.seats)]
        standings = standings or Standings(names, heading=printable(replay.level.name))
        self.playback = Playback(window, view, replay, standings)

    @property
    def stage(self) -> Stage[Any]:
        return self.playback.stage

    def on_update(self, delta_time: float) -> None:
        self.playback.play(delta_time)

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(shade)

    def draw_front(self, canvas: Canvas) -> None:
        self.stage.draw_scores(canvas)


@dataclass(eq=False)
class Timeline(Widget):
    playback: Playback

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        share, y = self.playback.tick / max(1, self.playback.length), self.box.centre.y
        theme.bar(
            canvas, Box.centred(*self.box.centre, self.box.width, 14), share, GOLD if lit else theme.MUTED
        )
        canvas.draw(ICONS[Icon.KNOB], self.box.left + self.box.width * share, y, scale=0.95 if lit else 0.7)
        canvas.text(
            clock_time(self.playback.tick), self.box.left - 20, y, 19, GOLD if lit else CREAM, anchor=RIGHT
        )
        canvas.text(clock_time(self.playback.length), self.box.right + 20, y, 19, anchor=LEFT)

    def press(self) -> None:
        """Enter does nothing here."""

    def click(self, at: Point) -> None:
        self.playback.seek(round((at.x - self.box.left) / self.box.width * self.playback.length))

    drag = click

    def adjust(self, step: int) -> bool:
        self.playback.seek(self.playback.tick + step * max(ticks(SEEK_SECONDS), self.playback.length // 30))
        return True


class ReplayScreen(BareReplayScreen):
    def __init__(
        self,
        window: GameWindow,
        replay: Replay,
        standings: Standings | None,
        close: Callable[[], None],
        *,
        can_save: bool = False,
    ) -> None:
        game = game_of(replay.level)
        super().__init__(window, game.view(), replay, standings)
        self.close, self.style = close, panel_of(game)
        self.paused = self.is_slow = False

        def button(
            x: float, width: float, label: str, action: Callable[[], None], icon: Icon | None
        ) -> Button:
            return Button(Box.centred(x, 748, width, 48), label, action, icon)

        self.focus = self._play_button = button(600, 70, "Pause", self._switch_pause, Icon.PAUSE)
        self._slow_button = button(768, 130, "Slow", self._switch_slow, Icon.SLOW)
        self.widgets = [
            Timeline(Box(206, 688, 994, 718), self.playback),
            button(432, 130, "Again", self._again, Icon.RESET),
            button(531, 60, "Step back", partial(self._step, -1), Icon.STEP_BACK),
            self._play_button,
            button(669, 60, "Step on", partial(self._step, 1), Icon.STEP_ON),
            self._slow_button,
            button(996, 130, "Close", close, None),
        ]
        if can_save:
            self.widgets.append(button(204, 130, "Save", partial(keep_replay, window, replay), Icon.SAVE))

    def back(self) -> None:
        self.close()

    def command(self, command: Command) -> None:
        actions = {Command.PAUSE: self._switch_pause, Command.RESTART: self._again}
        if command in actions:
            actions[command]()
        else:
            super().command(command)

    def on_show_view(self) -> None:
        level = self.playback.replay.level
        self.window.audio.play_music(level.music, level.assets.tune)

    def on_update(self, delta_time: float) -> None:
        if self.paused:
            self.playback.wind()
        else:
            self.playback.play(delta_time * (SLOW_SPEED if self.is_slow else 1))
        still = self.paused or self.playback.is_over
        self._play_button.label, self._play_button.icon = (
            ("Play", Icon.PLAY) if still else ("Pause", Icon.PAUSE)
        )

    def draw_world(self, shade: float = 1) -> None:
        self.window.draw_blurred(self.playback.replay.level, DIMMED)
        self.window.draw_inset(self.stage, PICTURE, self.style)

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, PANEL, self.style)
        if self.playback.is_over:
            drift = self.playback.replay.drift(self.stage.round)
            words = "The replay has drifted from its recording" if drift else "End of replay"
            canvas.text(words, 600, 300, 44, GOLD)

    def _again(self) -> None:
        self.playback.seek(0)
        self.paused = False

    def _switch_pause(self) -> None:
        if self.playback.is_over:
            self._again()
        else:
            self.paused = not self.paused

    def _switch_slow(self) -> None:
        self.is_slow = not self.is_slow
        self._slow_button.label = "Normal" if self.is_slow else "Slow"
        self._slow_button.icon = Icon.PLAY if self.is_slow else Icon.SLOW

    def _step(self, ticks_on: int) -> None:
        self.paused = True
        self.playback.seek(self.playback.tick + ticks_on)
