"""What the window asks of whatever it shows."""

from abc import ABC, abstractmethod

import arcade

from arcadegames.app.devices.controls import Command
from arcadegames.ui.canvas import Canvas


class Scene(arcade.View, ABC):
    @property
    def is_in_play(self) -> bool:
        """A slow frame now would cost a player something."""
        return False

    @property
    def is_typing(self) -> bool:
        """Letters and digits are its own, and no shortcuts."""
        return False

    @property
    def covers_window(self) -> bool:
        """Its world hides every pixel, so the window need not be cleared, which is a tenth of a frame."""
        return False

    @abstractmethod
    def draw_world(self, shade: float = 1) -> None:
        """What lies behind the widgets."""

    def draw_front(self, canvas: Canvas) -> None:
        """Panels and words, beneath the widgets."""

    @abstractmethod
    def draw_widgets(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def command(self, command: Command) -> None: ...

    def interrupt(self) -> None:
        """The window lost the focus, a pad was lost, or a file was dropped."""

    def takes_key(self, name: str) -> bool:
        """True if the scene used this key itself, so that it is no command."""
        return False
