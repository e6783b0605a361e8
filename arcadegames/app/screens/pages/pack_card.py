"""One pack on the Packs screen: its cover, what it says of itself, its levels and the medals won on them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PIL import Image

from arcadegames.app.game_art import logo_of
from arcadegames.app.pack_library import fault_of, open_pack
from arcadegames.app.screens.pages.records import draw_medals
from arcadegames.drawing.palette import CREAM, GOLD, INK, RED
from arcadegames.engine.geometry import Box
from arcadegames.engine.story import Medal
from arcadegames.games import GAMES
from arcadegames.modes.collection import Collection
from arcadegames.packs import Pack, PackError
from arcadegames.packs.cover import cover
from arcadegames.text import counted, printable
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import Picture, clipped, text_width, wrapped
from arcadegames.ui.theme import FAINT, ICONS, MUTED, Face, Icon
from arcadegames.ui.widgets import Button

WIDTH, HEIGHT = 340, 514
COVER = 312, 208
TEXT_WIDTH, TEXT_HEIGHT, LEADING = 304, 172, 1.24


class Line(NamedTuple):
    text: str
    size: int
    color: str


class Contents(NamedTuple):
    collection: Collection | None
    """None if the pack is damaged."""
    lines: Sequence[Line]


def read_contents(pack: Pack, namesake_note: str) -> Contents:
    """A card's levels and its lines of text. This is slow, since it loads every level."""
    try:
        collection = open_pack(pack.path)
    except PackError as error:
        fault = printable(fault_of(error, pack.path))
        heading = [Line(pack.title, 26, GOLD)] if pack.levels else []
        words = Line("This pack is damaged", 22, RED), Line(f"{fault[:1].upper()}{fault[1:]}.", 16, CREAM)
        return Contents(None, _wrap([*heading, *words, Line(printable(pack.path.name), 15, MUTED)], 2))
    title_size = 26 if text_width(pack.title, 26) <= TEXT_WIDTH else 20
    heading = _wrap([Line(pack.title, title_size, GOLD)], 2)
    if pack.author:
        heading += _wrap([Line(f"by {pack.author}", 17, CREAM)], 1)
    version = f"Version {pack.version}" if pack.version else ""
    small_print = " · ".join(filter(None, [version, pack.license]))
    heading += _wrap([Line(small_print, 15, MUTED), Line(namesake_note, 15, MUTED)], 2)
    room = (TEXT_HEIGHT - sum(line.size * LEADING for line in heading)) / LEADING
    size = 17 if len(wrapped(pack.description, 17, TEXT_WIDTH)) * 17 + 8 <= room else 15
    description = _wrap([Line(pack.description, size, CREAM)], int((room - 8) / size))
    return Contents(collection, [*heading, Line("", 8, CREAM), *description])


def paint_cover(collection: Collection) -> Picture:
    """The pack's own cover or, if that cannot be read, one made of its levels."""
    assert collection.pack
    maps = [each for game in collection.games for each in collection.maps(game)]
    try:
        image = cover(collection.pack, maps)
    except PackError:
        image = cover(replace(collection.pack, cover=None), maps)
    size = COVER[0] * 2, COVER[1] * 2
    return Picture(Image.alpha_composite(Image.new("RGBA", size, INK), image.resize(size).convert("RGBA")))


@dataclass(eq=False, kw_only=True)
class PackCard(Button):
    is_in_use: bool
    contents: Contents | None = None
    medals: Counter[Medal] | None = None
    cover: Picture | None = None

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box, x = self.box, self.box.centre.x
        theme.face(canvas, box, Face.SUNKEN)
        self._draw_cover(canvas, Box.centred(x, box.top + 14 + COVER[1] / 2, *COVER), lit=lit)
        if lit:
            theme.border(canvas, box.grown(-2), GOLD)
        if not self.contents:
            return
        y = box.top + 234
        for text, size, color in self.contents.lines:
            canvas.text(text, x, y + size * LEADING / 2, size, color, fit=TEXT_WIDTH)
            y += size * LEADING
        if self.contents.collection and self.medals:
            self._draw_games(canvas, self.contents.collection, box.bottom - 86)
            draw_medals(canvas, self.medals, Box.centred(x, box.bottom - 30, 240, 0), 0.56)

    def _draw_cover(self, canvas: Canvas, box: Box, *, lit: bool) -> None:
        if self.cover:
            canvas.stretch(self.cover, box)
        elif self.contents and not self.contents.collection:
            canvas.draw(ICONS[Icon.WARNING], *box.centre, scale=2.2)
        else:
            canvas.draw(ICONS[Icon.PARCEL], *box.centre, scale=2.2, alpha=0.5)
        theme.border(canvas, box.grown(-2), MUTED if self.cover else FAINT)
        if self.is_in_use or (lit and self.medals):
            plate = Box.centred(box.centre.x, box.bottom - 30, 140, 40)
            theme.face(canvas, plate, Face.LIT if lit else Face.NORMAL)
            icon, words = (Icon.TICK, "Playing") if self.is_in_use else (Icon.PLAY, "Play")
            canvas.draw(ICONS[icon], plate.left + 28, plate.centre.y - 2, scale=0.6)
            theme.label(canvas, words, plate.centre.x + 14, plate.centre.y - 2, 20, 86, lit=lit)

    def _draw_games(self, canvas: Canvas, collection: Collection, y: float) -> None:
        games = [game for game in GAMES if game in collection.games]
        row = Box.centred(self.box.centre.x, y, min(106 * len(games), WIDTH - 20), 38)
        for game, cell in zip(games, row.columns(len(games), gap=6), strict=True):
            canvas.poster(logo_of(game), cell)
            count = counted(len(collection.levels(game)), "level")
            canvas.text(count, cell.centre.x, y + 26, 15, MUTED, fit=cell.width)


def _wrap(paragraphs: Sequence[Line], max_lines: int) -> list[Line]:
    """The paragraphs as lines of the card's width, each cut short after `max_lines`."""
    lines = []
    for text, size, color in paragraphs:
        rows = list(wrapped(text, size, TEXT_WIDTH))
        if len(rows) > max_lines:
            rows[max_lines - 1 :] = [clipped(" ".join(rows[max_lines - 1 : max_lines + 1]), size, TEXT_WIDTH)]
        lines += [Line(row, size, color) for row in rows if row]
    return lines
