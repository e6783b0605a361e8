"""The main menu: the games and the cup, and a row of buttons for all else."""

import functools
import importlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from arcadegames.app.art_loader import decode
from arcadegames.app.game_art import logo_of
from arcadegames.app.memory import keep_for_good
from arcadegames.app.screen import Screen
from arcadegames.app.session import BUNDLED_LEVELS, Session
from arcadegames.app.shelf import open_pack
from arcadegames.app.window import GameWindow, menu_art
from arcadegames.drawing.palette import CREAM, GOLD
from arcadegames.engine.geometry import Box, Point
from arcadegames.games import GAMES
from arcadegames.levels.assets import INTERFACE
from arcadegames.levels.loading import Loaded
from arcadegames.limits import SEATS
from arcadegames.manifest import AnyManifest
from arcadegames.modes.collection import Collection
from arcadegames.modes.cup import Cup
from arcadegames.packs import PackError
from arcadegames.text import counted
from arcadegames.ui import legend, theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import clipped, poster
from arcadegames.ui.theme import ICONS, MUTED, SCREEN, Icon
from arcadegames.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from arcadegames.app.screens.doors import Doors

LOGO = INTERFACE.sprite("logo")
CARDS = [
    *((game.level.assets.sprite("card"), logo_of(game)) for game in GAMES),
    (INTERFACE.sprite("cup-card"), theme.CUP_LOGO),
]
BUTTON_PITCH = 204
FAINT_ART = "#76688c"


def load_art() -> list[object]:
    """Decodes the menu's pictures, which needs no window."""
    decode([theme.FRAME, theme.FACES, ICONS])
    return [menu_art(), *(poster(path, is_halved=True) for paths in ((LOGO,), *CARDS) for path in paths)]


@dataclass(eq=False)
class Card(Widget):
    art: Path
    logo: Path
    action: Callable[[], None]
    caption: str = ""
    is_faint: bool = False
    """Its game has no level in the pack that is being played."""

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box.grown(10 * lit)
        faint = FAINT_ART if self.is_faint and not lit else None
        canvas.poster(self.art, box.grown(1), WHITE if lit else faint or "#d8cce4")
        theme.border(canvas, box, GOLD if lit else faint or CREAM)
        logo = Box.centred(box.centre.x, box.bottom + 2, box.width * 1.04, box.width * 0.36)
        canvas.poster(self.logo, logo, faint or WHITE)
        canvas.text(
            self.caption,
            box.centre.x,
            self.box.bottom + 78,
            21,
            GOLD if lit else MUTED if faint else CREAM,
            fit=280,
        )

    def press(self) -> None:
        self.action()


class MenuScreen(Screen):
    def __init__(self, window: GameWindow, session: Session) -> None:
        super().__init__(window)
        self.session = session
        self._opened = session.collection.pack
        self._renewing: Future[Collection] | None = None
        self._survey: Future[list[Loaded]] | None = None
        self._is_surveyed = False
        self._prepared_for: Widget | None = None
        pitch = min(370, 1160 / len(CARDS))
        actions: list[Callable[[], None]] = [
            *(functools.partial(self.open, game) for game in GAMES),
            lambda: self.doors.cup(),
        ]
        self.cards = [
            Card(Box.centred(x, 366, pitch - 38, (pitch - 38) * 300 / 320), art, logo, action)
            for x, (art, logo), action in zip(_spread(len(CARDS), pitch), CARDS, actions, strict=True)
        ]
        buttons: list[tuple[str, Callable[[], None], Icon | None]] = [
            ("Packs", lambda: self.doors.packs(self._opened), Icon.PARCEL),
            ("Replays", lambda: self.doors.replays(), Icon.FILM),
            ("Records", lambda: self.doors.records(), Icon.TROPHY),
            ("Settings", lambda: self.doors.settings(), None),
            ("Quit", lambda: window.close(), None),
        ]
        self.buttons = [
            Button(Box.centred(x, 704, BUTTON_PITCH - 14, 58), *button)
            for x, button in zip(_spread(len(buttons), BUTTON_PITCH), buttons, strict=True)
        ]
        self._take_up(session.collection)

    @functools.cached_property
    def doors(self) -> "Doors":
        from arcadegames.app.screens.doors import Doors

        return Doors(self, self.session)

    def open(self, game: AnyManifest) -> None:
        self.doors.game(game)

    def back(self) -> None:
        self.focus = self.buttons[-1]

    def on_show_view(self) -> None:
        if self._collection is not self.session.collection:
            self._take_up(self.session.collection)
        self._prepared_for = None
        self.window.audio.play_music()

    def on_update(self, delta_time: float) -> None:
        """The levels are read once the menu is on screen, so that launch does not wait for them."""
        self._follow_installs()
        if self._survey is None and self.window.has_drawn:
            self._survey = self.window.worker.submit(self._read_levels)
        if self._survey and self._survey.done() and not self._is_surveyed:
            self._is_surveyed = True
            keep_for_good()
            self._show_survey(self._survey.result())
        if self._is_surveyed and self.focus is not self._prepared_for:
            self._prepared_for = self.focus
            for card, game in zip(self.cards, GAMES, strict=False):
                if card is self.focus:
                    self.doors.prepare(game)

    def draw_front(self, canvas: Canvas) -> None:
        x = SCREEN.centre.x
        if not (pack := self._collection.pack):
            canvas.poster(LOGO, Box.centred(x, 116, 720, 130))
            return
        canvas.poster(LOGO, Box.centred(x, 54, 330, 60))
        title = clipped(pack.title, 56, 1100)  # It may shrink a little, too.
        theme.captioned(canvas, ICONS[Icon.PARCEL], title, Point(x, 136), 56, 64, GOLD, fit=660)
        credits_ = [f"by {pack.author}"] * bool(pack.author) + [f"version {pack.version}"] * bool(
            pack.version
        )
        canvas.text(clipped(" · ".join(credits_), 21, 800), x, 194, 21)

    def _take_up(self, collection: Collection) -> None:
        """These are now the levels that the cards lead to."""
        self.session.collection = self._collection = collection
        self._survey, self._is_surveyed, self._prepared_for, self._renewing = None, False, None, None
        for card, game in zip(self.cards, GAMES, strict=False):
            card.caption, card.is_faint = "", game not in collection.games
        self.focus = next(card for card in self.cards if not card.is_faint)
        self._lay_out([])

    def _lay_out(self, broken: Sequence[Loaded]) -> None:
        extras: list[tuple[str, Callable[[], None], Icon]] = []
        if self._collection.pack:
            extras.append(("Back to the bundled levels", self._leave_pack, Icon.LEFT))
        if broken:
            show = functools.partial(self.doors.broken, broken)
            extras.append((f"{counted(len(broken), 'map')} cannot be played", show, Icon.WARNING))
        places = zip(_spread(len(extras), 414), extras, strict=True)
        row = [Button(Box.centred(x, 630, 400, 48), *extra) for x, extra in places]
        self.lay_out([*self.cards, *self.buttons, *row])

    def _leave_pack(self) -> None:
        self.window.go(self)  # For the fade.
        self._take_up(BUNDLED_LEVELS)

    def _follow_installs(self) -> None:
        """A new version of the pack that is being played is taken up here, where no round is under way."""
        pack, shelf = self._collection.pack, self.window.shelf
        if pack and pack.path in shelf.replaced:
            shelf.replaced.remove(pack.path)
            self._renewing = self.window.worker.submit(open_pack, pack.path)
        if self._renewing and self._renewing.done():
            try:
                self._take_up(self._renewing.result())
            except PackError:  # It has since been removed or damaged.
                self._take_up(BUNDLED_LEVELS)

    def _read_levels(self) -> list[Loaded]:
        """Returns the maps that cannot be played."""
        collections = {
            each.id: each for each in (self.session.collection, *map(self.session.collection_for, GAMES))
        }
        decode([theme.MEDALS, theme.BADGES, theme.PANEL, theme.PARTICLES, legend.PAD_BUTTONS])
        for module in ("arcadegames.app.screens.doors", "miniaudio"):  # Or the first key would wait for them.
            importlib.import_module(module)
        return [loaded for collection in collections.values() for loaded in collection.broken()]

    def _show_survey(self, broken: Sequence[Loaded]) -> None:
        for card, game in zip(self.cards, GAMES, strict=False):
            levels = self.session.collection_for(game).levels(game)
            players = _players(1, max((level.max_seats for level in levels), default=1))
            count = f"{counted(len(levels), 'level')} · " * bool(self._collection.pack)
            card.caption = "Bundled levels" if card.is_faint else count + players
        self.cards[-1].caption = _players(Cup.fewest_players, SEATS)
        self._lay_out(broken)


def _spread(count: int, pitch: float) -> list[float]:
    return [SCREEN.centre.x + (place - (count - 1) / 2) * pitch for place in range(count)]


def _players(fewest: int, most: int) -> str:
    between = "or" if most == fewest + 1 else "to"
    return counted(most, "player") if most == fewest else f"{fewest} {between} {most} players"
