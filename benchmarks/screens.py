"""Walks through every screen, and prints as JSON the main thread's CPU seconds for each step, and its memory.

A step runs from the key, or the tick that ends a round, until the new screen's first frame is finished. As a
player would, the walk looks at each screen for a moment, which is when the other thread does its painting.
"""

import json
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path

import arcadegames.app  # noqa: F401  # isort: skip (it sets pyglet's options, so it comes first)

from arcadegames.app import launch
from arcadegames.app.devices.controls import Command
from arcadegames.app.screen import Screen
from arcadegames.app.screens.menu import MenuScreen
from arcadegames.app.screens.rounds.play import PlayScreen
from arcadegames.app.screens.rounds.result import ResultScreen
from arcadegames.app.screens.start import StartScreen
from arcadegames.app.session import Session
from arcadegames.engine.bot import Strength
from arcadegames.engine.round import TICK
from arcadegames.games import GAMES
from arcadegames.manifest import AnyManifest
from arcadegames.ui.clock import LONGEST_FRAME


class Walk:
    def __init__(self) -> None:
        self.window = launch.open_window()
        self.steps: list[tuple[str, str, float]] = []
        """Each one's kind, its two screens, and its seconds."""
        self._place = ""

    @property
    def screen(self) -> Screen:
        assert isinstance(self.window.showing, Screen)
        return self.window.showing

    @property
    def name(self) -> str:
        return type(self.screen).__name__.removesuffix("Screen")

    def update(self, seconds: float) -> None:
        self.screen.on_update(seconds)
        self.window.on_update(seconds)

    def frame(self, seconds: float = TICK) -> None:
        self.update(seconds)
        self.draw()

    def draw(self) -> None:
        self.screen.on_draw()
        self.window.ctx.finish()
        self.window.flip()

    def look(self) -> None:
        for frame in range(6):
            start = time.thread_time()
            self.update(LONGEST_FRAME)
            if frame % 3 == 2:
                self.draw()
            self.steps.append(
                ("frame while waiting", f"{self._place} {self.name}", time.thread_time() - start)
            )
            self.window.art_loader.finish()

    def step(self, act: Callable[[], object], kind: str = "") -> None:
        before, start = self.name, time.thread_time()
        act()
        self.frame()
        self._note(before, start, kind)

    def press(self, label: str, kind: str = "") -> None:
        self.step(
            next(each for each in self.screen.widgets if getattr(each, "label", "") == label).press, kind
        )

    def visit(self, *labels: str) -> None:
        for label in labels:
            self.press(label)
        for _ in labels:
            self.back()

    def back(self) -> None:
        self.step(lambda: self.screen.command(Command.BACK))

    def play_round(self) -> None:
        """Hard bots stand in for the people. It returns at the result's scorecards."""
        play = self.screen
        assert isinstance(play, PlayScreen)
        for seat in range(play.round.seats):
            play.bots.setdefault(seat, play.game.bot(play.round, seat, Strength.HARD))
        while not (isinstance(self.screen, ResultScreen) and self.screen.listening):
            before, start = self.name, time.thread_time()
            self.update(TICK)
            if not self.window.has_drawn:
                self.draw()
                self._note(before, start)

    def through_game(self, menu: MenuScreen, place: int) -> None:
        self._place, menu.focus = GAMES[place].name, menu.cards[place]
        self.look()
        self.step(menu.cards[place].press, "start screen")
        start = self.screen
        assert isinstance(start, StartScreen)
        for _ in start.mode.levels:
            self.step(lambda: start.picker.adjust(1), "picker step")
        self.visit("Level")
        self.visit("Seating", "Player 1")
        self.press("Play", "start of a round")
        self.step(self.screen.interrupt)
        self.visit("Settings", "Keys")
        self.back()
        self.play_round()
        self.visit("Replay")
        self.press("Save")
        self.press("Next level", "start of a round")
        self.play_round()
        self.back()
        self.back()

    def through_mode(self, game: AnyManifest, mode: str) -> None:
        """Two of its rounds, from its start screen."""
        self._place = f"{game.name} {mode}"
        launch.show_menu(self.window, Session(seed=1, mode=mode), game)
        self.frame()
        self.look()
        self.press("Play", "start of a round")
        for is_last in (False, True):
            while self.name != "Play":
                self.frame()
            self.play_round()
            if not is_last:
                self.step(lambda: self.screen.command(Command.ACCEPT), "start of a round")

    def through_cup(self, menu: MenuScreen) -> None:
        self._place, menu.focus = "cup", menu.cards[-1]
        self.look()
        self.step(menu.cards[-1].press, "start screen")
        self.press("Play")
        while self.name == "Board":
            self.press("Play", "start of a round")
            self.play_round()
            self.step(lambda: self.screen.command(Command.ACCEPT))
        self.press("Menu")
        self.back()

    def through_all(self) -> None:
        launch.show_menu(self.window, Session(seed=1, seats=4, strength=Strength.EASY))
        menu = self.screen
        assert isinstance(menu, MenuScreen)
        self.look()
        for place in range(len(GAMES)):
            self.through_game(menu, place)
        self.through_cup(menu)
        self._place = "menu"
        self.visit("Records")
        self.press("Packs")
        self.look()
        self.screen.command(Command.ACCEPT)
        self.look()
        self.press("Back to the bundled levels")
        self.press("Replays")
        self.screen.command(Command.ACCEPT)
        self.look()
        self.back()
        self.back()
        self.through_mode(GAMES[0], "match")
        for game in (game for game in GAMES if game.generator):
            self.through_mode(game, "endless")
            self.through_mode(game, "daily")

    def _note(self, before: str, start: float, kind: str = "") -> None:
        seconds = time.thread_time() - start
        self.steps.append((kind or "any other change", f"{self._place} {before} to {self.name}", seconds))
        self.look()


if __name__ == "__main__":
    sys.modules["numpy"] = None  # type: ignore[assignment]  # Players lack it, and miniaudio would load it.
    walk = Walk()
    walk.through_all()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    print(json.dumps({"steps": walk.steps, "megabytes": pages * resource.getpagesize() / 2**20}))
