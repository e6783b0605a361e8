"""What introduces a level: bots playing it in a frame, and how to play."""

from collections.abc import Mapping, Sequence

from arcadegames.app.devices.controls import Hands
from arcadegames.app.game_art import panel_of
from arcadegames.app.screen import Screen
from arcadegames.app.screens.prompts import actions_of, prompt
from arcadegames.app.window import GameWindow
from arcadegames.engine.bot import Strength
from arcadegames.engine.chance import fresh_seed
from arcadegames.engine.geometry import Box
from arcadegames.engine.inputs import Input
from arcadegames.games import game_of
from arcadegames.levels.level import Level
from arcadegames.ui import legend, theme
from arcadegames.ui.canvas import LEFT, Canvas
from arcadegames.ui.legend import Prompt
from arcadegames.ui.stage import Standings

PICTURE = Box(480, 30, 1152, 478)
CAPTION = Box(452, 516, 1180, 790)
SECONDS_BETWEEN_ROUNDS = 2.5
BLUR_SHADE = 0.72


class Demo:
    def __init__(self, window: GameWindow, level: Level, standings: Standings) -> None:
        self.window, self.level, self.standings = window, level, standings
        self.game = game_of(level)
        self._start()

    def advance(self, seconds: float) -> None:
        if self.stage.round.finished:
            self._over_for += seconds
        if self._over_for > SECONDS_BETWEEN_ROUNDS:
            self._start()
        self.stage.advance(seconds, lambda: [bot.choose() for bot in self._bots])

    def _start(self) -> None:
        game = self.game
        round_ = game.start(self.level, fresh_seed(), len(self.standings.names))
        self._bots = [game.bot(round_, seat, Strength.NORMAL) for seat in range(round_.seats)]
        self.stage = game.view().stage(self.window, round_, self.standings, is_silent=True)
        self._over_for = 0.0


class DemoScreen(Screen):
    """A screen with a demo in its frame, which takes on the look of that demo's game."""

    demo: Demo

    def show_demo(self, level: Level, standings: Standings) -> None:
        self.demo = Demo(self.window, level, standings)
        self.style = panel_of(self.demo.game)

    def on_show_view(self) -> None:
        self.window.audio.play_music(self.demo.level.assets.tune)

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
    view, split = game_of(level).view(), box.left + box.width * 0.47
    rules, moves = list(view.instructions(level, len(seats))), view.moves(level, len(seats))
    people = [(name, hands.keys) for name, hands in zip(names, seats, strict=True) if hands]
    if len(people) > 1:
        rows = [
            (name, [_keys_for(window, keys, inputs) for inputs in moves.values()]) for name, keys in people
        ]
        legend.table(canvas, rows, box._replace(left=split + 8), headings=list(moves))
        if view.shares_action_key(level):
            rules.append(f"{window.caption(window.keys['both_throw'])} acts for both players.")
    else:
        legend.table(canvas, _rows_for_one(window, moves), box._replace(left=split + 8))
    theme.prose(canvas, rules, box._replace(right=split - 8), 17, anchor=LEFT)


def _keys_for(window: GameWindow, key_set: int, inputs: Input) -> Prompt:
    """There is no room for the pad's stick among several people's keys."""
    keys = prompt(window, "", actions_of(key_set, inputs))
    return keys if inputs is Input.THROW else keys._replace(pad=())


def _rows_for_one(window: GameWindow, moves: Mapping[str, Input]) -> list[tuple[str, list[Prompt]]]:
    """A person who plays alone may use any keys, so each row offers two ways."""
    rows = []
    for what, inputs in moves.items():
        first = ["both_throw"] if inputs is Input.THROW else actions_of(0, inputs)
        second = prompt(window, "", actions_of(1, inputs))
        rows.append((what, [prompt(window, "", first)._replace(pad=()), second]))
    return [*rows, ("Pause", [Prompt("", ["Esc"]), prompt(window, "", ["pause"])])]
