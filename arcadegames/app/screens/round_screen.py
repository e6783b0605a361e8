"""What the pause and result screens need of the round's own screen, which opens them."""

from abc import ABC, abstractmethod
from typing import Any

from arcadegames.app.screen import Screen
from arcadegames.ui.stage import Stage
from arcadegames.ui.widgets import Widget


class RoundScreen(Screen, ABC):
    stage: Stage[Any]

    @abstractmethod
    def play_buttons(self) -> list[Widget]:
        """Start, Stop and Reset, for a game that has them."""

    @abstractmethod
    def resume(self) -> None: ...

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def carry_on(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...
