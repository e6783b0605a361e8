"""The main menu: the games, Settings and Quit."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from arcadegames.app.dialogs.settings import SettingsScreen
from arcadegames.app.screen import Screen
from arcadegames.app.screens.start import StartScreen, logo
from arcadegames.app.session import Session
from arcadegames.app.window import GameWindow, menu_art
from arcadegames.engine.art import CREAM, GOLD
from arcadegames.engine.assets import INTERFACE
from arcadegames.engine.geometry import Box
from arcadegames.games import GAMES
from arcadegames.manifest import AnyManifest
from arcadegames.ui import theme
from arcadegames.ui.canvas import WHITE, Canvas
from arcadegames.ui.pictures import Sheet
from arcadegames.ui.theme import SCREEN
from arcadegames.ui.widgets import Button, Widget

LOGO = Sheet(INTERFACE.sprite("logo"))
CARD_ART = {game.name: Sheet(game.level.assets.sprite("card")) for game in GAMES}


def load_art() -> list[object]:
    """Decodes the menu's pictures, which needs no window."""
    pictures = [LOGO[0], *(sheet[0] for sheet in CARD_ART.values()), *map(logo, GAMES)]
    return [menu_art(), *(picture.halved for picture in pictures)]


@dataclass(eq=False)
class Card(Widget):
    game: AnyManifest
    action: Callable[[], None]

    def draw(self, canvas: Canvas, *, lit: bool) -> None:
        box = self.box.grown(12 * lit)
        canvas.stretch(CARD_ART[self.game.name][0], box, WHITE if lit else "#d0c4dc")
        theme.border(canvas, box, GOLD if lit else CREAM)
        canvas.draw(logo(self.game), box.centre.x, box.bottom - 6, scale=box.width / 500)
        seats = self.game.level.seats
        players = f"1 or {seats} players" if seats > 1 else "1 player"
        canvas.text(players, box.centre.x, self.box.bottom + 84, 22, GOLD if lit else CREAM)

    def press(self) -> None:
        self.action()


class MenuScreen(Screen):
    def __init__(self, window: GameWindow, session: Session) -> None:
        super().__init__(window)
        self.session = session
        pitch = min(370, 1140 / len(GAMES))
        for index, game in enumerate(GAMES):
            x = SCREEN.centre.x + (index - (len(GAMES) - 1) / 2) * pitch
            box = Box.centred(x, 375, pitch - 50, (pitch - 50) * 300 / 320)
            self.widgets.append(Card(box, game, functools.partial(self.open, game)))
        self.widgets += [
            Button(Box.centred(480, 706, 220, 60), "Settings", lambda: window.go(SettingsScreen(self))),
            Button(Box.centred(720, 706, 220, 60), "Quit", window.close),
        ]
        self.focus = self.widgets[0]

    def open(self, game: AnyManifest) -> None:
        self.window.go(StartScreen(self, self.session, game))

    def back(self) -> None:
        self.focus = self.widgets[-1]

    def on_show_view(self) -> None:
        self.window.audio.play_music()

    def draw_front(self, canvas: Canvas) -> None:
        canvas.draw(LOGO[0], SCREEN.centre.x, 112)
