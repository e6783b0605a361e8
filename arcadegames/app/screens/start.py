"""A game's start screen: how to play, the level and the players, over a match between bots."""

import functools
import secrets

from arcadegames.app.devices import keyboard
from arcadegames.app.devices.controls import Command
from arcadegames.app.dialogs.settings import SettingsScreen
from arcadegames.app.screen import Screen
from arcadegames.app.screens.picker import LevelPicker
from arcadegames.app.screens.play import PlayScreen
from arcadegames.app.session import Session
from arcadegames.app.sittings import open_sitting
from arcadegames.engine.art import GOLD
from arcadegames.engine.game import Strength
from arcadegames.engine.geometry import Box
from arcadegames.manifest import AnyManifest
from arcadegames.ui import theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.pictures import Picture, Sheet, wrapped
from arcadegames.ui.stage import Standings
from arcadegames.ui.theme import SCREEN, Icon
from arcadegames.ui.widgets import Button

PANEL = Box(210, 178, 990, 668)
WORDS = Box(246, 222, 580, 560)
ROWS = [Box(616, top, 954, top + 44) for top in (404, 456, 508)]
SECONDS_BETWEEN_MATCHES = 2.5


@functools.cache
def logo(game: AnyManifest) -> Picture:
    return Sheet(game.level.assets.sprite("logo"))[0]


class StartScreen(Screen):
    def __init__(self, menu: Screen, session: Session, game: AnyManifest) -> None:
        window = menu.window
        super().__init__(window)
        self.menu, self.game, self.view = menu, game, game.view()
        self.sitting = open_sitting(window, session, game, session.levels.get(game.name))
        self.focus = self._play_button = Button(Box.centred(600, 608, 250, 68), "Play", self.play, Icon.PLAY)
        self.widgets = [
            LevelPicker(Box(616, 212, 954, 394), self.sitting),
            *self.sitting.options(self, ROWS),
            Button(Box.centred(350, 610, 190, 52), "Back", self.back),
            self._play_button,
            Button(Box.centred(850, 610, 190, 52), "Settings", lambda: window.go(SettingsScreen(self))),
        ]
        self._start_match()

    def play(self) -> None:
        if self.sitting.mode.is_open(self.sitting.mode.index):
            self.sitting.mode.begin()
            self.window.go(PlayScreen(self.sitting, self))
        else:
            self.window.notices.add("Reach this level in a run to practise it.")

    def command(self, command: Command) -> None:
        super().command(command)
        # Play is what a player wants after the options, though Settings lies nearer.
        if command in (Command.UP, Command.DOWN) and self.focus and self.focus.box.top > ROWS[-1].bottom:
            self.focus = self._play_button

    def back(self) -> None:
        self.window.go(self.menu)

    def on_show_view(self) -> None:
        self.window.audio.play_music(self.game.level.assets.tune)

    def on_update(self, delta_time: float) -> None:
        if self.stage.round.finished:
            self._over_for += delta_time
        if self.stage.round.level is not self.sitting.mode.level or self._over_for > SECONDS_BETWEEN_MATCHES:
            self.window.go(self)  # Fades from the old match to the new.
            self._start_match()
        self.stage.advance(delta_time, lambda: [bot.choose() for bot in self._bots])

    def draw_world(self, shade: float = 1) -> None:
        self.stage.draw_world(min(shade, 0.85))

    def draw_front(self, canvas: Canvas) -> None:
        canvas.draw(logo(self.game), SCREEN.centre.x, 94, scale=0.92)
        theme.panel(canvas, PANEL)
        canvas.text(self.view.tagline, WORDS.left, WORDS.top + 4, 23, GOLD, anchor=LEFT, fit=WORDS.width)
        y = WORDS.top + 40
        for sentence in self.view.instructions(self.sitting.mode.level):
            for line in wrapped(sentence, 18, WORDS.width):
                canvas.text(line, WORDS.left, y, 18, anchor=LEFT)
                y += 23
            y += 7
        bound, rows = self.window.keys, self.view.keys(self.sitting.people)
        for row, (what, actions) in enumerate(rows):
            y = WORDS.bottom - 22 - 38 * (len(rows) - 1 - row)
            canvas.text(what, WORDS.left, y, 18, theme.MUTED, anchor=LEFT, fit=130)
            captions = [action and keyboard.caption(bound[action]) for action in actions]
            theme.key_caps(canvas, captions, WORDS.right, y, WORDS.width - 136)

    def _start_match(self) -> None:
        round_ = self.sitting.mode.start_round(secrets.randbelow(2**31))
        self._bots = [self.game.bot(round_, seat, Strength.NORMAL) for seat in range(round_.seats)]
        self.stage = self.view.stage(
            self.window, round_, Standings(self.view.cast(round_.level)), behind_menu=True
        )
        self._over_for = 0.0
