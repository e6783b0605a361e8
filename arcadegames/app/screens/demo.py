"""What introduces a level: bots playing it in a frame, and how to play."""

import secrets
from collections.abc import Sequence

from arcadegames.app.devices.controls import ACTIONS, Hands
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import Screen
from arcadegames.app.screens.prompts import prompt
from arcadegames.app.window import GameWindow
from arcadegames.engine.bot import Strength
from arcadegames.engine.geometry import Box
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.manifest import AnyManifest
from arcadegames.ui import legend, theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.stage import Standings

PICTURE = Box(480, 30, 1152, 478)
CAPTION = Box(452, 516, 1180, 790)
SECONDS_BETWEEN_ROUNDS = 2.5
BLUR_SHADE = 0.72


class Demo:
    def __init__(self, window: GameWindow, level: Level, standings: Standings) -> None:
        self.window, self.level, self.standings = window, level, standings
        self._start()

    def advance(self, seconds: float) -> None:
        if self.stage.round.finished:
            self._over_for += seconds
        if self._over_for > SECONDS_BETWEEN_ROUNDS:
            self._start()
        self.stage.advance(seconds, lambda: [bot.choose() for bot in self._bots])

    def _start(self) -> None:
        game = game_of(self.level)
        round_ = game.start(self.level, secrets.randbelow(2**31), len(self.standings.names))
        self._bots = [game.bot(round_, seat, Strength.NORMAL) for seat in range(round_.seats)]
        self.stage = game.view().stage(self.window, round_, self.standings, is_silent=True)
        self._over_for = 0.0


class DemoScreen(Screen):
    """A screen in a game's own world, with a demo in its frame."""

    demo: Demo

    def __init__(self, window: GameWindow, game: AnyManifest) -> None:
        super().__init__(window)
        self.game, self.style = game, panel_of(game)

    def on_show_view(self) -> None:
        self.window.audio.play_music(self.game.level.assets.tune)

    def advance(self, seconds: float) -> None:
        self.demo.advance(seconds)

    def draw_world(self, shade: float = 1) -> None:
        self.draw_behind_dialog()
        self.window.draw_inset(self.demo.stage, PICTURE, self.style)

    def draw_behind_dialog(self) -> None:
        self.window.draw_blurred(self.demo.level, BLUR_SHADE)


def draw_how_to_play(
    window: GameWindow,
    canvas: Canvas,
    level: Level,
    seats: Sequence[Hands | None],
    names: Sequence[str],
    box: Box,
) -> None:
    """Writes the rules on the left, and the keys of the people in these seats on the right."""
    view, people = game_of(level).view(), [hands for hands in seats if hands]
    split = box.left + box.width * (0.5 if len(people) < 2 else 0.42)
    words, keys = box._replace(right=split - 10), box._replace(left=split + 6)
    theme.prose(canvas, view.instructions(level), words, 17, anchor=LEFT)
    if len(people) < 2:
        prompts = [prompt(window, what, actions, people) for what, actions in view.keys(level, names[:1])]
    else:
        of_bots = {name for name, (seat, _) in ACTIONS.items() if seat < len(seats) and not seats[seat]}
        rows = [
            (what, actions)
            for what, actions in view.keys(level, names)
            if not set(filter(None, actions)) <= of_bots
        ]
        prompts = [prompt(window, what, actions, seats) for what, actions in rows]
    legend.table(canvas, prompts, keys)
