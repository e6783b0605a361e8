"""All of a game's levels at a glance, to pick one or to choose those of a match."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from arcadegames.app.screen import ListDialog, Screen
from arcadegames.drawing.level_art import thumbnail
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box
from arcadegames.engine.round import TICK
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.modes.medals import is_survived
from arcadegames.modes.mode import GameMode
from arcadegames.modes.progress import Best
from arcadegames.text import counted, printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import Picture, text_width
from arcadegames.ui.theme import FAINT, ICONS, MEDALS, MUTED, Face, Icon
from arcadegames.ui.widgets import Button, Widget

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


@dataclass(eq=False, kw_only=True)
class Tile(Button):
    """A level's picture over its name. A pack's tile shows its first level."""

    picture: Picture | None = None
    best: Best = field(default_factory=Best)
    level: Level
    mark: Callable[[], Icon | None]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box._replace(bottom=self.box.top + self.box.width * 2 / 3).grown(4 if lit else 0)
        is_on, ink = self.is_relevant(), GOLD if lit else CREAM
        if self.picture:
            canvas.stretch(self.picture, box, WHITE if is_on else "#585064")
        else:
            theme.face(canvas, box, Face.SUNKEN)
        theme.border(canvas, box, GOLD if lit else MUTED if is_on else FAINT)
        canvas.text(self.label, box.centre.x, self.box.bottom - 10, 18, ink, fit=self.box.width + 12)
        if self.best.medal:
            canvas.draw(MEDALS[self.best.medal], box.right - 12, box.top + 12, scale=0.8)
        if (mark := self.mark()) is not None:
            at = box.centre if mark is Icon.LOCK else (box.left + 16, box.top + 14)
            canvas.draw(ICONS[mark], *at, scale=1.2)
        if words := best_in_words(self.level, self.best):
            plate = Box.centred(box.centre.x, box.bottom - 18, min(box.width, text_width(words, 15) + 22), 26)
            theme.face(canvas, plate, Face.SUNKEN)
            canvas.text(words, *plate.centre, 15, fit=plate.width - 12)


class PackLink(NamedTuple):
    """A pack that follows a game's own levels in the list."""

    title: str
    first_level: Level
    open: Callable[[], None]


class LevelsScreen(ListDialog[int | PackLink]):
    per_page = 15

    def __init__(
        self,
        under: Screen,
        mode: GameMode,
        choose: Callable[[int], None],
        is_ticked: Callable[[int], bool] | None = None,
        packs: Sequence[PackLink] = (),
    ) -> None:
        """With `is_ticked`, any number of levels can be ticked. Without it, picking one closes the screen."""
        self.mode, self._choose, self._is_ticked = mode, choose, is_ticked
        title = "The levels of the match" if is_ticked else "Levels"
        super().__init__(under, title, PANEL, [*range(len(mode.levels)), *packs])
        self.turn_to(mode.index // self.per_page)
        self.focus = self.widgets[mode.index % self.per_page]

    def widgets_for(self, entry: int | PackLink, place: int) -> list[Widget]:
        box = self._box(place)
        if isinstance(entry, PackLink):
            tile = Tile(box, entry.title, entry.open, level=entry.first_level, mark=lambda: Icon.PARCEL)
        else:
            level = self.mode.levels[entry]
            tile = Tile(
                box,
                f"{entry + 1}. {printable(level.name)}",
                partial(self._press, entry),
                is_relevant=partial(self._is_ticked or self.mode.is_open, entry),
                best=self.mode.best_on(entry),
                level=level,
                mark=partial(self._mark, entry),
            )
        self.in_background(
            lambda: Picture(thumbnail(tile.level, THUMBNAIL_SIZE)), partial(setattr, tile, "picture")
        )
        return [tile]

    def _box(self, place: int) -> Box:
        count = min(len(self.entries), self.per_page)
        across = 5 if count > 8 else min(4, count)
        width = min(240, ROOM.width / across - 26)
        height, (row, column) = width * 2 / 3 + 34, divmod(place, across)
        x = ROOM.centre.x + (width + 26) * (column - (across - 1) / 2)
        y = ROOM.centre.y + (height + 22) * (row - (math.ceil(count / across) - 1) / 2)
        return Box.centred(x, y, width, height)

    def _mark(self, index: int) -> Icon | None:
        if self._is_ticked:
            return Icon.TICK if self._is_ticked(index) else None
        return None if self.mode.is_open(index) else Icon.LOCK

    def _press(self, index: int) -> None:
        self._choose(index)
        if not self._is_ticked:
            self.back()
