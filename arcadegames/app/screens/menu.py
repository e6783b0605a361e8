"""The main menu: the games and the cup, and a row of buttons for all else."""

import functools
import importlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from arcadegames.app.dialogs.broken import BrokenScreen
from arcadegames.app.dialogs.records import RecordsScreen
from arcadegames.app.dialogs.settings import SettingsScreen
from arcadegames.app.memory import keep_for_good
from arcadegames.app.screen import Screen
from arcadegames.app.screens import cup
from arcadegames.app.screens.replays import ReplaysScreen
from arcadegames.app.screens.start import StartScreen
from arcadegames.app.session import Session
from arcadegames.app.sittings import opening_sitting
from arcadegames.app.studio import decode, logo_of
from arcadegames.app.window import GameWindow, menu_art
from arcadegames.engine.art import CREAM, GOLD, MOST_SEATS
from arcadegames.engine.assets import INTERFACE
from arcadegames.engine.geometry import Box
from arcadegames.engine.loading import Loaded
from arcadegames.engine.text import counted
from arcadegames.games import GAMES
from arcadegames.manifest import AnyManifest
from arcadegames.modes.cup import Cup
from arcadegames.ui import legend, theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import poster
from arcadegames.ui.theme import SCREEN, Icon
from arcadegames.ui.widgets import Button, Widget

LOGO = INTERFACE.sprite("logo")
CARDS = [
    *((game.level.assets.sprite("card"), logo_of(game)) for game in GAMES),
    (cup.CARD, cup.LOGO),
]
BUTTON_PITCH = 204


def load_art() -> list[object]:
    """Decodes the menu's pictures, which needs no window."""
    return [menu_art(), *(poster(path, is_halved=True) for paths in ((LOGO,), *CARDS) for path in paths)]


@dataclass(eq=False)
class Card(Widget):
    art: Path
    logo: Path
    action: Callable[[], None]
    caption: str = ""

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box.grown(10 * lit)
        canvas.poster(self.art, box.grown(1), WHITE if lit else "#d8cce4")
        theme.border(canvas, box, GOLD if lit else CREAM)
        canvas.poster(
            self.logo, Box.centred(box.centre.x, box.bottom + 2, box.width * 1.04, box.width * 0.36)
        )
        canvas.text(self.caption, box.centre.x, self.box.bottom + 78, 21, GOLD if lit else CREAM)

    def press(self) -> None:
        self.action()


class MenuScreen(Screen):
    def __init__(self, window: GameWindow, session: Session) -> None:
        super().__init__(window)
        self.session = session
        self._survey: Future[list[Loaded]] | None = None
        self._is_surveyed = False
        self._prepared_for: Widget | None = None
        pitch = min(370, 1160 / len(CARDS))
        actions: list[Callable[[], None]] = [
            *(functools.partial(self.open, game) for game in GAMES),
            self.open_cup,
        ]
        self.cards = [
            Card(Box.centred(x, 366, pitch - 38, (pitch - 38) * 300 / 320), art, logo, action)
            for x, (art, logo), action in zip(_spread(len(CARDS), pitch), CARDS, actions, strict=True)
        ]
        buttons: list[tuple[str, Callable[[], None], Icon | None]] = [
            ("Replays", lambda: window.go(ReplaysScreen(self)), Icon.FILM),
            ("Records", lambda: window.go(RecordsScreen(self, session)), Icon.TROPHY),
            ("Settings", lambda: window.go(SettingsScreen(self)), None),
            ("Quit", lambda: window.close(), None),
        ]
        self.buttons = [
            Button(Box.centred(x, 704, BUTTON_PITCH - 14, 58), *button)
            for x, button in zip(_spread(len(buttons), BUTTON_PITCH), buttons, strict=True)
        ]
        self.widgets = [*self.cards, *self.buttons]
        self.focus = self.widgets[0]

    def open(self, game: AnyManifest) -> None:
        collection = self.session.collection_for(game)
        if collection.levels(game):
            self.window.go(StartScreen(self, self.session, game))
        else:
            self.window.go(BrokenScreen(self, collection.broken()))

    def open_cup(self) -> None:
        self.window.go(cup.CupScreen(self, self.session))

    def back(self) -> None:
        self.focus = self.buttons[-1]

    def on_show_view(self) -> None:
        self._prepared_for = None
        self.window.audio.play_music()

    def on_update(self, delta_time: float) -> None:
        """The levels are read once the menu is on screen, so that launch does not wait for them."""
        if self._survey is None and self.window.has_drawn:
            self._survey = self.window.studio.ahead(self._read_levels)
        if self._survey and self._survey.done() and not self._is_surveyed:
            self._is_surveyed = True
            keep_for_good()
            self._show_survey(self._survey.result())
        if self._is_surveyed and self.focus is not self._prepared_for:
            self._prepared_for = self.focus
            for card, game in zip(self.cards, GAMES, strict=False):
                if card is self.focus and self.session.collection_for(game).levels(game):
                    self.window.studio.prepare([opening_sitting(self.window, self.session, game).mode.level])

    def draw_front(self, canvas: Canvas) -> None:
        canvas.poster(LOGO, Box.centred(SCREEN.centre.x, 116, 720, 130))

    def _read_levels(self) -> list[Loaded]:
        """Returns the maps that cannot be played."""
        collections = {
            each.id: each for each in (self.session.collection, *map(self.session.collection_for, GAMES))
        }
        decode([theme.MEDALS, theme.BADGES, theme.PANEL, theme.PARTICLES, legend.PAD_BUTTONS])
        importlib.import_module("miniaudio")  # The first tune would otherwise wait for it.
        return [loaded for collection in collections.values() for loaded in collection.broken()]

    def _show_survey(self, broken: Sequence[Loaded]) -> None:
        for card, game in zip(self.cards, GAMES, strict=False):
            levels = self.session.collection_for(game).levels(game)
            card.caption = _players(1, max((level.max_seats for level in levels), default=1))
        self.cards[-1].caption = _players(Cup.fewest_players, MOST_SEATS)
        if broken:
            label, show = f"{counted(len(broken), 'map')} cannot be played", BrokenScreen(self, broken)
            box = Box.centred(600, 630, 400, 48)
            self.widgets.append(Button(box, label, functools.partial(self.window.go, show), Icon.WARNING))


def _spread(count: int, pitch: float) -> list[float]:
    return [SCREEN.centre.x + (place - (count - 1) / 2) * pitch for place in range(count)]


def _players(fewest: int, most: int) -> str:
    between = "or" if most == fewest + 1 else "to"
    return counted(most, "player") if most == fewest else f"{fewest} {between} {most} players"
