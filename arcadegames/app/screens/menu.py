"""The main menu: the games and the cup, and a row of buttons for all else."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from arcadegames.app.game_art import logo_of
from arcadegames.app.pack_library import open_pack
from arcadegames.app.screen import Screen
from arcadegames.app.screens.cup import CupScreen
from arcadegames.app.screens.pages.broken import BrokenScreen
from arcadegames.app.screens.pages.packs import PacksScreen
from arcadegames.app.screens.pages.records import RecordsScreen
from arcadegames.app.screens.pages.replays import ReplaysScreen
from arcadegames.app.screens.settings import SettingsScreen
from arcadegames.app.screens.start import StartScreen
from arcadegames.app.session import BUNDLED_LEVELS, Session
from arcadegames.app.window import GameWindow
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
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import clipped
from arcadegames.ui.theme import ICONS, MUTED, SCREEN, Icon
from arcadegames.ui.widgets import Button

LOGO = INTERFACE.sprite("logo")
CARDS = [
    *((game.level.assets.sprite("card"), logo_of(game)) for game in GAMES),
    (INTERFACE.sprite("cup-card"), theme.CUP_LOGO),
]
BUTTON_PITCH = 204
FAINT_ART, UNLIT_ART = "#76688c", "#d8cce4"


@dataclass(eq=False, kw_only=True)
class Card(Button):
    """A game's picture and logo, with its label as a caption."""

    art: Path
    logo: Path
    is_faint: bool = False
    """Its game has no level in the pack that is being played."""

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box.grown(10) if lit else self.box
        if lit:
            art_tint, logo_tint, border, ink = WHITE, WHITE, GOLD, GOLD
        elif self.is_faint:
            art_tint, logo_tint, border, ink = FAINT_ART, FAINT_ART, FAINT_ART, MUTED
        else:
            art_tint, logo_tint, border, ink = UNLIT_ART, WHITE, CREAM, CREAM
        canvas.poster(self.art, box.grown(1), art_tint)
        theme.border(canvas, box, border)
        logo = Box.centred(box.centre.x, box.bottom + 2, box.width * 1.04, box.width * 0.36)
        canvas.poster(self.logo, logo, logo_tint)
        canvas.text(self.label, box.centre.x, self.box.bottom + 78, 21, ink, fit=280)


class MenuScreen(Screen):
    def __init__(self, window: GameWindow, session: Session) -> None:
        super().__init__(window)
        self.session = session
        self._opened = session.collection.pack
        self._collection: Collection | None = None
        """The levels that the cards lead to."""
        pitch = min(370, 1160 / len(CARDS))
        actions: list[Callable[[], None]] = [
            *(functools.partial(self.open, game) for game in GAMES),
            self.open_cup,
        ]
        self.cards = [
            Card(Box.centred(x, 366, pitch - 38, (pitch - 38) * 300 / 320), "", action, art=art, logo=logo)
            for x, (art, logo), action in zip(_spread(len(CARDS), pitch), CARDS, actions, strict=True)
        ]
        buttons: list[tuple[str, Callable[[], None], Icon | None]] = [
            ("Packs", lambda: window.go(PacksScreen(self, session, self._opened)), Icon.PARCEL),
            ("Replays", lambda: window.go(ReplaysScreen(self)), Icon.FILM),
            ("Records", lambda: window.go(RecordsScreen(self, session)), Icon.TROPHY),
            ("Settings", lambda: window.go(SettingsScreen(self)), None),
            ("Quit", lambda: window.close(), None),
        ]
        self.buttons = [
            Button(Box.centred(x, 704, BUTTON_PITCH - 14, 58), *button)
            for x, button in zip(_spread(len(buttons), BUTTON_PITCH), buttons, strict=True)
        ]

    def open(self, game: AnyManifest) -> None:
        collection = self.session.collection_for(game)
        if collection.levels(game):
            self.window.go(StartScreen(self, self.session, game, collection))
        else:
            self._show_broken(collection.broken())

    def open_cup(self) -> None:
        self.window.go(CupScreen(self, self.session))

    def back(self) -> None:
        self.focus = self.buttons[-1]

    def on_show_view(self) -> None:
        if self._collection is not self.session.collection:
            self._use_levels(self.session.collection)
        self.window.audio.play_music()

    def advance(self, seconds: float) -> None:
        """A new version of the pack that is being played is taken up here, where no round is under way."""
        pack, replaced = self.session.collection.pack, self.window.packs.replaced
        if pack and pack.path in replaced:
            replaced.remove(pack.path)
            self.in_background(functools.partial(_reopened, pack.path), self._use_levels)

    def draw_front(self, canvas: Canvas) -> None:
        x = SCREEN.centre.x
        if not (pack := self.session.collection.pack):
            canvas.poster(LOGO, Box.centred(x, 116, 720, 130))
            return
        canvas.poster(LOGO, Box.centred(x, 54, 330, 60))
        title = clipped(pack.title, 56, 1100)  # It may shrink a little, too.
        theme.captioned(canvas, ICONS[Icon.PARCEL], title, Point(x, 136), 56, 64, GOLD, fit=660)
        credits_ = [pack.author and f"by {pack.author}", pack.version and f"version {pack.version}"]
        canvas.text(clipped(" · ".join(filter(None, credits_)), 21, 800), x, 194, 21)

    def _use_levels(self, collection: Collection) -> None:
        """Makes the cards lead to these levels."""
        self.session.collection = self._collection = collection
        self.drop_jobs()
        self.in_background(self._read_levels, self._describe_levels)
        for card, game in zip(self.cards, GAMES, strict=False):
            card.label, card.is_faint = "", game not in collection.games
        self.focus = next(card for card in self.cards if not card.is_faint)
        self._lay_out([])

    def _lay_out(self, broken: Sequence[Loaded]) -> None:
        extras: list[tuple[str, Callable[[], None], Icon]] = []
        if self.session.collection.pack:
            extras.append(("Back to the bundled levels", self._leave_pack, Icon.LEFT))
        if broken:
            show = functools.partial(self._show_broken, broken)
            extras.append((f"{counted(len(broken), 'map')} cannot be played", show, Icon.WARNING))
        places = zip(_spread(len(extras), 414), extras, strict=True)
        row = [Button(Box.centred(x, 630, 400, 48), *extra) for x, extra in places]
        self.lay_out([*self.cards, *self.buttons, *row])

    def _show_broken(self, maps: Sequence[Loaded]) -> None:
        self.window.go(BrokenScreen(self, maps))

    def _leave_pack(self) -> None:
        self.window.go(self)  # For the fade.
        self._use_levels(BUNDLED_LEVELS)

    def _read_levels(self) -> list[Loaded]:
        """Reads every level that the cards lead to, and returns the maps that cannot be played."""
        collections = {
            each.id: each for each in (self.session.collection, *map(self.session.collection_for, GAMES))
        }
        return [loaded for collection in collections.values() for loaded in collection.broken()]

    def _describe_levels(self, broken: Sequence[Loaded]) -> None:
        for card, game in zip(self.cards, GAMES, strict=False):
            levels = self.session.collection_for(game).levels(game)
            players = _players(1, max((level.max_seats for level in levels), default=1))
            if card.is_faint:
                card.label = "Bundled levels"
            elif self.session.collection.pack:
                card.label = f"{counted(len(levels), 'level')} · {players}"
            else:
                card.label = players
        self.cards[-1].label = _players(Cup.fewest_players, SEATS)
        self._lay_out(broken)


def _reopened(path: Path) -> Collection:
    try:
        return open_pack(path)
    except PackError:  # It has since been removed or damaged.
        return BUNDLED_LEVELS


def _spread(count: int, pitch: float) -> list[float]:
    return [SCREEN.centre.x + (place - (count - 1) / 2) * pitch for place in range(count)]


def _players(fewest: int, most: int) -> str:
    between = "or" if most == fewest + 1 else "to"
    return counted(most, "player") if most == fewest else f"{fewest} {between} {most} players"
