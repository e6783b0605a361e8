"""All of a game's levels at a glance, to pick one or to choose those of a match."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from arcadegames.app.screen import PagedDialog, Screen
from arcadegames.drawing.level_art import thumbnail
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.collection import Collection
from arcadegames.modes.medals import is_survived
from arcadegames.modes.mode import GameMode
from arcadegames.modes.progress import Best
from arcadegames.text import counted, printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import Picture, text_width
from arcadegames.ui.theme import FAINT, ICONS, MEDALS, MUTED, Face, Icon
from arcadegames.ui.widgets import Widget

PANEL = Box(30, 24, 1170, 776)
ROOM = Box(66, 132, 1134, 676)
THUMBNAIL_SIZE = (300, 200)


def best_in_words(level: Level, best: Best) -> str:
    if is_survived(level):
        figures = [counted(best.score, game_of(level).view().run_words.unit)] if best.score else []
    else:
        figures = [str(best.score)] if best.score else []
        if best.ticks:
            figures.append(f"{best.ticks * TICK:.1f} s")
    return f"Best: {' · '.join(figures)}" if figures else ""


def _draw_thumbnail(
    canvas: Canvas, tile: Box, picture: Future[Picture], name: str, *, lit: bool, is_on: bool
) -> Box:
    """Draws a framed picture with a name beneath it, and returns the picture's box."""
    box = tile._replace(bottom=tile.top + tile.width * 2 / 3).grown(4 if lit else 0)
    if picture.done() and not picture.cancelled():
        canvas.stretch(picture.result(), box, WHITE if is_on else "#585064")
    else:
        theme.face(canvas, box, Face.SUNKEN)
    theme.border(canvas, box, GOLD if lit else MUTED if is_on else FAINT)
    canvas.text(name, box.centre.x, tile.bottom - 10, 18, GOLD if lit else CREAM, fit=tile.width + 12)
    return box


@dataclass(eq=False)
class LevelTile(Widget):
    mode: GameMode
    index: int
    thumbnail: Future[Picture]
    action: Callable[[], None]
    is_ticked: Callable[[int], bool] | None

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        mode, level = self.mode, self.mode.levels[self.index]
        is_on = self.is_ticked(self.index) if self.is_ticked else mode.is_open(self.index)
        name = f"{self.index + 1}. {printable(level.name)}"
        box = _draw_thumbnail(canvas, self.box, self.thumbnail, name, lit=lit, is_on=is_on)
        best = mode.best_on(self.index)
        if best.medal:
            canvas.draw(MEDALS[best.medal], box.right - 12, box.top + 12, scale=0.8)
        if self.is_ticked and is_on:
            canvas.draw(ICONS[Icon.TICK], box.left + 16, box.top + 14, scale=1.2)
        elif not (self.is_ticked or is_on):
            canvas.draw(ICONS[Icon.LOCK], *box.centre, scale=1.2)
        if words := best_in_words(level, best):
            plate = Box.centred(box.centre.x, box.bottom - 18, min(box.width, text_width(words, 15) + 22), 26)
            theme.face(canvas, plate, Face.SUNKEN)
            canvas.text(words, *plate.centre, 15, fit=plate.width - 12)

    def press(self) -> None:
        self.action()


@dataclass(eq=False)
class PackTile(Widget):
    label: str
    thumbnail: Future[Picture]
    action: Callable[[], None]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = _draw_thumbnail(canvas, self.box, self.thumbnail, self.label, lit=lit, is_on=True)
        canvas.draw(ICONS[Icon.PARCEL], box.left + 16, box.top + 14, scale=1.2)

    def press(self) -> None:
        self.action()


class LevelsScreen(PagedDialog):
    per_page = 15

    def __init__(
        self,
        under: Screen,
        mode: GameMode,
        choose: Callable[[int], None],
        is_ticked: Callable[[int], bool] | None = None,
        packs: Sequence[tuple[Collection, Callable[[], None]]] = (),
    ) -> None:
        """With `is_ticked`, any number of levels can be ticked. Without it, picking one closes the screen."""
        super().__init__(under, PANEL)
        self.mode, self._choose, self._is_ticked = mode, choose, is_ticked
        self._packs = packs
        """The packs that follow the levels, each with what opens it."""
        self.turn_to(mode.index // self.per_page)
        self.focus = self.widgets[mode.index % self.per_page]

    @property
    def count(self) -> int:
        return len(self.mode.levels) + len(self._packs)

    def widgets_for(self, index: int, place: int) -> list[Widget]:
        across = 5 if self.count > 8 else min(4, self.count)
        width = min(240, ROOM.width / across - 26)
        height, (row, column) = width * 2 / 3 + 34, divmod(place, across)
        rows = math.ceil(min(self.count, self.per_page) / across)
        x = ROOM.centre.x + (width + 26) * (column - (across - 1) / 2)
        box = Box.centred(x, ROOM.centre.y + (height + 22) * (row - (rows - 1) / 2), width, height)
        if index >= len(self.mode.levels):
            collection, open_ = self._packs[index - len(self.mode.levels)]
            title = collection.pack.title if collection.pack else ""
            return [PackTile(box, title, self._paint(collection.levels(self.mode.game)[0]), open_)]
        picture = self._paint(self.mode.levels[index])
        return [LevelTile(box, self.mode, index, picture, partial(self._press, index), self._is_ticked)]

    def turn_to(self, page: int) -> None:
        self._stop_painting()
        super().turn_to(page)

    def on_hide_view(self) -> None:
        self._stop_painting()

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, PANEL, self.style)
        canvas.text("The levels of the match" if self._is_ticked else "Levels", 600, 82, 44, GOLD)
        super().draw_front(canvas)

    def _paint(self, level: Level) -> Future[Picture]:
        return self.window.worker.submit(lambda: Picture(thumbnail(level, THUMBNAIL_SIZE)))

    def _stop_painting(self) -> None:
        for widget in self.widgets:
            if isinstance(widget, LevelTile | PackTile):
                widget.thumbnail.cancel()

    def _press(self, index: int) -> None:
        self._choose(index)
        if not self._is_ticked:
            self.back()
