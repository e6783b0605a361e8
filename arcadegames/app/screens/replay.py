"""Watching a recorded round."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from arcadegames.app.screen import Screen
from arcadegames.app.screens.time_bar import TimeBarScreen, bar_button
from arcadegames.app.storage.replays import save_replay
from arcadegames.app.window import GameWindow
from arcadegames.drawing.palette import GOLD
from arcadegames.games import game_of
from arcadegames.levels.replay_file import Replay
from arcadegames.text import printable
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.playback import Playable, Playback
from arcadegames.ui.stage import Stage, Standings
from arcadegames.ui.theme import Icon


def keep_replay(window: GameWindow, replay: Replay) -> None:
    try:
        window.hand_over(save_replay(replay))
    except OSError as error:
        window.notices.add(f"The replay cannot be saved: {error.strerror}.")
    else:
        window.notices.add("Saved. It is under Replays in the main menu.")


def playback_of(window: GameWindow, played: Playable, bots: Container[int] = ()) -> Playback:
    """For a round whose players are not known, so that they go by their characters' names."""
    view = game_of(played.level).view()
    names = view.cast(played.level) or [f"Player {seat + 1}" for seat in range(played.setup.seats)]
    return Playback(window, view, played, Standings(names, bots=bots, heading=printable(played.level.name)))


class BareReplayScreen(Screen):
    """A replay's round and scores with no controls, as an export draws them."""

    def __init__(self, window: GameWindow, replay: Replay) -> None:
        super().__init__(window)
        self.playback = playback_of(window, replay)

    @property
    def stage(self) -> Stage[Any]:
        return self.playback.stage

    def advance(self, seconds: float) -> None:
        self.playback.play(seconds)

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(shade)

    def draw_front(self, canvas: Canvas) -> None:
        self.stage.draw_score_display(canvas)


class ReplayScreen(TimeBarScreen):
    def __init__(
        self,
        window: GameWindow,
        replay: Replay,
        close: Callable[[], None],
        standings: Standings | None = None,
    ) -> None:
        """`standings` are those of a round that has just been played, which can be saved from here."""
        own = standings and Playback(window, game_of(replay.level).view(), replay, standings)
        super().__init__(window, own or playback_of(window, replay))
        self.replay, self.close = replay, close
        self.widgets.append(bar_button(1066, 130, "Close", close))
        if standings:
            self.widgets.append(bar_button(134, 130, "Save", partial(keep_replay, window, replay), Icon.SAVE))

    def back(self) -> None:
        self.close()

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        if self.playback.is_over:
            drift = self.replay.drift(self.stage.round)
            words = "The replay has drifted from its recording" if drift else "End of replay"
            canvas.text(words, 600, 300, 44, GOLD)
