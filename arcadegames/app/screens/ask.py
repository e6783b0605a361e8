"""A question before something is lost."""

from collections.abc import Callable

from arcadegames.app.screen import PanelDialog, Screen
from arcadegames.engine.geometry import Box
from arcadegames.ui import theme
from arcadegames.ui.canvas import Canvas
from arcadegames.ui.widgets import Button


class AskScreen(PanelDialog):
    """The focus starts on Cancel, so that a repeated key loses nothing."""

    def __init__(
        self, under: Screen, question: str, detail: str, yes: str, action: Callable[[], None]
    ) -> None:
        super().__init__(under, question, Box(290, 240, 910, 550))
        self.detail = detail
        self.focus = Button(Box.centred(475, 480, 230, 58), "Cancel", self.back)
        self.widgets = [self.focus, Button(Box.centred(725, 480, 230, 58), yes, action)]

    def draw_front(self, canvas: Canvas) -> None:
        super().draw_front(canvas)
        theme.prose(canvas, self.detail.splitlines(), Box(340, 340, 860, 436), 22)
