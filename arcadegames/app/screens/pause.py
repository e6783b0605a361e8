"""The pause menu."""

from arcadegames.app.devices import keyboard
from arcadegames.app.devices.controls import Command
from arcadegames.app.dialogs.settings import SettingsScreen
from arcadegames.app.screen import Dialog
from arcadegames.app.screens.round_screen import RoundScreen
from arcadegames.engine.art import GOLD
from arcadegames.engine.geometry import Box
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.widgets import Button


class PauseScreen(Dialog):
    def __init__(self, play: RoundScreen) -> None:
        super().__init__(play)
        self.play = play
        actions = {
            "Resume": play.resume,
            "Restart": play.restart,
            "Settings": lambda: self.window.go(SettingsScreen(self)),
            "Menu": play.leave,
        }
        for row, (label, action) in enumerate(actions.items()):
            self.widgets.append(Button(Box.centred(600, 310 + 70 * row, 280, 58), label, action))
        self.widgets += play.play_buttons()
        self.focus = self.widgets[0]

    def command(self, command: Command) -> None:
        if command is Command.PAUSE:
            self.play.resume()
        elif command is Command.RESTART:
            self.play.restart()
        else:
            super().command(command)

    def draw_front(self, canvas: Canvas) -> None:
        self.play.stage.draw_scores(canvas)
        theme.panel(canvas, Box(410, 180, 790, 616))
        canvas.text("Paused", 600, 238, 44, GOLD)
        pause, restart = (keyboard.caption(self.window.keys[action]) for action in ("pause", "restart"))
        canvas.text(f"{pause} resumes,  {restart} restarts", 600, 576, 18, theme.MUTED, fit=300)
