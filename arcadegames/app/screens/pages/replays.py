"""The list of saved replays."""

from dataclasses import dataclass
from functools import partial

from arcadegames.app.game_art import logo_of
from arcadegames.app.screen import ListDialog, Screen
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


@dataclass(eq=False, kw_only=True)
class ReplayRow(Button):
    saved: SavedReplay

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box, y, saved = self.box, self.box.centre.y, self.saved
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


class ReplaysScreen(ListDialog[SavedReplay]):
    per_page = 7

    def __init__(self, under: Screen) -> None:
        super().__init__(under, "Replays", Box(150, 50, 1050, 750), saved_replays())

    def widgets_for(self, entry: SavedReplay, place: int) -> list[Widget]:
        top = 150 + 70 * place
        return [
            ReplayRow(Box(196, top, 934, top + 62), entry.title, partial(self._open, entry), saved=entry),
            Button(Box(942, top, 1004, top + 62), "Delete", partial(self._ask_to_delete, entry), Icon.BIN),
        ]

    def on_show_view(self) -> None:
        self.entries = saved_replays()
        self.turn_to(self.page)
        self.window.audio.play_music()

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        if not self.entries:
            canvas.draw(ICONS[Icon.FILM], 600, 340, scale=2)
            canvas.text("None yet. Choose Save after any round.", 600, 420, 24)

    def _open(self, saved: SavedReplay) -> None:
        self.drop_jobs()
        self.in_background(partial(_read, saved), self._show)

    def _show(self, replay: Replay | str) -> None:
        if isinstance(replay, str):
            self.window.notices.add(replay)
        else:
            self.window.go(ReplayScreen(self.window, replay, partial(self.window.go, self)))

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


def _read(saved: SavedReplay) -> Replay | str:
    """The replay, or a sentence that says why it cannot be shown."""
    try:
        return with_art(read_replay(saved.path, GAMES))
    except ReplayError as error:
        return f"{saved.title} cannot be shown: {error}."
