"""The list of saved replays."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from arcadegames.app.game_art import logo_of
from arcadegames.app.screen import PagedDialog, Screen
from arcadegames.app.screens.ask import AskScreen
from arcadegames.app.screens.replay import ReplayScreen
from arcadegames.app.storage.replays import SavedReplay, saved_replays, with_art
from arcadegames.drawing.palette import GOLD, INK
from arcadegames.engine.geometry import Box
from arcadegames.games import GAMES
from arcadegames.levels.replay_file import Replay, ReplayError, read_replay
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, RIGHT, Canvas
from arcadegames.ui.theme import ICONS, MUTED, Face, Icon
from arcadegames.ui.widgets import Button, Widget

PANEL = Box(150, 50, 1050, 750)


@dataclass(eq=False)
class ReplayRow(Widget):
    saved: SavedReplay
    action: Callable[[], None]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box, y, saved = self.box, theme.label_y(self.box, lit=lit), self.saved
        theme.face(canvas, box, Face.LIT if lit else Face.SUNKEN)
        game = next((game for game in GAMES if game.name == saved.game), None)
        if game:
            canvas.poster(logo_of(game), Box.centred(box.left + 86, y, 134, 46))
        else:
            canvas.draw(ICONS[Icon.FILM], box.left + 86, y)
        theme.label(canvas, saved.title, box.left + 170, y - 10 if game else y, 22, 370, lit=lit, anchor=LEFT)
        canvas.text(
            saved.when, box.left + 170, y + 14, 15, INK if lit else MUTED, anchor=LEFT, outlined=False
        )
        theme.label(canvas, saved.scores, box.right - 24, y, 22, 170, lit=lit, color=GOLD, anchor=RIGHT)

    def press(self) -> None:
        self.action()


class ReplaysScreen(PagedDialog):
    per_page = 7

    def __init__(self, under: Screen) -> None:
        super().__init__(under, PANEL)
        self.saved: list[SavedReplay] = []
        self._opening: tuple[SavedReplay, Future[Replay]] | None = None

    @property
    def count(self) -> int:
        return len(self.saved)

    def widgets_for(self, index: int, place: int) -> list[Widget]:
        saved, top = self.saved[index], 150 + 70 * place
        return [
            ReplayRow(Box(196, top, 934, top + 62), saved, partial(self._open, saved)),
            Button(Box(942, top, 1004, top + 62), "Delete", partial(self._ask_to_delete, saved), Icon.BIN),
        ]

    def on_show_view(self) -> None:
        self.saved, self._opening = saved_replays(), None
        self.turn_to(self.page)
        self.window.audio.play_music()

    def on_update(self, delta_time: float) -> None:
        if not (self._opening and self._opening[1].done()):
            return
        saved, reading = self._opening
        try:
            replay = reading.result()
        except ReplayError as error:
            self._opening = None
            self.window.notices.add(f"{saved.title} cannot be shown: {error}.")
            return
        self.window.go(ReplayScreen(self.window, replay, None, partial(self.window.go, self)))

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, PANEL)
        canvas.text("Replays", 600, 104, 46, GOLD)
        if not self.saved:
            canvas.draw(ICONS[Icon.FILM], 600, 340, scale=2)
            canvas.text("None yet. Choose Save after any round.", 600, 420, 24)
        super().draw_front(canvas)

    def _open(self, saved: SavedReplay) -> None:
        self._opening = saved, self.window.worker.submit(_read, saved.path)

    def _ask_to_delete(self, saved: SavedReplay) -> None:
        def delete() -> None:
            try:
                saved.path.unlink(missing_ok=True)
            except OSError as error:
                self.window.notices.add(f"It cannot be deleted: {error.strerror}.")
            self.window.go(self)

        self.window.go(
            AskScreen(self, "Delete this replay?", f"{saved.title}  {saved.when}", "Delete", delete)
        )


def _read(path: Path) -> Replay:
    return with_art(read_replay(path, GAMES))
