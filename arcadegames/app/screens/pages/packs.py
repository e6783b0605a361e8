"""The packs that can be played: those that come with the game, and those that the player has installed."""

from functools import partial
from typing import NamedTuple

from arcadegames.app.screen import ListDialog, Screen
from arcadegames.app.screens.ask import AskScreen
from arcadegames.app.screens.pages.pack_card import (
    HEIGHT,
    WIDTH,
    Contents,
    PackCard,
    paint_cover,
    read_contents,
)
from arcadegames.app.screens.pages.records import medals_won
from arcadegames.app.session import BUNDLED_LEVELS, Session
from arcadegames.drawing.palette import GOLD
from arcadegames.engine.geometry import Box
from arcadegames.packs import Pack, bundled_packs, read_pack
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.pictures import clipped
from arcadegames.ui.theme import FAINT, ICONS, MUTED, Icon
from arcadegames.ui.widgets import Button, Widget

PANEL = Box(30, 16, 1170, 784)
TOP, PITCH = 108, WIDTH + 20
BENEATH = TOP + HEIGHT + 30
HOW_TO_ADD = "Drop a pack's zip on this window to add it."


class Entry(NamedTuple):
    pack: Pack
    origin: str = ""
    """Where a pack that is not installed is from. It is shown in place of the Remove button."""
    namesake_note: str = ""
    """Tells installed packs of one title apart."""


class PacksScreen(ListDialog[Entry]):
    per_page = 3

    def __init__(self, menu: Screen, session: Session, opened: Pack | None) -> None:
        """`opened` is the folder or zip that the command line named."""
        super().__init__(menu, "Packs", PANEL, [])
        self.session, self._opened = session, opened
        self._newest = self.window.packs.newest
        self._list(self._newest or session.collection.pack)

    def widgets_for(self, entry: Entry, place: int) -> list[Widget]:
        pack, box = entry.pack, self._box(place)
        card: PackCard = PackCard(
            box, pack.title, lambda: self._choose(card, entry), is_in_use=self._is_in_use(pack)
        )
        self.in_background(partial(read_contents, pack, entry.namesake_note), partial(self._fill_in, card))
        remove = partial(self._ask_to_remove, pack)
        button = Button(Box.centred(box.centre.x, BENEATH, 160, 42), "Remove", remove, Icon.BIN)
        return [card] if entry.origin else [card, button]

    def advance(self, seconds: float) -> None:
        if self._newest is not self.window.packs.newest:
            self._newest = self.window.packs.newest
            self._list(self._newest)

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        if len(self.shown) < self.per_page:
            self._draw_empty_place(canvas, self._box(len(self.shown)))
        else:
            theme.prose(canvas, [HOW_TO_ADD], Box(70, 700, 330, 752), 17, MUTED)

    def draw_entry(self, canvas: Canvas, entry: Entry, place: int) -> None:
        canvas.text(entry.origin, self._box(place).centre.x, BENEATH, 17, MUTED)

    def _draw_empty_place(self, canvas: Canvas, box: Box) -> None:
        x, y = box.centre
        theme.border(canvas, box.grown(-4), FAINT)
        canvas.draw(ICONS[Icon.PARCEL], x, y - 96, scale=2.4)
        canvas.draw(ICONS[Icon.PLUS], x + 44, y - 62, scale=1.1)
        canvas.text("More levels", x, y + 4, 26, GOLD)
        theme.prose(canvas, [HOW_TO_ADD], Box.centred(x, y + 56, 260, 56), 19)

    def _box(self, place: int) -> Box:
        across = min(self.per_page, len(self.shown) + 1)
        return Box.centred(600 + PITCH * (place - (across - 1) / 2), TOP + HEIGHT / 2, WIDTH, HEIGHT)

    def _list(self, to_focus: Pack | None) -> None:
        """Lists the packs afresh, with the focus on this one, or else on the page that was shown."""
        entries = [Entry(pack, "Comes with the game") for pack in bundled_packs()]
        installed = self.window.packs.installed()
        entries += (Entry(pack, namesake_note=_namesake_note(pack, installed)) for pack in installed)
        if self._opened and not any(_is_same(self._opened, each.pack) for each in entries):
            entries.insert(0, Entry(read_pack(self._opened.path), "Not installed"))
        near = min(self.page * self.per_page, len(entries) - 1)
        index = next((at for at, each in enumerate(entries) if _is_same(to_focus, each.pack)), near)
        self.entries = entries
        self.turn_to(index // self.per_page)
        if cards := [widget for widget in self.widgets if isinstance(widget, PackCard)]:
            self.focus = cards[index % self.per_page]

    def _fill_in(self, card: PackCard, contents: Contents) -> None:
        card.contents = contents
        if collection := contents.collection:
            card.medals = medals_won(self.window.saves, collection, collection.games)
            self.in_background(partial(paint_cover, collection), partial(setattr, card, "cover"))

    def _is_in_use(self, pack: Pack) -> bool:
        return _is_same(self.session.collection.pack, pack)

    def _choose(self, card: PackCard, entry: Entry) -> None:
        """Plays a pack, as soon as its levels have been read."""
        if card.contents:
            self._play(card.contents)
        else:
            self.in_background(partial(read_contents, entry.pack, ""), self._play)

    def _play(self, contents: Contents) -> None:
        if contents.collection and contents.collection.pack:
            self.session.collection = contents.collection
            self.window.packs.replaced.discard(contents.collection.pack.path)
            self.back()
        else:
            self.window.notices.add("A damaged pack cannot be played. Install it again, or remove it.")

    def _ask_to_remove(self, pack: Pack) -> None:
        def remove() -> None:
            try:
                self.window.packs.remove(pack)
            except OSError as error:
                self.window.notices.add(f"It cannot be removed: {error.strerror}.")
            else:
                if self._is_in_use(pack):
                    self.session.collection = BUNDLED_LEVELS
                if _is_same(self._opened, pack):
                    self._opened = None
            self._list(None)
            self.window.go(self)

        detail = (
            f"{clipped(pack.label, 22, 520)}\nIts medals and bests are kept, in case you install it again."
        )
        self.window.go(AskScreen(self, "Remove this pack?", detail, "Remove", remove))


def _namesake_note(pack: Pack, installed: list[Pack]) -> str:
    namesakes = [each for each in installed if each.title == pack.title]
    if len(namesakes) == 1:
        return ""
    return f"{namesakes.index(pack) + 1} of {len(namesakes)} with this title"


def _is_same(one: Pack | None, other: Pack) -> bool:
    return one is not None and one.path.resolve() == other.path.resolve()
