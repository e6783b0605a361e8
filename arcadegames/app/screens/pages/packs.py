"""The packs that can be played: those that come with the game, and those that the player has installed."""

from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from arcadegames.app.screen import PagedDialog, Screen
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
from arcadegames.ui.pictures import Picture, clipped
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


class PacksScreen(PagedDialog):
    per_page = 3

    def __init__(self, menu: Screen, session: Session, opened: Pack | None) -> None:
        """`opened` is the folder or zip that the command line named."""
        super().__init__(menu, PANEL)
        self.session, self._opened = session, opened
        self.entries: list[Entry] = []
        self._cards: list[PackCard] = []
        self._reading: dict[PackCard, Future[Contents]] = {}
        self._painting: dict[PackCard, Future[Picture]] = {}
        self._chosen: PackCard | None = None
        self._newest = self.window.packs.newest
        self._listing: Future[list[Entry]] | None = None
        self._to_focus = session.collection.pack
        self._list()
        self.turn_to(0)

    @property
    def count(self) -> int:
        return len(self.entries)

    def turn_to(self, page: int) -> None:
        self._forget_cards()
        super().turn_to(page)

    def widgets_for(self, index: int, place: int) -> list[Widget]:
        (pack, origin, namesake_note), box = self.entries[index], self._box(place)
        card: PackCard = PackCard(box, pack, lambda: self._choose(card), self._is_in_use(pack))
        self._cards.append(card)
        self._reading[card] = self.window.worker.submit(read_contents, pack, namesake_note)
        remove = partial(self._ask_to_remove, pack)
        button = Button(Box.centred(box.centre.x, BENEATH, 160, 42), "Remove", remove, Icon.BIN)
        return [card] if origin else [card, button]

    def back(self) -> None:
        self._forget_cards()
        super().back()

    def on_update(self, delta_time: float) -> None:
        """Takes up one finished piece of work on each frame, so that no frame is long."""
        if self._newest is not self.window.packs.newest:
            self._newest = self._to_focus = self.window.packs.newest
            self._list()
        if self._listing:
            if self._listing.done():
                self._show_entries(self._listing.result())
        elif self._chosen and self._chosen.contents:
            self._play(self._chosen, self._chosen.contents)
        elif card := _first_done(self._reading):
            self._fill_in(card, self._reading.pop(card).result())
        elif card := _first_done(self._painting):
            card.cover = self._painting.pop(card).result()

    def draw_front(self, canvas: Canvas) -> None:
        theme.panel(canvas, PANEL)
        canvas.text("Packs", 600, 68, 44, GOLD)
        for place, index in enumerate(self.shown):
            canvas.text(self.entries[index].origin, self._box(place).centre.x, BENEATH, 17, MUTED)
        if 0 < len(self.shown) < self.per_page:
            self._draw_empty_place(canvas, self._box(len(self.shown)))
        elif self.shown:
            theme.prose(canvas, [HOW_TO_ADD], Box(70, 700, 330, 752), 17, MUTED)
        super().draw_front(canvas)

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

    def _list(self) -> None:
        self._listing = self.window.worker.submit(self._read_entries)

    def _read_entries(self) -> list[Entry]:
        entries = [Entry(pack, "Comes with the game") for pack in bundled_packs()]
        installed = self.window.packs.installed()
        entries += (Entry(pack, namesake_note=_namesake_note(pack, installed)) for pack in installed)
        if self._opened and not any(_is_same(self._opened, each.pack) for each in entries):
            entries.insert(0, Entry(read_pack(self._opened.path), "Not installed"))
        return entries

    def _show_entries(self, entries: list[Entry]) -> None:
        """Shows the packs, with the focus on the one that is being played or was just installed."""
        near = min(self.page * self.per_page, len(entries) - 1)
        index = next((at for at, each in enumerate(entries) if _is_same(self._to_focus, each.pack)), near)
        self.entries, self._listing, self._to_focus = entries, None, None
        self.turn_to(index // self.per_page)
        if self._cards:
            self.focus = self._cards[index % self.per_page]

    def _fill_in(self, card: PackCard, contents: Contents) -> None:
        card.contents = contents
        if collection := contents.collection:
            card.medals = medals_won(self.window.saves, collection, collection.games)
            self._painting[card] = self.window.worker.submit(paint_cover, collection)

    def _forget_cards(self) -> None:
        for card in self._cards:
            if work := self._reading.get(card) or self._painting.get(card):
                work.cancel()
        self._cards, self._reading, self._painting, self._chosen = [], {}, {}, None

    def _is_in_use(self, pack: Pack) -> bool:
        return _is_same(self.session.collection.pack, pack)

    def _choose(self, card: PackCard) -> None:
        """Marks the pack to be played as soon as its levels have been read."""
        self._chosen = card

    def _play(self, card: PackCard, contents: Contents) -> None:
        self._chosen = None
        if contents.collection:
            self.session.collection = contents.collection
            self.window.packs.replaced.discard(card.pack.path)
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
            self._list()
            self.window.go(self)

        self._chosen = None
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


def _first_done(work: dict[PackCard, Future[Any]]) -> PackCard | None:
    return next((card for card, coming in work.items() if coming.done()), None)
