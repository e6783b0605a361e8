"""The settings."""

from collections.abc import Callable
from typing import Any

from arcadegames.app.devices.keyboard import FULL_SCREEN
from arcadegames.app.screen import PanelDialog, Screen
from arcadegames.app.screens.keys import KeysScreen
from arcadegames.app.storage.saves import SLOWEST
from arcadegames.engine.geometry import Box
from arcadegames.ui.widgets import Button, Slider, toggle


class SettingsScreen(PanelDialog):
    def __init__(self, under: Screen) -> None:
        super().__init__(under, "Settings", Box(270, 96, 930, 690))
        window = self.window
        rows = [Box(320, top, 880, top + 48) for top in range(200, 560, 60)]
        self._full_screen = toggle(rows[3], "", lambda: window.fullscreen, window.switch_fullscreen)
        self.widgets = [
            Slider(rows[0], "Music", 0, *self._setting("music_volume")),
            Slider(rows[1], "Effects", 0, *self._setting("effects_volume")),
            toggle(rows[2], "Mute", *self._setting("mute")),
            self._full_screen,
            Slider(rows[4], "Game speed", SLOWEST, *self._setting("speed")),
            toggle(rows[5], "Less shake and flashing", *self._setting("reduced_motion")),
            Button(Box.centred(470, 620, 230, 56), "Keys", lambda: window.go(KeysScreen(self))),
            Button(Box.centred(730, 620, 230, 56), "Back", self.back),
        ]
        self.focus = self.widgets[0]

    def on_show_view(self) -> None:
        self._full_screen.label = f"Full screen ({self.window.name_free_keys(FULL_SCREEN)})"

    def _setting(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return (
            lambda: getattr(self.window.saves.settings, name),
            lambda value: self.window.change_settings(**{name: value}),
        )
